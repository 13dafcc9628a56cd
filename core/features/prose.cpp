#include "core/base/numbers.h"
#include "core/features/language.h"
#include "core/features/meta_features.h"
#include "core/text/lexicon.h"
#include "core/text/syllables.h"
#include "core/text/tokens.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <array>

namespace rulewright {
namespace {

struct Prose {
    Vocabulary spellings;
    std::vector<int> uses;
    double words = 0.0;
    double sentences = 0.0;

    /// A sentence ends with its text, or at a stop that no word follows at once, as one does in "example.org".
    void read(const std::string& text)
    {
        constexpr std::array<std::string_view, 7> stops{".", "!", "?", "…", "。", "！", "？"};
        bool inSentence = false;
        const char* afterStop = nullptr;
        forEachToken(text, [&](std::string_view token, TokenKind kind) {
            if (kind == TokenKind::Symbol) {
                if (std::ranges::count(stops, token) > 0)
                    afterStop = token.size() == 1 ? token.data() + 1 : token.data();
                return;
            }
            inSentence = inSentence && (afterStop == nullptr || afterStop == token.data());
            afterStop = nullptr;
            sentences += std::exchange(inSentence, true) ? 0 : 1;
            const int spelling = spellings.add(token);
            uses.resize(spellings.size());
            ++uses[spelling];
            ++words;
        });
    }
};

std::vector<double> measureProse(const Corpus& corpus, const Work& work)
{
    constexpr std::size_t enoughBytes = 1 << 20;
    const Texts sample = sampleOfTexts(corpus.dataset.texts, enoughBytes, Random(0));
    Prose prose;
    for (int text = 0; text < sample.size(); ++text)
        prose.read(withoutHtml(sample[text]));
    const double sentenceLength = prose.words / prose.sentences;
    if (!isEnglish(corpus.dataset.texts))
        return {sentenceLength, unknown, unknown, unknown};

    double syllables = 0.0;
    double misspelled = 0.0;
    for (int spelling = 0; spelling < prose.spellings.size(); ++spelling) {
        work.checkpoint();
        syllables += prose.uses[spelling] * syllableCount(lowerCase(prose.spellings[spelling]));
        misspelled += isSpelledRight(prose.spellings[spelling]) ? 0 : prose.uses[spelling];
    }
    const double wordLength = syllables / prose.words;
    return {sentenceLength, 206.835 - 1.015 * sentenceLength - 84.6 * wordLength,
            0.39 * sentenceLength + 11.8 * wordLength - 15.59, misspelled / prose.words};
}

} // namespace

FeatureGroup proseFeatures()
{
    return {{
                {u"mls"_s, Tr::tr("words per sentence")},
                {u"fleschEase"_s, Tr::tr("Flesch reading ease"), Tr::tr("Higher is easier to read. English only.")},
                {u"fleschGrade"_s, Tr::tr("Flesch–Kincaid grade"),
                 Tr::tr("The years of school that a reader needs. English only.")},
                {u"misspelled"_s, Tr::tr("share of misspelled words"),
                 Tr::tr("By an American dictionary, which also rejects names in lower case. English only.")},
            },
            measureProse,
            FeatureSet::Ehhr};
}

} // namespace rulewright
