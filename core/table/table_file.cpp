#include "core/table/table_file.h"

#include "core/base/files.h"
#include "core/table/aslib.h"
#include "core/table/table_csv.h"

namespace rulewright {

QString shippedRecipeTablePath()
{
    return u":/rulewright/recipe-results.csv"_s;
}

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
    return isFolder(path) ? readAslib(path, work) : readTableCsv(path, work);
}

std::shared_ptr<const FileLock> lockTable(const QString& path)
{
    return std::make_shared<const FileLock>(path, Tr::tr("a study is writing this table. Wait for it to end."));
}

} // namespace rulewright
