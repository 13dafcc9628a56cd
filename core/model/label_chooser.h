#pragma once

#include "core/learn/scoring.h"

namespace rulewright {

/// Turns the margins of several models into a set of labels. Each label's log-odds rise with the weighted sum of its
/// margins, and fall with that of its strongest rival. It is chosen if its chance reaches its threshold.
struct LabelChooser {
    std::vector<float> weights; ///< Of each model.
    float rivalry = 0.0F;
    std::vector<float> scales; ///< This and the next two are of each label.
    std::vector<float> biases;
    std::vector<float> thresholds;
    bool allowsNone = false; ///< Otherwise the likeliest label is always chosen.

    /// The documents that it is fitted on, with margins from models that had not seen them.
    struct Examples {
        std::span<const Margins> margins;
        std::span<const int> truth;
        const LabelSets& sets;
    };

    [[nodiscard]] static LabelChooser meanOf(const std::vector<float>& shares, int labels);
    /// By maximum likelihood. With `keepsShares` the weights keep their proportions. For macro F1 each threshold is
    /// half the best F1 that its label can reach (Lipton and others, 2014), and for accuracy it is a half.
    void fit(const Examples& examples, bool keepsShares, Objective objective);

    void fillChances(std::span<const Margins> margins, int document, std::span<float> chances) const;
    /// The confidence is the chance that every label is right, if they were independent.
    [[nodiscard]] Prediction choose(std::span<const float> chances, const QStringList& labels,
                                    ClassIndex& classes) const;

    [[nodiscard]] Record save() const;
    [[nodiscard]] static LabelChooser load(const Record& saved, int models, int labels);
};

} // namespace rulewright
