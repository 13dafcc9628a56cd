#include "core/learn/impurity.h"

#include <cmath>

namespace rulewright {

Impurity::Impurity(Criterion criterion, int documentCount)
    : m_terms(documentCount + 1)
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

} // namespace rulewright
