#include "app/gui/widgets/parts.h"

#include "core/features/meta_features.h"
#include "core/pool/pool.h"

namespace rulewright::gui {
namespace {

constexpr auto scaleProperty = "headingScale";

void addPart(QBoxLayout* box, QWidget* widget, int weight = 0)
{
    box->addWidget(widget, weight);
}

void addPart(QBoxLayout* box, QLayout* layout, int weight = 0)
{
    box->addLayout(layout, weight);
}

void addPart(QBoxLayout* box, Stretch /*stretch*/)
{
    box->addStretch(1);
}

void addPart(QBoxLayout* box, Growing growing)
{
    std::visit([&](auto* part) { addPart(box, part, growing.weight); }, growing.part);
}

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<LayoutPart> parts)
{
    auto* box = new QBoxLayout(direction);
    box->setSpacing(8);
    for (const LayoutPart& part : parts)
        std::visit([&](auto content) { addPart(box, content); }, part);
    return box;
}

} // namespace

QLabel* label(const QString& text, const char* name)
{
    auto* result = new QLabel;
    result->setObjectName(name);
    result->setTextFormat(Qt::PlainText);
    result->setText(text);
    return result;
}

QLabel* paragraph(const QString& text, const char* name)
{
    QLabel* result = label(text, name);
    result->setWordWrap(true);
    result->setMinimumWidth(1); // A long word, such as a path, must not widen the window.
    result->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return result;
}

QLabel* heading(const QString& text, double scale, const char* name)
{
    QLabel* result = scale > 1.0 ? paragraph(text, name) : label(text, name);
    result->setProperty(scaleProperty, scale);
    restyleHeadings(result);
    return result;
}

void restyleHeadings(QWidget* root)
{
    for (QWidget* widget : root->findChildren<QWidget*>() + QWidgetList{root}) {
        if (const QVariant scale = widget->property(scaleProperty); scale.isValid()) {
            QFont font;
            font.setBold(true);
            font.setPointSizeF(font.pointSizeF() * scale.toDouble());
            widget->setFont(font);
        }
    }
}

QLabel* labelFor(QWidget* field, const QString& text)
{
    QLabel* result = label(text);
    result->setBuddy(field);
    if (field->accessibleName().isEmpty())
        field->setAccessibleName(QString(text).remove(u'&'));
    return result;
}

QPushButton* button(const QString& text, const char* name)
{
    auto* result = new QPushButton(text);
    result->setObjectName(name);
    return result;
}

QToolButton* smallButton(const QString& symbol, const QString& meaning, const char* name)
{
    auto* result = new QToolButton;
    result->setObjectName(name);
    result->setText(symbol);
    result->setToolTip(meaning);
    result->setAccessibleName(meaning);
    result->setAutoRaise(true);
    return result;
}

QComboBox* comboBox(const char* name, const QStringList& items, int shortestText)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(shortestText);
    box->setMaxVisibleItems(20);
    refill(box, items, 0);
    return box;
}

QBoxLayout* hbox(std::initializer_list<LayoutPart> parts)
{
    return boxOf(QBoxLayout::LeftToRight, parts);
}

QBoxLayout* vbox(std::initializer_list<LayoutPart> parts)
{
    return boxOf(QBoxLayout::TopToBottom, parts);
}

QWidget* panel(QLayout* layout, int margin)
{
    auto* widget = new QFrame;
    layout->setContentsMargins(margin, margin, margin, margin);
    widget->setLayout(layout);
    return widget;
}

QWidget* card(QLayout* layout)
{
    return withRole("card", panel(layout, 10));
}

QWidget* placeholder(const QString& title, const QString& advice, QWidget* action)
{
    QLabel* titleLabel = heading(title, 1.2);
    QLabel* adviceLabel = withRole("muted", paragraph(advice));
    titleLabel->setAlignment(Qt::AlignCenter);
    adviceLabel->setAlignment(Qt::AlignCenter);
    QBoxLayout* middle = vbox({Stretch(), titleLabel, adviceLabel});
    if (action != nullptr)
        middle->addWidget(action, 0, Qt::AlignHCenter);
    middle->addStretch(1);
    return card(hbox({Stretch(), Growing{middle, 4}, Stretch()}));
}

QStackedWidget* stack()
{
    struct Stack final : QStackedWidget {
        [[nodiscard]] bool hasHeightForWidth() const override { return false; }
        [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    };
    auto* pages = new Stack;
    pages->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    return pages;
}

void refill(QComboBox* box, const QStringList& items, int current)
{
    const QSignalBlocker blocker(box);
    box->clear();
    box->addItems(items);
    box->setCurrentIndex(current);
}

QString plainCaption(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

QString plainToolTip(const QString& text)
{
    constexpr int longest = 1500;
    return text.isEmpty() ? text : u"<qt>%1</qt>"_s.arg(text.left(longest).toHtmlEscaped().replace(u'\n', u"<br>"_s));
}

QString methodLabel(const QString& id)
{
    return findRecipe(id) == nullptr ? id : Tr::tr("%1 (%2)").arg(methodName(id), id);
}

QString featureLabel(const QString& id)
{
    const QString description = describeFeature(id).description;
    return description.isEmpty() ? id : Tr::tr("%1: %2").arg(id, description);
}

} // namespace rulewright::gui
