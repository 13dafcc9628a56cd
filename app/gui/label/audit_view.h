#pragma once

#include "app/gui/label/document_card.h"

class QStackedWidget;

namespace rulewright::gui {

/// Starts an audit, and asks about its random sample without showing any answer.
class AuditView final : public LabelTarget {
    Q_OBJECT
public:
    explicit AuditView(LabelSession& session);

    void give(const QString& label) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void start();
    void follow();

    LabelSession& m_session;
    QStackedWidget* m_stack;
    QLabel* m_progress;
    DocumentCard* m_card;
};

} // namespace rulewright::gui
