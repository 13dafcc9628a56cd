#include "core/formats/table_writer.h"

#include "core/formats/workbook_writer.h"

namespace rulewright {

TableFormat tableFormatOf(const QString& path)
{
    if (path.endsWith(".xlsx"_L1, Qt::CaseInsensitive))
        return TableFormat::Workbook;
    if (path.endsWith(".tsv"_L1, Qt::CaseInsensitive))
        return TableFormat::Tsv;
    checkCsvName(path);
    return TableFormat::Csv;
}

QByteArray writeTable(TableFormat format, int rows, const std::function<QStringList(int)>& cellsOf, const Work& work)
{
    const auto bytesFrom = [&](auto writer) -> QByteArray {
        for (int row = 0; row < rows; ++row) {
            work.report(1.0 * row / rows);
            for (const QString& cell : cellsOf(row))
                writer.add(cell);
            writer.endRow();
        }
        return writer.bytes();
    };
    return format == TableFormat::Workbook
        ? bytesFrom(WorkbookWriter())
        : bytesFrom(CsvWriter(CsvWriter::Cells::Guarded, format == TableFormat::Tsv ? '\t' : ','));
}

} // namespace rulewright
