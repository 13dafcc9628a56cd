#include "app/gui/rules/claim_map.h"

#include "app/gui/widgets/parts.h"
#include "core/base/spelling.h"

namespace rulewright::gui {

ClaimMap::ClaimMap(Context& context)
    : m_x(comboBox("mapX", {}, 10))
    , m_y(comboBox("mapY", {}, 10))
    , m_chart(new ChartView(context, "claimMap", tr("Which rule claims which dataset")))
{
    setLayout(vbox(
        {Growing{m_chart}, hbox({labelFor(m_x, tr("Across")), Growing{m_x}, labelFor(m_y, tr("Up")), Growing{m_y}})}));
    layout()->setContentsMargins(0, 6, 0, 0);
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(40);
    connect(&m_redraw, &QTimer::timeout, this, &ClaimMap::draw);
    for (QComboBox* axis : {m_x, m_y})
        connect(axis, &QComboBox::currentIndexChanged, &m_redraw, qOverload<>(&QTimer::start));
}

void ClaimMap::setTable(std::shared_ptr<const EditorTable> table)
{
    m_table = std::move(table);
    m_outcome.reset();
    const QStringList& features = m_table->table().features;
    QStringList labels;
    for (const QString& id : features)
        labels.append(featureLabel(id));
    refill(m_x, labels, 0);
    refill(m_y, labels, features.size() > 1 ? 1 : 0);
}

void ClaimMap::setOutcome(std::shared_ptr<const Outcome> outcome)
{
    m_outcome = std::move(outcome);
    if (!m_redraw.isActive())
        m_redraw.start();
}

void ClaimMap::showFeaturesOf(const RuleSet& rules)
{
    QStringList used;
    for (const Rule& rule : rules.rules) {
        for (const Condition& condition : rule.conditions)
            used.append(condition.feature);
    }
    const QStringList& features = m_table->table().features;
    used += features;
    used.removeDuplicates();
    m_x->setCurrentIndex(static_cast<int>(features.indexOf(used.value(0))));
    m_y->setCurrentIndex(static_cast<int>(features.indexOf(used.value(1, used.value(0)))));
}

void ClaimMap::draw()
{
    const int x = m_x->currentIndex();
    const int y = m_y->currentIndex();
    if (!m_outcome || m_outcome->rules.size() == 0 || x < 0 || y < 0)
        return m_chart->setPlot({});
    constexpr int mostSeries = 12;
    constexpr int longestName = 24;
    const ResultsTable& table = m_table->table();
    const RuleSet& rules = m_outcome->rules;
    Plot plot{table.features[x], table.features[y], m_table->scaleOf(table.features[x])->logarithmic,
              m_table->scaleOf(table.features[y])->logarithmic};
    for (int rule = 0; rule < std::min(rules.size(), mostSeries); ++rule) {
        const bool gathersRest = rule + 1 == mostSeries && rules.size() > mostSeries;
        // There are fewer colours than rules, so later rules get other markers too.
        plot.series.push_back(
            {rule < Series::grey || rule + 1 == rules.size() ? Series::Kind::Dots : Series::Kind::Squares,
             gathersRest ? tr("Later rules")
                         : u"%1 %2"_s.arg(QString::number(rule + 1), excerpt(rules.rules[rule].method, longestName)),
             rule + 1 == rules.size() || gathersRest ? Series::grey : rule % Series::grey});
    }
    for (int row = 0; row < table.rowCount(); ++row) {
        Series& series = plot.series[std::min(m_outcome->choices[row].rule, mostSeries - 1)];
        series.points.append({table.rows[row].features[x], table.rows[row].features[y]});
        series.pointNames.append(rowLabel(table.rows[row]));
    }
    m_chart->setPlot(std::move(plot));
}

} // namespace rulewright::gui
