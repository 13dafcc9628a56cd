#include "core/text/terms.h"

#include "core/text/lexicon.h"
#include "core/text/tokens.h"
#include "core/text/unicode.h"
#include "core/text/words.h"

#include <algorithm>
#include <vector>

namespace rulewright {
namespace {

void keepUnlessStopWord(std::string_view word, const TermSink& take)
{
    if (!isStopWord(word))
        take(word);
}

void cutContentWords(std::string_view text, const TermSink& take)
{
    forEachToken(lowerCase(withoutHtml(text)), [&](std::string_view token, TokenKind kind) {
        // What follows an apostrophe is a clitic in English.
        const std::string_view stem = token.substr(0, std::min(token.find('\''), token.find("’")));
        if (kind == TokenKind::Word && !isStopWord(stem))
            take(stem);
    });
}

void lemmatise(std::string_view word, const TermSink& take)
{
    take(lookUp(word).lemma);
}

void cutTokensAndPairs(std::string_view text, const TermSink& take)
{
    std::string pair = " "; // The first and last token also pair with the edge of the text.
    forEachToken(lowerCase(text), [&](std::string_view token, TokenKind) {
        take(token);
        take(pair.append(token));
        pair.assign(token).push_back(' ');
    });
    if (pair.size() > 1)
        take(pair);
}

void cutCells(std::string_view text, const TermSink& take)
{
    for (int column = 0; const QByteArray& cell : QByteArray::fromStdString(lowerCase(text)).split('\n')) {
        const std::string mark = std::to_string(column++);
        if (!cell.isEmpty())
            take(mark + '=' + cell.toStdString());
        forEachToken(cell.toStdString(),
                     [&](std::string_view token, TokenKind) { take(mark + ':' + std::string(token)); });
    }
}

void keepAsItIs(std::string_view piece, const TermSink& take)
{
    take(piece);
}

void cutAtSpaces(std::string_view text, const TermSink& take)
{
    const std::string lower = lowerCase(text);
    for (std::size_t begin = 0, end = 0; end <= lower.size(); ++end) {
        if (end < lower.size() && static_cast<unsigned char>(lower[end]) > ' ')
            continue;
        if (end > begin)
            take(std::string_view(lower).substr(begin, end - begin));
        begin = end + 1;
    }
}

void expandIntoRuns(std::string_view piece, const TermSink& take)
{
    constexpr int longest = 5;
    const std::string padded = ' ' + std::string(piece) + ' ';
    const auto next = [&](std::size_t at) { return at + (isAscii(padded[at]) ? 1 : characterAt(padded, at).bytes); };
    for (std::size_t begin = 0; begin < padded.size(); begin = next(begin)) {
        std::size_t end = next(begin);
        // One ideograph or emoji says as much as several letters.
        if (end - begin > 2)
            take({padded.data() + begin, end - begin});
        for (int length = 2; length <= longest && end < padded.size(); ++length) {
            end = next(end);
            take({padded.data() + begin, end - begin});
        }
    }
}

double evidenceOfTokens(std::string_view term)
{
    return meaningfulCharacters(term) > 0 ? 1.0 : 0.0;
}

/// Any two texts share short runs of letters, and an ending such as “tion” gives three longer ones. A whole piece
/// counts even if it is punctuation, as “:)” is.
double evidenceOfRun(std::string_view run)
{
    constexpr int longRun = 4;
    const auto length = std::ranges::count_if(run, startsCharacter);
    const bool isWholePiece = length >= longRun && run.front() == ' ' && run.back() == ' ';
    const bool isOfCode = length >= longRun - 1 && run.find_first_of("0123456789") != std::string_view::npos;
    if (isWholePiece || isOfCode || isWordAlone(characterAt(run, 0).code))
        return 1.0;
    return length >= longRun && meaningfulCharacters(run) > 0 ? 0.25 : 0.0;
}

} // namespace

const Terms thesisWords{"thesis-words", forEachWord, keepUnlessStopWord};
const Terms lemmas{"lemmas", cutContentWords, lemmatise};
const Terms wordsAndPairs{"tokens-and-pairs", cutTokensAndPairs, keepAsItIs, true, 2, evidenceOfTokens};
const Terms characterRuns{"runs-of-2-to-5", cutAtSpaces, expandIntoRuns, true, 2, evidenceOfRun};
const Terms cellsAndTheirWords{"cells-and-their-words", cutCells, keepAsItIs, true, 2};

const Terms* findTerms(const QString& id)
{
    for (const Terms* terms : {&thesisWords, &lemmas, &wordsAndPairs, &characterRuns, &cellsAndTheirWords}) {
        if (id == QLatin1StringView(terms->id))
            return terms;
    }
    return nullptr;
}

Texts spellOut(const Terms& terms, const Texts& texts)
{
    Texts spelled;
    std::string line;
    const TermSink append = [&](std::string_view term) { line.append(term).push_back(' '); };
    for (int text = 0; text < texts.size(); ++text) {
        line.clear();
        terms.cut(texts[text], [&](std::string_view piece) { terms.expand(piece, append); });
        spelled.append(line);
    }
    return spelled;
}

} // namespace rulewright
