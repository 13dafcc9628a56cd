#include "core/table/join.h"

#include "core/base/spelling.h"
#include "core/formats/sheet.h"
#include "core/table/table_csv.h"

#include <QMultiHash>
#include <QSet>

namespace rulewright {
namespace {

void refuseKnown(const QStringList& added, const QStringList& known, const QString& path)
{
    for (const QString& name : added) {
        if (known.contains(name, Qt::CaseInsensitive))
            throw Error(path,
                        Tr::tr("the table already has “%1”. Give the new column another name.").arg(excerpt(name)));
    }
}

} // namespace

JoinedTable joinColumns(ResultsTable table, const QString& path, const Work& work)
{
    const Sheet sheet = readTableSheet(path, work);
    const ResultsTable extra = tableOf(sheet, work);
    const bool byGroup = std::ranges::count(sheet.header, u"group"_s, nameKey) > 0;
    if (!extra.methods.isEmpty() && !table.methods.isEmpty() && extra.lowerIsBetter != table.lowerIsBetter)
        throw Error(path, sheet.firstLine, Tr::tr("one table has score_ columns and the other cost_ columns."));
    refuseKnown(extra.features, table.features, path);
    refuseKnown(extra.methods, table.methods, path);
    table.lowerIsBetter = table.methods.isEmpty() ? extra.lowerIsBetter : table.lowerIsBetter;

    QMultiHash<QString, const TableRow*> rowsOfDataset;
    for (const TableRow& row : extra.rows)
        rowsOfDataset.insert(nameKey(row.dataset), &row);
    QSet<const TableRow*> met;
    int unmatched = 0;
    const TableRow blank = extra.blankRow({});
    for (TableRow& row : table.rows) {
        const auto [first, last] = rowsOfDataset.equal_range(nameKey(row.dataset));
        const auto found = std::find_if(first, last, [&](const TableRow* other) {
            return (!byGroup || other->group == row.group) && (!other->size || other->size == row.size);
        });
        const TableRow& added = found == last ? blank : **met.insert(*found);
        unmatched += found == last ? 1 : 0;
        row.features.insert(row.features.end(), added.features.begin(), added.features.end());
        row.cells.insert(row.cells.end(), added.cells.begin(), added.cells.end());
        for (const QString& column : extra.noteColumns) {
            if (!table.noteColumns.contains(column))
                row.notes.insert(column, added.notes.value(column));
        }
    }
    if (met.isEmpty())
        throw Error(path, Tr::tr("none of its rows has the dataset, group and size of a row in the table."));
    table.features += extra.features;
    table.methods += extra.methods;
    table.noteColumns += extra.noteColumns;
    table.noteColumns.removeDuplicates();

    JoinedTable joined{std::move(table)};
    if (unmatched > 0)
        joined.warnings.append(
            Tr::tr("Rows of the table that the file says nothing about, and that stay unknown: %L1.").arg(unmatched));
    if (met.size() < extra.rowCount())
        joined.warnings.append(
            Tr::tr("Rows of the file that meet no row of the table: %L1.").arg(extra.rowCount() - met.size()));
    return joined;
}

} // namespace rulewright
