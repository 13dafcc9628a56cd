#include "app/gui/widgets/theme.h"

#include "core/base/files.h"

#include <QApplication>
#include <QPainter>
#include <QSvgRenderer>

#include <array>
#include <cmath>

namespace rulewright::gui {
namespace {

constexpr QRgb accent = 0x0b69ab;

QPalette paletteOf(QRgb window, QRgb base, QRgb button, QRgb text)
{
    QPalette palette{QColor(button), QColor(window)};
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(role, text);
    const Theme theme(palette);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, theme.tint(text, 0.4));
    palette.setColor(QPalette::AlternateBase, theme.tint(text, 0.03));
    palette.setColor(QPalette::PlaceholderText, theme.muted());
    palette.setColor(QPalette::Link, theme.good());
    return palette;
}

} // namespace

void applyColourScheme(ColourScheme scheme)
{
    if (scheme == ColourScheme::System)
        QApplication::setPalette(QPalette());
    else if (scheme == ColourScheme::Light)
        QApplication::setPalette(paletteOf(0xf4f5f7, 0xffffff, 0xf7f8fa, 0x1c2128));
    else
        QApplication::setPalette(paletteOf(0x282c33, 0x1d2025, 0x353a43, 0xe4e7eb));
}

Theme::Theme(const QPalette& palette)
    : background(palette.color(QPalette::Active, QPalette::Base))
    , text(palette.color(QPalette::Active, QPalette::Text))
{
}

Theme Theme::onWhite()
{
    return Theme(QPalette(Qt::white, Qt::white));
}

QColor Theme::series(int index) const
{
    static constexpr std::array<QRgb, 7> light{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0xd55e00, 0x56b4e9, 0x6b6b6b};
    static constexpr std::array<QRgb, 7> dark{0x56b4e9, 0xe69f00, 0x1fbf92, 0xcc79a7, 0xe8702a, 0xf0e442, 0xb0b0b0};
    return (isDark() ? dark : light)[index % light.size()];
}

QColor Theme::heat(double value) const
{
    return tint(series(value < 0 ? 1 : 0), 0.5 * std::min(std::abs(value), 1.0));
}

QColor Theme::tint(const QColor& colour, double share) const
{
    const auto mix = [share](int from, int to) { return static_cast<int>(std::lround(from + share * (to - from))); };
    return {mix(background.red(), colour.red()), mix(background.green(), colour.green()),
            mix(background.blue(), colour.blue())};
}

QIcon lineIcon(const QString& name, const QPalette& palette)
{
    constexpr int size = 72; // Sharp up to a scale of three.
    const QByteArray drawing = readBytes(u":/rulewright/icons/%1.svg"_s.arg(name));
    QIcon icon;
    for (const auto& [mode, role] :
         {std::pair{QIcon::Normal, QPalette::Text}, {QIcon::Selected, QPalette::HighlightedText}}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(QByteArray(drawing).replace("currentColor", palette.color(role).name().toLatin1()))
            .render(&painter);
        painter.end();
        icon.addPixmap(pixmap, mode);
    }
    return icon;
}

QString styleSheetFor(const QPalette& palette)
{
    const Theme theme(palette);
    return uR"(
        QListWidget#sidebar {
            background: %1; border: none; border-right: 1px solid %2; padding: 8px; outline: 0; }
        QListWidget#sidebar::item { padding: 9px 8px; margin: 1px 0; border-radius: 6px; border: 1px solid transparent; }
        QListWidget#sidebar::item:hover { background: %2; }
        QListWidget#sidebar::item:disabled { background: transparent; color: %3; padding: 10px 4px 2px 4px; }
        QListWidget#sidebar::item:selected { background: %4; color: white; }
        QListWidget#sidebar::item:focus { border-color: palette(text); }
        QCheckBox::indicator:unchecked, QAbstractItemView::indicator:unchecked {
            width: 12px; height: 12px; border: 1px solid %3; background: %1; }
        QLineEdit[clearButtonEnabled="true"] { border: 1px solid %3; border-radius: 3px; padding: 2px; }
        QLineEdit[clearButtonEnabled="true"]:focus { border-color: %4; }
        #ruleMethod, #conditionFeature { combobox-popup: 0; }
        QHeaderView::section { padding: 2px 6px; border: none; border-bottom: 1px solid %2; background: %1; color: %3; }
        QHeaderView::up-arrow, QHeaderView::down-arrow {
            subcontrol-origin: border; subcontrol-position: top center; width: 8px; height: 6px; }
        [role="card"] { background: %1; border: 1px solid %2; border-radius: 6px; }
        [role="card"][lit="true"] { background: %6; border-color: %4; }
        [role="muted"] { color: %3; }
        [role="warning"] { background: %5; border-radius: 6px; padding: 6px 8px; }
        [role="news"] { background: %6; border-radius: 6px; padding: 6px 8px; }
        [role="primary"] { background: %4; color: white; border: 2px solid %4; border-radius: 4px; padding: 3px 14px; }
        [role="primary"]:hover { background: %7; }
        [role="primary"]:focus { border-color: palette(text); }
        [role="primary"]:disabled { background: %2; border-color: %2; color: %3; }
    )"_s.arg(theme.background.name(), theme.grid().name(), theme.muted().name(), QColor(accent).name(),
             theme.tint(theme.series(1), 0.22).name(), theme.tint(theme.series(0), 0.16).name(),
             QColor(accent).lighter(115).name());
}

} // namespace rulewright::gui
