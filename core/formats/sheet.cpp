#include "core/formats/sheet.h"

#include "core/base/plain_form.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <algorithm>
#include <numeric>

namespace rulewright {

const QStringList& formatIds()
{
    static const QStringList ids{u"csv"_s,      u"xlsx"_s,       u"json"_s,   u"arff"_s,
                                 u"fasttext"_s, u"label-text"_s, u"folders"_s};
    return ids;
}

std::optional<StoredNumber> Sheet::number(int row, int column) const
{
    const std::pair place(line(row), column);
    const auto cell = std::ranges::lower_bound(numbers.cells, place, {}, &StoredNumbers::Cell::place);
    if (cell == numbers.cells.end() || cell->place != place)
        return std::nullopt;
    return StoredNumber{numbers.values[static_cast<int>(cell - numbers.cells.begin())], numbers.formats[cell->format]};
}

QString Sheet::reference(int column) const
{
    const QString key = nameKey(header[column]);
    const bool unique = !key.isEmpty() && std::ranges::count(header, key, nameKey) == 1;
    return unique ? header[column].trimmed() : QString::number(column + 1);
}

Sheet Sheet::named(const QString& path, Format format, const QStringList& header, Records records)
{
    Sheet sheet{.path = path, .format = format, .records = std::move(records), .header = header, .hasHeader = true};
    sheet.rows.resize(sheet.records.size());
    std::iota(sheet.rows.begin(), sheet.rows.end(), 0);
    return sheet;
}

QString nameKey(const QString& name)
{
    return spellingKey(name).toCaseFolded();
}

QString spellingKey(const QString& name)
{
    return withoutInvisible(name).normalized(QString::NormalizationForm_KC).simplified();
}

std::string cellOfLabels(const QStringList& labels)
{
    return labels.size() < 2
        ? labels.value(0).toStdString()
        : QJsonDocument(QJsonArray::fromStringList(labels)).toJson(QJsonDocument::Compact).toStdString();
}

QString someLines(const std::vector<int>& lines)
{
    constexpr std::size_t mostShown = 5;
    QStringList shown;
    for (std::size_t index = 0; index < std::min(lines.size(), mostShown); ++index)
        shown.append(QString::number(lines[index]));
    return shown.join(u", "_s) + (lines.size() > mostShown ? u", …"_s : QString());
}

} // namespace rulewright
