#pragma once

#include "app/gui/rules/rule_document.h"
#include "app/gui/widgets/rule_view.h"

#include <QCompleter>
#include <QStringListModel>

namespace rulewright::gui {

/// The document as text, with completion of names and its error underlined in place.
class RuleTextEdit final : public RuleView {
    Q_OBJECT
public:
    explicit RuleTextEdit(RuleDocument& document);

    /// Past the comments at the top.
    void scrollToRules();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow();
    void offerCompletions(bool asked);
    void complete(const QString& word);

    RuleDocument& m_document;
    QStringListModel m_words;
    QCompleter m_completer;
    QString m_shown;
    bool m_following = false;
};

} // namespace rulewright::gui
