#pragma once

#include "core/dataset/dataset.h"
#include "core/text/tfidf.h"

namespace rulewright {

/// A dataset as numbers: what meta-features describe and learners fit.
struct Corpus {
    /// Throws an Error if no document has a usable word.
    Corpus(const Dataset& dataset, const Work& work);

    std::vector<int> labels;
    std::vector<int> classSizes;
    SparseMatrix counts;
    Tfidf tfidf;
    SparseMatrix weights;
};

/// Why a dataset with text can still have no words.
[[nodiscard]] QString noUsableWordsMessage();

} // namespace rulewright
