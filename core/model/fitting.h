#pragma once

#include "core/learn/training_set.h"
#include "core/pool/pool.h"
#include "core/text/corpus.h"

namespace rulewright {

/// The wanted methods that one learner serves.
struct Task {
    const Learner* learner = nullptr;
    std::vector<double> variants;
    Methods methods;
};

/// What the tasks that read one representation share.
struct TaskInput {
    std::shared_ptr<const Vectoriser> vectoriser;
    const TrainingSet& training;
    const SparseMatrix& heldOut;
};

class TooLarge : public Error {
public:
    using Error::Error;
};

struct Fitting {
    const Methods& parts;
    const Corpus& corpus;
    const Documents& heldOut;
    const Settings& settings;
    int folds = 0;
    QString step; ///< For the progress bar.

    /// Reads the texts once for each representation, and calls `fit` for its tasks, side by side as far as the memory
    /// budget allows. A task that does not fit even alone goes to `refuse`. Without that, it throws TooLarge.
    void run(const Work& work, const std::function<void(const Task&, const TaskInput&, const Work&)>& fit,
             const std::function<void(const Task&, const QString& reason)>& refuse = {}) const;
};

/// Calls `visit` for each representation in turn, with the places of the methods that read it. Encoders come last.
void forEachInput(const Methods& parts, const Work& work,
                  const std::function<void(const Representation&, const std::vector<int>& places, const Work&)>& visit);

/// A method that needs less than this is never refused, whatever the memory budget.
constexpr double leastRoom = 256 << 20;

/// Throws an Error if the recipes read only the thesis's words, and the corpus has none.
void requireWordsFor(const Recipes& recipes, const Corpus& corpus);

/// Why a recipe without margins cannot learn several labels on a document.
[[nodiscard]] QString needsOneLabel(const Recipe& recipe);

/// About what the program takes with a dataset open, split and counted.
[[nodiscard]] double bytesToHold(const Dataset& dataset);

} // namespace rulewright
