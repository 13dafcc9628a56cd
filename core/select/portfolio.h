#pragma once

#include "core/learn/trees/regression_forest.h"
#include "core/table/instance_clock.h"

namespace rulewright {

/// What a condition compares: a feature of the table, or the ratio of two.
struct Subject {
    int feature = 0;
    std::optional<int> divisor;

    [[nodiscard]] double valueIn(const TableRow& row) const;
    [[nodiscard]] FeatureColumn columnOf(const ResultsTable& table, std::span<const int> rows) const;
    bool operator==(const Subject&) const = default;
};

/// A method, or several in turn.
using Action = std::vector<Turn>;

/// What evolved rules can say.
struct Repertoire {
    std::vector<Subject> subjects;
    std::vector<Action> actions;
    std::vector<Turn> presolver;

    /// Each feature that the scenario offers, and each method.
    [[nodiscard]] static Repertoire of(const ResultsTable& table);
    void add(const Subject& subject);
    void add(const Action& action);
};

struct PortfolioSettings {
    std::uint64_t seed = 0;
    int ratios = 0;
    /// The share of a row's loss that is replaced by that of the rows that a forest finds to be like it.
    double smoothing = 0.0;
    int trees = 100;
};

/// The actions that are worth choosing between on some rows of a table, and what each loses on each row.
struct Portfolio {
    Repertoire repertoire;
    DenseMatrix losses{0, 0}; ///< Rows × actions.
    double unit = 1.0; ///< What a loss of 1 is in scores: a timeout's penalty, or else the widest regret.
    /// For each row, the chance that the presolver leaves it unsolved.
    std::vector<float> unsolved;
    /// By how many standard errors features foretell the scores of rows that a forest has not seen.
    double signal = 0.0;

    /// With a cutoff, the actions are schedules that were fitted to many parts of the rows. All that is `given` stays,
    /// and a given presolver is the only one.
    [[nodiscard]] static Portfolio of(const ResultsTable& table, std::span<const int> rows, const Repertoire& given,
                                      const PortfolioSettings& settings, const Work& work = {});
};

/// Rows × methods: how far each is behind the row's best, as a share of the most that any is.
[[nodiscard]] DenseMatrix regretsOf(const ResultsTable& table, std::span<const int> rows);

} // namespace rulewright
