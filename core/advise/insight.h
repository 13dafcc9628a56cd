#pragma once

#include "core/train/training.h"

/// What a user can learn from a model, whatever its method.
namespace rulewright {

/// A document whose label a model that had not seen it disagrees with.
struct Suspect {
    int line = 0;
    QString id;
    QString text;
    QString label;
    QString predicted;
    float confidence = 0.0F;
    int documentId = 0; ///< In its dataset.
};

/// From both parts of the holdout, the surest first. They are only those that are more likely wrong than not.
[[nodiscard]] std::vector<Suspect> likeliestMistakes(const Training& training, int most);

/// The model that labelled a document of the scoring part. Under cross-validation it has to be fitted again.
[[nodiscard]] Model modelThatScored(const Training& training, int document, const Work& work = {});

struct LearningCurve {
    struct Point {
        int documents = 0;
        double macroF1 = 0.0;
        double accuracy = 0.0;
    };

    std::vector<Point> points; ///< For a sixteenth of the fitting part, an eighth, and so on up to all of it.
    QString verdict; ///< On whether more labels would help.
};

[[nodiscard]] LearningCurve learningCurve(const Training& training, const Work& work = {});

} // namespace rulewright
