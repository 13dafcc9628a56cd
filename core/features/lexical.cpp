#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/features/language.h"
#include "core/features/meta_features.h"
#include "core/stats/summary.h"
#include "core/text/lexicon.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace rulewright {
namespace {

/// The lemmas of whole documents in random order, until there are enough.
std::vector<Lexeme> sampleOfLexemes(const Texts& texts, Random random)
{
    constexpr std::size_t enough = 5000;
    const std::vector<int> order = random.permutation(texts.size());
    std::vector<Lexeme> tokens;
    for (std::size_t place = 0; place < order.size() && tokens.size() < enough; ++place)
        lemmas.cut(texts[order[place]], [&](std::string_view word) { tokens.push_back(lookUp(word)); });
    return tokens;
}

/// McCarthy and Jarvis (2010), in one direction.
double tokensPerFactor(const std::vector<int>& types)
{
    constexpr double threshold = 0.72;
    std::set<int> seen;
    double factors = 0.0;
    double ratio = 1.0;
    int length = 0;
    for (const int type : types) {
        seen.insert(type);
        ratio = static_cast<double>(seen.size()) / ++length;
        if (ratio <= threshold) {
            ++factors;
            seen.clear();
            length = 0;
            ratio = 1.0;
        }
    }
    factors += (1 - ratio) / (1 - threshold);
    return static_cast<double>(types.size()) / (factors > 0.0 ? factors : 1.0);
}

std::vector<double> measureSample(const std::vector<Lexeme>& sample, bool english)
{
    Vocabulary types;
    std::vector<int> typeOfToken;
    std::vector<int> uses;
    std::array<std::set<int>, 5> typesOfPart;
    std::set<int> lexicalTypes;
    std::set<int> rareTypes;
    double lexical = 0.0;
    double rareLexical = 0.0;
    double characters = 0.0;
    for (const Lexeme& token : sample) {
        const int type = typeOfToken.emplace_back(types.add(token.lemma));
        uses.resize(types.size());
        ++uses[type];
        characters += static_cast<double>(std::ranges::count_if(token.lemma, startsCharacter));
        typesOfPart[static_cast<int>(token.partOfSpeech)].insert(type);
        if (!token.common)
            rareTypes.insert(type);
        if (token.partOfSpeech != PartOfSpeech::None) {
            lexicalTypes.insert(type);
            ++lexical;
            rareLexical += token.common ? 0 : 1;
        }
    }
    const auto tokens = static_cast<double>(sample.size());
    const double typeCount = types.size();
    const double forwards = tokensPerFactor(typeOfToken);
    std::ranges::reverse(typeOfToken);
    const auto englishOnly = [=](auto count, double whole) {
        return english ? static_cast<double>(count) / whole : unknown;
    };
    const auto variation = [&](PartOfSpeech part) {
        return englishOnly(typesOfPart[static_cast<int>(part)].size(), lexical);
    };
    return {typeCount / tokens,
            typeCount < tokens ? std::pow(std::log10(tokens), 2) / std::log10(tokens / typeCount) : unknown,
            static_cast<double>(std::ranges::count(uses, 1)) / tokens,
            (forwards + tokensPerFactor(typeOfToken)) / 2,
            englishOnly(rareLexical, lexical),
            englishOnly(rareTypes.size(), typeCount),
            englishOnly(lexicalTypes.size(), lexical),
            variation(PartOfSpeech::Verb),
            variation(PartOfSpeech::Noun),
            variation(PartOfSpeech::Adjective),
            characters / tokens};
}

std::vector<double> measureLexis(const Corpus& corpus, const Work& work)
{
    constexpr int sampleCount = 10;
    const bool english = isEnglish(corpus.dataset.texts);
    std::vector<std::vector<double>> samples(sampleCount);
    parallelFor(sampleCount, work, [&](int sample) {
        samples[sample] = measureSample(sampleOfLexemes(corpus.dataset.texts, Random(0, sample)), english);
    });
    std::vector<double> means;
    for (std::size_t feature = 0; feature < samples.front().size(); ++feature) {
        std::array<double, sampleCount> values{};
        std::ranges::transform(samples, values.begin(), [=](const auto& sample) { return sample[feature]; });
        means.push_back(meanOf(values));
    }
    return means;
}

} // namespace

FeatureGroup lexicalFeatures()
{
    const QString perLexical = Tr::tr("Over all uses of nouns, verbs, adjectives and adverbs. English only.");
    const QString rare = Tr::tr("Rare means outside WordNet's 2,000 commonest lemmas. English only.");
    return {
        {
            {u"ttr"_s, Tr::tr("distinct words per word"), Tr::tr("The type-token ratio, in samples of 5,000 lemmas.")},
            {u"uber"_s, Tr::tr("Uber index of vocabulary richness"),
             Tr::tr("(log tokens)² / log(tokens / types), which depends less on the sample's length.")},
            {u"hapax"_s, Tr::tr("share of words that are used once")},
            {u"mtld"_s, Tr::tr("words before the vocabulary repeats itself"),
             Tr::tr("The mean length of a run in which distinct words per word fall to 0.72.")},
            {u"ls1"_s, Tr::tr("share of rare words among content words"), rare},
            {u"ls2"_s, Tr::tr("share of rare words among distinct words"), rare},
            {u"lwv"_s, Tr::tr("variety of content words"), perLexical},
            {u"vv2"_s, Tr::tr("variety of verbs"), perLexical},
            {u"nv"_s, Tr::tr("variety of nouns"), perLexical},
            {u"adjv"_s, Tr::tr("variety of adjectives"), perLexical},
            {u"mlws"_s, Tr::tr("characters per word")},
        },
        measureLexis,
        FeatureSet::Ehhr};
}

} // namespace rulewright
