#pragma once

#include "core/advise/overview.h"
#include "core/dataset/split.h"
#include "core/features/meta_features.h"
#include "core/label/label_book.h"
#include "core/workspace/store.h"

namespace rulewright {

/// A dataset never changes. An edit makes a new one, so jobs can go on with the old.
struct OpenDataset {
    qint64 id = 0; ///< In its workspace file.
    QString checksum; ///< Of its texts and labels.
    Dataset data;
    std::optional<Overview> overview; ///< Nothing if labels have changed since it was made.
    std::optional<LabelBook> book; ///< If its labels were ever changed.
};

using DatasetPointer = std::shared_ptr<const OpenDataset>;

/// It is on disk when this returns. Throws an Error unless the dataset has classes to tell apart, or documents to
/// label.
[[nodiscard]] DatasetPointer storeDataset(Store& store, Dataset dataset, const Work& work = {}, qint64 replaced = 0);
[[nodiscard]] std::vector<DatasetPointer> loadDatasets(const Store& store, const Work& work = {});

/// As the book has it now. Nothing is stored, since the changes were.
[[nodiscard]] DatasetPointer withLabels(const OpenDataset& dataset, const LabelBook& book);

/// The meta-features of the fitting part, from the workspace if it has them for these documents, split and version.
/// `fitting` gives that part's corpus, and is called only if they must be measured.
[[nodiscard]] FeatureValues cachedFeatures(Store& store, const OpenDataset& dataset, std::uint64_t seed,
                                           HeldOutRows rows,
                                           const std::function<std::shared_ptr<const Corpus>()>& fitting,
                                           const Work& work);

} // namespace rulewright
