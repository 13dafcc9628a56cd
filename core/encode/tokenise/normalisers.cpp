#include "core/encode/tokenise/normalisers.h"
#include "core/text/unicode.h"
#include <QDataStream>
#include <QIODevice>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QTextBoundaryFinder>
#include <optional>
#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

namespace rulewright {
namespace {

bool isIgnored(int code)
{
    const bool isControl = (U_GET_GC_MASK(code) & (U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CO_MASK)) != 0;
    return code == 0xFFFD || (isControl && code != '\t' && code != '\n' && code != '\r');
}

void appendFolded(std::string& text, int code, bool lowerCase, bool stripAccents)
{
    if (code < 0x80)
        return text.push_back(lowerCase ? asciiLowerCase(static_cast<char>(code)) : static_cast<char>(code));
    icu::UnicodeString parts(code);
    UErrorCode status = U_ZERO_ERROR;
    if (stripAccents)
        icu::Normalizer2::getNFDInstance(status)->getDecomposition(code, parts);
    if (lowerCase)
        parts.toLower(icu::Locale::getRoot());
    for (int at = 0; at < parts.length(); at = parts.moveIndex32(at, 1)) {
        if (!stripAccents || u_charType(parts.char32At(at)) != U_NON_SPACING_MARK)
            icu::UnicodeString(parts.char32At(at)).toUTF8String(text);
    }
}

Normaliser forEachCharacter(std::function<void(std::string& result, int code)> append)
{
    return [append = std::move(append)](std::string_view text) {
        std::string result;
        for (std::size_t at = 0; at < text.size();) {
            const auto [code, bytes] = characterAt(text, at);
            append(result, code);
            at += bytes;
        }
        return result;
    };
}

/// The length of a double-array trie, the trie, and the replacements that its leaves point to.
class CharacterMap {
public:
    explicit CharacterMap(const QByteArray& map)
    {
        QDataStream stream(map);
        stream.setByteOrder(QDataStream::LittleEndian);
        quint32 trieBytes = 0;
        stream >> trieBytes;
        if (trieBytes < sizeof(quint32) || trieBytes > stream.device()->bytesAvailable())
            throw std::out_of_range("CharacterMap: cut short");
        m_trie.resize(trieBytes / sizeof(quint32));
        for (quint32& unit : m_trie)
            stream >> unit;
        m_replacements = stream.device()->readAll().toStdString();
    }

    void append(std::string& result, std::string_view grapheme) const
    {
        constexpr std::size_t mostBytesAtOnce = 5;
        if (const auto whole = grapheme.size() <= mostBytesAtOnce ? replacementFor(grapheme) : std::nullopt) {
            result += *whole;
            return;
        }
        for (std::size_t at = 0; at < grapheme.size();) {
            const std::string_view character = grapheme.substr(at, characterAt(grapheme, at).bytes);
            result += replacementFor(character).value_or(character);
            at += character.size();
        }
    }

private:
    /// Of the shortest start of the text that has one.
    [[nodiscard]] std::optional<std::string_view> replacementFor(std::string_view text) const
    {
        const auto unitAt = [this](quint32 node) { return node < m_trie.size() ? m_trie[node] : 0; };
        const auto offsetOf = [](quint32 unit) { return (unit >> 10U) << ((unit & 0x200U) >> 6U); };
        quint32 node = offsetOf(m_trie.front());
        for (const char character : text) {
            const auto byte = static_cast<unsigned char>(character);
            const quint32 unit = unitAt(node ^ byte);
            if (byte == 0 || (unit & 0x800000FFU) != byte)
                break;
            node ^= byte ^ offsetOf(unit);
            if ((unit & 0x100U) != 0)
                return &m_replacements[std::min<std::size_t>(unitAt(node) & 0x7FFFFFFFU, m_replacements.size())];
        }
        return std::nullopt;
    }

    std::vector<quint32> m_trie;
    std::string m_replacements; ///< Each ends in a zero.
};

} // namespace

QString withEveryCharacter(std::string_view utf8)
{
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(QByteArrayView(utf8));
}

Normaliser bertNormaliser(bool lowerCase, bool stripAccents)
{
    return forEachCharacter([=](std::string& result, int code) {
        if (!isIgnored(code))
            appendFolded(result, u_isUWhiteSpace(code) != 0 ? ' ' : code, lowerCase, stripAccents);
    });
}

Normaliser lowerCaseNormaliser()
{
    return forEachCharacter([](std::string& result, int code) { appendFolded(result, code, true, false); });
}

Normaliser formNormaliser(QString::NormalizationForm form)
{
    return [=](std::string_view text) { return withEveryCharacter(text).normalized(form).toStdString(); };
}

Normaliser replacingNormaliser(const QString& pattern, const QString& replacement)
{
    return [=, found = QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption)](
               std::string_view text) { return withEveryCharacter(text).replace(found, replacement).toStdString(); };
}

Normaliser mappingNormaliser(const QByteArray& map)
{
    return [characters = CharacterMap(map)](std::string_view utf8) {
        const QString text = withEveryCharacter(utf8);
        QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text);
        std::string result;
        for (qsizetype start = 0; graphemes.toNextBoundary() > 0; start = graphemes.position())
            characters.append(result, text.sliced(start, graphemes.position() - start).toStdString());
        return result;
    };
}

} // namespace rulewright
