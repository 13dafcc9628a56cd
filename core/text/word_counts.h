#pragma once

#include "core/base/vocabulary.h"
#include "core/base/work.h"
#include "core/numeric/sparse_matrix.h"

namespace rulewright {

struct WordCounts {
    Vocabulary vocabulary;
    SparseMatrix counts; ///< Documents by words.
};

/// Counts the words of each text, but for stop words.
[[nodiscard]] WordCounts countWords(const Texts& texts, const Work& work);

/// Counts only the words of a vocabulary that is already settled.
[[nodiscard]] SparseMatrix countKnownWords(const Texts& texts, const Vocabulary& vocabulary, const Work& work);

} // namespace rulewright
