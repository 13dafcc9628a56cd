#pragma once

#include "app/gui/widgets/context.h"
#include "app/gui/widgets/grid_model.h"
#include "app/gui/widgets/theme.h"

#include <QFrame>

class QLabel;

namespace rulewright::gui {

/// A titled drawing that exports as PNG, SVG or PDF, at a chosen size on white, and its data as CSV.
class Figure : public QFrame {
    Q_OBJECT
public:
    [[nodiscard]] QString title() const { return accessibleName(); }
    void setTitle(const QString& title);

    /// The bytes of a "png", "svg" or "pdf" file. A PNG has twice the pixels, for dense screens and print.
    [[nodiscard]] QByteArray toImage(const QString& format, QSize size) const;
    [[nodiscard]] virtual Grid plotted() const = 0;

protected:
    /// Without a `canvas` widget, draw() paints on the screen too.
    Figure(Context& context, const char* name, QWidget* canvas = nullptr);

    virtual void draw(QPainter& painter, const QRect& area, const Theme& theme) const = 0;
    /// Where draw() paints on the screen.
    [[nodiscard]] QRect drawingArea() const { return m_space->geometry(); }
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitTitle();
    void askForSize(const QString& format);

    Context& m_context;
    QLabel* m_title;
    QWidget* m_space = nullptr;
};

} // namespace rulewright::gui
