#include "core/features/trial.h"

#include "core/base/parallel.h"
#include "core/dataset/split.h"
#include "core/learn/representation.h"
#include "core/learn/training_set.h"
#include "core/pool/pool.h"

namespace rulewright {

Trial::Trial(const Corpus& corpus, const Work& work, int mostDocuments)
    : m_sample(corpus.dataset.select(stratifiedSample(corpus.dataset, mostDocuments, Random(0))))
    , m_folds{dealIntoFolds(m_sample, foldCount, Random(0), work.quiet()), foldCount}
{
}

bool Trial::isPossible() const
{
    return m_sample.classes.size() > 1 && std::ranges::min(m_folds.ofDocument) < foldCount;
}

Scores Trial::score(const Terms& terms, const Learner& learner, const Work& work) const
{
    Predictions predictions(size());
    parallelFor(foldCount, work, [&](int fold) {
        const Split split = splitOffFold(m_folds.ofDocument, fold);
        const Dataset kept = m_sample.select(split.kept);
        const Vectorised rows = Tfidf::fit(terms, kept.texts, work.quiet());
        const Fit fit = learner.fit(TrainingSet(rows.documents, kept.labels), std::array{0.0}, work.quiet());
        const SparseMatrix heldOut = rows.vectoriser->transform(m_sample.texts.select(split.heldOut), work.quiet());
        const Predictions answers = fit.classifier->predict(heldOut, work.quiet()).front();
        for (std::size_t place = 0; place < answers.size(); ++place)
            predictions[split.heldOut[place]] = answers[place];
    });
    return scoreHeldOut(predictions);
}

Scores Trial::score(const QString& method, const Work& work) const
{
    const Method& tried = requireMethod(method);
    const TrainingSet training(tried.input->fit(Corpus(m_sample, work.quiet()), {}, work.quiet()).documents,
                               m_sample.labels);
    return scoreHeldOut(predictionsOf(tried.learner->crossFit(training, m_folds, work.quiet()).outOfFold));
}

std::vector<Scores> Trial::scoreAtOnce(const Terms& terms, const QStringList& methods, const Work& work) const
{
    const TrainingSet training(Tfidf::fit(terms, m_sample.texts, work.quiet()).documents, m_sample.labels);
    std::vector<Scores> scores(methods.size());
    parallelFor(static_cast<int>(methods.size()), work.quiet(), [&](int method) {
        const CrossFit cross = requireMethod(methods[method]).learner->crossFit(training, m_folds, work.quiet());
        scores[method] = scoreHeldOut(predictionsOf(cross.outOfFold));
    });
    return scores;
}

Scores Trial::scoreHeldOut(const Predictions& ofEachDocument) const
{
    std::vector<int> truth;
    Predictions predictions;
    for (const int document : splitOffFold(m_folds.ofDocument, foldCount).kept) {
        truth.push_back(m_sample.labels[document]);
        predictions.push_back(ofEachDocument[document]);
    }
    return scorePredictions(truth, predictions, static_cast<int>(m_sample.classes.size()));
}

} // namespace rulewright
