#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace rulewright::gui {

/// Says what went wrong or what was done, without getting in the way. A failure stays until it is closed.
class MessageBar final : public QFrame {
    Q_OBJECT
public:
    MessageBar();

    void showFailure(const QString& message);
    void showNews(const QString& message);

private:
    void showMessage(const char* role, const QString& message);

    QLabel* m_text;
    QTimer m_expiry;
};

} // namespace rulewright::gui
