#include "core/dataset/class_list.h"
#include "core/base/decoding.h"
#include "core/base/spelling.h"
#include "core/dataset/dataset.h"
#include "core/dataset/labels.h"
#include <QRegularExpression>

namespace rulewright {

void ClassList::add(const QString& name, const QString& description)
{
    const qsizetype place = names.indexOf(name);
    if (place >= 0 && descriptions[place].isEmpty())
        descriptions[place] = description;
    if (place < 0 && !name.isEmpty()) {
        names.append(name);
        descriptions.append(description);
    }
}

ClassList ClassList::read(const QString& path)
{
    static const QRegularExpression colon(u"[:：]"_s);
    static const QRegularExpression spacedColon(uR"(:(?=\s|$))"_s); // So that "DESC:def" can have a description.
    ClassList list;
    QSet<QString> keys;
    forEachLine(readText(path, {}).utf8.toStdString(), {}, [&](std::string_view bytes, int number) {
        if (isBlank(bytes))
            return;
        const QString line = toQString(bytes);
        const qsizetype end = line.indexOf(line.contains(spacedColon) ? spacedColon : colon);
        const QString name = (end < 0 ? line : line.first(end)).trimmed();
        if (name.isEmpty())
            throw Error(path, number, Tr::tr("this line has no class before its colon."));
        if (keys.contains(labelKey(name, Qt::CaseInsensitive)))
            throw Error(path, number, Tr::tr("the class “%1” stands twice.").arg(excerpt(name)));
        if (keys.size() == mostClasses)
            throw Error(path, number, Tr::tr("there are more than the limit of %1 classes.").arg(mostClasses));
        keys.insert(labelKey(name, Qt::CaseInsensitive));
        list.names.append(name);
        list.descriptions.append(end < 0 ? QString() : line.sliced(end + 1).simplified());
    });
    if (list.names.size() < 2)
        throw Error(path, Tr::tr("it must name at least two classes, one on each line."));
    return list;
}

Columns ClassList::columnsIn(const Sheet& sheet, const ColumnRequest& request) const
{
    constexpr int mostTried = 200;
    const ClassFinder finder(names);
    const bool isAsked = !request.labelNames().isEmpty();
    const auto holdsLabels = [&](int column) {
        for (int row = 0, tried = 0; row < sheet.rowCount() && tried < mostTried; ++row) {
            if (isBlank(sheet.cell(row, column)))
                continue;
            const QString cell = toQString(sheet.cell(row, column));
            if (isAsked || finder.find(cell, Qt::CaseInsensitive)
                || finder.find(cell.section(labelJoiner, 0, 0), Qt::CaseInsensitive))
                return true;
            ++tried;
        }
        return false;
    };
    Columns columns = isAsked ? chooseColumns(sheet, request) : Columns{findColumns(sheet, request.text)};
    if (columns.text.empty())
        columns.text = {guessTextColumn(sheet)};
    if (!isAsked)
        columns.label = guessLabelColumns(sheet, columns.text);
    if (columns.label.size() > 1 || std::ranges::any_of(columns.label, holdsLabels))
        return columns;
    columns.label.clear();
    for (int column = 0; column < sheet.columnCount() && !isAsked && columns.label.empty(); ++column) {
        if (std::ranges::count(columns.text, column) == 0 && holdsLabels(column))
            columns.label = {column};
    }
    return columns;
}

} // namespace rulewright
