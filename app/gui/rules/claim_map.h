#pragma once

#include "app/gui/rules/editor_table.h"
#include "app/gui/widgets/instance_map.h"

#include <QTimer>

class QComboBox;

namespace rulewright::gui {

/// The table's datasets on two features, each in the colour of the rule that claims it, over the rules' regions.
class ClaimMap final : public QWidget {
    Q_OBJECT
public:
    explicit ClaimMap(Context& context);

    void setTable(std::shared_ptr<const EditorTable> table);
    void setOutcome(std::shared_ptr<const Outcome> outcome);
    /// Puts the first features that the rules look at on the axes.
    void showFeaturesOf(const RuleSet& rules);

private:
    void draw();

    std::shared_ptr<const EditorTable> m_table;
    std::shared_ptr<const Outcome> m_outcome;
    QComboBox* m_x;
    QComboBox* m_y;
    InstanceMap* m_map;
    QTimer m_redraw; ///< Drawing is slower than scoring, so it skips edits that come fast.
};

} // namespace rulewright::gui
