#pragma once

#include "core/advise/training.h"
#include "core/workspace/store.h"

namespace rulewright {

/// A dated model in a workspace, with its score from when it was trained.
struct ModelEntry {
    qint64 id = 0;
    QString dataset;
    QDateTime created;
    QString method;
    int documents = 0;
    double accuracy = 0.0;
    double macroF1 = 0.0;
};

/// Also keeps which texts the model has seen, and what was predicted for the held-out ones before it saw them.
ModelEntry storeModel(Store& store, const QString& datasetName, const Holdout& holdout, const Training& training,
                      const Work& work = {});
[[nodiscard]] std::vector<ModelEntry> listModels(const Store& store);
[[nodiscard]] Model loadModel(const Store& store, qint64 id);

/// Scores models on the same documents: those of the dataset that none of them answers from memory.
/// Throws an Error if there are none.
[[nodiscard]] std::vector<Scores> compareModels(const Store& store, std::span<const qint64> ids, const Dataset& dataset,
                                                const Work& work = {});

} // namespace rulewright
