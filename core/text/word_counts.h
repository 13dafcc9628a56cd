#pragma once

#include "core/base/vocabulary.h"
#include "core/base/work.h"
#include "core/numeric/sparse_matrix.h"
#include "core/text/terms.h"

namespace rulewright {

struct WordCounts {
    Vocabulary vocabulary;
    SparseMatrix counts; ///< Documents by words.

    /// Learners need a column, even if no document has anything in it.
    void ensureColumn();
};

[[nodiscard]] WordCounts countWords(const Texts& texts, const Work& work, const Terms& terms = thesisWords);

/// Counts only the words of a vocabulary that is already settled.
[[nodiscard]] SparseMatrix countKnownWords(const Texts& texts, const Vocabulary& vocabulary, const Work& work,
                                           const Terms& terms = thesisWords);

} // namespace rulewright
