#pragma once

#include "core/dataset/dataset.h"
#include "core/learn/pool.h"

#include <map>

namespace rulewright {

/// Estimates seconds on a two-core laptop, from sizes alone. So a plan depends neither on the clock, nor on the
/// number of threads, nor on what is cached.
class CostModel {
public:
    CostModel(const Dataset& dataset, const Settings& settings);

    /// To fit all the methods, once on all documents and once without each fold. Shared work counts once.
    [[nodiscard]] double seconds(const Methods& methods, int folds) const;
    /// Whether their rows and weights stay within about 3 GB.
    [[nodiscard]] bool fitsInMemory(const Methods& methods) const;

private:
    struct Reading {
        double cells = 0.0;
        double seconds = 0.0;
    };

    [[nodiscard]] double scoreCount() const;
    /// A plan asks many times, and an answer may read an encoder's folder and the length of every text.
    [[nodiscard]] const Reading& readingOf(const Representation& input) const;
    [[nodiscard]] Reading estimateReading(const Representation& input) const;
    [[nodiscard]] double secondsToFit(const Method& part, int folds) const;

    const Dataset& m_dataset;
    const Settings& m_settings;
    double m_distinctBytes = 0.0;
    mutable std::map<const Representation*, Reading> m_readings;
};

} // namespace rulewright
