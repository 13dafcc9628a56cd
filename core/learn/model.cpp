#include "core/learn/model.h"

#include "core/learn/training_set.h"

namespace rulewright {

Model Model::fit(const Method& method, const Dataset& dataset, const Corpus& corpus, const Settings& settings,
                 const Work& work)
{
    const TrainingSet training(corpus.weights, corpus.labels, settings);
    Fit fit = method.learner->fit(training, std::array{method.variant}, work);
    return {&method,
            dataset.classes,
            dataset.origin->columns,
            dataset.origin->columnCount,
            corpus.tfidf,
            std::move(fit.classifier),
            fit.converged};
}

Predictions Model::predict(const Texts& texts, const Work& work) const
{
    const SparseMatrix documents = tfidf.transform(texts, work.step(0.0, 0.5));
    return predict(documents, work.step(0.5, 1.0));
}

Predictions Model::predict(const SparseMatrix& documents, const Work& work) const
{
    return std::move(classifier->predict(documents, work).front());
}

} // namespace rulewright
