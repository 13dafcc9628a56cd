#pragma once

#include "core/dataset/dataset.h"
#include "core/pool/pool.h"

#include <cmath>
#include <map>

namespace rulewright {

/// For the methods' encoders to read the texts, on a two-core laptop and with nothing cached at first.
[[nodiscard]] double secondsToEncode(const Methods& methods, const Texts& texts, const Settings& settings);

/// Estimates seconds on a two-core laptop, from sizes alone. So a plan depends neither on the clock, nor on the
/// number of threads, nor on what is cached.
class CostModel {
public:
    /// For `share` of the dataset's documents.
    CostModel(const Dataset& dataset, const Settings& settings, double share = 1.0);

    /// To fit all the methods, once on all documents and once without each fold. Shared work counts once.
    [[nodiscard]] double seconds(const Methods& methods, int folds, double mostForEach = INFINITY) const;
    /// To score them once, with the settings' grid and time limit. Those whose encoder is missing take no time.
    [[nodiscard]] double secondsToScore(const Recipes& recipes) const;
    /// At the peak of a training that validates them all, keeps them and saves them.
    [[nodiscard]] double bytes(const Methods& methods, int folds) const;

private:
    struct Reading {
        Workload workload;
        double seconds = 0.0;
    };

    /// A plan asks many times, and an answer may read an encoder's folder and the length of every text.
    [[nodiscard]] const Reading& readingOf(const Representation& input) const;
    [[nodiscard]] Reading estimateReading(const Representation& input) const;

    const Dataset& m_dataset;
    const Settings& m_settings;
    const double m_share;
    mutable std::map<const Representation*, Reading> m_readings;
};

} // namespace rulewright
