#pragma once

#include "app/gui/rules/rule_card.h"

#include <QScrollArea>

class QPushButton;

namespace rulewright::gui {

/// A card for each rule. Cards stay from one edit to the next, so a slider keeps the mouse while it is dragged.
class CardList final : public QScrollArea {
    Q_OBJECT
public:
    explicit CardList(RuleDocument& document);

    void setTable(std::shared_ptr<const EditorTable> table);
    /// Shows the rules with their claims and flaws on the table.
    void setOutcome(const Outcome& outcome);

    void showRules(const RuleSet& rules);
    void showCoverage(const QStringList& ofEachRule);
    /// Lights a rule, unless that is −1, and marks the features on it and on the rules that were tried before it.
    void showFiring(int rule, std::span<const double> features);

private:
    void orderTabs();
    void focusOn(int card, const QString& control);
    void scrollTo(int card);
    void addRule();
    void moveBy(int from, int places);
    void drag(int from, QPoint position, bool dropped);

    RuleDocument& m_document;
    std::shared_ptr<const EditorTable> m_table;
    std::vector<RuleCard*> m_cards;
    QLabel* m_preface;
    QBoxLayout* m_column;
    QLabel* m_overflow;
    QPushButton* m_adder;
    QFrame* m_dropLine;
    bool m_hasNewControls = false;
};

} // namespace rulewright::gui
