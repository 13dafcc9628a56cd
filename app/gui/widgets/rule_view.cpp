#include "app/gui/widgets/rule_view.h"

#include "app/gui/widgets/theme.h"
#include "core/rules/rule_set.h"
#include "core/rules/rule_tokens.h"

#include <QApplication>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace rulewright::gui {

class RuleView::Highlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override
    {
        const Theme theme(QApplication::palette());
        bool afterOperator = false;
        for (const RuleToken& token : tokenise(line)) {
            QTextCharFormat look;
            if (token.kind == RuleToken::Kind::Comment) {
                look.setForeground(theme.muted());
            } else if (token.isKeyword()
                       || (token.kind == RuleToken::Kind::Word
                           && (textTestKeywords() << u"for"_s << u"presolve"_s << u"voter"_s).contains(token.text))) {
                look.setForeground(theme.good());
                look.setFontWeight(QFont::Bold);
            } else if (afterOperator) {
                look.setForeground(theme.bad());
            }
            setFormat(token.column, token.length, look);
            afterOperator = token.kind == RuleToken::Kind::Operator || textTestKeywords().contains(token.text);
        }
    }
};

RuleView::RuleView(const char* name, const QString& title)
    : m_highlighter(new Highlighter(document()))
{
    setObjectName(name);
    setAccessibleName(title);
    setReadOnly(true);
    setTabChangesFocus(true);
    restyle();
}

void RuleView::showText(const QString& text)
{
    if (text == toPlainText())
        return;
    const int position = textCursor().position();
    const int scrolled = verticalScrollBar()->value();
    setPlainText(text);
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::min(position, static_cast<int>(text.size())));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
}

bool RuleView::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        QMetaObject::invokeMethod(this, &RuleView::restyle, Qt::QueuedConnection);
    return QPlainTextEdit::event(event);
}

void RuleView::restyle()
{
    QFont fixed(QStringLiteral("monospace"));
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPointSizeF(QApplication::font().pointSizeF());
    setFont(fixed);
    m_highlighter->rehighlight();
}

} // namespace rulewright::gui
