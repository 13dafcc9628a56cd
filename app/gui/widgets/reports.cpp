#include "app/gui/widgets/reports.h"

#include "app/gui/widgets/chart_view.h"

namespace rulewright::gui {

void addGrid(HtmlReport& report, const Grid& grid)
{
    QStringList headings;
    for (const GridColumn& column : grid.columns)
        headings.append(column.title);
    QList<QStringList> rows(grid.rowCount);
    for (int row = 0; row < grid.rowCount; ++row) {
        for (int column = 0; column < headings.size(); ++column)
            rows[row].append(grid.cell(row, column).text);
    }
    report.addTable(headings, rows);
}

void addFigure(HtmlReport& report, const Figure& figure)
{
    report.addFigure(figure.title(), figure.toImage(u"svg"_s, {800, 400}));
}

void addPlot(HtmlReport& report, Context& context, const QString& title, const Plot& plot)
{
    ChartView chart(context, "", title);
    chart.setPlot(plot);
    addFigure(report, chart);
}

void saveReport(Context& context, QWidget* parent, const QString& name, const HtmlReport& report)
{
    context.chooseFileToSave(parent, Tr::tr("Save the report"), name + u".html"_s, Tr::tr("Web pages (*.html)"),
                             [&context, report](const QString& path) {
                                 context.save(path, [report](const Work&) { return report.bytes(); });
                             });
}

} // namespace rulewright::gui
