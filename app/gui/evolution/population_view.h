#pragma once

#include "app/gui/evolution/detail_view.h"
#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/grid_view.h"
#include "app/gui/widgets/rule_view.h"

namespace rulewright::gui {

/// The members of one run, and the ancestors of the chosen member.
class PopulationView final : public DetailView {
    Q_OBJECT
public:
    PopulationView(Context& context, EvolutionDriver& driver);

protected:
    void load() override;

private:
    struct Genealogy {
        std::shared_ptr<const Problem> problem;
        std::vector<Member> members; ///< By id.
        std::vector<int> population;
    };

    [[nodiscard]] Grid gridOf(const std::vector<int>& ids) const;
    void showAncestry(int rank);
    void showRules(int id);

    std::shared_ptr<const Genealogy> m_genealogy;
    std::vector<int> m_ancestry;
    RuleSet m_shown;
    QSpinBox* m_run;
    GridView* m_members;
    GridView* m_ancestors;
    QLabel* m_caption;
    RuleView* m_rules;
};

} // namespace rulewright::gui
