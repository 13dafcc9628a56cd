#pragma once

#include "core/encode/word_piece.h"

#include <QStringList>

namespace rulewright {

enum class Pooling { FirstToken, Mean };

/// What a Hugging Face model folder says of a BERT or DistilBERT model. Reading it leaves the weights on disk.
struct EncoderFolder {
    /// Throws an Error if the folder holds no model that Rulewright can run.
    explicit EncoderFolder(const QString& folder);

    /// The files that matter, by their paths in the folder.
    [[nodiscard]] static QStringList requiredFiles();
    [[nodiscard]] static QStringList optionalFiles();
    /// Throws an Error unless this content of config.json describes a model that Rulewright can run.
    static void checkArchitecture(const QByteArray& config, const QString& path);

    [[nodiscard]] QString weightsPath() const;
    [[nodiscard]] WordPiece tokeniser() const;

    QString path;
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
    Pooling pooling = Pooling::FirstToken;
    bool unitLength = false;
    /// Tells encoders apart, by their settings, their vocabulary and a sample of their weights.
    QString fingerprint;
};

} // namespace rulewright
