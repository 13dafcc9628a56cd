#include "core/learn/kernel/one_against_one.h"

#include <algorithm>
#include <limits>

namespace rulewright {
namespace {

bool wins(int label, int rival, float decision)
{
    return (decision > 0) == (label < rival);
}

} // namespace

OneAgainstOne::OneAgainstOne(int classCount)
    : m_lastMatches(classCount)
{
}

OneAgainstOne::Winner OneAgainstOne::play(const Decision& decision)
{
    const auto classCount = static_cast<int>(m_lastMatches.size());
    std::ranges::fill(m_lastMatches, Match());
    int survivor = 0;
    for (int rival = 1; rival < classCount; ++rival)
        survivor = wins(survivor, rival, decide(survivor, rival, decision)) ? survivor : rival;

    Winner best = playAll(survivor, 0, classCount, decision);
    for (int label = 0; label < classCount && best.losses > 0; ++label) {
        const int mostLosses = label < best.label ? best.losses : best.losses - 1;
        if (label == survivor)
            continue;
        if (const Winner challenger = playAll(label, best.label, mostLosses, decision); challenger.losses <= mostLosses)
            best = challenger;
    }
    return best;
}

float OneAgainstOne::decide(int label, int rival, const Decision& decision)
{
    if (m_lastMatches[rival].rival == label)
        return m_lastMatches[rival].decision;
    const float result = decision(std::min(label, rival), std::max(label, rival));
    m_lastMatches[label] = {rival, result};
    m_lastMatches[rival] = {label, result};
    return result;
}

/// It gives up once the class has lost more than `mostLosses`.
OneAgainstOne::Winner OneAgainstOne::playAll(int label, int firstRival, int mostLosses, const Decision& decision)
{
    const auto classCount = static_cast<int>(m_lastMatches.size());
    Winner record{label, 0, std::numeric_limits<float>::max()};
    for (int turn = firstRival; turn < firstRival + classCount && record.losses <= mostLosses; ++turn) {
        const int rival = turn < classCount ? turn : turn - classCount;
        if (rival == label)
            continue;
        const float result = decide(label, rival, decision);
        record.losses += wins(label, rival, result) ? 0 : 1;
        record.closestLead = std::min(record.closestLead, label < rival ? result : -result);
    }
    return record;
}

} // namespace rulewright
