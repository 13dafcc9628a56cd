#pragma once

#include "app/gui/widgets/figure.h"
#include "core/table/ranking.h"

namespace rulewright::gui {

/// A critical-difference diagram: methods at their mean ranks, with bars joining those that cannot be told apart.
class RankDiagram final : public Figure {
    Q_OBJECT
public:
    explicit RankDiagram(Context& context);

    void setRanking(const QStringList& names, Ranking ranking);
    [[nodiscard]] Grid plotted() const override;

protected:
    void draw(QPainter& painter, const QRect& area, const Theme& theme) const override;

private:
    QStringList m_names;
    Ranking m_ranking;
    std::vector<int> m_order;
};

} // namespace rulewright::gui
