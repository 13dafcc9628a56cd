#include "core/learn/trees/impurity.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rulewright {

Impurity::Impurity(Criterion criterion, int documentCount)
    : m_criterion(criterion)
    , m_terms(documentCount + 1)
    , m_sizes(documentCount + 1)
{
    constexpr double fixedPoint = 0x1p24;
    for (int count = 1; count <= documentCount; ++count) {
        if (criterion == Criterion::Gini) {
            m_terms[count] = std::int64_t{count} * count;
            m_sizes[count].factor = 1.0 / count;
        } else {
            m_terms[count] = std::llround(count * std::log(count) * fixedPoint);
            m_sizes[count] = {1.0 / fixedPoint, static_cast<double>(m_terms[count]) / fixedPoint};
        }
    }
}

/// The gain depends on the node through the gradient of its purity, averaged while the split's documents are taken
/// out. That is ln share for entropy, and 2 share − Σ share² for Gini. The worst split takes out all that are left.
double Impurity::greatestDrift(std::span<const int> before, std::span<const int> after) const
{
    const auto meanShareLost = [](double had, double kept) {
        return kept == had || kept == 0 ? 0.0 : (had - kept) / kept * std::log(had / (had - kept));
    };
    if (m_criterion == Criterion::Gini)
        return 4 * meanShareLost(std::reduce(before.begin(), before.end()), std::reduce(after.begin(), after.end()));
    double drift = 0.0;
    for (std::size_t label = 0; label < before.size(); ++label) {
        if (after[label] > 0 && after[label] < before[label])
            drift = std::max(drift,
                             std::log(1.0 * before[label] / after[label]) + meanShareLost(before[label], after[label]));
    }
    return drift;
}

} // namespace rulewright
