#pragma once

#include "core/encode/architecture.h"
#include "core/encode/tokenise/tokeniser_file.h"

#include <QStringList>

namespace rulewright {

constexpr int mostLayers = 64;
constexpr int mostWindows = 64;

enum class Pooling { FirstToken, Mean };

/// How a folder's settings are understood. Models store the number.
enum class Conventions {
    Format1, ///< As for models of that format, which passed over modules, prompts and more.
    SentenceTransformers,
    Ehhr, ///< The same, but a plain BERT gives its [CLS] vector, as in the paper, and not the mean.
};

/// How much of a text and of an encoder's network is read.
struct Pass {
    int depth = mostLayers; ///< It stops after this many layers.
    int tokens = std::numeric_limits<int>::max(); ///< In a window, unless the encoder takes fewer.
    /// A long text's vector is the mean of so many, spread evenly from its start to its end.
    int windows = 1;
};

/// What a Hugging Face model folder says of an encoder. Reading it leaves the weights on disk.
struct EncoderFolder {
    /// Throws an Error unless Rulewright can compute what the folder describes.
    explicit EncoderFolder(const QString& folder, Conventions understanding = Conventions::SentenceTransformers);

    /// The same pass, within what this encoder has.
    [[nodiscard]] Pass limited(Pass pass) const
    {
        return {std::min(pass.depth, layers), std::min(pass.tokens, mostTokens), pass.windows};
    }
    [[nodiscard]] QString weightsPath() const;
    [[nodiscard]] Tokeniser tokeniser() const;
    /// Of all that decides the vectors: the settings, the vocabulary and every weight.
    [[nodiscard]] QString fingerprint() const;
    /// What a model of these conventions knows the encoder by.
    [[nodiscard]] QString fingerprintInModels() const;

    QString path;
    QString networkPath; ///< The folder with the weights, which may lie within the other.
    Conventions conventions;
    const Architecture* architecture = nullptr;
    int width = 0;
    int innerWidth = 0;
    int layers = 0;
    int heads = 0;
    int pieces = 0;
    int positions = 0;
    int padding = -1; ///< Its token id, if positions count on from that.
    int segments = 0;
    float epsilon = 0.0F;
    bool hasTokeniserFile = false; ///< Otherwise it has a plain vocabulary.
    TokeniserOptions tokenising;
    int mostTokens = 0; ///< With the first and the last.
    std::string prompt; ///< It stands before every text.
    bool poolsPrompt = true;
    Pooling pooling = Pooling::Mean;
    bool unitLength = false;
};

} // namespace rulewright
