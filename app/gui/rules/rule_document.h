#pragma once

#include "core/rules/rule_text.h"

#include <QUndoStack>

namespace rulewright::gui {

/// The rules being edited. Their text is the truth, and the cards and the text view share one undo history.
class RuleDocument final : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] const QString& text() const { return m_text; }
    /// The last text that had no error. It is empty if there never was one.
    [[nodiscard]] const RuleSet& rules() const { return m_rules; }
    [[nodiscard]] const std::optional<RuleSyntaxError>& error() const { return m_error; }
    /// With its line. Empty if there is none.
    [[nodiscard]] QString errorText() const;
    [[nodiscard]] const RuleNames& names() const { return m_names; }
    [[nodiscard]] QUndoStack& history() { return m_history; }
    [[nodiscard]] bool isModified() const { return !m_history.isClean(); }

    /// It grows with each step of the history that is made, undone or redone, but not while edits merge.
    [[nodiscard]] int editNumber() const { return m_editNumber; }

    /// Starts anew, with no history.
    void load(const QString& text);
    void setNames(RuleNames names);

    /// Consecutive edits with the same `field` are one step of the history.
    void editText(const QString& title, const QString& text, const QString& field = {});
    void editRules(const QString& title, const std::function<void(RuleSet&)>& change, const QString& field = {});

signals:
    void changed();

private:
    class Replace;
    void parse();

    QString m_text;
    RuleSet m_rules;
    std::optional<RuleSyntaxError> m_error;
    RuleNames m_names;
    QUndoStack m_history;
    int m_editNumber = 0;
    QString m_lastField;
};

} // namespace rulewright::gui
