#pragma once

#include "core/base/tr.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

#include <variant>

/// Small makers of widgets, so that pages read as their layout. An object name is how tests find a widget.
namespace rulewright::gui {

/// Every label is plain text, since many show users' text.
[[nodiscard]] QLabel* label(const QString& text = {}, const char* name = "");
/// It wraps, and can be selected.
[[nodiscard]] QLabel* paragraph(const QString& text = {}, const char* name = "");
[[nodiscard]] QLabel* heading(const QString& text = {}, double scale = 1.0, const char* name = "");
/// Call this when the application's font has changed.
void restyleHeadings(QWidget* root);
[[nodiscard]] QLabel* labelFor(QWidget* field, const QString& text);
[[nodiscard]] QPushButton* button(const QString& text, const char* name);
[[nodiscard]] QToolButton* smallButton(const QString& symbol, const QString& meaning, const char* name);
[[nodiscard]] QComboBox* comboBox(const char* name, const QStringList& items = {}, int shortestText = 14);

/// Gives a widget one of the looks in styleSheetFor().
template <typename Widget>
Widget* withRole(const char* role, Widget* widget)
{
    widget->setProperty("role", QLatin1StringView(role));
    return widget;
}

struct Stretch { };
struct Growing {
    std::variant<QWidget*, QLayout*> part;
    int weight = 1;
};
using LayoutPart = std::variant<QWidget*, QLayout*, Stretch, Growing>;

[[nodiscard]] QBoxLayout* hbox(std::initializer_list<LayoutPart> parts);
[[nodiscard]] QBoxLayout* vbox(std::initializer_list<LayoutPart> parts);
/// A widget that only holds a layout.
[[nodiscard]] QWidget* panel(QLayout* layout, int margin = 0);
[[nodiscard]] QWidget* card(QLayout* layout);
/// What an empty area shows: what it is for, and how to fill it.
[[nodiscard]] QWidget* placeholder(const QString& title, const QString& advice, QWidget* action = nullptr);

/// A stack that takes the room it is given. A plain one wraps the text of all its pages whenever any of them changes.
[[nodiscard]] QStackedWidget* stack();

/// Replaces a combo box's items without a signal.
void refill(QComboBox* box, const QStringList& items, int current);
/// Users' text for a button or a menu, where “&” would mark a shortcut.
[[nodiscard]] QString plainCaption(QString text);
/// A tooltip that shows any text as it is.
[[nodiscard]] QString plainToolTip(const QString& text);
/// "Name (id)", or only the id for a method from elsewhere.
[[nodiscard]] QString methodLabel(const QString& id);
/// "id: what it means", or only the id for a feature from elsewhere.
[[nodiscard]] QString featureLabel(const QString& id);

} // namespace rulewright::gui
