#pragma once

#include "core/base/settings.h"
#include "core/dataset/label_sets.h"
#include "core/learn/classifier.h"
#include "core/learn/gram_matrix.h"
#include "core/learn/hints.h"

#include <mutex>
#include <optional>

namespace rulewright {

/// Documents sorted by class, and the work that learners share on them.
class TrainingSet {
public:
    /// Each class from 0 up to the highest label must have a document. With `labelSets` a class is a set of labels,
    /// which only the learners that can cross-fit understand.
    TrainingSet(const SparseMatrix& documents, std::span<const int> labels, std::uint64_t seed = 0,
                std::int64_t gramBytes = defaultMemoryBudget(), Hints hints = {},
                std::optional<LabelSets> labelSets = {});

    [[nodiscard]] const SparseMatrix& documents() const { return m_documents; }
    [[nodiscard]] const std::vector<int>& labels() const { return m_labels; }
    /// The documents in the order in which they were given.
    [[nodiscard]] const std::vector<int>& givenOrder() const { return m_givenOrder; }
    /// Reorders values that are in the given order. None give none.
    [[nodiscard]] std::vector<int> inOwnOrder(const std::vector<int>& values) const;
    [[nodiscard]] int size() const { return m_documents.rowCount(); }
    [[nodiscard]] int classCount() const { return m_labels.back() + 1; }
    [[nodiscard]] Shape shape() const
    {
        return Shape::of(m_documents.columnCount(), m_labelSets ? m_labelSets->labels.size() : classCount(),
                         m_labelSets.has_value());
    }
    [[nodiscard]] const std::optional<LabelSets>& labelSets() const { return m_labelSets; }
    /// Of each class: itself, or with several labels its rarest.
    [[nodiscard]] std::vector<int> strata() const;
    /// Whether the documents of a class are examples of a label.
    [[nodiscard]] bool has(int classIndex, int label) const
    {
        return m_labelSets ? m_labelSets->has(classIndex, label) : classIndex == label;
    }
    /// The first document of each class, and then size().
    [[nodiscard]] const std::vector<int>& classStarts() const { return m_classStarts; }
    [[nodiscard]] int classSize(int label) const { return m_classStarts[label + 1] - m_classStarts[label]; }
    [[nodiscard]] float squaredLength(int document) const { return m_squaredLengths[document]; }
    /// The sum of the squares of each word's weights.
    [[nodiscard]] const std::vector<float>& squaresOfWords() const { return m_squaresOfWords; }
    /// Empty unless a learner asks for them.
    [[nodiscard]] const Hints& hints() const { return m_hints; }
    [[nodiscard]] std::uint64_t seed() const { return m_seed; }

    /// Made on first use, from any thread. Kernels need documents of unit length, or with no words.
    [[nodiscard]] const GramMatrix& gram() const;

private:
    std::uint64_t m_seed;
    std::int64_t m_gramBytes;
    Hints m_hints;
    std::optional<LabelSets> m_labelSets;
    SparseMatrix m_documents;
    std::vector<int> m_labels;
    std::vector<int> m_givenOrder;
    std::vector<int> m_classStarts;
    std::vector<float> m_squaredLengths;
    std::vector<float> m_squaresOfWords;
    mutable std::once_flag m_gramMade;
    mutable std::optional<GramMatrix> m_gram;
};

} // namespace rulewright
