#include "core/advise/explanation.h"

#include "core/base/numbers.h"
#include "core/base/spelling.h"
#include "core/text/tokens.h"
#include "core/text/unicode.h"

#include <QLocale>

#include <algorithm>

namespace rulewright {
namespace {

/// The answers to a document, and then to it without each of its words in turn.
class Omissions {
public:
    Omissions(Model model, const Documents& document, const Work& work)
    {
        constexpr std::size_t longestText = 20'000;
        const int mostWords = model.recipe.needsEncoder() ? 80 : 400;
        const std::string_view text = document.texts[0].substr(0, longestText);
        Vocabulary words;
        std::vector<std::vector<std::string_view>> uses;
        forEachToken(text, [&](std::string_view token, TokenKind) {
            const std::string word = lowerCase(token);
            if (words.size() < mostWords || words.find(word) != Vocabulary::absent) {
                const int id = words.add(word);
                uses.resize(words.size());
                uses[id].push_back(token);
            }
        });
        Documents variants = Documents{{""}, document.cells}.select(std::vector<int>(uses.size() + 1));
        variants.texts = {text};
        for (const std::vector<std::string_view>& ofWord : uses) {
            std::string without(text);
            for (const std::string_view use : ofWord)
                without.replace(use.data() - text.data(), use.size(), use.size(), ' ');
            variants.texts.append(without);
            m_words.append(toQString(ofWord.front()));
        }
        model.calibration.knee.reset(); // Above the knee, no word would seem to matter.
        model.textRules = {};
        m_answers = model.answers(variants, model.isMultiLabel() ? Wanted::Probabilities : Wanted::Guesses, work);
    }

    /// With one label on a document, those behind the answer. With several, those behind the given one.
    [[nodiscard]] QStringList strongest(int label, int shown) const
    {
        constexpr double slight = 0.05;
        std::vector<std::pair<double, int>> effects;
        effects.reserve(m_words.size());
        for (int word = 0; word < m_words.size(); ++word)
            effects.emplace_back(support(0, label) - support(word + 1, label), word);
        std::ranges::sort(effects, std::greater());
        QStringList words;
        for (const auto& [effect, word] : effects) {
            if (effect > slight && words.size() < shown)
                words.append(m_words[word]);
        }
        return words;
    }

private:
    [[nodiscard]] double support(int variant, int label) const
    {
        constexpr double changeOfMind = 100.0;
        if (m_answers.isMultiLabel)
            return logOddsOf(m_answers.probabilitiesOf(variant)[label]);
        const Prediction& answer = m_answers.predictions[variant];
        const double sureness = logOddsOf(answer.confidence);
        return answer.label == m_answers.predictions.front().label ? sureness : -changeOfMind - sureness;
    }

    QStringList m_words;
    Answers m_answers;
};

constexpr int wordsForOneLabel = 5;

QString inWords(QStringList words)
{
    for (QString& word : words)
        word = Tr::tr("“%1”").arg(excerpt(word, 20));
    return words.isEmpty() ? Tr::tr("the text as a whole") : QLocale().createSeparatedList(words);
}

} // namespace

QStringList wordsBehind(const Model& model, std::string_view text, const Work& work)
{
    return Omissions(model, {{text}}, work).strongest(0, wordsForOneLabel);
}

QString explainAnswer(const Model& model, const Documents& document, const Work& work, std::optional<float> confidence)
{
    constexpr int wordsForEachOfSeveral = 3;
    const Answers answer = model.answers(document, confidence ? Wanted::Guesses : Wanted::Answers, work);
    if (!answer.predictions.front().hasLabel())
        return Tr::tr("The model knows nothing in this text.");
    const QString sureness = shownFixed(confidence.value_or(answer.predictions.front().confidence), 2);
    const std::vector<int> claims = model.textRules.claims(document, model.isMultiLabel()).front();
    std::optional<Omissions> omissions;
    const auto groundsFor = [&](const QString& label, int words) {
        const auto rule = std::ranges::find(claims, label, [&](int each) { return model.textRules.classOf(each); });
        if (rule != claims.end())
            return Tr::tr("the text rule “%1”").arg(excerpt(toText(model.textRules.set().rules[*rule]), 100));
        if (!omissions)
            omissions.emplace(model, document, work);
        return inWords(omissions->strongest(static_cast<int>(model.classes.indexOf(label)), words));
    };
    if (!model.isMultiLabel()) {
        return Tr::tr("%1, with a confidence of %2, because of %3.")
            .arg(excerpt(answer.labelOf(0)), sureness, groundsFor(answer.labelOf(0), wordsForOneLabel));
    }
    QStringList sentences;
    for (const QString& label : labelsIn(answer.labelOf(0), true))
        sentences.append(Tr::tr("%1, because of %2.").arg(excerpt(label), groundsFor(label, wordsForEachOfSeveral)));
    if (sentences.isEmpty())
        sentences.append(Tr::tr("No label fits."));
    return (sentences << Tr::tr("The confidence in all of this is %1.").arg(sureness)).join(u' ');
}

} // namespace rulewright
