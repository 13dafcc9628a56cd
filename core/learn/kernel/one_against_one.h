#pragma once

#include <functional>
#include <vector>

namespace rulewright {

/// Finds the class that wins most of its matches against the others, and of several such the first.
///
/// One class usually wins them all, and proving that takes two matches for each class, not one for each pair.
class OneAgainstOne {
public:
    /// Positive if the first class wins, which is always the lower of the two.
    using Decision = std::function<float(int first, int second)>;

    struct Winner {
        int label = 0;
        int losses = 0;
        float closestLead = 0.0F; ///< Negative if it lost a match.
    };

    explicit OneAgainstOne(int classCount);

    [[nodiscard]] Winner play(const Decision& decision);

private:
    struct Match {
        int rival = -1;
        float decision = 0.0F;
    };

    [[nodiscard]] float decide(int label, int rival, const Decision& decision);
    [[nodiscard]] Winner playAll(int label, int firstRival, int mostLosses, const Decision& decision);

    std::vector<Match> m_lastMatches; ///< Of each class.
};

} // namespace rulewright
