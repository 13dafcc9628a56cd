#pragma once

#include "core/learn/classifier.h"
#include "core/learn/scoring.h"

namespace rulewright {

/// Turns the margins of several models into one answer. Their weighted sum, mixed and shifted, gives each class's
/// log-odds, and the class with the highest of those after its offset wins.
struct Blender {
    std::vector<float> weights; ///< Of each model.
    std::vector<float> biases; ///< Of each class. This and the next two may be empty.
    std::vector<float> mixing; ///< What each class's mean margin adds to each class, as for neighbouring ratings.
    std::vector<float> offsets;

    [[nodiscard]] static Blender meanOf(std::vector<float> shares);

    /// No model ever counts against its own vote.
    /// By maximum likelihood, on margins that come from models that had not seen the documents. The offsets favour
    /// small classes as far as that raises macro F1, and are empty for accuracy.
    [[nodiscard]] static Blender fit(std::span<const Margins> margins, std::span<const int> truth,
                                     std::span<const int> classSizes, Objective objective, const Work& work);

    [[nodiscard]] Predictions decide(std::span<const Margins> margins) const;

    [[nodiscard]] std::vector<float> logOddsOf(std::span<const Margins> margins, int document) const;
    [[nodiscard]] Record save() const;
    [[nodiscard]] static Blender load(const Record& saved, int models, int classes);
};

} // namespace rulewright
