#include "app/gui/rules/rule_text_edit.h"

#include "app/gui/widgets/theme.h"

#include <QAbstractItemView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace rulewright::gui {

RuleTextEdit::RuleTextEdit(RuleDocument& document)
    : RuleView("ruleText", tr("The rules as text"))
    , m_document(document)
    , m_completer(&m_words)
{
    setReadOnly(false);
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    m_completer.setWidget(this);
    m_completer.setCaseSensitivity(Qt::CaseInsensitive);
    m_completer.setFilterMode(Qt::MatchContains);
    m_completer.popup()->setObjectName("completions");

    connect(&m_completer, qOverload<const QString&>(&QCompleter::activated), this, &RuleTextEdit::complete);
    connect(&document, &RuleDocument::changed, this, &RuleTextEdit::follow);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        // Highlighting counts as a change too, and the editor spells some line ends and spaces in its own way.
        if (!m_following && toPlainText() != m_shown)
            m_document.editText(tr("Typing"), toPlainText(), u"line %1"_s.arg(textCursor().blockNumber()));
    });
}

void RuleTextEdit::scrollToRules()
{
    const auto line =
        static_cast<int>(m_document.error() ? m_document.error()->place.line - 1 : m_document.rules().heading.size());
    setTextCursor(QTextCursor(document()->findBlockByNumber(line)));
    QMetaObject::invokeMethod(
        this, [this, line] { verticalScrollBar()->setValue(line); }, Qt::QueuedConnection);
}

bool RuleTextEdit::event(QEvent* event)
{
    // Undo belongs to the page, whose history covers the cards too.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return RuleView::event(event);
}

void RuleTextEdit::keyPressEvent(QKeyEvent* event)
{
    constexpr std::array popupKeys{Qt::Key_Enter, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Escape};
    if (m_completer.popup()->isVisible() && std::ranges::count(popupKeys, event->key()) > 0)
        return event->ignore();
    const bool asked = event->keyCombination() == (Qt::CTRL | Qt::Key_Space);
    if (!asked)
        RuleView::keyPressEvent(event);
    if (asked || (!event->text().isEmpty() && event->text().front().isPrint()))
        offerCompletions(asked);
    else
        m_completer.popup()->hide();
}

void RuleTextEdit::follow()
{
    const QScopedValueRollback guard(m_following, true);
    showText(m_document.text());
    m_shown = toPlainText();
    QList<QTextEdit::ExtraSelection> marks;
    if (const auto& error = m_document.error()) {
        const Theme theme(palette());
        const QTextBlock block = document()->findBlockByNumber(error->place.line - 1);
        QTextEdit::ExtraSelection line{QTextCursor(block), {}};
        line.format.setBackground(theme.tint(theme.bad(), 0.12));
        line.format.setProperty(QTextFormat::FullWidthSelection, true);
        QTextEdit::ExtraSelection word{QTextCursor(block), {}};
        word.cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor, error->place.column);
        word.cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor, error->place.length);
        word.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        word.format.setUnderlineColor(theme.bad());
        marks = {line, word};
    }
    setExtraSelections(marks);
}

void RuleTextEdit::offerCompletions(bool asked)
{
    const Completion completion =
        completionAt(textCursor().block().text().left(textCursor().positionInBlock()), m_document.names());
    m_words.setStringList(completion.words);
    m_completer.setCompletionPrefix(completion.typed);
    const bool helps = (asked || !completion.typed.isEmpty()) && !completion.words.contains(completion.typed);
    if (!helps || m_completer.completionCount() == 0)
        return m_completer.popup()->hide();
    QRect place = cursorRect();
    place.setWidth(m_completer.popup()->sizeHintForColumn(0) + 2 * fontMetrics().height());
    m_completer.complete(place);
    m_completer.popup()->setCurrentIndex(m_completer.completionModel()->index(0, 0));
}

void RuleTextEdit::complete(const QString& word)
{
    QTextCursor cursor = textCursor();
    cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor,
                        static_cast<int>(m_completer.completionPrefix().size()));
    cursor.insertText(word);
}

} // namespace rulewright::gui
