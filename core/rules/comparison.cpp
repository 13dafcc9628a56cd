#include "core/rules/comparison.h"

#include "core/table/ranking.h"

#include <algorithm>
#include <cmath>

namespace rulewright {

std::vector<int> claimsOf(const RuleSet& rules, std::span<const Choice> choices, std::span<const int> rows)
{
    std::vector<int> claims(rules.size());
    for (const int row : rows)
        ++claims[choices[row].rule];
    return claims;
}

QStringList picksOf(const RuleSet& rules)
{
    QStringList picks;
    std::ranges::transform(rules.allRules(), std::back_inserter(picks), pickAsText);
    return picks;
}

std::vector<int> changedRows(std::span<const Choice> before, std::span<const Choice> after)
{
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(before); ++row) {
        if (before[row].pick != after[row].pick)
            rows.push_back(row);
    }
    std::ranges::stable_sort(rows, std::greater(),
                             [&](int row) { return std::fmax(std::abs(after[row].score - before[row].score), 0.0); });
    return rows;
}

std::vector<double> regretsOf(const TableScorer& scorer, const RuleSet& rules)
{
    std::vector<double> regrets;
    for (const Choice& choice : scorer.choose(rules))
        regrets.push_back(
            scorer.scores().merit(scorer.scores().bestOf(static_cast<int>(regrets.size())) - choice.score));
    return regrets;
}

PairedTest testLead(const TableScorer& scorer, std::span<const Choice> choices, std::span<const Choice> rival,
                    std::span<const int> rows)
{
    std::vector<double> leads;
    for (const std::vector<int>& family : familiesOf(scorer.table(), rows)) {
        double sum = 0.0;
        for (const int row : family)
            sum += choices[row].score - rival[row].score;
        leads.push_back(scorer.scores().merit(sum / static_cast<double>(family.size())));
    }
    return pairedTest(leads, scorer.table().suitedTest());
}

} // namespace rulewright
