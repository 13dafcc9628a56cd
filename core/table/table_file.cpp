#include "core/table/table_file.h"

#include "core/table/aslib.h"
#include "core/table/table_csv.h"

#include <QFileInfo>

namespace rulewright {

QString shippedTablePath()
{
    return u":/rulewright/results.csv"_s;
}

ResultsTable atMainSize(const ResultsTable& shipped)
{
    std::vector<int> rows = shipped.rowsOf();
    std::erase_if(rows, [&](int row) { return QList{300, 12'000}.contains(shipped.rows[row].size.value_or(0)); });
    return shipped.select(rows, shipped.methods);
}

ResultsTable readTable(const QString& path, const Work& work)
{
    return QFileInfo(path).isDir() ? readAslib(path, work) : readTableCsv(path, work);
}

} // namespace rulewright
