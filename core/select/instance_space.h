#pragma once

#include "core/base/work.h"
#include "core/rules/rule_set.h"
#include "core/table/results_table.h"

#include <QPointF>

#include <array>

namespace rulewright {

/// The rows of a table on a plane, after Smith-Miles and others (2014).
struct InstanceSpace {
    /// Partial least squares: the two mixtures of the features' ranks that vary most with the methods' regrets.
    /// Without scores, they are the principal components.
    std::array<std::vector<double>, 2> coordinates;
    /// The features, from the one that weighs most in those.
    std::vector<int> features;
    /// For each row the best method, or −1 where there is no score or all tie. Of equals it is the best overall.
    std::vector<int> winners;
    /// The methods that win somewhere, the most frequent first.
    std::vector<int> leaders;

    [[nodiscard]] static InstanceSpace of(const ResultsTable& table, const Work& work = {});
};

/// For each row, 1 if the method is within 5% of the row's range of scores from the best, 0 if not, and −1 without
/// scores.
[[nodiscard]] std::vector<int> whereGood(const ResultsTable& table, int method);

constexpr int footprintCells = 40;
/// For each cell of a grid over the unit square, row after row: the mark that most of the seven nearest points have.
/// It is −1 where none has a majority, or no point is near. Points marked −1 don't count.
[[nodiscard]] std::vector<int> footprints(std::span<const QPointF> points, std::span<const int> marks);

/// Where a rule's conditions on two features hold. An open side is infinite.
struct Region {
    static constexpr double open = std::numeric_limits<double>::infinity();

    std::array<double, 2> from{-open, -open};
    std::array<double, 2> to{open, open};
    bool isWhole = true; ///< The rule has no other conditions.
};

[[nodiscard]] Region regionOf(const Rule& rule, const std::array<QString, 2>& features);
/// With the method that does best on the region's training rows. Throws an Error if there is no such rule.
[[nodiscard]] Rule ruleFor(const Region& region, const std::array<QString, 2>& features, const ResultsTable& table);

} // namespace rulewright
