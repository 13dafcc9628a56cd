#include "app/gui/rules/effects_view.h"

#include "app/gui/widgets/parts.h"
#include "core/base/spelling.h"
#include "core/rules/comparison.h"

#include <QFileInfo>
#include <QMenu>
#include <QTabWidget>

namespace rulewright::gui {
namespace {

enum EffectsTab { MapTab, ChangesTab, DatasetsTab, CompareTab };

} // namespace

EffectsView::EffectsView(Context& context)
    : m_context(context)
    , m_standings(new StandingsView(context, "ruleStandings"))
    , m_tabs(new QTabWidget)
    , m_map(new ClaimMap(context))
    , m_changes(new DifferenceView(context, "changes", tr("Changes")))
    , m_datasets(new GridView(context, "ruleChoices", tr("Choices"), GridView::Order::Fixed))
    , m_verdict(paragraph({}, "comparisonVerdict"))
    , m_rivalText(new RuleView("rivalRules", tr("The other rules")))
    , m_comparison(new DifferenceView(context, "comparison", tr("Comparison")))
{
    m_datasets->setTextElideMode(Qt::ElideMiddle); // Instances differ at the end of their paths.
    auto* rivals = new QMenu(this);
    rivals
        ->addAction(tr("These rules as they are &now"), this,
                    [this] { setRival(tr("the earlier version"), m_outcome->rules); })
        ->setObjectName("compareWithNow");
    rivals->addAction(tr("The rules on the T&rain page"), this, [this] {
        const NamedRules& active = m_context.workspace.rulesInForce();
        m_context.attempt(
            [&] { setRival(active.name, parseRules(toText(active.rules), m_table->names, active.name)); });
    });
    rivals->addAction(tr("A &file…"), this, &EffectsView::chooseRival)->setObjectName("compareWithFile");
    QPushButton* chooser = button(tr("Compare with"), "chooseRival");
    chooser->setMenu(rivals);
    m_rivalText->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    m_tabs->setObjectName("ruleTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_map, tr("Map"));
    m_tabs->addTab(m_changes, {});
    m_tabs->addTab(m_datasets, tr("Datasets"));
    QWidget* comparing =
        panel(vbox({hbox({chooser, Growing{m_verdict}}), Growing{m_rivalText}, Growing{m_comparison, 3}}));
    comparing->layout()->setContentsMargins(0, 6, 0, 0);
    m_tabs->addTab(comparing, tr("Compare"));
    setLayout(vbox({m_standings, Growing{m_tabs}}));
    layout()->setContentsMargins({});
    connect(m_tabs, &QTabWidget::currentChanged, this, &EffectsView::showTab);
}

void EffectsView::setTable(std::shared_ptr<const EditorTable> table)
{
    m_table = std::move(table);
    m_outcome = m_before = m_rival = nullptr;
    m_map->setTable(m_table);
    m_tabs->setTabText(DatasetsTab, m_table->table().isOfInstances() ? tr("Instances") : tr("Datasets"));
}

void EffectsView::setOutcome(std::shared_ptr<const Outcome> outcome, std::shared_ptr<const Outcome> before)
{
    m_outcome = std::move(outcome);
    m_before = std::move(before);
    const auto standingOn = [this](const std::vector<int>& rows) {
        return m_outcome->choices.empty() ? Standing() : m_table->scorer.standing(m_outcome->choices, rows);
    };
    m_standings->setStandings(
        {{tr("Train group"), standingOn(m_table->trainRows)}, {tr("Test group"), standingOn(m_table->testRows)}},
        m_table->table().measure(), m_table->table().lowerIsBetter);
    const auto changed = m_before ? std::ssize(changedRows(m_before->choices, m_outcome->choices)) : 0;
    m_tabs->setTabText(ChangesTab, tr("Last edit (%L1)").arg(changed));
    if (!m_before)
        m_map->showFeaturesOf(m_outcome->rules);
    showTab();
}

void EffectsView::chooseRival()
{
    m_context.chooseFileToOpen(this, tr("Compare with rules"), rulesFileFilter(), [this](const QString& path) {
        setRival(QFileInfo(path).fileName(), readRules(path, m_table->scorer.names()));
    });
}

void EffectsView::setRival(const QString& name, const RuleSet& rules)
{
    if (rules.size() == 0)
        return;
    m_rivalName = excerpt(name);
    m_rival = std::make_shared<Outcome>(Outcome{rules, m_table->scorer.choose(rules)});
    showTab();
}

void EffectsView::showTab()
{
    if (!m_outcome)
        return;
    const int tab = m_tabs->currentIndex();
    if (tab == MapTab)
        return m_map->setOutcome(m_outcome);
    if (tab == DatasetsTab)
        return m_datasets->setGrid(choicesGrid(m_table, m_outcome));
    if (tab == ChangesTab) {
        return m_before ? m_changes->compare(m_table, m_before, m_outcome)
                        : m_changes->clear(tr("Edit a rule to see which datasets change method."));
    }

    const bool comparable = m_rival && !m_outcome->choices.empty();
    m_rivalText->setVisible(comparable);
    if (!comparable) {
        m_verdict->clear();
        return m_comparison->clear(tr("Choose rules to compare with."));
    }
    m_rivalText->showText(toText(m_rival->rules.bare()).trimmed());
    m_verdict->setText(
        verdictOf(testLead(m_table->scorer, m_outcome->choices, m_rival->choices, m_table->table().rowsOf()),
                  m_rivalName, m_table->table().isOfInstances() ? TestedUnits::Instances : TestedUnits::Families));
    m_comparison->compare(m_table, m_rival, m_outcome);
}

} // namespace rulewright::gui
