#pragma once

#include "core/dataset/dataset.h"
#include "core/text/tfidf.h"

namespace rulewright {

/// A dataset with its texts in their plain form, and the thesis's words counted and weighed: what meta-features
/// describe and learners fit.
struct Corpus {
    Corpus(Dataset documents, const Work& work);

    [[nodiscard]] bool hasWords() const { return counts.cellCount() > 0; }

    Dataset dataset;
    std::vector<int> classSizes;
    SparseMatrix counts;
    std::shared_ptr<const Tfidf> tfidf;
    SparseMatrix weights;
};

/// Why a dataset with text can still have no words.
[[nodiscard]] QString noUsableWordsMessage();

} // namespace rulewright
