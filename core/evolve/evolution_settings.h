#pragma once

#include <QJsonObject>
#include <QStringList>

#include <array>
#include <optional>

namespace rulewright {

enum class Preset { Robust, Thesis, Committee };

enum class Operator : std::uint8_t {
    BlockCrossover,
    RuleCrossover,
    ConditionCrossover,
    BlockMutation,
    RuleMutation,
    ConditionMutation,
    OperatorMutation,
};

inline constexpr std::array<Operator, 3> crossovers{Operator::BlockCrossover, Operator::RuleCrossover,
                                                    Operator::ConditionCrossover};
inline constexpr std::array<Operator, 4> mutations{Operator::BlockMutation, Operator::RuleMutation,
                                                   Operator::ConditionMutation, Operator::OperatorMutation};

/// As files and the command line spell them, in the order of the enumerations.
[[nodiscard]] const QStringList& presetIds();
[[nodiscard]] const QStringList& operatorIds();
[[nodiscard]] QString operatorName(Operator op);

struct EvolutionSettings {
    static constexpr int mostMembers = 1000;
    static constexpr int mostGenerations = 5000;
    static constexpr int mostRuns = 1000;

    Preset preset = Preset::Thesis;
    int seed = 0;
    int population = 50;
    int generations = 100;
    int runs = 100;
    double mutationRate = 0.2;
    /// A crossover that is off copies the parents instead, so every setting tries as many children.
    std::array<bool, crossovers.size() + mutations.size()> switchedOff{};
    int mostRules = 16; ///< Besides `else`.
    int mostConditions = 4; ///< In one rule.
    int digits = 7; ///< Of the thesis's thresholds.
    bool minimiseTime = false; ///< Survivors are then chosen as in NSGA-II.
    double timePrice = 0.0; ///< What a score must gain to be worth twice the time.

    // What the robust preset charges for.
    double leastCoverage = 0.0; ///< The share of the training rows that each rule must claim.
    double conditionPrice = 0.0; ///< As a share of the gap from the single best method to the oracle.
    double entryPrice = 0.0; ///< For having any rule besides `else`, as a share of the same gap.
    double caution = 0.0; ///< By how many standard errors a rule must beat the single best method to count in full.

    // For a committee, and for the robust preset on running times.
    int ratios = 0; ///< How many ratios of important features the rules may use.
    double smoothing = 0.0; ///< How far each row's scores give way to those of the rows that are like it.

    [[nodiscard]] static EvolutionSettings of(Preset preset);
    /// What a preset stands for, on a table or instances where these are the usual settings.
    [[nodiscard]] EvolutionSettings counterpart(Preset other) const;
    /// Whether fitness is less than the score.
    [[nodiscard]] bool charges() const { return leastCoverage + conditionPrice + entryPrice + caution > 0; }
    [[nodiscard]] bool uses(Operator op) const { return !switchedOff[static_cast<std::size_t>(op)]; }
    void setUses(Operator op, bool on) { switchedOff[static_cast<std::size_t>(op)] = !on; }

    /// Throws an Error that names a value out of range.
    void check() const;
    /// How these differ from other settings, in a few words.
    [[nodiscard]] QString summary(const EvolutionSettings& other) const;

    bool operator==(const EvolutionSettings&) const = default;
};

[[nodiscard]] QByteArray toJson(const EvolutionSettings& settings, bool oneLine = false);
[[nodiscard]] QJsonObject toObject(const EvolutionSettings& settings);
/// Keys that are left out take the preset's values, or the `usual` ones if those are of the same preset.
[[nodiscard]] EvolutionSettings evolutionSettingsFrom(const QJsonObject& given,
                                                      const std::optional<EvolutionSettings>& usual = {});
[[nodiscard]] EvolutionSettings parseEvolutionSettings(const QByteArray& text, const QString& path,
                                                       const std::optional<EvolutionSettings>& usual = {});
[[nodiscard]] EvolutionSettings readEvolutionSettings(const QString& path,
                                                      const std::optional<EvolutionSettings>& usual = {});

} // namespace rulewright
