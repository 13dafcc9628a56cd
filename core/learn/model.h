#pragma once

#include "core/learn/blender.h"
#include "core/learn/calibration.h"
#include "core/learn/representation.h"

namespace rulewright {

struct ModelPart {
    const Method* method = nullptr;
    std::shared_ptr<const Vectoriser> vectoriser; ///< Parts that read one representation share it.
    std::shared_ptr<const Classifier> classifier;
};

/// The whole pipeline from a text to a label.
struct Model {
    const Method* method = nullptr;
    QStringList classes;
    ColumnRequest columns; ///< Of the training file.
    int columnCount = 0;
    std::vector<ModelPart> parts;
    std::optional<Blender> blender; ///< Without it, the only part answers.
    Calibration calibration;
    bool converged = true;
    bool readsPlainForms = true; ///< One of format 1 reads texts as they are.

    /// With its parts still to be fitted.
    [[nodiscard]] static Model blank(const Method& method, const Dataset& dataset);
    [[nodiscard]] static Model fit(const Method& method, const Corpus& corpus, const Settings& settings,
                                   const Work& work = {});
    /// Fits the same parts on other documents, and keeps how they are blended and calibrated.
    [[nodiscard]] Model refitted(const Corpus& corpus, const Settings& settings, const Work& work = {}) const;

    [[nodiscard]] bool usesEncoder() const;
    /// Takes its encoder from another name or folder. Throws an Error if that is not the one that it was trained with.
    void useEncoder(const QString& name);
    /// The same, but any other encoder is passed over.
    [[nodiscard]] Model preferringEncoder(const QString& name) const;

    /// A text that gives the model nothing to go on gets no label.
    [[nodiscard]] Predictions answer(const Texts& texts, const Work& work = {}) const;
    /// For scoring: such a text gets the model's best guess.
    [[nodiscard]] Predictions predict(const Texts& texts, const Work& work = {}) const;
};

} // namespace rulewright
