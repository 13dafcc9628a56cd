#include "core/rules/table_scoring.h"

#include "core/rules/decider.h"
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
    names.allowsSchedules = m_table.scenario.cutoff.has_value();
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
    const Decider decider(rules, m_table, m_scores);
    std::vector<Choice> choices(m_table.rows.size());
    for (int row = 0; row < m_table.rowCount() && rules.size() > 0; ++row)
        choices[row] = decider.decide(row);
    return choices;
}

Standing TableScorer::standing(std::span<const Choice> choices, std::span<const int> rows) const
{
    std::vector<double> chosen(rows.size());
    std::ranges::transform(rows, chosen.begin(), [&](int row) { return choices[row].score; });
    const std::optional<double> cutoff = m_table.scenario.cutoff;
    return {meanOf(chosen), m_singleBest ? m_scores.mean(*m_singleBest, rows) : unknown, m_scores.oracle(rows),
            cutoff ? static_cast<double>(std::ranges::count_if(chosen, [&](double score) { return score < *cutoff; }))
                   : unknown};
}

Standings TableScorer::standings(std::span<const Choice> choices) const
{
    return {standing(choices, m_table.rowsOf(Group::Train)), standing(choices, m_table.rowsOf(Group::Test))};
}

std::vector<TimeSlice> TableScorer::scheduleOf(const Presolver& presolver, const Rule& decider,
                                               double featureSeconds) const
{
    if (!m_table.scenario.cutoff)
        return {{decider.method, unknown}};
    std::vector<TimeSlice> schedule;
    double left = *m_table.scenario.cutoff;
    const auto add = [&](const TimeSlice& slice) {
        if (left > 0)
            left -= schedule.emplace_back(TimeSlice{slice.method, std::min(slice.seconds, left)}).seconds;
    };
    std::ranges::for_each(presolver.slices, add);
    left -= featureSeconds;
    std::ranges::for_each(decider.lead, add);
    add({decider.method, left});
    return schedule;
}

} // namespace rulewright
