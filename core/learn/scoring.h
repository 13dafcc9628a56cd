#pragma once

#include "core/dataset/label_sets.h"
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
    std::vector<ClassScore> classes; ///< With several labels on a document, of each label.
    int documents = 0;
    int right = 0; ///< With several labels, in all of them.
    QMap<std::pair<int, int>, int> confusions; ///< Documents by true and predicted class.
    LabelSets sets; ///< What the classes of `confusions` stand for. Its labels name `classes`, if names were given.
    bool isMultiLabel = false;

    void add(int truth, int predicted, int count = 1);
    /// The same documents, if each were given one class.
    [[nodiscard]] Scores ifAlways(int predicted) const;
    [[nodiscard]] int documentsOf(int truth) const;

    /// The pairs of a true and another predicted label that occur, the commonest first.
    [[nodiscard]] std::vector<std::pair<int, int>> mistakes() const;
    [[nodiscard]] double accuracy() const;
    /// The accuracy that equally large classes would give.
    [[nodiscard]] double meanRecall() const;
    /// The mean F1 of the classes that are true or predicted at least once.
    [[nodiscard]] double macroF1() const;
    /// The F1 of all labels together, which with one label on a document is the accuracy.
    [[nodiscard]] double microF1() const;
    [[nodiscard]] double of(Objective objective) const
    {
        return objective == Objective::MacroF1 ? macroF1() : accuracy();
    }
};

[[nodiscard]] Scores scorePredictions(std::span<const int> truth, const Predictions& predictions, int classCount);
/// Label by label. The `known` ones come first.
[[nodiscard]] Scores scorePredictions(std::span<const int> truth, const Predictions& predictions,
                                      const QStringList& classes, bool isMultiLabel, const QStringList& known = {});

} // namespace rulewright
