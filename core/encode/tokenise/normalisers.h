#pragma once

#include <QByteArray>
#include <QString>
#include <functional>
#include <string>

namespace rulewright {

/// One step of what a tokeniser does to a text before it cuts it.
using Normaliser = std::function<std::string(std::string_view text)>;

/// toQString() would drop a byte order mark at the start.
[[nodiscard]] QString withEveryCharacter(std::string_view utf8);

/// It also drops control characters.
[[nodiscard]] Normaliser bertNormaliser(bool lowerCase, bool stripAccents);
/// Character by character, so that a final sigma stays a plain one.
[[nodiscard]] Normaliser lowerCaseNormaliser();
[[nodiscard]] Normaliser formNormaliser(QString::NormalizationForm form);
[[nodiscard]] Normaliser replacingNormaliser(const QString& pattern, const QString& replacement);
/// SentencePiece's compiled map of characters. It is applied as Hugging Face does, by graphemes, which SentencePiece's
/// own library does not. Throws std::out_of_range if the map is cut short.
[[nodiscard]] Normaliser mappingNormaliser(const QByteArray& map);

} // namespace rulewright
