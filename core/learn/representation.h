#pragma once

#include "core/base/settings.h"
#include "core/encode/sentence_vectors.h"
#include "core/learn/classifier.h"
#include "core/learn/workload.h"
#include "core/text/corpus.h"

namespace rulewright {

/// A way to turn texts into rows. Methods that read the same one share the work.
struct Representation {
    QByteArray id; ///< In model files.
    std::function<Vectorised(const Corpus& corpus, const Settings& settings, const Work& work)> fit;
    std::function<std::shared_ptr<const Vectoriser>(const Record& saved)> load;
    /// From the lengths of the texts alone.
    std::function<Workload(const Dataset& dataset, const Settings& settings)> foresee;
    QString ownEncoder; ///< What it uses unless the settings name another. Empty if it needs none.
    Pass pass; ///< Of that encoder.

    /// Of the time that reading and fitting take together, for progress bars.
    [[nodiscard]] double readingShare() const { return ownEncoder.isEmpty() ? 0.2 : 0.9; }
    /// Whether it needs no encoder, or the settings name one, or its own is installed.
    [[nodiscard]] bool isAvailable(const Settings& settings) const;
    [[nodiscard]] QString encoderIn(const Settings& settings) const
    {
        return settings.encoder.isEmpty() || ownEncoder.isEmpty() ? ownEncoder : settings.encoder;
    }
};

/// What the vectoriser of columnTfidf() transforms: each document's cells, one on a line.
[[nodiscard]] Texts cellsAsTexts(const Documents& documents, const QStringList& columns);

// The default, thesisTfidf(), is declared with Method.
[[nodiscard]] const Representation& lemmaTfidf();
[[nodiscard]] const Representation& bertVectors();
[[nodiscard]] const Representation& pairTfidf();
[[nodiscard]] const Representation& characterTfidf();
[[nodiscard]] const Representation& columnTfidf();
[[nodiscard]] const Representation& sentenceVectors();

/// Whether the documents without a label count for the mean and the spread of an encoder's vectors.
enum class Unlabelled { Ignored, Counted };
[[nodiscard]] Representation layerVectors(const QByteArray& id, const QString& ownEncoder, const VectorLayout& layout,
                                          Unlabelled unlabelled);

} // namespace rulewright
