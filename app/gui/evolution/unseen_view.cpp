#include "app/gui/evolution/unseen_view.h"

#include "app/gui/widgets/parts.h"

namespace rulewright::gui {
namespace {

/// Running times span many powers of ten, so they stand against each other on logarithmic axes.
Plot plotOf(const Validation& validation, bool ofRunningTimes)
{
    constexpr double instant = 0.01;
    Series dots{.kind = Series::Kind::Dots};
    for (const auto& [name, fold, standing] : validation.families) {
        dots.points.append(ofRunningTimes
                               ? QPointF(std::max(standing.singleBest, instant), std::max(standing.rules, instant))
                               : QPointF(standing.singleBest, standing.rules - standing.singleBest));
        dots.pointNames.append(name);
    }
    Series tie{.kind = Series::Kind::Dashes, .colour = Series::grey};
    const auto [lowest, highest] = std::ranges::minmax(dots.points, {}, &QPointF::x);
    for (const double score : {lowest.x(), highest.x()})
        tie.points.append({score, ofRunningTimes ? score : 0.0});
    return {.xTitle = UnseenView::tr("Score of the single best method"),
            .yTitle = ofRunningTimes ? UnseenView::tr("Rules") : UnseenView::tr("Difference"),
            .logX = ofRunningTimes,
            .logY = ofRunningTimes,
            .series = {tie, dots}};
}

} // namespace

UnseenView::UnseenView(Context& context, EvolutionDriver& driver)
    : m_driver(driver)
    , m_verdict(heading({}, 1.1, "unseenVerdict"))
    , m_baselines(button(tr("Add &baselines"), "addBaselines"))
    , m_standings(new StandingsView(context, "unseenStandings"))
    , m_families(new GridView(context, "unseenFamilies", tr("Unseen families")))
    , m_chart(new ChartView(context, "unseenChart", tr("Each unseen family")))
{
    QPushButton* checker = button(tr("Check now"), "validate");
    addWidget(placeholder(tr("Not checked yet"),
                          tr("When an evolution ends, it is repeated with families of datasets left out, and scored on "
                             "those. That tells how its rules would do on a new dataset."),
                          checker));
    addWidget(panel(vbox({hbox({Growing{m_verdict}, m_baselines}), m_standings,
                          Growing{hbox({Growing{m_families, 3}, Growing{m_chart, 2}})}})));
    setContentsMargins(0, 6, 0, 0);

    m_families->setTextElideMode(Qt::ElideMiddle);
    m_baselines->setToolTip(tr("Score one schedule, nearest neighbours and random forests in the same folds."));
    connect(m_baselines, &QPushButton::clicked, this, [this] {
        const auto run = [task = m_driver.task()](const Evolution&, const Work& work) {
            return validateBaselines(task, work);
        };
        m_driver.inspect(tr("Scoring the baselines"), run, std::bind_front(&UnseenView::showStandings, this));
    });
    connect(checker, &QPushButton::clicked, &driver, &EvolutionDriver::validate);
    connect(&driver, &EvolutionDriver::stateChanged, this,
            [=, &driver] { checker->setEnabled(driver.state() == EvolutionDriver::State::Ended); });
    connect(&driver, &EvolutionDriver::validationChanged, this, [this, &driver] {
        setCurrentIndex(driver.validation() ? 1 : 0);
        if (driver.validation())
            showValidation(*driver.validation());
    });
}

void UnseenView::showStandings(const std::vector<BaselineStanding>& baselines)
{
    std::vector<GroupStanding> groups{{tr("Train group"), m_driver.snapshot()->standings.train},
                                      {tr("Unseen"), m_driver.validation()->unseen}};
    if (!m_driver.task().instances) // There the test group is the unseen one.
        groups.insert(groups.begin() + 1, {tr("Test group"), m_driver.snapshot()->standings.test});
    for (const BaselineStanding& baseline : baselines)
        groups.push_back({baseline.name, baseline.standing});
    m_standings->setStandings(groups, m_driver.task().measure(), m_driver.task().table->lowerIsBetter);
    m_baselines->setVisible(baselines.empty() && !m_driver.task().instances);
}

void UnseenView::showValidation(const Validation& validation)
{
    const bool lowerIsBetter = m_driver.task().table->lowerIsBetter;
    m_verdict->setText(validation.verdict());
    const bool byFamily = validation.units == TestedUnits::Families;
    m_chart->setTitle(byFamily ? tr("Each unseen family") : tr("Each unseen instance"));
    showStandings({});
    std::vector<std::vector<GridCell>> rows;
    for (const auto& [name, fold, standing] : validation.families) {
        const double difference = standing.rules - standing.singleBest;
        rows.push_back({{.text = name, .toolTip = name},
                        GridCell::count(fold),
                        scoreCell(standing.rules),
                        scoreCell(standing.singleBest),
                        changeCell(difference, lowerIsBetter),
                        scoreCell(standing.oracle),
                        {.text = validation.pickFor(static_cast<int>(rows.size())),
                         .toolTip = validation.pickFor(static_cast<int>(rows.size()))}});
    }
    m_families->setGrid(Grid::of({{byFamily ? tr("Family") : tr("Instance"), {}, true},
                                  {tr("Fold")},
                                  {tr("Rules")},
                                  {tr("Single best")},
                                  {tr("Difference")},
                                  {tr("Oracle")},
                                  {tr("Pick")}},
                                 std::move(rows)));
    m_families->setColumnHidden(m_families->model()->columnCount() - 1, validation.picks.empty());
    m_chart->setPlot(plotOf(validation, m_driver.task().table->scenario.cutoff.has_value()));
}

} // namespace rulewright::gui
