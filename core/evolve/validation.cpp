#include "core/evolve/validation.h"

#include "core/evolve/evolution.h"
#include "core/table/ranking.h"

#include <set>

namespace rulewright {
namespace {

using Families = std::vector<std::vector<int>>;

/// Nothing unless every family lies in one fold, and there are two or more.
std::optional<std::vector<int>> ownFolds(const ResultsTable& table, const Families& families)
{
    std::vector<int> folds;
    for (const std::vector<int>& rows : families) {
        const std::optional<int> fold = table.rows[rows.front()].fold;
        if (!fold || std::ranges::any_of(rows, [&](int row) { return table.rows[row].fold != fold; }))
            return std::nullopt;
        folds.push_back(*fold);
    }
    return std::set(folds.begin(), folds.end()).size() > 1 ? std::optional(folds) : std::nullopt;
}

std::vector<int> randomFolds(int families, int seed)
{
    constexpr int mostFolds = 10;
    std::vector<int> folds = Random(seed, std::numeric_limits<std::uint64_t>::max()).permutation(families);
    for (int& fold : folds)
        fold = fold % mostFolds + 1;
    return folds;
}

std::vector<int> trainingRowsOutside(int fold, const ResultsTable& table, const Families& families,
                                     const std::vector<int>& folds)
{
    std::vector<int> rows;
    for (std::size_t family = 0; family < families.size(); ++family) {
        std::ranges::copy_if(families[family], std::back_inserter(rows),
                             [&](int row) { return folds[family] != fold && table.rows[row].group == Group::Train; });
    }
    std::ranges::sort(rows);
    return rows;
}

Validation summedUp(Validation validation, const ScoreMatrix& scores)
{
    std::vector<double> leads;
    validation.unseen = {0.0, 0.0, 0.0};
    for (const UnseenFamily& family : validation.families) {
        for (const auto field : {&Standing::rules, &Standing::singleBest, &Standing::oracle})
            validation.unseen.*field += family.standing.*field / static_cast<double>(validation.families.size());
        leads.push_back(scores.merit(family.standing.rules - family.standing.singleBest));
    }
    validation.test = signedRankTest(leads);
    return validation;
}

} // namespace

QString Validation::verdict() const
{
    return verdictOf(test, Tr::tr("the single best method"), units);
}

bool canValidate(const ResultsTable& table)
{
    return familiesOf(table, table.rowsOf(Group::Train)).size() >= 2;
}

QString noteOnStartingRules()
{
    return Tr::tr("The starting rules may have seen every row, so they have no unseen score. This one is for rules "
                  "evolved afresh, with the same settings.");
}

Validation validate(const EvolutionTask& task, const Work& work)
{
    const ResultsTable& table = *task.table;
    const Families families = familiesOf(table, table.rowsOf());
    if (!canValidate(table))
        throw Error(Tr::tr("Validation needs at least two families of datasets with scores."));
    const std::vector<int> folds =
        ownFolds(table, families).value_or(randomFolds(static_cast<int>(families.size()), task.settings.seed));
    const std::set<int> distinct(folds.begin(), folds.end());
    const TableScorer scorer(table);

    Validation validation{.families = std::vector<UnseenFamily>(families.size())};
    for (const int fold : distinct) {
        const auto done = static_cast<double>(validation.rulesOfFold.size());
        const auto count = static_cast<double>(distinct.size());
        const Work part =
            work.step(done / count, (done + 1) / count, Tr::tr("Leaving out fold %1 of %2").arg(done + 1).arg(count));
        // Starting rules may have been made from any row, the left-out ones too.
        Evolution evolution({task.table, task.settings}, Run::Detail::Least, part,
                            trainingRowsOutside(fold, table, families, folds));
        evolution.finish(part);
        const Problem& problem = evolution.problem();
        const Genome& winner = evolution.run(evolution.bestRun()).member(0).genome;
        const std::vector<Choice> choices = scorer.choose(validation.rulesOfFold.emplace_back(problem.decode(winner)));
        for (std::size_t family = 0; family < families.size(); ++family) {
            if (folds[family] != fold)
                continue;
            Standing standing = scorer.standing(choices, families[family]);
            standing.singleBest = scorer.scores().mean(problem.singleBest(), families[family]);
            validation.families[family] = {table.rows[families[family].front()].family, fold, standing};
        }
    }

    return summedUp(std::move(validation), scorer.scores());
}

Validation validate(const RuleSet& rules, const InstanceSet& instances, const Work& work)
{
    const TableScorer scorer(instances.results);
    const std::vector<Choice> gaps = instances.gapsOf(rules, work);
    Validation validation{.units = TestedUnits::Instances};
    for (const int row : instances.results.rowsOf(Group::Test))
        validation.families.push_back({instances.instances[row].name, 1, scorer.standing(gaps, std::array{row})});
    if (validation.families.empty())
        throw Error(Tr::tr("Validation needs at least three instances."));
    return summedUp(std::move(validation), scorer.scores());
}

} // namespace rulewright
