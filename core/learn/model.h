#pragma once

#include "core/base/settings.h"
#include "core/learn/classifier.h"
#include "core/text/corpus.h"

namespace rulewright {

/// The whole pipeline from a text to a label.
struct Model {
    const Method* method = nullptr;
    QStringList classes;
    ColumnRequest columns; ///< Of the training file.
    int columnCount = 0;
    Tfidf tfidf;
    std::shared_ptr<const Classifier> classifier;
    bool converged = true;

    /// `corpus` must be made from `dataset`.
    [[nodiscard]] static Model fit(const Method& method, const Dataset& dataset, const Corpus& corpus,
                                   const Settings& settings, const Work& work = {});

    [[nodiscard]] Predictions predict(const Texts& texts, const Work& work = {}) const;
    /// For texts that `tfidf` has already transformed.
    [[nodiscard]] Predictions predict(const SparseMatrix& documents, const Work& work = {}) const;
};

} // namespace rulewright
