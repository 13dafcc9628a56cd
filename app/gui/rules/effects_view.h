#pragma once

#include "app/gui/rules/claim_map.h"
#include "app/gui/rules/difference_view.h"
#include "app/gui/widgets/rule_view.h"
#include "app/gui/widgets/standings_view.h"

class QTabWidget;

namespace rulewright::gui {

/// What the edited rules do on the table: scores, the map, the last edit's changes, and a comparison with other rules.
class EffectsView final : public QWidget {
    Q_OBJECT
public:
    explicit EffectsView(Context& context);

    void setTable(std::shared_ptr<const EditorTable> table);
    /// `before` is from before the last edit. It is null for rules that were just opened.
    void setOutcome(std::shared_ptr<const Outcome> outcome, std::shared_ptr<const Outcome> before);

private:
    void chooseRival();
    void setRival(const QString& name, const RuleSet& rules);
    void showTab();

    Context& m_context;
    std::shared_ptr<const EditorTable> m_table;
    std::shared_ptr<const Outcome> m_outcome;
    std::shared_ptr<const Outcome> m_before;
    std::shared_ptr<const Outcome> m_rival;
    QString m_rivalName;
    StandingsView* m_standings;
    QTabWidget* m_tabs;
    ClaimMap* m_map;
    DifferenceView* m_changes;
    GridView* m_datasets;
    QLabel* m_verdict;
    RuleView* m_rivalText;
    DifferenceView* m_comparison;
};

} // namespace rulewright::gui
