#include "app/gui/rules/claim_map.h"

#include "app/gui/widgets/parts.h"
#include "core/pool/pool.h"

namespace rulewright::gui {

ClaimMap::ClaimMap(Context& context)
    : m_x(comboBox("mapX", {}, 10))
    , m_y(comboBox("mapY", {}, 10))
    , m_map(new InstanceMap(context, "claimMap", tr("Which rule claims what")))
{
    setLayout(vbox(
        {Growing{m_map}, hbox({labelFor(m_x, tr("Across")), Growing{m_x}, labelFor(m_y, tr("Up")), Growing{m_y}})}));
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
        return m_map->setContent({});
    const ResultsTable& table = m_table->table();
    const std::vector<int> rows = table.rowsOf();
    InstanceMap::Content content{{m_x->currentText(), m_y->currentText()},
                                 {table.featureColumn(x, rows), table.featureColumn(y, rows)}};
    for (const Rule& rule : m_outcome->rules.rules) {
        const auto place = static_cast<int>(content.legend.size());
        content.legend.append(
            u"%1 %2"_s.arg(QString::number(place + 1), rule.lead.empty() ? methodName(rule.method) : pickAsText(rule)));
        content.regions.emplace_back(regionOf(rule, {table.features[x], table.features[y]}), place);
    }
    std::ranges::transform(table.rows, std::back_inserter(content.names), rowLabel);
    std::ranges::transform(m_outcome->choices, std::back_inserter(content.marks), &Choice::rule);
    m_map->setContent(std::move(content));
}

} // namespace rulewright::gui
