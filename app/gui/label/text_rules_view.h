#pragma once

#include "app/gui/label/label_session.h"
#include "app/gui/rules/rule_document.h"

class QBoxLayout;
class QLabel;

namespace rulewright::gui {

/// The dataset's text rules, as text and as cards that show what each does, with rules that the mistakes suggest.
class TextRulesView final : public QWidget {
    Q_OBJECT
public:
    explicit TextRulesView(LabelSession& session);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followBook();
    void showError();
    void commit();
    void commit(const RuleSet& rules);
    void showCards();
    [[nodiscard]] QWidget* cardOf(int place);
    void findSuggestions();
    void showSuggestions(const std::vector<SuggestedRule>& suggested);
    void askForRule();
    void add(const Rule& rule);
    void openFile(const QString& path);

    LabelSession& m_session;
    RuleDocument m_document;
    QString m_committed; ///< The book's text, as of the last exchange with it.
    QTimer m_pause;
    JobQueue m_suggesting;
    JobQueue::Ticket m_job = 0;
    QLabel* m_error;
    QBoxLayout* m_cards;
    QBoxLayout* m_suggestions;
};

} // namespace rulewright::gui
