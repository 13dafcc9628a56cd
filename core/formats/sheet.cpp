#include "core/formats/sheet.h"

#include <algorithm>
#include <numeric>

namespace rulewright {

const QStringList& formatIds()
{
    static const QStringList ids{u"csv"_s,      u"xlsx"_s,       u"json"_s,   u"arff"_s,
                                 u"fasttext"_s, u"label-text"_s, u"folders"_s};
    return ids;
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
    return name.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
}

} // namespace rulewright
