#include "core/rules/table_scoring.h"

#include "core/stats/summary.h"

#include <algorithm>

namespace rulewright {

TableScorer::TableScorer(const ResultsTable& table)
    : m_table(table)
    , m_scores(table)
    , m_singleBest(m_scores.singleBest(table.rowsOf(Group::Train)))
{
    if (!m_singleBest)
        m_singleBest = m_scores.singleBest(table.rowsOf());
}

RuleNames TableScorer::names() const
{
    RuleNames names{m_table.features, m_table.methods.isEmpty() ? std::nullopt : std::optional(m_table.methods),
                    Tr::tr("the table")};
    for (const QString& method : m_table.methods) {
        if (!m_table.noteColumns.contains(recipeColumn(method)))
            continue;
        for (const TableRow& row : m_table.rows) {
            if (const QString definition = row.notes.value(recipeColumn(method)); !definition.isEmpty())
                names.definitions.insert(method, definition);
        }
    }
    return names;
}

std::vector<Choice> TableScorer::choose(const RuleSet& rules) const
{
    std::vector<Choice> choices(m_table.rows.size());
    std::vector<int> undecided = m_table.rowsOf();
    for (int index = 0; index < rules.size(); ++index) {
        const Rule& rule = rules.rules[index];
        auto passed = undecided.begin(); // The rows from here on have passed every condition so far.
        for (const Condition& condition : rule.conditions) {
            const qsizetype feature = m_table.features.indexOf(condition.feature);
            passed = std::partition(passed, undecided.end(), [&](int row) {
                return feature < 0 || !condition.holds(m_table.rows[row].features[feature]);
            });
        }
        const auto method = static_cast<int>(m_table.methods.indexOf(rule.method));
        std::for_each(passed, undecided.end(), [&](int row) {
            choices[row] = {index, method, method < 0 ? unknown : m_scores.at(row, method)};
        });
        undecided.erase(passed, undecided.end());
    }
    return choices;
}

Standing TableScorer::standing(std::span<const Choice> choices, std::span<const int> rows) const
{
    std::vector<double> chosen(rows.size());
    std::ranges::transform(rows, chosen.begin(), [&](int row) { return choices[row].score; });
    return {meanOf(chosen), m_singleBest ? m_scores.mean(*m_singleBest, rows) : unknown, m_scores.oracle(rows)};
}

} // namespace rulewright
