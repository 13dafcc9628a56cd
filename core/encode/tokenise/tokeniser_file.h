#pragma once

#include "core/base/error.h"
#include "core/encode/tokenise/tokeniser.h"
#include <QJsonObject>
#include <optional>

namespace rulewright {

/// What a folder's other files say of its tokeniser.
struct TokeniserOptions {
    struct Bert {
        bool lowerCase = true;
        bool stripAccents = true;
        bool isolateIdeographs = true;
    };
    /// BERT's tokeniser classes put these in the place of those in tokenizer.json.
    std::optional<Bert> bert;
    std::optional<bool> addsSpace; ///< RoBERTa's does the same with this.
    bool lowerCaseFirst = false;
};

/// From the content of tokenizer.json. Throws an Error that names any step which Rulewright lacks.
[[nodiscard]] Tokeniser readTokeniser(const QJsonObject& content, const TokeniserOptions& options, const QString& path);
/// From that of vocab.txt, which has a piece on each line.
[[nodiscard]] Tokeniser readBertVocabulary(const QByteArray& content, const TokeniserOptions& options,
                                           const QString& path);
/// Such as [CLS]: the tokens that vocab.txt can have apart from its pieces.
[[nodiscard]] QStringList bertMarkers();

[[nodiscard]] Error cannotFollow(const QString& path, const QString& setting);
/// Each key must be absent, or have its one value.
void requireSettings(const QJsonObject& settings, const QJsonObject& expected, const QString& path);

} // namespace rulewright
