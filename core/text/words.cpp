#include "core/text/words.h"

#include "core/base/files.h"

#include <QSet>

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <memory>

namespace rulewright {
namespace {

constexpr int shortestWord = 3;
constexpr int longestWord = 30;

using WordSink = std::function<void(std::string_view)>;

bool isAscii(char byte)
{
    return static_cast<unsigned char>(byte) < 0x80;
}

/// The character at `at` and its bytes. In the middle of a character it is U+FFFD.
std::pair<UChar32, int> characterAt(std::string_view text, std::size_t at)
{
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data() + at);
    const auto available = static_cast<int>(std::min<std::size_t>(U8_MAX_LENGTH, text.size() - at));
    int length = 0;
    UChar32 character = 0;
    U8_NEXT_OR_FFFD(bytes, length, available, character);
    return {character, length};
}

/// The bytes of the character at `at` if it belongs to one of ICU's general categories, or else 0.
int lengthIfIn(std::string_view text, std::size_t at, std::uint32_t categories)
{
    const auto [character, length] = characterAt(text, at);
    // A variation selector is a mark, but it only says how to draw an emoji.
    const bool belongs =
        (U_GET_GC_MASK(character) & categories) != 0 && u_hasBinaryProperty(character, UCHAR_VARIATION_SELECTOR) == 0;
    return belongs ? length : 0;
}

int emojiLength(std::string_view text, std::size_t at)
{
    const auto [character, length] = characterAt(text, at);
    return u_hasBinaryProperty(character, UCHAR_EXTENDED_PICTOGRAPHIC) != 0 ? length : 0;
}

bool startsWord(std::string_view text, std::size_t at)
{
    return at < text.size() && (isAscii(text[at]) ? isAsciiLetter(text[at]) : lengthIfIn(text, at, U_GC_L_MASK) > 0);
}

bool isWrittenWithoutSpaces(UChar32 character)
{
    const int breaking = u_getIntPropertyValue(character, UCHAR_LINE_BREAK);
    return breaking == U_LB_IDEOGRAPHIC || breaking == U_LB_COMPLEX_CONTEXT
        || breaking == U_LB_CONDITIONAL_JAPANESE_STARTER;
}

bool holdsUnspacedScript(const icu::UnicodeString& letters)
{
    for (int at = 0; at < letters.length(); at = letters.moveIndex32(at, 1)) {
        if (isWrittenWithoutSpaces(letters.char32At(at)))
            return true;
    }
    return false;
}

void takeIfFitting(const icu::UnicodeString& word, bool unspaced, const WordSink& take)
{
    const int length = word.countChar32();
    if (length <= longestWord && (unspaced || length >= shortestWord)) {
        std::string utf8;
        take(word.toUTF8String(utf8));
    }
}

void takeUnicodeRun(std::string_view run, const WordSink& take)
{
    UErrorCode status = U_ZERO_ERROR;
    auto letters = icu::UnicodeString::fromUTF8(run);
    letters = icu::Normalizer2::getNFCInstance(status)->normalize(letters.toLower(icu::Locale::getRoot()), status);
    if (!holdsUnspacedScript(letters))
        return takeIfFitting(letters, false, take);

    thread_local const std::unique_ptr<icu::BreakIterator> breaks(
        icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
    breaks->setText(letters);
    for (int begin = breaks->first(), end = breaks->next(); end != icu::BreakIterator::DONE;
         begin = std::exchange(end, breaks->next())) {
        const icu::UnicodeString word = letters.tempSubStringBetween(begin, end);
        takeIfFitting(word, holdsUnspacedScript(word), take);
    }
}

void takeAsciiRun(std::string_view run, const WordSink& take)
{
    if (run.size() < shortestWord || run.size() > longestWord)
        return;
    std::array<char, longestWord> word{};
    // This bit lowers a letter, and a hyphen has it already.
    std::ranges::transform(run, word.begin(), [](char letter) { return static_cast<char>(letter | 0x20); });
    take({word.data(), run.size()});
}

/// Stops early once `done` is set.
void scanWords(std::string_view text, const WordSink& take, const bool& done)
{
    bool hasLetters = false;
    for (std::size_t at = 0; at < text.size() && !done;) {
        if (!startsWord(text, at)) {
            ++at;
            continue;
        }
        const std::size_t begin = at;
        bool ascii = true;
        hasLetters = true;
        while (at < text.size()) {
            if (isAsciiLetter(text[at]) || (text[at] == '-' && startsWord(text, at + 1))) {
                ++at;
                continue;
            }
            const int length = isAscii(text[at]) ? 0 : lengthIfIn(text, at, U_GC_L_MASK | U_GC_M_MASK);
            if (length == 0)
                break;
            at += length;
            ascii = false;
        }
        (ascii ? takeAsciiRun : takeUnicodeRun)(text.substr(begin, at - begin), take);
    }
    for (std::size_t at = 0; at < text.size() && !hasLetters; ++at) {
        if (const int length = isAscii(text[at]) ? 0 : emojiLength(text, at); length > 0)
            take(text.substr(at, length));
    }
}

} // namespace

void forEachWord(std::string_view text, const WordSink& take)
{
    scanWords(text, take, false);
}

bool hasUsableWord(std::string_view text)
{
    bool found = false;
    scanWords(
        text, [&](std::string_view word) { found = found || !isStopWord(word); }, found);
    return found;
}

bool isStopWord(std::string_view word)
{
    static const QSet<QByteArray> stopWords = [] {
        const QList<QByteArray> words = readBytes(u":/rulewright/stop-words.txt"_s).simplified().split(' ');
        return QSet<QByteArray>(words.begin(), words.end());
    }();
    return stopWords.contains(QByteArray::fromRawData(word.data(), std::ssize(word)));
}

} // namespace rulewright
