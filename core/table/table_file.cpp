#include "core/table/table_file.h"

#include "core/table/table_csv.h"

namespace rulewright {

QString shippedTablePath()
{
    return u":/rulewright/results.csv"_s;
}

ResultsTable readTable(const QString& path, const Work& work)
{
    return readTableCsv(path, work);
}

} // namespace rulewright
