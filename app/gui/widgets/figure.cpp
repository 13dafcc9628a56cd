#include "app/gui/widgets/figure.h"

#include "app/gui/widgets/forms.h"

#include <QBuffer>
#include <QMenu>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QToolButton>

namespace rulewright::gui {

Figure::Figure(Context& context, const char* name, QWidget* canvas)
    : m_context(context)
    , m_title(heading())
{
    setObjectName(name);
    withRole("card", this);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_title->installEventFilter(this);

    auto* menu = new QMenu(this);
    for (const QString& format : {u"png"_s, u"svg"_s, u"pdf"_s})
        menu->addAction(tr("As %1…").arg(format.toUpper()), this, [this, format] { askForSize(format); });
    menu->addAction(tr("The data, as CSV…"), this, [this] {
        m_context.saveCsvAs(this, title(), [grid = plotted()](const Work& work) { return grid.toCsv(work); });
    });
    auto* exporter = new QToolButton;
    exporter->setText(tr("Export"));
    exporter->setAutoRaise(true);
    exporter->setPopupMode(QToolButton::InstantPopup);
    exporter->setMenu(menu);

    if (canvas == nullptr)
        canvas = m_space = new QWidget;
    canvas->setMinimumSize(200, 120);
    QBoxLayout* box = vbox({hbox({Growing{m_title}, exporter}), Growing{canvas}});
    box->setContentsMargins(10, 4, 4, 4);
    box->setSpacing(0);
    setLayout(box);
}

void Figure::setTitle(const QString& title)
{
    setAccessibleName(title);
    fitTitle();
}

bool Figure::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_title && (event->type() == QEvent::Resize || event->type() == QEvent::FontChange))
        fitTitle();
    return QFrame::eventFilter(watched, event);
}

/// A title may end in a number, which must not lose digits.
void Figure::fitTitle()
{
    m_title->setText(m_title->fontMetrics().elidedText(title(), Qt::ElideMiddle, m_title->width()));
}

QByteArray Figure::toImage(const QString& format, QSize size) const
{
    const QRect area({}, size);
    const auto drawOn = [&](QPaintDevice* device) {
        QPainter painter(device);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(font());
        painter.fillRect(area, Qt::white);
        draw(painter, area, Theme::onWhite());
    };
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == "svg"_L1) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(logicalDpiY());
        svg.setSize(size);
        svg.setViewBox(area);
        drawOn(&svg);
    } else if (format == "pdf"_L1) {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(logicalDpiY());
        pdf.setPageSize(QPageSize(QSizeF(size) / logicalDpiY(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        drawOn(&pdf);
    } else {
        QImage image(2 * size, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        drawOn(&image);
        image.save(&buffer, "PNG");
    }
    return buffer.data();
}

void Figure::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    if (m_space != nullptr) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(m_space->geometry());
        draw(painter, m_space->geometry(), Theme(palette()));
    }
}

void Figure::askForSize(const QString& format)
{
    auto* dialog = new FormDialog(this, tr("Size of the figure"));
    QSpinBox* width = dialog->addRow(tr("&Width in pixels"), spinBox("width", 300, 4000, 800));
    QSpinBox* height = dialog->addRow(tr("&Height in pixels"), spinBox("height", 200, 4000, 500));
    dialog->openThen([=, this] {
        const QSize size(width->value(), height->value());
        m_context.chooseFileToSave(this, tr("Export the figure"), u"%1.%2"_s.arg(title(), format),
                                   u"%1 (*.%2)"_s.arg(format.toUpper(), format), [=, this](const QString& path) {
                                       m_context.save(path,
                                                      [bytes = toImage(format, size)](const Work&) { return bytes; });
                                   });
    });
}

} // namespace rulewright::gui
