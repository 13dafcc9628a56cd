#include "core/text/words.h"

#include "core/base/files.h"
#include "core/base/texts.h"
#include "core/base/vocabulary.h"
#include "core/text/unicode.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <utility>

namespace rulewright {
namespace {

constexpr int shortestWord = 3;
constexpr int longestWord = 30;

using WordSink = std::function<void(std::string_view)>;

constexpr bool isWordLength(std::size_t letters)
{
    return letters >= shortestWord && letters <= longestWord;
}

/// The bytes of the character at `at` if it goes on with a word, or else 0.
int letterLength(std::string_view text, std::size_t at)
{
    const auto [character, length] = characterAt(text, at);
    return isLetterOrMark(character) ? length : 0;
}

int emojiLength(std::string_view text, std::size_t at)
{
    const auto [character, length] = characterAt(text, at);
    return u_hasBinaryProperty(character, UCHAR_EXTENDED_PICTOGRAPHIC) != 0 ? length : 0;
}

bool startsWord(std::string_view text, std::size_t at)
{
    return at < text.size()
        && (isAscii(text[at]) ? isAsciiLetter(text[at]) : u_isalpha(characterAt(text, at).code) != 0);
}

void takeUnicodeRun(std::string_view run, const WordSink& take)
{
    const auto takeIfFitting = [&](std::string_view word) {
        const auto length = std::ranges::count_if(word, startsCharacter);
        if (length <= longestWord && (length >= shortestWord || holdsUnspacedScript(word)))
            take(word);
    };
    const std::string letters = lowerCase(run);
    if (holdsUnspacedScript(letters))
        forEachUnspacedWord(letters, takeIfFitting);
    else
        takeIfFitting(letters);
}

void takeAsciiRun(std::string_view run, const WordSink& take)
{
    if (!isWordLength(run.size()))
        return;
    std::array<char, longestWord> word{};
    std::ranges::transform(run, word.begin(), asciiLowerCase);
    take({word.data(), run.size()});
}

/// Returns whether the text has a letter. It stops early once `done` is set.
bool scanWords(std::string_view text, const WordSink& take, const bool& done = false)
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
            const int length = isAscii(text[at]) ? 0 : letterLength(text, at);
            if (length == 0)
                break;
            at += length;
            ascii = false;
        }
        (ascii ? takeAsciiRun : takeUnicodeRun)(text.substr(begin, at - begin), take);
    }
    return hasLetters;
}

void scanEmoji(std::string_view text, const WordSink& take)
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (const int length = isAscii(text[at]) ? 0 : emojiLength(text, at); length > 0)
            take(text.substr(at, length));
    }
}

constexpr std::size_t longestPassage = 2048;
constexpr char gap = ' ';
constexpr char doubtful = '?';

/// A letter in lower case, `gap` for a byte that no word can hold, or else `doubtful`.
constexpr char sketchOf(char byte)
{
    const char other = byte == '-' || !isAscii(byte) ? doubtful : gap;
    return isAsciiLetter(byte) ? asciiLowerCase(byte) : other;
}

/// Takes the stretches of plain letters itself, and leaves those with a doubtful byte to scanWords(). It finds the gaps
/// without a branch, since the processor cannot foresee where a word ends.
bool scanPassage(std::string_view passage, const WordSink& take)
{
    // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): only what was written is read, and most texts are short.
    std::array<char, longestPassage> bytes;
    std::array<std::uint16_t, longestPassage + 1> edges;
    // NOLINTEND(cppcoreguidelines-pro-type-member-init)
    std::ranges::transform(passage, bytes.begin(), sketchOf);
    const std::string_view sketch(bytes.data(), passage.size());

    std::size_t edgeCount = 0;
    bool inGap = true;
    for (std::size_t at = 0; at < sketch.size(); ++at) {
        edges[edgeCount] = static_cast<std::uint16_t>(at);
        const bool isGap = sketch[at] == gap;
        edgeCount += static_cast<std::size_t>(std::exchange(inGap, isGap) != isGap);
    }
    edges[edgeCount] = static_cast<std::uint16_t>(sketch.size());

    bool hasLetters = false;
    std::size_t doubt = sketch.find(doubtful);
    for (std::size_t edge = 0; edge < edgeCount; edge += 2) {
        const std::size_t begin = edges[edge];
        const std::size_t length = edges[edge + 1] - begin;
        if (doubt < begin + length) {
            hasLetters |= scanWords(passage.substr(begin, length), take);
            doubt = sketch.find(doubtful, begin + length);
            continue;
        }
        hasLetters = true;
        if (isWordLength(length))
            take({sketch.data() + begin, length});
    }
    return hasLetters;
}

} // namespace

void forEachWord(std::string_view text, const WordSink& take)
{
    constexpr std::size_t usualPassage = longestPassage / 2;
    bool hasLetters = false;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view passage = rest.substr(0, rest.find(' ', usualPassage));
        hasLetters |= passage.size() <= longestPassage ? scanPassage(passage, take) : scanWords(passage, take);
        rest.remove_prefix(passage.size());
    }
    if (!hasLetters)
        scanEmoji(text, take);
}

bool hasUsableWord(std::string_view text)
{
    bool found = false;
    const WordSink check = [&](std::string_view word) { found = found || !isStopWord(word); };
    if (!scanWords(text, check, found))
        scanEmoji(text, check);
    return found;
}

bool isStopWord(std::string_view word)
{
    static const Vocabulary stopWords = [] {
        Vocabulary words;
        for (const QByteArray& listed : readBytes(u":/rulewright/stop-words.txt"_s).simplified().split(' '))
            words.add(listed.toStdString());
        return words;
    }();
    return stopWords.find(word) != Vocabulary::absent;
}

} // namespace rulewright
