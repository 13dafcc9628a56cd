#include "core/learn/training_set.h"

#include <algorithm>
#include <numeric>

namespace rulewright {

TrainingSet::TrainingSet(const SparseMatrix& documents, std::span<const int> labels, std::uint64_t seed,
                         std::int64_t gramBytes, Hints hints, std::optional<LabelSets> labelSets)
    : m_seed(seed)
    , m_gramBytes(gramBytes)
    , m_hints(std::move(hints))
    , m_labelSets(std::move(labelSets))
    , m_givenOrder(labels.size())
    , m_squaresOfWords(documents.columnCount())
{
    std::vector<int> order(labels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int document) { return labels[document]; });
    m_documents = documents.selectRows(order);

    for (const int document : order) {
        if (m_labels.empty() || labels[document] != m_labels.back())
            m_classStarts.push_back(static_cast<int>(m_labels.size()));
        m_givenOrder[document] = static_cast<int>(m_labels.size());
        m_labels.push_back(labels[document]);
        const SparseRow row = documents.row(document);
        m_squaredLengths.push_back(row.squaredLength());
        for (int cell = 0; cell < row.size; ++cell)
            m_squaresOfWords[row.columns[cell]] += row.values[cell] * row.values[cell];
    }
    if (m_labels.empty() || m_labels.front() != 0 || std::ssize(m_classStarts) != m_labels.back() + 1)
        throw std::invalid_argument("TrainingSet: a class has no document");
    m_classStarts.push_back(size());
}

std::vector<int> TrainingSet::inOwnOrder(const std::vector<int>& values) const
{
    std::vector<int> ordered(values.size());
    for (std::size_t given = 0; given < values.size(); ++given)
        ordered[m_givenOrder[given]] = values[given];
    return ordered;
}

std::vector<int> TrainingSet::strata() const
{
    std::vector<int> classes(classCount());
    std::iota(classes.begin(), classes.end(), 0);
    if (!m_labelSets)
        return classes;
    std::ranges::transform(classes, classes.begin(), [this](int label) { return classSize(label); });
    return m_labelSets->rarestLabels(classes);
}

const GramMatrix& TrainingSet::gram() const
{
    std::call_once(m_gramMade, [this] { m_gram.emplace(m_documents, m_classStarts, m_gramBytes); });
    return *m_gram;
}

} // namespace rulewright
