#pragma once

#include "core/text/vectoriser.h"
#include "core/text/word_counts.h"

namespace rulewright {

/// Turns texts into rows of count × (ln((1 + N) / (1 + df)) + 1), of unit length or empty.
class Tfidf final : public Vectoriser {
public:
    Tfidf(const Terms& terms, Vocabulary vocabulary, const SparseMatrix& counts);
    Tfidf(const Terms& terms, const Record& saved);
    [[nodiscard]] static Vectorised fit(const Terms& terms, const Texts& texts, const Work& work);

    [[nodiscard]] const Vocabulary& vocabulary() const { return m_vocabulary; }
    [[nodiscard]] SparseMatrix weigh(SparseMatrix counts) const;

    [[nodiscard]] int width() const override { return m_vocabulary.size(); }
    [[nodiscard]] SparseMatrix transform(const Texts& texts, const Work& work) const override;
    void markKnown(const Texts& texts, const SparseMatrix& rows, std::vector<bool>& known) const override;
    [[nodiscard]] Record save() const override;

private:
    const Terms& m_terms;
    Vocabulary m_vocabulary;
    std::vector<float> m_idf;
};

} // namespace rulewright
