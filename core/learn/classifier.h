#pragma once

#include "core/base/record.h"
#include "core/base/work.h"
#include "core/learn/margins.h"
#include "core/learn/workload.h"
#include "core/numeric/sparse_matrix.h"

#include <array>
#include <cmath>
#include <memory>

namespace rulewright {

class TrainingSet;
struct Representation;
[[nodiscard]] const Representation& thesisTfidf();

struct Prediction {
    static constexpr int noLabel = -1;

    int label = 0;
    float confidence = 0.0F; ///< From 0 to 1. A classifier's only ranks its predictions, until a Model calibrates it.

    [[nodiscard]] bool hasLabel() const { return label != noLabel; }
    /// By the confidence as files give it, to four places.
    [[nodiscard]] bool needsReview(double threshold) const { return !hasLabel() || confidence < threshold - 0.00005; }
    bool operator==(const Prediction&) const = default;
};

/// The confidence in a winner whose score is this far ahead of its closest rival's.
[[nodiscard]] inline float confidenceOfLead(float lead)
{
    return 1 / (1 + std::exp(-lead));
}

using Predictions = std::vector<Prediction>;

/// The class with the highest margin, as confident as it is ahead.
[[nodiscard]] Prediction predictionOf(std::span<const float> margins);
[[nodiscard]] Predictions predictionsOf(const Margins& margins);

/// A fitted model of one or more variants of a learner, such as several values of C.
class Classifier {
public:
    Classifier() = default;
    virtual ~Classifier() = default;
    Q_DISABLE_COPY_MOVE(Classifier)

    /// A list for each variant. A prediction depends neither on the other documents nor on the other variants.
    [[nodiscard]] virtual std::vector<Predictions> predict(const SparseMatrix& documents, const Work& work) const = 0;

    /// Linear ones, and all whose learner can cross-fit, have them.
    [[nodiscard]] virtual Margins margins(const SparseMatrix& /*documents*/, const Work& /*work*/) const { return {}; }

    /// Only a classifier of one variant can be loaded again.
    [[nodiscard]] virtual Record save() const = 0;
};

struct Fit {
    std::unique_ptr<Classifier> classifier;
    bool converged = true; ///< False if a solver stopped at its iteration limit.
};

struct Folds {
    std::vector<int> ofDocument; ///< It is `count` for a document that is never left out.
    int count = 0; ///< At most 7.
};

struct CrossFit {
    Fit fit; ///< On all documents.
    Margins outOfFold; ///< Of each document, in the given order, from a model that did not learn from its fold.
};

/// The size of the problem that a classifier solves.
struct Shape {
    int words = 0;
    int classes = 0;

    /// Two classes share one score, which two labels cannot. So those get an idle third.
    [[nodiscard]] static Shape of(int words, qsizetype labels, bool isMultiLabel)
    {
        return {words, std::max(static_cast<int>(labels), isMultiLabel ? 3 : 0)};
    }
};

/// One piece of fitting. It serves several methods when they can share most of it.
struct Learner {
    /// `variants` holds the parameter of each method that is wanted, without repeats.
    std::function<Fit(const TrainingSet& training, std::span<const double> variants, const Work& work)> fit;
    std::function<std::unique_ptr<Classifier>(const Record& saved, Shape shape)> load;
    FootprintOf footprint;
    SecondsOf seconds;
    int cost = 1; ///< Rough and relative. Costly learners start first, and move the progress bar further.
    /// Only learners that have it can be blended, or learn several labels on a document.
    std::function<CrossFit(const TrainingSet& training, const Folds& folds, const Work& work)> crossFit;
    bool usesHints = false;
};

/// A learner, and what it reads texts as.
struct Method {
    QString id;
    QString name;
    QString family;
    std::shared_ptr<const Learner> learner;
    double variant = 0.0;
    const Representation* input = &thesisTfidf();
    QString setting; ///< Which point of a grid it is, if it is one.
};

using Methods = std::vector<const Method*>;

/// Of the thesis's linear and kernel methods.
inline constexpr std::array<double, 3> valuesOfC{0.1, 1.0, 10.0};

} // namespace rulewright
