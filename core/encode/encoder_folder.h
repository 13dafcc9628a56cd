#pragma once

#include "core/encode/word_piece.h"

#include <QStringList>

namespace rulewright {

enum class Pooling { FirstToken, Mean };

/// How a folder's settings are understood. Models store the number.
enum class Conventions {
    Format1, ///< As for models of that format, which passed over modules, prompts and more.
    SentenceTransformers,
    Ehhr, ///< The same, but a plain BERT gives its [CLS] vector, as in the paper, and not the mean.
};

/// What a Hugging Face model folder says of a BERT or DistilBERT model. Reading it leaves the weights on disk.
struct EncoderFolder {
    /// Throws an Error unless Rulewright can compute what the folder describes.
    explicit EncoderFolder(const QString& folder, Conventions understanding = Conventions::SentenceTransformers);

    /// Throws an Error unless this content of config.json describes a model that Rulewright can run.
    static void checkArchitecture(const QByteArray& config, const QString& path);

    [[nodiscard]] QString weightsPath() const;
    [[nodiscard]] WordPiece tokeniser() const;
    /// Of all that decides the vectors: the settings, the vocabulary and every weight.
    [[nodiscard]] QString fingerprint() const;
    /// What a model of these conventions knows the encoder by.
    [[nodiscard]] QString fingerprintInModels() const;

    QString path;
    QString networkPath; ///< The folder with the weights, which may lie within the other.
    Conventions conventions;
    bool distilled = false;
    int width = 0;
    int innerWidth = 0;
    int layers = 0;
    int heads = 0;
    int pieces = 0;
    int positions = 0;
    int segments = 0;
    float epsilon = 0.0F;
    WordPiece::Options tokenising;
    std::string prompt; ///< It stands before every text.
    bool poolsPrompt = true;
    Pooling pooling = Pooling::Mean;
    bool unitLength = false;
};

} // namespace rulewright
