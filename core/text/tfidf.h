#pragma once

#include "core/text/word_counts.h"

namespace rulewright {

/// Turns texts into rows of count × (ln((1 + N) / (1 + df)) + 1), of unit length or empty.
class Tfidf {
public:
    Tfidf() = default;
    explicit Tfidf(const WordCounts& training);

    [[nodiscard]] const Vocabulary& vocabulary() const { return m_vocabulary; }
    [[nodiscard]] SparseMatrix weigh(SparseMatrix counts) const;
    [[nodiscard]] SparseMatrix transform(const Texts& texts, const Work& work) const;

    [[nodiscard]] Record save() const;
    [[nodiscard]] static Tfidf load(const Record& record);

private:
    Vocabulary m_vocabulary;
    std::vector<float> m_idf;
};

} // namespace rulewright
