#include "app/gui/widgets/focus_ring.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QPainter>
#include <QPointer>
#include <QTabBar>

namespace rulewright::gui {
namespace {

class FocusRing final : public QWidget {
public:
    explicit FocusRing(QWidget* control)
        : QWidget(control)
    {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX); // The control clips it, at any size.
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const auto* tabs = qobject_cast<QTabBar*>(parentWidget());
        const QRectF area = tabs != nullptr ? tabs->tabRect(tabs->currentIndex()) : parentWidget()->rect();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QApplication::palette().text(), 1.5));
        painter.drawRoundedRect(area.adjusted(0.75, 0.75, -0.75, -0.75), 3, 3);
    }
};

/// Fields and lists have a cursor to show.
bool needsRing(const QWidget* control)
{
    return qobject_cast<const QAbstractButton*>(control) != nullptr
        || qobject_cast<const QComboBox*>(control) != nullptr
        || qobject_cast<const QAbstractSlider*>(control) != nullptr || qobject_cast<const QTabBar*>(control) != nullptr;
}

} // namespace

void outlineKeyboardFocus(QObject* owner)
{
    QObject::connect(qApp, &QApplication::focusChanged, owner,
                     [ring = QPointer<QWidget>()](QWidget* /*before*/, QWidget* now) mutable {
                         if (!ring.isNull()) {
                             ring->hide();
                             ring->deleteLater(); // Its control may be deleting its children just now.
                         }
                         ring = needsRing(now) && now->window()->testAttribute(Qt::WA_KeyboardFocusChange)
                             ? new FocusRing(now)
                             : nullptr;
                         if (!ring.isNull())
                             ring->show();
                     });
}

} // namespace rulewright::gui
