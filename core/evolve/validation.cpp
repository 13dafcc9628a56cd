#include "core/evolve/validation.h"

#include "core/base/parallel.h"
#include "core/evolve/evolution.h"
#include "core/select/baselines.h"
#include "core/table/ranking.h"

#include <mutex>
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

/// The families of a table in their folds.
class CrossValidation {
public:
    explicit CrossValidation(const EvolutionTask& task)
        : m_table(*task.table)
        , m_families(familiesOf(m_table, m_table.rowsOf()))
    {
        if (!canValidate(m_table))
            throw Error(Tr::tr("Validation needs at least two families of datasets with scores."));
        m_folds = ownFolds(m_table, m_families)
                      .value_or(randomFolds(static_cast<int>(m_families.size()), task.settings.seed));
        const std::set<int> distinct(m_folds.begin(), m_folds.end());
        m_distinct.assign(distinct.begin(), distinct.end());
    }

    [[nodiscard]] const Families& families() const { return m_families; }
    [[nodiscard]] int foldOf(int family) const { return m_folds[family]; }
    [[nodiscard]] int foldCount() const { return static_cast<int>(m_distinct.size()); }

    /// Side by side. `visit` gets the training rows outside the fold, and the families in it.
    void forEachFold(const Work& work,
                     const std::function<void(int index, const std::vector<int>& rows,
                                              const std::vector<int>& leftOut)>& visit) const
    {
        parallelFor(foldCount(), work, [&](int index) {
            std::vector<int> rows;
            std::vector<int> leftOut;
            for (int family = 0; family < std::ssize(m_families); ++family) {
                if (m_folds[family] == m_distinct[index])
                    leftOut.push_back(family);
                else
                    std::ranges::copy_if(m_families[family], std::back_inserter(rows),
                                         [&](int row) { return m_table.rows[row].group == Group::Train; });
            }
            std::ranges::sort(rows);
            visit(index, rows, leftOut);
        });
    }

private:
    const ResultsTable& m_table;
    Families m_families;
    std::vector<int> m_folds;
    std::vector<int> m_distinct;
};

/// Against the single best method of the rows that were learned from.
Standing unseenStanding(const TableScorer& scorer, std::span<const Choice> choices, std::span<const int> family,
                        int singleBest)
{
    Standing standing = scorer.standing(choices, family);
    standing.singleBest = scorer.scores().mean(singleBest, family);
    return standing;
}

Validation summedUp(Validation validation, const TableScorer& scorer)
{
    std::vector<double> leads;
    validation.unseen = {0.0, 0.0, 0.0, 0.0};
    for (const UnseenFamily& family : validation.families) {
        for (const auto field : {&Standing::rules, &Standing::singleBest, &Standing::oracle})
            validation.unseen.*field += family.standing.*field / static_cast<double>(validation.families.size());
        validation.unseen.solved += family.standing.solved;
        leads.push_back(scorer.scores().merit(family.standing.rules - family.standing.singleBest));
    }
    validation.test = pairedTest(leads, scorer.table().suitedTest());
    return validation;
}

} // namespace

QString Validation::verdict() const
{
    return verdictOf(test, Tr::tr("the single best method"), units);
}

QString Validation::pickFor(int family) const
{
    QStringList texts;
    for (const UnseenPick& pick : picks.empty() ? std::vector<UnseenPick>() : picks[family]) {
        if (std::ssize(pick.schedule) > pick.presolving)
            texts.append(pickAsText({.method = pick.schedule.back().method,
                                     .lead = {pick.schedule.begin() + pick.presolving, pick.schedule.end() - 1}}));
    }
    texts.removeDuplicates();
    return texts.join(u", "_s);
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
    const CrossValidation folds(task);
    const TableScorer scorer(table);
    Validation validation{.families = std::vector<UnseenFamily>(folds.families().size()),
                          .rulesOfFold = std::vector<RuleSet>(folds.foldCount()),
                          .picks = std::vector<std::vector<UnseenPick>>(folds.families().size()),
                          .units = table.isOfInstances() ? TestedUnits::Instances : TestedUnits::Families};
    folds.forEachFold(work, [&](int fold, const std::vector<int>& learned, const std::vector<int>& leftOut) {
        // Starting rules may have been made from any row, the left-out ones too.
        Evolution evolution({task.table, task.settings}, Run::Detail::Least, work.quiet(), learned);
        evolution.finish(work.quiet());
        const RuleSet& rules = validation.rulesOfFold[fold] = evolution.plainRules();
        const std::vector<Rule> deciders = rules.allRules();
        const std::vector<Choice> choices = scorer.choose(rules);
        const int singleBest = ScoreMatrix(evolution.problem().table()).singleBest(learned).value_or(0);
        for (const int family : leftOut) {
            const std::vector<int>& rows = folds.families()[family];
            validation.families[family] = {table.rows[rows.front()].family, folds.foldOf(family),
                                           unseenStanding(scorer, choices, rows, singleBest)};
            for (const int row : rows) {
                const Choice& choice = choices[row];
                validation.picks[family].push_back(
                    {table.rows[row].dataset,
                     scorer.scheduleOf(rules.presolver, deciders[choice.decider], choice.featureSeconds),
                     choice.featureSeconds, choice.score, static_cast<int>(rules.presolver.slices.size())});
            }
        }
    });
    return summedUp(std::move(validation), scorer);
}

std::vector<BaselineStanding> validateBaselines(const EvolutionTask& task, const Work& work)
{
    const CrossValidation folds(task);
    const TableScorer scorer(*task.table);
    std::vector<BaselineStanding> standings;
    std::vector<Validation> validations;
    std::mutex mutex;
    folds.forEachFold(work, [&](int, const std::vector<int>& learned, const std::vector<int>& leftOut) {
        std::vector<int> tested;
        for (const int family : leftOut)
            std::ranges::copy(folds.families()[family], std::back_inserter(tested));
        const std::vector<Baseline> baselines =
            scoreBaselines(*task.table, learned, tested, task.settings.seed, work.quiet());
        const int singleBest = scorer.scores().singleBest(learned).value_or(0);
        const std::scoped_lock lock(mutex);
        standings.resize(baselines.size());
        validations.resize(baselines.size(), {.families = std::vector<UnseenFamily>(folds.families().size())});
        std::vector<Choice> choices(task.table->rows.size());
        for (std::size_t index = 0; index < baselines.size(); ++index) {
            standings[index] = {baselines[index].id, baselines[index].name};
            for (std::size_t place = 0; place < tested.size(); ++place)
                choices[tested[place]].score = baselines[index].scores[place];
            for (const int family : leftOut)
                validations[index].families[family].standing =
                    unseenStanding(scorer, choices, folds.families()[family], singleBest);
        }
    });
    for (std::size_t index = 0; index < standings.size(); ++index)
        standings[index].standing = summedUp(std::move(validations[index]), scorer).unseen;
    return standings;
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
    return summedUp(std::move(validation), scorer);
}

} // namespace rulewright
