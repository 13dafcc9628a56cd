#pragma once

#include <functional>

namespace rulewright {

/// The size of what a learner is asked to do. It is known, or foreseen from the texts.
struct Workload {
    double documents = 0.0;
    double words = 0.0;
    double cells = 0.0;
    int classes = 2;
    int variants = 1;
    int folds = 0;
    bool isDense = false;

    /// Two classes need only one.
    [[nodiscard]] double scores() const { return classes == 2 ? 1.0 : classes; }
    /// Over all documents, and once without each fold.
    [[nodiscard]] double pairsOfDocuments() const { return documents * documents * (folds + 1); }
    [[nodiscard]] double wordsInDocument() const { return documents > 0 ? cells / documents : 0.0; }
    [[nodiscard]] double bytesOfRows() const { return (isDense ? 4 : 8) * cells; }
    /// While the rows are made or sorted, there are two copies of them.
    [[nodiscard]] double bytesToRead() const { return 2 * bytesOfRows() + 100 * words + 50 * documents; }
};

/// The bytes that a learner needs at its peak, beside its documents and the Gram matrix.
struct Footprint {
    double model = 0.0; ///< These stay when it is done.
    double shared = 0.0;
    double eachThread = 0.0;

    [[nodiscard]] double with(int threads) const { return model + shared + threads * eachThread; }
};

using FootprintOf = std::function<Footprint(const Workload&)>;

/// To fit on all documents, and once without each fold, on a two-core laptop.
using SecondsOf = std::function<double(const Workload&)>;

[[nodiscard]] inline SecondsOf secondsPerCell(double seconds)
{
    return [=](const Workload& work) { return seconds * work.cells * (work.folds + 1); };
}

} // namespace rulewright
