#include "core/table/table_file.h"

#include "core/table/aslib.h"
#include "core/table/table_csv.h"

#include <QFileInfo>

namespace rulewright {

QString shippedTablePath()
{
    return u":/rulewright/results.csv"_s;
}

ResultsTable readTable(const QString& path, const Work& work)
{
    return QFileInfo(path).isDir() ? readAslib(path, work) : readTableCsv(path, work);
}

} // namespace rulewright
