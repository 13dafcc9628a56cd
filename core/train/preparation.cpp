#include "core/train/preparation.h"

namespace rulewright {
namespace {

/// A fifth of these would be too few to tell much, in all or of each class.
bool isTooSmallToHoldOut(const Dataset& dataset)
{
    constexpr int fewDocuments = 2500;
    constexpr int fewOfEachClass = 20;
    constexpr qsizetype mostMargins = 2'000'000;
    const qsizetype classes = dataset.labelNames().size();
    return dataset.size() * classes <= mostMargins
        && (dataset.size() < fewDocuments || dataset.size() < fewOfEachClass * classes);
}

Holdout holdoutFor(const Dataset& dataset, const TrainingOptions& options, const Work& work)
{
    Holdout holdout = holdOut(dataset, options.heldOutRows.value_or(HeldOutRows::Random), options.settings.seed, work,
                              thesisScoringShare, NearCopies::Together);
    if (options.heldOutRows || !isTooSmallToHoldOut(dataset))
        return holdout;
    return {dataset, dataset, dataset.classes, dataset.labels, Holdout::Kind::EveryFold};
}

} // namespace

std::shared_ptr<const Preparation> prepare(std::shared_ptr<const Dataset> dataset, const TrainingOptions& options,
                                           const Work& work, std::optional<Dataset> test)
{
    if (dataset->modelLabelCount() > 0)
        dataset = std::make_shared<const Dataset>(dataset->labelledByPeople());
    const Work splitting = work.step(0.0, 0.3);
    Holdout holdout = test ? holdOut(*dataset, std::move(*test), splitting) : holdoutFor(*dataset, options, splitting);
    Corpus corpus(holdout.fitting, work.step(0.3, 1.0));
    return std::make_shared<const Preparation>(Preparation{std::move(dataset), std::move(holdout), std::move(corpus)});
}

} // namespace rulewright
