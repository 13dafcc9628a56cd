#include "core/ehhr/fitting.h"

#include "core/base/parallel.h"
#include "core/ehhr/fuzzy_means.h"
#include "core/pool/pool.h"
#include "core/stats/summary.h"

#include <QLocale>

#include <algorithm>
#include <map>
#include <mutex>

namespace rulewright {
namespace {

/// A row of the table, as EHHR sees it.
struct Case {
    RememberedDataset dataset;
    QString family;
    std::vector<RankedMethod> methods;
};

using Cases = std::vector<Case>;

Cases casesIn(const ResultsTable& table, EhhrInput input)
{
    const QStringList methods = ehhrMethodIds(input);
    Cases cases;
    for (const TableRow& row : table.rows) {
        Case each{{.name = row.dataset, .measured = 0.0}, row.family};
        for (const QString& id : methods) {
            const qsizetype column = table.methods.indexOf(id);
            RankedMethod method{id, column < 0 ? unknown : row.cells[column].score,
                                row.notes.value(settingsColumn(id))};
            if (findMethod(method.tunedId()) == nullptr)
                method.setting.clear();
            each.dataset.measured += method.score / static_cast<double>(methods.size());
            each.methods.push_back(method);
        }
        for (const QString& id : featureIds(FeatureSet::Ehhr)) {
            if (const qsizetype column = table.features.indexOf(id); column >= 0 && !std::isnan(row.features[column]))
                each.dataset.features.insert(id, row.features[column]);
        }
        if (!std::isnan(each.dataset.measured) && !table.lowerIsBetter)
            cases.push_back(std::move(each));
    }
    return cases;
}

std::vector<double> scoresOf(const Cases& cases)
{
    std::vector<double> scores;
    std::ranges::transform(cases, std::back_inserter(scores), [](const Case& each) { return each.dataset.measured; });
    return scores;
}

std::vector<RankedMethod> rankingAmong(const Cases& members)
{
    std::vector<RankedMethod> ranking;
    for (std::size_t place = 0; place < members.front().methods.size(); ++place) {
        RankedMethod& ranked = ranking.emplace_back(RankedMethod{members.front().methods[place].method});
        std::map<QString, int> wins;
        for (const Case& member : members) {
            ranked.score += member.methods[place].score / static_cast<double>(members.size());
            ++wins[member.methods[place].setting];
        }
        ranked.setting = std::ranges::max_element(wins, {}, [](const auto& entry) { return entry.second; })->first;
    }
    std::ranges::stable_sort(ranking, std::greater(), &RankedMethod::score);
    return ranking;
}

/// A memory that lacks only its weights, and the problem of finding them.
class Draft {
public:
    Draft(const Cases& cases, const MemorySettings& settings)
        : m_memory{.input = settings.input, .penalty = settings.penalty}
        , m_problem{.targets = scoresOf(cases)}
    {
        for (const QString& id : featureIds(FeatureSet::Ehhr)) {
            if (!settings.without.contains(id))
                addFeature(id, cases, settings);
        }
        if (settings.intercept || m_problem.columns.empty()) {
            m_problem.columns.emplace_back(cases.size(), 1.0);
            m_problem.penalties.push_back(0.0);
        }
        addClusters(cases, settings.clusters);
        std::ranges::transform(cases, std::back_inserter(m_memory.datasets), &Case::dataset);
    }

    [[nodiscard]] const WeightProblem& problem() const { return m_problem; }
    [[nodiscard]] bool hasFeatures() const { return !m_shifts.empty(); }

    [[nodiscard]] Memory withWeights(const std::vector<double>& weights) const
    {
        Memory memory = m_memory;
        memory.intercept = weights.size() > m_shifts.size() ? weights.back() : 0.0;
        for (std::size_t feature = 0; feature < m_shifts.size(); ++feature) {
            memory.weights[feature].weight = weights[feature];
            memory.intercept -= weights[feature] * m_shifts[feature];
        }
        return memory;
    }

private:
    void addFeature(const QString& id, const Cases& cases, const MemorySettings& settings)
    {
        std::vector<double> column;
        for (const Case& each : cases)
            column.push_back(each.dataset.features.value(id, unknown));
        const Summary summary = summarise(column);
        if (summary.count == 0)
            return;
        const FeatureWeight scale{id, summary.minimum, summary.maximum, summary.mean};
        // The search sees centred columns, so that changing a weight does not also call for another intercept.
        m_shifts.push_back(settings.intercept ? scale.scaled(summary.mean) : 0.0);
        for (double& value : column)
            value = scale.scaled(value) - m_shifts.back();
        m_memory.weights.push_back(scale);
        m_problem.columns.push_back(std::move(column));
        m_problem.penalties.push_back(settings.penalty);
    }

    void addClusters(const Cases& cases, int count)
    {
        for (const double centre : fuzzyCentres(m_problem.targets, count))
            m_memory.clusters.push_back({centre});
        std::vector<Cases> members(count);
        for (const Case& each : cases)
            members[m_memory.clusterOf(each.dataset.measured)].push_back(each);
        for (int cluster = 0; cluster < count; ++cluster) {
            if (!members[cluster].empty())
                m_memory.clusters[cluster].ranking = rankingAmong(members[cluster]);
        }
        std::erase_if(m_memory.clusters, [](const Cluster& cluster) { return cluster.ranking.empty(); });
    }

    Memory m_memory;
    WeightProblem m_problem;
    std::vector<double> m_shifts;
};

/// Leaves out each family in turn, or groups of them if there are very many.
UnseenErrors validateMemory(const Cases& cases, QStringList families, const MemorySettings& settings, const Work& work)
{
    constexpr int mostFolds = 50;
    families.removeDuplicates();
    const int folds = std::min(mostFolds, static_cast<int>(families.size()));
    std::vector<double> predictions(cases.size(), unknown);
    std::vector<double> errors = predictions;
    std::vector<double> constantErrors = predictions;
    std::vector<double> hits = predictions;
    QHash<QString, int> foldOf;
    for (const QString& family : families)
        foldOf.insert(family, static_cast<int>(foldOf.size() % folds));

    parallelFor(folds > 1 ? folds : 0, work, [&](int fold) {
        Cases seen = cases;
        std::erase_if(seen, [&](const Case& each) { return foldOf.value(each.family) == fold; });
        const Draft draft(seen, settings);
        const Memory memory =
            draft.withWeights(runHaga(draft.problem(), settings.search, Random(settings.seed), work).weights);
        const double constant = summarise(scoresOf(seen)).median;
        for (std::size_t place = 0; place < cases.size(); ++place) {
            if (const RememberedDataset& dataset = cases[place].dataset; foldOf.value(cases[place].family) == fold) {
                predictions[place] = memory.predict(dataset.features);
                errors[place] = std::abs(predictions[place] - dataset.measured);
                constantErrors[place] = std::abs(constant - dataset.measured);
                hits[place] = memory.clusterOf(predictions[place]) == memory.clusterOf(dataset.measured) ? 1 : 0;
            }
        }
    });
    return {predictions, meanOf(errors), meanOf(constantErrors), meanOf(hits)};
}

} // namespace

QStringList MemoryFit::summary() const
{
    const auto hagaWins = [](const RunPair& run) { return run.haga.losses.back() < run.plain.losses.back(); };
    QStringList sentences{
        Tr::tr("On its own %L1 datasets the mean error is %2.").arg(families.size()).arg(shownFixed(error, 3)),
        Tr::tr("HAGA beat the plain GA in %L1 of %L2 runs.")
            .arg(std::ranges::count_if(runs, hagaWins))
            .arg(runs.size())};
    if (!std::isnan(unseen.error)) {
        sentences.prepend(
            Tr::tr(
                "On unseen families the mean error is %1, against %2 for a constant, and %L3% get the right cluster.")
                .arg(shownFixed(unseen.error, 3), shownFixed(unseen.constantError, 3))
                .arg(std::lround(100 * unseen.clusterAccuracy)));
    }
    return sentences;
}

MemoryFit fitMemory(const ResultsTable& table, const MemorySettings& settings, const Work& work,
                    const std::function<void(const std::vector<RunPair>&)>& onRuns)
{
    const Cases cases = casesIn(table, settings.input);
    if (const int fewest = std::max(3, settings.clusters); std::ssize(cases) < fewest) {
        throw Error(
            Tr::tr("EHHR needs %1 datasets or more with scores for all of %2, and the table has %3. “study --pool "
                   "ehhr” measures them.")
                .arg(fewest)
                .arg(ehhrMethodIds(settings.input).join(u", "_s))
                .arg(cases.size()));
    }
    const Draft draft(cases, settings);
    if (!draft.hasFeatures())
        throw Error(Tr::tr("The table has none of EHHR's meta-features, or all are left out."));

    MemoryFit fit{.runs = std::vector<RunPair>(settings.runs)};
    std::vector<RunPair> ended;
    std::mutex reporting;
    parallelFor(settings.runs, work.step(0.0, 0.3, Tr::tr("Evolving weights")), [&](int index) {
        RunPair& run = fit.runs[index];
        const Random random(settings.seed, index);
        run.haga = runHaga(draft.problem(), settings.search, random, work);
        const SearchSize asLong{settings.search.population, static_cast<int>(run.haga.losses.size()) - 1};
        run.plain = runPlainGa(draft.problem(), asLong, random, work);
        const std::scoped_lock lock(reporting);
        ended.push_back(run);
        if (onRuns)
            onRuns(ended);
    });
    const auto best = std::ranges::min_element(fit.runs, {}, [](const RunPair& run) { return run.haga.losses.back(); });
    fit.memory = draft.withWeights(best->haga.weights);
    for (const Case& each : cases) {
        fit.error +=
            std::abs(fit.memory.weightedSum(each.dataset.features) - each.dataset.measured) / double(cases.size());
        fit.families.append(each.family);
    }
    fit.unseen = validateMemory(cases, fit.families, settings, work.step(0.3, 1.0, Tr::tr("Leaving families out")));
    fit.memory.unseenError = fit.unseen.error;
    return fit;
}

} // namespace rulewright
