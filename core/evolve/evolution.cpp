#include "core/evolve/evolution.h"

#include "core/base/parallel.h"
#include "core/evolve/domain_problem.h"
#include "core/evolve/selector_problem.h"
#include "core/evolve/table_problem.h"
#include "core/rules/rule_text.h"

#include <set>

namespace rulewright {
namespace {

std::shared_ptr<const Problem> problemOf(const EvolutionTask& task, const std::optional<std::vector<int>>& rows,
                                         const Work& work)
{
    if (task.instances)
        return std::make_shared<DomainProblem>(task);
    if (SelectorProblem::suits(task))
        return std::make_shared<SelectorProblem>(task, rows, work);
    return std::make_shared<TableProblem>(task, rows);
}

/// The starting set's own, and those that the table defines and the rules name.
std::vector<RecipeLine> recipesFor(const RuleSet& rules, const EvolutionTask& task)
{
    std::vector<RecipeLine> recipes = task.start ? task.start->recipes : std::vector<RecipeLine>();
    for (const Rule& rule : rules.allRules()) {
        for (const TableRow& row : task.table->rows) {
            const QString definition = row.notes.value(recipeColumn(rule.method));
            if (!definition.isEmpty() && std::ranges::count(recipes, rule.method, &RecipeLine::name) == 0)
                recipes.push_back({rule.method, definition.simplified()});
        }
    }
    return recipes;
}

} // namespace

Evolution::Evolution(const EvolutionTask& task, Run::Detail detail, const Work& work,
                     const std::optional<std::vector<int>>& rows)
    : m_problem(problemOf(task, rows, work))
    , m_pool(GenePool::of(*m_problem))
    , m_runs(settings().runs)
{
    parallelFor(settings().runs, work.quiet(),
                [&](int index) { m_runs[index].emplace(*m_problem, *m_pool, index, detail); });
}

int Evolution::generation() const
{
    int least = settings().generations;
    for (const std::optional<Run>& each : m_runs)
        least = std::min(least, each->generation());
    return least;
}

void Evolution::advanceTo(int generation, const Work& work)
{
    const int target = std::min(generation, settings().generations);
    parallelFor(settings().runs, work, [&](int index) {
        Run& each = *m_runs[index];
        while (each.generation() < target) {
            work.checkpoint();
            each.finishGeneration();
        }
        if (target == settings().generations)
            each.rest();
    });
}

Event Evolution::step(const Work& work)
{
    // A cancellation may have left the first run ahead of the others.
    advanceTo(run(0).generation(), work);
    Event event = isFinished() ? Event() : m_runs.front()->step();
    advanceTo(run(0).generation(), work);
    return event;
}

std::vector<GenerationStats> Evolution::history() const
{
    std::vector<GenerationStats> means(generation() + 1, {.testScore = 0.0, .diversity = 0.0});
    using Stats = GenerationStats;
    for (const std::optional<Run>& each : m_runs) {
        for (std::size_t index = 0; index < means.size(); ++index) {
            for (const auto field :
                 {&Stats::best, &Stats::mean, &Stats::worst, &Stats::trainScore, &Stats::testScore, &Stats::diversity})
                means[index].*field += each->history()[index].*field / settings().runs;
        }
    }
    return means;
}

int Evolution::bestRun() const
{
    const auto meritOf = [](const std::optional<Run>& each) { return each->member(0).fitness.merit; };
    return static_cast<int>(std::ranges::max_element(m_runs, {}, meritOf) - m_runs.begin());
}

RuleSet Evolution::plainRules() const
{
    const bool votes = settings().preset == Preset::Committee;
    RuleSet rules = m_problem->decode(run(votes ? 0 : bestRun()).member(0).genome);
    for (int index = 1; index < settings().runs && votes; ++index)
        rules.voters.push_back(m_problem->decode(run(index).member(0).genome).rules);
    return rules;
}

RuleSet Evolution::annotated(RuleSet rules) const
{
    const ResultsTable& table = m_problem->table();
    if (m_origin.isEmpty())
        m_origin = m_problem->origin();
    rules.heading = {
        u"# Evolved by Rulewright %1, to generation %2 with seed %3."_s.arg(QLatin1StringView(RULEWRIGHT_VERSION))
            .arg(generation())
            .arg(settings().seed),
        u"# settings "_s + QString::fromUtf8(toJson(settings(), true)),
        u"# "_s + m_origin,
    };
    if (const std::optional<RuleSet>& start = m_problem->task().start) {
        for (const Rule& given : start->rules) {
            rules.heading.append(u"# start %1%2"_s.arg(toText(given), given.isLocked() ? u"  # locked"_s : QString()));
            const auto isGiven = [&](const Rule& rule) {
                return toText(rule) == toText(given) && rule.isLocked() == given.isLocked();
            };
            if (const auto kept = std::ranges::find_if(rules.rules, isGiven); kept != rules.rules.end())
                *kept = given; // With the user's comments.
        }
    }

    rules.recipes = recipesFor(rules, m_problem->task());

    // A lone `else` looks at no feature, but it too was learned on certain datasets only.
    std::set<QString> used;
    for (const Rule& rule : rules.rules) {
        for (const Condition& condition : rule.conditions)
            used.insert(condition.feature);
    }
    constexpr int fewFeatures = 40;
    for (int place = 0; const Subject& subject : m_problem->repertoire().subjects) {
        const std::vector<double>& values = m_problem->masks().valuesOf(place++);
        const QString& feature = table.features[subject.feature];
        const bool isOfDatasets = !m_problem->task().instances && !table.isOfInstances();
        if (isOfDatasets && !subject.divisor && !values.empty()
            && (used.contains(feature) || table.features.size() <= fewFeatures))
            rules.heading.append(toComment({feature, values.front(), values.back()}));
    }
    return rules;
}

Run Evolution::replay(int index, const Work& work) const
{
    Run again(*m_problem, *m_pool, index, Run::Detail::Ancestry);
    while (again.generation() < run(index).generation()) {
        work.report(static_cast<double>(again.generation()) / run(index).generation());
        again.finishGeneration();
    }
    return again;
}

} // namespace rulewright
