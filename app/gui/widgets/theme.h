#pragma once

#include <QIcon>
#include <QPalette>

namespace rulewright::gui {

enum class ColourScheme { System, Light, Dark };

void applyColourScheme(ColourScheme scheme);

/// Colours that suit a palette, light or dark.
class Theme {
public:
    explicit Theme(const QPalette& palette);
    /// For exported figures.
    [[nodiscard]] static Theme onWhite();

    [[nodiscard]] bool isDark() const { return background.lightness() < text.lightness(); }
    /// Okabe and Ito's colours, which people with any common colour blindness can tell apart.
    [[nodiscard]] QColor series(int index) const;
    /// The background, tinted blue towards 1 and orange towards −1. Text stays readable on it.
    [[nodiscard]] QColor heat(double value) const;
    [[nodiscard]] QColor tint(const QColor& colour, double share) const;
    [[nodiscard]] QColor muted() const { return tint(text, 0.66); }
    [[nodiscard]] QColor grid() const { return tint(text, 0.13); }
    [[nodiscard]] QColor good() const { return series(0); }
    [[nodiscard]] QColor bad() const { return isDark() ? QColor(0xf0, 0x8a, 0x4b) : QColor(0xb8, 0x4a, 0x00); }

    QColor background;
    QColor text;
};

/// One of the line drawings in resources/icons, in the palette's colours.
[[nodiscard]] QIcon lineIcon(const QString& name, const QPalette& palette);

/// For the few widgets that a palette alone cannot style.
[[nodiscard]] QString styleSheetFor(const QPalette& palette);

} // namespace rulewright::gui
