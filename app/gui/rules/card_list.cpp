#include "app/gui/rules/card_list.h"

#include "app/gui/widgets/parts.h"
#include "core/rules/comparison.h"

#include <QTimer>

namespace rulewright::gui {
namespace {

constexpr int mostCards = 40;

} // namespace

CardList::CardList(RuleDocument& document)
    : m_document(document)
    , m_preface(withRole("news", paragraph({}, "rulesPreface")))
    , m_column(vbox({}))
    , m_overflow(
          withRole("muted", paragraph(tr("Cards show the first %1 rules. The text has them all.").arg(mostCards))))
    , m_adder(button(tr("&Add a rule"), "addRule"))
{
    setObjectName("ruleCards");
    setAccessibleName(tr("The rules as cards"));
    m_column->setSpacing(6);
    setWidget(panel(vbox({m_preface, m_column, m_overflow, hbox({m_adder, Stretch()}), Stretch()})));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    m_dropLine = new QFrame(widget());
    m_dropLine->setFrameShape(HLine);
    m_dropLine->setLineWidth(3);
    m_dropLine->hide();
    m_preface->hide();
    m_overflow->hide();
    connect(m_adder, &QPushButton::clicked, this, &CardList::addRule);
}

void CardList::setTable(std::shared_ptr<const EditorTable> table)
{
    m_table = std::move(table);
    qDeleteAll(std::exchange(m_cards, {}));
}

void CardList::showRules(const RuleSet& rules)
{
    const int shown = std::min(rules.size(), mostCards);
    while (std::ssize(m_cards) < shown) {
        const auto index = static_cast<int>(m_cards.size());
        RuleCard* card = m_cards.emplace_back(new RuleCard(m_document, m_table, index));
        m_column->addWidget(card);
        connect(card, &RuleCard::dragged, this, std::bind_front(&CardList::drag, this, index));
        connect(card, &RuleCard::moveRequested, this, std::bind_front(&CardList::moveBy, this, index));
        connect(card, &RuleCard::conditionAdded, this, std::bind_front(&CardList::scrollTo, this, index));
        connect(card, &RuleCard::grew, this, [this] { m_hasNewControls = true; });
        m_hasNewControls = true;
    }
    for (int index = 0; index < std::ssize(m_cards); ++index)
        m_cards[index]->setVisible(index < shown);
    QStringList notes;
    if (!rules.presolver.slices.empty())
        notes.append(u"presolve "_s + toText(rules.presolver.slices));
    if (!rules.voters.empty())
        notes.append(tr("This is the first of %1 sets that vote. The text has them all.").arg(rules.voters.size() + 1));
    m_preface->setText(notes.join(u'\n'));
    m_preface->setVisible(!notes.isEmpty());
    m_overflow->setVisible(rules.size() > mostCards);
    m_adder->setEnabled(shown > 0 && !m_table->table().features.isEmpty());
    for (int index = 0; index < shown; ++index)
        m_cards[index]->setRule(rules.rules[index]);
    if (std::exchange(m_hasNewControls, false))
        orderTabs();
}

void CardList::showCoverage(const QStringList& ofEachRule)
{
    for (int index = 0; index < std::ssize(m_cards); ++index)
        m_cards[index]->setCoverage(ofEachRule.value(index));
}

void CardList::showFiring(int rule, std::span<const double> features)
{
    for (int index = 0; index < std::ssize(m_cards); ++index)
        m_cards[index]->setFiring(index == rule, index <= rule ? features : std::span<const double>());
    // A card that is being edited must stay where it is.
    if (rule >= 0 && rule < std::ssize(m_cards) && !underMouse() && !isAncestorOf(window()->focusWidget()))
        ensureWidgetVisible(m_cards[rule], 0, 0);
}

void CardList::setOutcome(const Outcome& outcome)
{
    const RuleSet& rules = outcome.rules;
    showRules(rules);
    const int shown = std::min(rules.size(), mostCards);
    if (shown == 0)
        return;

    const std::vector<int> train = claimsOf(rules, outcome.choices, m_table->trainRows);
    const std::vector<int> test = claimsOf(rules, outcome.choices, m_table->testRows);
    const std::vector<Flaw> flaws = findFlaws(rules, m_table->scorer, outcome.choices);
    for (int index = 0; index < shown; ++index) {
        const QString coverage = m_table->testRows.empty()
            ? tr("claims %L1").arg(train[index])
            : tr("claims %L1 train, %L2 test").arg(train[index]).arg(test[index]);
        m_cards[index]->setCoverage(coverage, flaws[index]);
    }
}

/// Qt would put new controls after everything else in the window.
void CardList::orderTabs()
{
    QWidget* last = this;
    for (const RuleCard* card : m_cards) {
        for (QWidget* control : card->controls())
            setTabOrder(std::exchange(last, control), control);
    }
}

void CardList::focusOn(int card, const QString& control)
{
    if (card < 0 || card >= std::ssize(m_cards))
        return;
    m_cards[card]->findChild<QWidget*>(control)->setFocus();
    scrollTo(card);
}

void CardList::scrollTo(int card)
{
    // The cards get their new places first.
    QTimer::singleShot(0, m_cards[card], [this, card] { ensureWidgetVisible(m_cards[card], 0, 0); });
}

void CardList::moveBy(int from, int places)
{
    moveRule(m_document, from, from + places);
    focusOn(std::clamp(from + places, 0, m_document.rules().size() - 2), places < 0 ? u"ruleUp"_s : u"ruleDown"_s);
}

void CardList::addRule()
{
    m_document.editRules(tr("Add a rule"), [this](RuleSet& set) {
        const Rule added{{middleCondition(*m_table, m_table->table().features.front())}, set.rules.back().method};
        set.rules.insert(set.rules.end() - 1, added);
    });
    focusOn(m_document.rules().size() - 2, u"conditionFeature"_s);
}

void CardList::drag(int from, QPoint position, bool dropped)
{
    const int movable = std::min(m_document.rules().size(), mostCards) - 1;
    if (from >= movable)
        return;
    const int y = widget()->mapFromGlobal(position).y();
    int gap = 0;
    while (gap < movable && m_cards[gap]->geometry().center().y() < y)
        ++gap;
    m_dropLine->setGeometry(0, std::max(m_cards[gap]->y() - 5, 0), widget()->width(), 4);
    m_dropLine->setVisible(!dropped);
    m_dropLine->raise();
    ensureVisible(0, y);
    if (dropped)
        moveRule(m_document, from, gap > from ? gap - 1 : gap);
}

} // namespace rulewright::gui
