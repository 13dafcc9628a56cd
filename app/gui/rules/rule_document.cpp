#include "app/gui/rules/rule_document.h"

namespace rulewright::gui {

class RuleDocument::Replace final : public QUndoCommand {
public:
    Replace(RuleDocument& document, const QString& title, QString text, QString field)
        : QUndoCommand(title)
        , m_document(document)
        , m_other(std::move(text))
        , m_field(std::move(field))
    {
    }

    void redo() override
    {
        const QString field = std::exchange(m_isNew, false) ? m_field : QString();
        if (std::exchange(m_document.m_lastField, field) != field || field.isEmpty())
            ++m_document.m_editNumber;
        std::swap(m_document.m_text, m_other);
        m_document.parse();
    }
    void undo() override { redo(); } // A swap is its own inverse.

    [[nodiscard]] int id() const override { return m_field.isEmpty() ? -1 : 0; }
    /// This command already holds the text from before both.
    bool mergeWith(const QUndoCommand* later) override
    {
        return static_cast<const Replace*>(later)->m_field == m_field;
    }

private:
    RuleDocument& m_document;
    QString m_other;
    QString m_field;
    bool m_isNew = true;
};

QString RuleDocument::errorText() const
{
    return m_error ? tr("Line %1: %2").arg(QString::number(m_error->place.line), m_error->cause) : QString();
}

void RuleDocument::load(const QString& text)
{
    m_history.clear();
    m_lastField.clear();
    m_text = text;
    m_rules = {};
    parse();
}

void RuleDocument::setNames(RuleNames names)
{
    m_names = std::move(names);
    m_rules = {};
    parse();
}

void RuleDocument::editText(const QString& title, const QString& text, const QString& field)
{
    if (text != m_text)
        m_history.push(new Replace(*this, title, text, field));
}

void RuleDocument::editRules(const QString& title, const std::function<void(RuleSet&)>& change, const QString& field)
{
    if (m_error) // The rules are older than the text, which would be lost.
        return;
    RuleSet edited = m_rules;
    change(edited);
    if (edited != m_rules)
        editText(title, toText(edited), field);
}

void RuleDocument::parse()
{
    try {
        m_rules = parseRules(m_text, m_names);
        m_error.reset();
    } catch (const RuleSyntaxError& error) {
        m_error = error;
    }
    emit changed();
}

} // namespace rulewright::gui
