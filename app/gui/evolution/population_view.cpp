#include "app/gui/evolution/population_view.h"

#include "app/gui/widgets/standings_view.h"

namespace rulewright::gui {

PopulationView::PopulationView(Context& context, EvolutionDriver& driver)
    : DetailView(driver)
    , m_run(spinBox("shownRun", 0, 1, 0))
    , m_members(new GridView(context, "members", tr("Population"), GridView::Order::Fixed))
    , m_ancestors(new GridView(context, "ancestors", tr("Ancestry"), GridView::Order::Fixed))
    , m_caption(heading())
    , m_rules(new RuleView("memberRules", tr("The chosen member's rules")))
{
    m_run->setSpecialValueText(tr("The best"));
    m_members->setEmptyText(tr("Pause the evolution to see its population."));
    QPushButton* editor = button(tr("E&dit these rules"), "editMember");
    QBoxLayout* lists =
        vbox({hbox({heading(tr("Population")), Stretch(), labelFor(m_run, tr("R&un")), m_run}), Growing{m_members},
              heading(tr("The chosen member and its ancestors")), Growing{m_ancestors}});
    setLayout(hbox({Growing{lists, 3}, Growing{vbox({hbox({Growing{m_caption}, editor}), Growing{m_rules}}), 2}}));
    layout()->setContentsMargins(0, 6, 0, 0);

    connect(m_run, &QSpinBox::valueChanged, this, &PopulationView::markStale);
    connect(m_members, &GridView::cellChosen, this, &PopulationView::showAncestry);
    connect(m_ancestors, &GridView::cellChosen, this, [this](int row) { showRules(m_ancestry[row]); });
    connect(editor, &QPushButton::clicked, this, [this, &context] {
        if (m_genealogy)
            context.edit({m_caption->text(), m_shown});
    });
}

void PopulationView::load()
{
    const Snapshot& snapshot = *driver().snapshot();
    const QSignalBlocker blocker(m_run);
    m_run->setMaximum(snapshot.settings.runs);
    const auto trace = [run = m_run->value() == 0 ? snapshot.bestRun : m_run->value() - 1](const Evolution& evolution,
                                                                                           const Work& work) {
        const Run replayed = evolution.replay(run, work);
        auto genealogy = std::make_shared<Genealogy>(Genealogy{evolution.sharedProblem(), replayed.ancestors()});
        for (int rank = 0; rank < evolution.settings().population; ++rank)
            genealogy->population.push_back(replayed.member(rank).id);
        return genealogy;
    };
    driver().inspect(tr("Tracing the ancestry"), trace, [this](std::shared_ptr<const Genealogy> genealogy) {
        m_genealogy = std::move(genealogy);
        m_members->setGrid(gridOf(m_genealogy->population));
        m_members->selectGridRow(0);
        showAncestry(0);
    });
}

Grid PopulationView::gridOf(const std::vector<int>& ids) const
{
    const auto cell = [genealogy = m_genealogy, ids](int row, int column) {
        const Member& member = genealogy->members[ids[row]];
        QStringList parents;
        for (const int parent : member.birth.parents) {
            if (parent != Birth::none)
                parents.append(QString::number(parent + 1));
        }
        return std::array{GridCell{QString::number(member.id + 1), member.id + 1.0},
                          scoreCell(genealogy->problem->merit(member.fitness.merit)),
                          GridCell::count(member.genome.size() + 1),
                          GridCell::count(member.birth.generation),
                          GridCell{parents.join(u" + "_s)},
                          GridCell{describe(member.birth)}}[column];
    };
    return {{{tr("Member")},
             {tr("Fitness")},
             {tr("Rules")},
             {tr("Born"), tr("In this generation")},
             {tr("Parents")},
             {tr("Made by"), {}, true}},
            static_cast<int>(ids.size()),
            cell};
}

void PopulationView::showAncestry(int rank)
{
    m_ancestry = ancestryOf(m_genealogy->population[rank], m_genealogy->members);
    m_ancestors->setGrid(gridOf(m_ancestry));
    showRules(m_ancestry.front());
}

void PopulationView::showRules(int id)
{
    m_shown = m_genealogy->problem->decode(m_genealogy->members[id].genome);
    m_caption->setText(tr("Member %1").arg(id + 1));
    m_rules->showText(toText(m_shown));
}

} // namespace rulewright::gui
