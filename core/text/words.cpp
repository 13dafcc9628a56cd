#include "core/text/words.h"

#include "core/base/files.h"
#include "core/base/texts.h"
#include "core/base/vocabulary.h"
#include "core/text/unicode.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>

namespace rulewright {
namespace {

constexpr int shortestWord = 3;
constexpr int longestWord = 30;

using WordSink = std::function<void(std::string_view)>;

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
            const int length = isAscii(text[at]) ? 0 : letterLength(text, at);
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
    static const Vocabulary stopWords = [] {
        Vocabulary words;
        for (const QByteArray& listed : readBytes(u":/rulewright/stop-words.txt"_s).simplified().split(' '))
            words.add(listed.toStdString());
        return words;
    }();
    return stopWords.find(word) != Vocabulary::absent;
}

} // namespace rulewright
