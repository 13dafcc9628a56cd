#pragma once

#include "core/dataset/dataset.h"

namespace rulewright {

/// What a user should know of a dataset before training on it.
struct Overview {
    std::vector<double> wordsPerDocument;
    int duplicates = 0; ///< Documents that repeat an earlier one, but for case, digits or punctuation.
    QStringList notes; ///< From reading the file, then on duplicates, rare classes and documents with no words.
};

[[nodiscard]] Overview overviewOf(const Dataset& dataset, const Work& work = {});

} // namespace rulewright
