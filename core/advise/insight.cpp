#include "core/advise/insight.h"

#include <algorithm>

namespace rulewright {
namespace {

/// Of each class, rounded up. A smaller share's documents are among a larger one's.
Dataset shareOfEachClass(const Dataset& dataset, int divisor, Random random)
{
    const std::vector<int> strata = dataset.labelSets().rarestLabels(dataset.classSizes());
    std::vector<int> seen(dataset.labelNames().size() + 1);
    std::vector<int> documents = random.permutation(dataset.size());
    std::erase_if(documents, [&](int document) { return seen[strata[dataset.labels[document]]]++ % divisor != 0; });
    std::ranges::sort(documents);
    return dataset.select(documents);
}

QString verdictOnCurve(const std::vector<LearningCurve::Point>& points, Objective objective)
{
    if (points.size() < 3)
        return Tr::tr("There are too few documents for a curve. More labels will very likely help.");
    // The last two doublings, since one alone is mostly noise.
    const auto scoreAt = [&](std::size_t fromEnd) {
        const LearningCurve::Point& point = points[points.size() - 1 - fromEnd];
        return objective == Objective::MacroF1 ? point.macroF1 : point.accuracy;
    };
    const double gain = (scoreAt(0) - scoreAt(2)) / 2;
    if (gain < 0.005)
        return Tr::tr("More labels will hardly help: the curve is flat. Clearer classes or corrected labels may.");
    return (gain < 0.015
                ? Tr::tr("More labels will help a little: each of the last two doublings added about %L1 to the %2.")
                : Tr::tr("More labels will help: each of the last two doublings added about %L1 to the %2."))
        .arg(gain, 0, 'f', 3)
        .arg(objectiveName(objective));
}

} // namespace

std::vector<Suspect> likeliestMistakes(const Training& training, int most)
{
    const Holdout& holdout = training.holdout();
    std::vector<std::tuple<Prediction, const Dataset*, int>> doubted;
    const auto consider = [&](const Prediction& prediction, const Dataset& part, int document, int truth) {
        if (prediction.label != truth && prediction.confidence > 0.5F)
            doubted.emplace_back(prediction, &part, document);
    };
    for (int document = 0; document < holdout.scoring.size(); ++document)
        consider(training.predictions[document], holdout.scoring, document, holdout.truth[document]);
    for (std::size_t at = 0; at < training.validated.documents.size() && holdout.kind != Holdout::Kind::EveryFold;
         ++at) {
        const int document = training.validated.documents[at];
        consider(training.validated.predictions[at], holdout.fitting, document, holdout.fitting.labels[document]);
    }
    std::ranges::stable_sort(doubted, std::greater(),
                             [](const auto& each) { return std::get<Prediction>(each).confidence; });
    doubted.resize(std::min<std::size_t>(doubted.size(), most));

    std::vector<Suspect> suspects;
    suspects.reserve(doubted.size());
    for (const auto& [prediction, part, document] : doubted) {
        suspects.push_back({part->lineOf(document), toQString(part->usersIdOf(document)),
                            toQString(part->texts[document]), part->classes[part->labels[document]],
                            training.classes[prediction.label], prediction.confidence, part->idOf(document)});
    }
    return suspects;
}

Model modelThatScored(const Training& training, int document, const Work& work)
{
    if (training.holdout().kind != Holdout::Kind::EveryFold)
        return training.scoredModel;
    const Split split = splitOffFold(training.folds.ofDocument, training.folds.ofDocument[document]);
    const Corpus corpus(training.holdout().fitting.select(split.kept), work.quiet());
    corpus.dataset.requireClasses();
    const Model& model = training.scoredModel;
    Model ofFold = corpus.dataset.labelNames() == model.classes ? model : Model::blank(model.recipe, corpus.dataset);
    ofFold.setTextRules(model.textRules, training.holdout().fitting);
    return ofFold.refitted(corpus, training.plan.options.settings, work);
}

LearningCurve learningCurve(const Training& training, const Work& work)
{
    constexpr int fewestDocuments = 20;
    const TrainingOptions& options = training.plan.options;
    // Every point is scored on the same documents. Under cross-validation, that takes a fifth of its own.
    const bool splits = training.holdout().kind == Holdout::Kind::EveryFold;
    const Holdout own = splits ? holdOut(training.holdout().fitting, HeldOutRows::Random, options.settings.seed,
                                         work.quiet(), thesisScoringShare, NearCopies::Together)
                               : Holdout();
    const Holdout& holdout = splits ? own : training.holdout();
    LearningCurve curve;
    for (const int divisor : {16, 8, 4, 2, 1}) {
        Dataset part = shareOfEachClass(holdout.fitting, divisor, Random(options.settings.seed, 4));
        if (part.size() < fewestDocuments && divisor > 1)
            continue;
        const int documents = part.size();
        Scores scores = training.scores;
        if (divisor > 1 || splits) {
            const Work step = work.step(0.5 / divisor, 1.0 / divisor, Tr::tr("Fitting on fewer documents"));
            const Model model =
                training.scoredModel.refitted(Corpus(std::move(part), step.quiet()), options.settings, step);
            scores = model.answers(holdout.scoring.documents(model.otherColumns()), Wanted::Guesses, step.quiet())
                         .scoreAgainst(holdout.scoring);
        }
        curve.points.push_back({documents, scores.macroF1(), scores.accuracy()});
    }
    curve.verdict = verdictOnCurve(curve.points, options.objective);
    return curve;
}

} // namespace rulewright
