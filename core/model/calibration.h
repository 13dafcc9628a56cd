#pragma once

#include "core/learn/classifier.h"

#include <optional>

namespace rulewright {

/// Turns a classifier's own confidence into the chance that it is right, by a line in log-odds (Platt, 1999).
struct Calibration {
    double slope = 1.0;
    double shift = 0.0;
    /// Validation vouched for no higher log-odds, so from here the line is nearly level. It still keeps the order.
    std::optional<double> knee;

    /// The predictions must be of documents that the classifier had not seen.
    [[nodiscard]] static Calibration fit(const Predictions& predictions, std::span<const int> truth);

    void apply(Predictions& predictions) const;
};

/// Finite, also for 0 and 1.
[[nodiscard]] double logOddsOf(float confidence);

} // namespace rulewright
