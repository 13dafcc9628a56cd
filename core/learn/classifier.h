#pragma once

#include "core/base/record.h"
#include "core/base/work.h"
#include "core/numeric/sparse_matrix.h"

#include <cmath>
#include <memory>

namespace rulewright {

class TrainingSet;

struct Prediction {
    int label = 0;
    float confidence = 0.0F; ///< From 0 to 1. It ranks one model's predictions, and is not calibrated.

    bool operator==(const Prediction&) const = default;
};

/// The confidence in a winner whose score is this far ahead of its closest rival's.
[[nodiscard]] inline float confidenceOfLead(float lead)
{
    return 1 / (1 + std::exp(-lead));
}

using Predictions = std::vector<Prediction>;

/// A fitted model of one or more variants of a learner, such as several values of C.
class Classifier {
public:
    Classifier() = default;
    virtual ~Classifier() = default;
    Q_DISABLE_COPY_MOVE(Classifier)

    /// A list for each variant. A prediction depends neither on the other documents nor on the other variants.
    [[nodiscard]] virtual std::vector<Predictions> predict(const SparseMatrix& documents, const Work& work) const = 0;

    /// Only a classifier of one variant can be loaded again.
    [[nodiscard]] virtual Record save() const = 0;
};

struct Fit {
    std::unique_ptr<Classifier> classifier;
    bool converged = true; ///< False if a solver stopped at its iteration limit.
};

/// The size of the problem that a classifier solves.
struct Shape {
    int words = 0;
    int classes = 0;
};

/// One piece of fitting. It serves several methods when they can share most of it.
struct Learner {
    /// `variants` holds the parameter of each method that is wanted, without repeats.
    std::function<Fit(const TrainingSet& training, std::span<const double> variants, const Work& work)> fit;
    std::function<std::unique_ptr<Classifier>(const Record& saved, Shape shape)> load;
    int cost = 1; ///< Rough and relative. Costly learners start first, and move the progress bar further.
};

struct Method {
    QString id;
    QString name;
    QString family;
    std::shared_ptr<const Learner> learner;
    double variant = 0.0;
};

} // namespace rulewright
