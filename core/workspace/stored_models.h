#pragma once

#include "core/advise/assessment.h"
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
    qint64 datasetId = 0; ///< Of the dataset as it was then, if that is known.
};

struct StoredModel {
    Model model;
    std::optional<Assessment> assessment; ///< Format 1 has none.
};

/// Also keeps which texts the model has seen, and what was predicted for the held-out ones before it saw them.
ModelEntry storeModel(Store& store, qint64 datasetId, const Training& training, const Assessment& assessment,
                      const Work& work = {});
[[nodiscard]] std::vector<ModelEntry> listModels(const Store& store);
[[nodiscard]] StoredModel loadModel(const Store& store, qint64 id);

/// Scores models on the same documents: those of the dataset that people labelled, and that none of them answers from
/// memory. Throws an Error if there are none.
[[nodiscard]] std::vector<Scores> compareModels(const Store& store, std::span<const qint64> ids, const Dataset& dataset,
                                                const Work& work = {});

} // namespace rulewright
