#include "app/gui/features/map_view.h"

#include "app/gui/rules/editor_table.h"
#include "app/gui/widgets/parts.h"
#include "core/pool/pool.h"
#include "core/stats/summary.h"

#include <cmath>

namespace rulewright::gui {

MapView::MapView(Context& context)
    : m_context(context)
    , m_map(new InstanceMap(context, "instanceMap", tr("The best method")))
    , m_axes{comboBox("featureX", {}, 8), comboBox("featureY", {}, 8)}
    , m_colouring(comboBox("mapColouring", {}, 12))
    , m_ruleMaker(button(tr("&Make a rule"), "makeRule"))
{
    m_ruleMaker->setToolTip(
        tr("Put a feature on each axis, and draw a rectangle. It becomes the first rule in the editor."));
    m_ruleMaker->setEnabled(false);
    setLayout(vbox({hbox({labelFor(m_colouring, tr("&Colour")), Growing{m_colouring}, m_ruleMaker}), Growing{m_map},
                    hbox({labelFor(m_axes[0], tr("Across")), Growing{m_axes[0]}, labelFor(m_axes[1], tr("Up")),
                          Growing{m_axes[1]}})}));
    layout()->setContentsMargins(0, 6, 0, 0);

    for (QComboBox* choice : {m_axes[0], m_axes[1], m_colouring})
        connect(choice, &QComboBox::currentIndexChanged, this, &MapView::draw);
    for (QComboBox* axis : m_axes)
        connect(axis, &QComboBox::currentIndexChanged, this, [this] { m_ruleMaker->setEnabled(false); });
    connect(m_map, &InstanceMap::selected, this, [this](const std::vector<int>&, const std::optional<Region>& region) {
        m_region = region;
        m_ruleMaker->setEnabled(region && m_axes[0]->currentIndex() > 0 && m_axes[1]->currentIndex() > 0);
    });
    connect(m_ruleMaker, &QPushButton::clicked, this, [this] {
        const auto featureOn = [this](int side) { return m_survey->table.features[m_axes[side]->currentIndex() - 1]; };
        m_context.attempt([&] {
            emit m_context.ruleDrawn(
                ruleFor(m_region.value_or(Region()), {featureOn(0), featureOn(1)}, m_survey->table));
        });
    });
}

void MapView::setSurvey(std::shared_ptr<const Survey> survey)
{
    const std::shared_ptr<const Survey> before = std::exchange(m_survey, std::move(survey));
    const ResultsTable& table = m_survey->table;
    if (!before || before->table.features != table.features || before->table.methods != table.methods) {
        QStringList features;
        std::ranges::transform(table.features, std::back_inserter(features), featureLabel);
        refill(m_axes[0], QStringList{tr("Projection 1")} + features, 0);
        refill(m_axes[1], QStringList{tr("Projection 2")} + features, 0);
        QStringList colourings{tr("The best method"), tr("Regret of the rules in the editor")};
        for (const QString& method : table.methods)
            colourings.append(tr("Footprint of %1").arg(methodLabel(method)));
        refill(m_colouring, colourings, ByWinner);
    }
    m_ruleMaker->setEnabled(false);
    m_map->setContent({});
    draw();
    std::vector<int> own(m_survey->ownRows);
    std::iota(own.begin(), own.end(), 0);
    m_map->setSelection(own);
}

void MapView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (m_colouring->currentIndex() == ByRegret)
        draw();
}

void MapView::draw()
{
    if (!m_survey)
        return;
    const ResultsTable& table = m_survey->table;
    InstanceMap::Content content{.showsFootprints = true};
    for (const int side : {0, 1}) {
        const int feature = m_axes[side]->currentIndex() - 1;
        content.titles[side] = m_axes[side]->currentText();
        content.values[side] =
            feature < 0 ? m_survey->space.coordinates[side] : table.featureColumn(feature, table.rowsOf());
    }
    std::ranges::transform(table.rows, std::back_inserter(content.names), rowLabel);
    m_map->setTitle(m_colouring->currentText());
    if (m_colouring->currentIndex() == ByWinner) {
        markWinners(content);
    } else if (m_colouring->currentIndex() == ByRegret) {
        markRegrets(content);
    } else {
        content.marks = whereGood(table, m_colouring->currentIndex() - FirstFootprint);
        std::ranges::transform(content.marks, content.marks.begin(),
                               [](int isGood) { return isGood < 0 ? -1 : 1 - isGood; });
        content.legend = {tr("Near the best: %L1").arg(std::ranges::count(content.marks, 0)),
                          tr("Not: %L1").arg(std::ranges::count(content.marks, 1))};
        content.isGraded = true;
    }
    m_map->setContent(std::move(content));
}

void MapView::markWinners(InstanceMap::Content& content) const
{
    constexpr int colours = 6;
    const std::vector<int>& leaders = m_survey->space.leaders;
    for (const int method : leaders)
        content.legend.append(methodName(m_survey->table.methods[method]));
    if (content.legend.size() > colours + 1)
        content.legend = content.legend.first(colours) << tr("Another");
    if (std::ranges::count(m_survey->space.winners, -1) > 0)
        content.unmarked = tr("None");
    for (const int winner : m_survey->space.winners)
        content.marks.push_back(
            winner < 0 ? -1
                       : std::min(static_cast<int>(std::ranges::find(leaders, winner) - leaders.begin()), colours));
}

void MapView::markRegrets(InstanceMap::Content& content) const
{
    const TableScorer scorer(m_survey->table);
    const std::vector<double> regrets = regretsOf(scorer, m_context.rulesInEditor);
    const double mean = meanOf(regrets);
    const double small = roundedTo(mean / 10, 1);
    const double large = roundedTo(mean, 2);
    content.isGraded = true;
    content.legend = {tr("Up to %1").arg(shownNumber(small)), tr("Up to %1").arg(shownNumber(large)), tr("More")};
    for (const double regret : regrets)
        content.marks.push_back(std::isnan(regret) ? -1 : regret <= small ? 0 : regret <= large ? 1 : 2);
    if (std::isnan(mean)) {
        content.legend.clear();
        m_map->setTitle(tr("The Rules page has no rules for this table"));
    }
}

} // namespace rulewright::gui
