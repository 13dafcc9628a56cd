#pragma once

#include "app/gui/widgets/grid_view.h"
#include "core/rules/table_scoring.h"

namespace rulewright::gui {

struct GroupStanding {
    QString name;
    Standing standing;
};

/// Mean scores of rules beside the single best method and the oracle. It is as high as its rows.
class StandingsView final : public GridView {
    Q_OBJECT
public:
    StandingsView(Context& context, const char* name);

    /// Groups of which nothing is known are left out.
    void setStandings(const std::vector<GroupStanding>& groups, const QString& measure, bool lowerIsBetter);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }
};

/// Four decimals for scores up to 10, and fewer for larger costs.
[[nodiscard]] GridCell scoreCell(double score);
/// With its sign, and coloured by whether it is a gain.
[[nodiscard]] GridCell changeCell(double change, bool lowerIsBetter);

} // namespace rulewright::gui
