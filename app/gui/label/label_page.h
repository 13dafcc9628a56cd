#pragma once

#include "app/gui/label/label_session.h"
#include "app/gui/widgets/page.h"

class QTabWidget;

namespace rulewright::gui {

/// From unlabelled documents to an audited export.
class LabelPage final : public Page {
    Q_OBJECT
public:
    explicit LabelPage(Context& context);
    ~LabelPage() override;
    Q_DISABLE_COPY_MOVE(LabelPage)

    [[nodiscard]] LabelSession& session() { return m_session; }

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QPushButton* historyButton(const QString& text, const char* name, bool undoes);
    void exportLabels();

    LabelSession m_session;
    QComboBox* m_dataset;
    QPushButton* m_export;
    QStackedWidget* m_stack;
    QTabWidget* m_tabs;
};

} // namespace rulewright::gui
