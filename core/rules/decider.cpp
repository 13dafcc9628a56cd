#include "core/rules/decider.h"

namespace rulewright {

Decider::Decider(const RuleSet& rules, const ResultsTable& table, const ScoreMatrix& scores)
    : m_table(table)
    , m_scores(scores)
    , m_presolver(turnsOf(rules.presolver.slices))
{
    const auto placeOf = [&](const QString& feature) { return static_cast<int>(table.features.indexOf(feature)); };
    for (const Rule& rule : rules.allRules()) {
        Entry& entry = m_entries.emplace_back(Entry{.turns = turnsOf(rule.lead)});
        entry.turns.push_back({static_cast<int>(table.methods.indexOf(rule.method))});
        entry.hash = qHash(pickAsText(rule), 0);
        if (!rules.voters.empty())
            entry.ballot =
                static_cast<int>(std::ranges::find(m_entries, entry.turns, &Entry::turns) - m_entries.begin());
        for (const Condition& condition : rule.conditions) {
            Test& test = entry.tests.emplace_back(
                Test{placeOf(condition.feature), {}, condition.comparison, condition.threshold});
            if (!condition.divisor.isEmpty())
                test.divisor = placeOf(condition.divisor);
            for (const QString& feature :
                 table.scenario.hasFeatureCosts() ? QStringList{condition.feature, condition.divisor} : QStringList())
                std::ranges::copy(table.scenario.stepsFor(feature), std::back_inserter(test.steps));
        }
        if (rule.conditions.empty())
            m_starts.push_back(static_cast<int>(m_entries.size()));
    }
}

Choice Decider::decide(int row) const
{
    const TableRow& values = m_table.rows[row];
    InstanceClock clock(m_table, row);
    clock.run(m_presolver);
    const auto firedFrom = [&](int entry) {
        while (
            !std::ranges::all_of(m_entries[entry].tests, [&](const Test& test) { return holds(test, values, clock); }))
            ++entry;
        return entry;
    };
    Choice choice{.rule = firedFrom(0)};
    choice.decider = choice.rule;
    if (m_starts.size() > 2) {
        std::vector<int> fired(m_starts.size() - 1);
        std::transform(m_starts.begin(), m_starts.end() - 1, fired.begin(), firedFrom);
        std::vector<int> votes(m_entries.size());
        for (const int entry : fired)
            ++votes[m_entries[entry].ballot];
        choice.decider =
            *std::ranges::max_element(fired, {}, [&](int entry) { return votes[m_entries[entry].ballot]; });
    }
    const std::vector<Turn>& turns = m_entries[choice.decider].turns;
    choice.pick = m_entries[choice.decider].hash;
    choice.method = turns.back().method;
    choice.featureSeconds = clock.featureSeconds();
    clock.run(turns);
    if (choice.method >= 0)
        choice.score = m_table.scenario.cutoff ? clock.par10() : m_scores.at(row, choice.method);
    return choice;
}

std::vector<Turn> Decider::turnsOf(const std::vector<TimeSlice>& slices) const
{
    std::vector<Turn> turns(slices.size());
    std::ranges::transform(slices, turns.begin(), [&](const TimeSlice& slice) {
        return Turn{static_cast<int>(m_table.methods.indexOf(slice.method)), slice.seconds};
    });
    return turns;
}

bool Decider::holds(const Test& test, const TableRow& row, InstanceClock& clock)
{
    for (const int step : test.steps)
        clock.compute(step);
    if (test.feature < 0 || test.divisor.value_or(0) < 0)
        return false;
    const double value = row.features[test.feature];
    return passes(test.divisor ? ratioOf(value, row.features[*test.divisor]) : value, test.comparison, test.threshold);
}

} // namespace rulewright
