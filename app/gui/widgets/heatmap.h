#pragma once

#include "app/gui/widgets/figure.h"

namespace rulewright::gui {

/// A matrix of correlations, each written in its cell where there is room.
class Heatmap final : public Figure {
    Q_OBJECT
public:
    Heatmap(Context& context, const char* name, const QString& title);

    /// `values` runs row after row.
    void setCorrelations(const QStringList& rows, const QStringList& columns, std::vector<double> values);
    [[nodiscard]] Grid plotted() const override;

protected:
    void draw(QPainter& painter, const QRect& area, const Theme& theme) const override;

private:
    QStringList m_rows;
    QStringList m_columns;
    std::vector<double> m_values;
};

} // namespace rulewright::gui
