#include "core/learn/linear/nearest_name.h"
#include "core/base/error.h"
#include "core/learn/linear/linear_classifier.h"
#include "core/learn/training_set.h"
#include "core/numeric/dense_matrix.h"
#include "core/numeric/layers.h"

namespace rulewright {
namespace {

DenseMatrix centresOf(const Hints& hints, const Work& work)
{
    constexpr int rounds = 3;
    constexpr float sharpness = 20.0F;
    constexpr float documentsWorthHalf = 8.0F;
    const ConstView names = hints.names.view();
    const ConstView documents = hints.unlabelled.view();
    DenseMatrix centres(names.rows, names.columns);
    std::copy(names.data, names.row(names.rows), centres.values.data());
    for (int round = 0; round < rounds && documents.rows > 0; ++round) {
        work.checkpoint();
        DenseMatrix shares(documents.rows, names.rows);
        multiply(documents, std::as_const(centres).view().t(), shares.view());
        std::vector<float> sizes(names.rows);
        for (int document = 0; document < documents.rows; ++document) {
            const std::span own(shares.view().row(document), names.rows);
            layers::softmax(own, sharpness);
            std::ranges::transform(sizes, own, sizes.begin(), std::plus());
        }
        multiply(std::as_const(shares).view().t(), documents, centres.view());
        for (int label = 0; label < names.rows; ++label) {
            const std::span centre(centres.view().row(label), names.columns);
            const float trust = sizes[label] / (sizes[label] + documentsWorthHalf);
            layers::scaleToUnit(centre);
            std::transform(centre.begin(), centre.end(), names.row(label), centre.begin(),
                           [=](float ofDocuments, float ofName) { return ofName + trust * ofDocuments; });
            layers::scaleToUnit(centre);
        }
    }
    return centres;
}

Fit fitToNames(const TrainingSet& training, std::span<const double> /*variants*/, const Work& work)
{
    if (training.hints().names.rowCount() == 0)
        throw Error(Tr::tr("The names of the classes are not words. Give each a description."));
    const DenseMatrix centres = centresOf(training.hints(), work);
    LinearWeights model(training.shape());
    for (int score = 0; score < model.scoreCount(); ++score) {
        for (int column = 0; column < centres.columns; ++column) {
            const float own = centres.view().row(model.classOf(score))[column];
            model.weights[std::size_t(column) * model.width + score] =
                model.scoreCount() == 1 ? (own - centres.view().row(0)[column]) / 2 : own;
        }
    }
    return {std::make_unique<LinearClassifier>(std::move(model))};
}

} // namespace

std::shared_ptr<const Learner> nearestNameLearner()
{
    const auto footprint = [](const Workload& work) {
        return Footprint{LinearWeights::bytesFor(work), 8 * work.words * work.classes};
    };
    return std::make_shared<Learner>(Learner{.fit = fitToNames,
                                             .load = LinearClassifier::load,
                                             .footprint = footprint,
                                             .seconds = secondsPerCell(1e-9),
                                             .usesHints = true});
}

} // namespace rulewright
