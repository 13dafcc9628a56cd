#pragma once

#include "core/learn/representation.h"
#include "core/model/blender.h"
#include "core/model/calibration.h"
#include "core/model/probabilities.h"
#include "core/pool/recipe.h"

namespace rulewright {

struct ModelPart {
    const Method* method = nullptr;
    std::shared_ptr<const Vectoriser> vectoriser; ///< Parts that read one representation share it.
    std::shared_ptr<const Classifier> classifier;
};

/// The whole pipeline from a text to a label.
struct Model {
    Recipe recipe;
    QStringList classes;
    ColumnRequest columns; ///< Of the training file.
    int columnCount = 0;
    std::vector<ModelPart> parts;
    std::optional<Blender> blender; ///< Without it, the only part answers.
    Calibration calibration;
    bool converged = true;
    bool readsPlainForms = true; ///< One of format 1 reads texts as they are.

    /// With its parts still to be fitted. A fitted blend's weights are equal until validation has found better.
    [[nodiscard]] static Model blank(const Recipe& recipe, const Dataset& dataset);
    /// Without validation, and so without fitted weights or calibration. train() gives those.
    [[nodiscard]] static Model fit(const Recipe& recipe, const Corpus& corpus, const Settings& settings,
                                   const Work& work = {});
    /// Fits the same parts on other documents of the same classes, and keeps how they are blended and calibrated.
    [[nodiscard]] Model refitted(const Corpus& corpus, const Settings& settings, const Work& work = {}) const;

    /// Takes its encoder from another name or folder. Throws an Error if it was not trained with that one.
    void useEncoder(const QString& name);
    /// The same, but any other encoder is passed over.
    [[nodiscard]] Model preferringEncoder(const QString& name) const;

    /// A text that gives the model nothing to go on gets no label.
    [[nodiscard]] Predictions answer(const Texts& texts, const Work& work = {}) const;
    [[nodiscard]] Answers answerWithProbabilities(const Texts& texts, const Work& work = {}) const;
    /// For scoring: such a text gets the model's best guess.
    [[nodiscard]] Predictions predict(const Texts& texts, const Work& work = {}) const;
};

} // namespace rulewright
