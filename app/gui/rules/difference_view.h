#pragma once

#include "app/gui/rules/editor_table.h"
#include "app/gui/widgets/grid_view.h"

class QLabel;

namespace rulewright::gui {

/// The datasets for which two rule sets pick different methods, and what that does to their scores.
class DifferenceView final : public QWidget {
    Q_OBJECT
public:
    DifferenceView(Context& context, const char* name, const QString& title);

    void compare(const std::shared_ptr<const EditorTable>& table, const std::shared_ptr<const Outcome>& before,
                 const std::shared_ptr<const Outcome>& after);
    void clear(const QString& reason);

private:
    QLabel* m_summary;
    GridView* m_rows;
};

/// Every dataset with the rule that claims it, that rule's method, and its score.
[[nodiscard]] Grid choicesGrid(const std::shared_ptr<const EditorTable>& table,
                               const std::shared_ptr<const Outcome>& outcome);

} // namespace rulewright::gui
