#include "core/advise/plan.h"

#include "core/advise/costs.h"
#include "core/encode/catalogue.h"
#include "core/features/language.h"
#include "core/learn/fitting.h"
#include "core/table/score_matrix.h"

#include <algorithm>

namespace rulewright {
namespace {

/// What a plan may be estimated to take. Estimates are rough, so part of a budget stays free.
double allowanceOf(const TrainingWishes& wishes)
{
    if (wishes.timeBudget)
        return 0.75 * *wishes.timeBudget;
    return wishes.effort == Effort::Thorough ? 3600 : 180;
}

int foldsToValidate(int wantedDocuments, const Dataset& dataset)
{
    return std::clamp(TrainingPlan::allFolds * wantedDocuments / dataset.size() + 1, 1, TrainingPlan::allFolds);
}

double searchAndRefit(const CostModel& costs, Methods methods, int folds)
{
    const double search = costs.seconds(methods, folds);
    std::erase_if(methods, [](const Method* method) { return needsEncoder(*method); }); // Its vectors are cached.
    return search + costs.seconds(methods, 0);
}

int foldsToChoose(const Dataset& dataset)
{
    constexpr int mostMargins = 8'000'000; // Of each part: one for each validated document and class.
    return foldsToValidate(std::min(20'000, mostMargins / static_cast<int>(dataset.classes.size())), dataset);
}

/// Short of the highest effort there is a cap, so that machines with 8 GB or more all make the same plan.
bool fitsInMemory(const CostModel& costs, const Methods& methods, const Dataset& dataset, const Settings& settings,
                  const TrainingWishes& wishes)
{
    constexpr double cap = 3.8e9;
    const double budget = std::max(static_cast<double>(settings.memoryBudget), leastRoom);
    return costs.bytes(methods, foldsToChoose(dataset))
        <= (wishes.effort == Effort::Thorough ? budget : std::min(budget, cap));
}

/// All that the effort would like to try, the most wanted first.
std::vector<Candidate> wishList(const Method& pick, const ResultsTable& knowledge, Effort effort, bool encodes)
{
    std::vector<Candidate> list;
    const auto wish = [&](const Methods& methods, Role role) {
        for (const Method* method : methods) {
            if (method != &fittedBlend() && std::ranges::count(list, method, &Candidate::method) == 0)
                list.push_back({method, method == &pick ? Role::Pick : role});
        }
    };
    // It takes next to no time, so there is soon something to keep, and it guards against odd data.
    wish({&baselineMethod()}, Role::Baseline);
    wish({&pick}, Role::Pick);
    if (effort == Effort::Quick)
        return list;
    wish(partsOf({&pick}), Role::Part);
    const Methods& extended = methodsOf(Pool::Extended);
    const Settings noEncoding{.encoder = noEncoder};
    for (const Methods& among : {availableAmong(extended, noEncoding), encodes ? extended : Methods()}) {
        const Methods listed = shortList(knowledge, among);
        wish(listed, Role::ShortList);
        wish(partsOf(listed), Role::Part);
    }
    if (effort == Effort::Thorough) {
        wish(encodes ? extended : Methods(), Role::Pool);
        wish(availableAmong(allMethods(), noEncoding), Role::Pool);
    }
    return list;
}

} // namespace

QStringList effortIds()
{
    return {u"quick"_s, u"normal"_s, u"thorough"_s};
}

const Method& baselineMethod()
{
    return requireMethod(u"words-svm"_s);
}

TrainingPlan planFor(const Method& method, const Dataset& dataset, const Settings& settings, TrainingWishes wishes)
{
    constexpr int enoughToCalibrate = 1000;
    wishes.effort = Effort::Quick;
    TrainingPlan plan{.pick = &method,
                      .wishes = wishes,
                      .candidates = {{&method}},
                      .folds = foldsToValidate(enoughToCalibrate, dataset)};
    if (isAvailable(method, settings))
        plan.seconds = searchAndRefit(CostModel(dataset, settings), plan.methods(), plan.folds);
    return plan;
}

TrainingPlan planTraining(const Method& pick, Chooser chooser, const ResultsTable& knowledge, const Dataset& dataset,
                          const Settings& settings, const TrainingWishes& wishes)
{
    const bool blends = &pick == &fittedBlend();
    const bool available = isAvailable(pick, settings);
    const CostModel costs(dataset, settings);
    const bool canStandAlone = !blends && available && fitsInMemory(costs, {&pick}, dataset, settings, wishes);
    const bool isEnough = canStandAlone && wishes.effort == Effort::Quick && !wishes.timeBudget;
    if (isEnough || (!blends && chooser == Chooser::User))
        return planFor(pick, dataset, settings, wishes);

    TrainingPlan plan{.pick = &pick, .wishes = wishes, .folds = foldsToChoose(dataset)};
    plan.wishes.effort = std::max(wishes.effort, canStandAlone ? Effort::Quick : Effort::Normal);
    QString reason;
    const bool encodes = blends ? suitsEncoder(dataset, settings, wishes, reason) : available && needsEncoder(pick);
    int skipped = 0;
    for (const Candidate& candidate : wishList(pick, knowledge, plan.wishes.effort, encodes)) {
        if (!isAvailable(*candidate.method, settings))
            continue;
        plan.candidates.push_back(candidate);
        const double estimate = searchAndRefit(costs, plan.methods(), plan.folds);
        if (plan.candidates.size() == 1
            || (estimate <= allowanceOf(wishes) && fitsInMemory(costs, plan.methods(), dataset, settings, wishes))) {
            plan.seconds = estimate;
        } else {
            plan.candidates.pop_back();
            ++skipped;
        }
    }
    if (!available)
        plan.warnings.append(
            Tr::tr("The rules' pick, %1, needs a sentence encoder, so other methods stood in.").arg(pick.id));
    if (skipped > 0)
        plan.warnings.append(Tr::tr("Methods left out as too slow or too large for this dataset: %L1.").arg(skipped));
    return plan;
}

Methods TrainingPlan::methods() const
{
    Methods all;
    std::ranges::transform(candidates, std::back_inserter(all), &Candidate::method);
    return all;
}

Methods shortList(const ResultsTable& table, const Methods& among)
{
    constexpr std::size_t length = 4;
    const ScoreMatrix scores(table);
    std::vector<int> rows = table.rowsOf();
    std::erase_if(rows, [&](int row) { return !table.rows[row].isScored(); });
    Methods rest = among;
    std::erase_if(rest, [&](const Method* method) { return !table.methods.contains(method->id); });

    Methods chosen;
    std::vector<double> best(table.rowCount(), std::numeric_limits<float>::lowest());
    const auto bestWith = [&](const Method* method, int row) {
        return std::max(best[row], scores.merit(scores.at(row, static_cast<int>(table.methods.indexOf(method->id)))));
    };
    while (chosen.size() < length && !rest.empty()) {
        const auto next = std::ranges::max_element(rest, {}, [&](const Method* method) {
            return std::transform_reduce(rows.begin(), rows.end(), 0.0, std::plus(), std::bind_front(bestWith, method));
        });
        for (const int row : rows)
            best[row] = bestWith(*next, row);
        chosen.push_back(*next);
        rest.erase(next);
    }
    return chosen;
}

bool suitsEncoder(const Dataset& dataset, const Settings& settings, const TrainingWishes& wishes, QString& note)
{
    const Method& blend = requireMethod(u"blend-sentence"_s);
    if (!isAvailable(blend, settings))
        return false;
    if (settings.encoder.isEmpty() && !isEnglish(dataset.texts)) {
        note = Tr::tr("The encoder is not used, because it reads only English. Name another to use that.");
        return false;
    }
    const CostModel costs(dataset, settings);
    const double seconds = searchAndRefit(costs, {&blend, &baselineMethod()}, foldsToChoose(dataset));
    if (!fitsInMemory(costs, {&blend}, dataset, settings, wishes)) {
        note = Tr::tr("The encoder is not used, because the dataset is too large for it.");
    } else if (seconds > allowanceOf(wishes)) {
        note = Tr::tr("The encoder is not used, because it would take about %1. A time budget of %L2 s allows it.")
                   .arg(shownDuration(seconds))
                   .arg(std::llround(roundedTo(1.5 * seconds, 2)));
    }
    return note.isEmpty();
}

} // namespace rulewright
