#include "app/gui/message_bar.h"

#include "app/gui/widgets/parts.h"

#include <QStyle>

namespace rulewright::gui {

MessageBar::MessageBar()
    : m_text(withRole("news", paragraph({}, "message")))
{
    QPushButton* dismiss = button(tr("Dismiss"), "dismissMessage");
    setLayout(hbox({Growing{m_text}, dismiss}));
    layout()->setContentsMargins(14, 2, 14, 6);
    m_expiry.setSingleShot(true);
    m_expiry.setInterval(std::chrono::seconds(8));
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    hide();
}

void MessageBar::showFailure(const QString& message)
{
    showMessage("warning", message);
    m_expiry.stop();
}

void MessageBar::showNews(const QString& message)
{
    showMessage("news", message);
    m_expiry.start();
}

void MessageBar::showMessage(const char* role, const QString& message)
{
    withRole(role, m_text)->setText(message);
    m_text->style()->polish(m_text);
    show();
}

} // namespace rulewright::gui
