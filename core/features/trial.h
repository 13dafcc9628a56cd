#pragma once

#include "core/learn/scoring.h"
#include "core/text/corpus.h"

namespace rulewright {

/// A sample of documents, for meta-features that try a learner. Each third is held out in turn, since
/// one alone would be mostly noise.
class Trial {
public:
    static constexpr int foldCount = 3;

    Trial(const Corpus& corpus, const Work& work, int mostDocuments = 2000);

    /// False if no document can be held out.
    [[nodiscard]] bool isPossible() const;
    [[nodiscard]] int size() const { return m_sample.size(); }

    [[nodiscard]] Scores score(const Terms& terms, const Learner& learner, const Work& work) const;
    /// For a method that can cross-fit, on its own representation.
    [[nodiscard]] Scores score(const QString& method, const Work& work) const;
    /// Quicker, for learners that can cross-fit.
    [[nodiscard]] std::vector<Scores> scoreAtOnce(const Terms& terms, const QStringList& methods,
                                                  const Work& work) const;

private:
    [[nodiscard]] Scores scoreHeldOut(const Predictions& ofEachDocument) const;

    Dataset m_sample;
    Folds m_folds;
};

} // namespace rulewright
