#pragma once

#include "app/gui/widgets/figure.h"
#include "app/gui/widgets/plot.h"
#include "core/formats/html_report.h"

/// Puts what is on screen into a report.
namespace rulewright::gui {

void addGrid(HtmlReport& report, const Grid& grid);
void addFigure(HtmlReport& report, const Figure& figure);
void addPlot(HtmlReport& report, Context& context, const QString& title, const Plot& plot);

void saveReport(Context& context, QWidget* parent, const QString& name, const HtmlReport& report);

} // namespace rulewright::gui
