#pragma once

#include "core/dataset/dataset.h"
#include "core/text/tfidf.h"

namespace rulewright {

/// A dataset, with the thesis's words counted and weighed: what meta-features describe and learners fit.
struct Corpus {
    /// Throws an Error if no document has a usable word.
    Corpus(Dataset documents, const Work& work);

    Dataset dataset;
    std::vector<int> classSizes;
    SparseMatrix counts;
    std::shared_ptr<const Tfidf> tfidf;
    SparseMatrix weights;
};

[[nodiscard]] bool hasUsableWords(const Texts& texts);

/// Why a dataset with text can still have no words.
[[nodiscard]] QString noUsableWordsMessage();

} // namespace rulewright
