#pragma once

#include "app/gui/widgets/grid_view.h"
#include "app/gui/widgets/page.h"

namespace rulewright::gui {

/// Every model that was trained in the workspace, by date, and how some of them compare on one dataset.
class ModelsPage final : public Page {
    Q_OBJECT
public:
    explicit ModelsPage(Context& context);

protected:
    void refresh() override;

private:
    [[nodiscard]] std::vector<ModelEntry> selected() const;
    void enableActions();
    void use();
    void compare();
    void remove();

    std::vector<ModelEntry> m_shown; ///< The newest first.
    GridView* m_models;
    QComboBox* m_dataset;
    QPushButton* m_use;
    QPushButton* m_compare;
    QPushButton* m_remove;
    QLabel* m_basis;
    GridView* m_comparison;
};

} // namespace rulewright::gui
