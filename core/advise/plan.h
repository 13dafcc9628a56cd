#pragma once

#include "core/dataset/dataset.h"
#include "core/learn/pool.h"
#include "core/table/results_table.h"

namespace rulewright {

enum class Effort {
    Quick, ///< Trains the pick.
    Normal, ///< Also tries a short list, and blends what it tried.
    Thorough, ///< Also races all other methods.
};

[[nodiscard]] QStringList effortIds();

struct TrainingWishes {
    Effort effort = Effort::Normal;
    Objective objective = Objective::MacroF1;
    /// Seconds. It is the one setting with which a result can depend on the machine.
    std::optional<double> timeBudget;
};

enum class Role { Pick, Baseline, ShortList, Part, Pool, Blend };

struct Candidate {
    const Method* method = nullptr;
    Role role = Role::Pick;
};

/// What a training will try. It is settled before any of the work, from estimated costs.
struct TrainingPlan {
    static constexpr int allFolds = 4;

    const Method* pick = nullptr;
    TrainingWishes wishes;
    std::vector<Candidate> candidates; ///< In the order in which they are fitted.
    QStringList warnings; ///< On what had to be left out.
    int folds = allFolds; ///< How many of the four quarters are validated on.
    double seconds = 0.0; ///< The estimate.

    [[nodiscard]] Methods methods() const;
};

[[nodiscard]] const Method& baselineMethod();

enum class Chooser { Rules, User };

/// Only the method, whatever it costs.
[[nodiscard]] TrainingPlan planFor(const Method& method, const Dataset& dataset, const Settings& settings = {},
                                   TrainingWishes wishes = {});
/// As planFor() if the user chose the method. Around the rules' pick, the effort decides what else is tried, and an
/// encoder is used only if that pick uses one.
[[nodiscard]] TrainingPlan planTraining(const Method& pick, Chooser chooser, const ResultsTable& knowledge,
                                        const Dataset& dataset, const Settings& settings, const TrainingWishes& wishes);

/// The few methods of which one is nearly always among the best in the table, chosen greedily.
[[nodiscard]] Methods shortList(const ResultsTable& table, const Methods& among);

/// Whether the shipped rules for an encoder apply: one is at hand, reads the language, and fits in the time.
/// If one is at hand and is not to be used, `note` says why.
[[nodiscard]] bool suitsEncoder(const Dataset& dataset, const Settings& settings, const TrainingWishes& wishes,
                                QString& note);

} // namespace rulewright
