#pragma once

#include "core/learn/representation.h"
#include "core/model/answers.h"
#include "core/model/blender.h"
#include "core/model/calibration.h"
#include "core/model/label_chooser.h"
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
    QStringList classes; ///< With several labels on a document, the labels.
    ColumnRequest columns; ///< Of the training file.
    int columnCount = 0;
    std::vector<ModelPart> parts;
    std::optional<Blender> blender; ///< Without it or a chooser, the only part answers.
    std::optional<LabelChooser> chooser; ///< For several labels on a document.
    Calibration calibration;
    bool converged = true;
    bool readsPlainForms = true; ///< One of format 1 reads texts as they are.
    QStringList inputColumns;
    TextRules textRules;
    std::vector<float> ruleConfidences;

    [[nodiscard]] bool isMultiLabel() const { return chooser.has_value(); }
    /// Those that its parts or its text rules read beside the text.
    [[nodiscard]] QStringList otherColumns() const;

    /// With its parts still to be fitted. A fitted blend's weights are equal until validation has found better.
    [[nodiscard]] static Model blank(const Recipe& recipe, const Dataset& dataset);
    /// Without validation, and so without fitted weights or calibration. train() gives those.
    [[nodiscard]] static Model fit(const Recipe& recipe, const Corpus& corpus, const Settings& settings,
                                   const Work& work = {});
    /// Fits the same parts on other documents of the same classes, and keeps how they are blended and calibrated.
    [[nodiscard]] Model refitted(const Corpus& corpus, const Settings& settings, const Work& work = {}) const;

    /// Each rule is as confident as the labelled documents warrant.
    void setTextRules(const TextRules& rules, const Dataset& labelled);

    /// Takes its encoder from another name or folder. Throws an Error if it was not trained with that one.
    void useEncoder(const QString& name);
    /// The same, but any other encoder is passed over.
    [[nodiscard]] Model preferringEncoder(const QString& name) const;

    [[nodiscard]] Answers answers(const Documents& documents, Wanted wanted = Wanted::Answers,
                                  const Work& work = {}) const;
    /// On those of the documents that people labelled.
    [[nodiscard]] Scores scoreOn(const Dataset& dataset, const Work& work = {}) const;
    /// Before calibration and text rules. `answered` must start with the model's classes, or with sets of them.
    [[nodiscard]] Predictions decide(std::span<const Margins> margins, ClassIndex& answered) const;

    /// Short forms of answers(), for a model that gives one of its classes to a text alone.
    [[nodiscard]] Predictions answer(const Texts& texts, const Work& work = {}) const;
    /// A text that gives the model nothing to go on gets its best guess, and not noLabel.
    [[nodiscard]] Predictions predict(const Texts& texts, const Work& work = {}) const;
};

} // namespace rulewright
