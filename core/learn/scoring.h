#pragma once

#include "core/learn/classifier.h"

#include <QMap>

#include <optional>

namespace rulewright {

/// What a choice between methods is to maximise.
enum class Objective { MacroF1, Accuracy };

[[nodiscard]] QString objectiveName(Objective objective);

struct ClassScore {
    int actual = 0;
    int predicted = 0;
    int right = 0;

    /// Each is 0 where it would be undefined.
    [[nodiscard]] double precision() const;
    [[nodiscard]] double recall() const;
    [[nodiscard]] double f1() const;
};

struct Scores {
    std::vector<ClassScore> classes;
    int documents = 0;
    int right = 0;
    QMap<std::pair<int, int>, int> confusions; ///< Documents by true and predicted label.

    /// The pairs of a true and another predicted label that occur, the commonest first.
    [[nodiscard]] std::vector<std::pair<int, int>> mistakes() const;
    [[nodiscard]] double accuracy() const;
    /// The accuracy that equally large classes would give.
    [[nodiscard]] double meanRecall() const;
    /// The mean F1 of the classes that are true or predicted at least once.
    [[nodiscard]] double macroF1() const;
    [[nodiscard]] double of(Objective objective) const
    {
        return objective == Objective::MacroF1 ? macroF1() : accuracy();
    }
};

[[nodiscard]] Scores scorePredictions(std::span<const int> truth, const Predictions& predictions, int classCount);

} // namespace rulewright
