#include "core/rules/rule_effects.h"

#include "core/base/plain_form.h"
#include "core/text/tokens.h"
#include "core/text/unicode.h"
#include "core/text/words.h"

#include <map>
#include <set>

namespace rulewright {
namespace {

bool gives(const QString& className, const QString& label, bool isMultiLabel)
{
    return isMultiLabel ? labelsIn(className, true).contains(label) : className == label;
}

void addClaim(RuleEffect& effect, const QString& label, const Opinions& opinions, int document)
{
    const QString truth = opinions.truth.value(document);
    const QString answer = opinions.answers.value(document);
    const bool isRight = gives(truth, label, opinions.isMultiLabel);
    const bool changes = !answer.isEmpty() && !gives(answer, label, opinions.isMultiLabel);
    ++effect.claimed;
    effect.changed += changes ? 1 : 0;
    if (truth.isEmpty())
        return;
    ++effect.labelled;
    effect.right += isRight ? 1 : 0;
    effect.mended += changes && isRight ? 1 : 0;
    effect.broken += changes && !isRight && (opinions.isMultiLabel || answer == truth) ? 1 : 0;
}

/// Each once, and none of stop words alone.
std::set<std::string> phrasesOf(std::string_view text)
{
    std::set<std::string> phrases;
    std::string last;
    forEachToken(lowerCase(plainForm(text)), [&](std::string_view token, TokenKind kind) {
        const std::string word(kind == TokenKind::Word ? token : std::string_view());
        if (!word.empty() && !isStopWord(word))
            phrases.insert(word);
        if (!word.empty() && !last.empty() && !(isStopWord(word) && isStopWord(last)))
            phrases.insert(last + ' ' + word);
        last = word;
    });
    return phrases;
}

struct PhraseRule {
    std::string phrase;
    QString label;
    std::vector<int> mended;
    RuleEffect effect;
};

constexpr int fewestMended = 3; // Two mistakes share a word by chance.

/// Those of the phrases that several documents share where the model missed the same label.
std::vector<PhraseRule> rulesForMistakes(const Texts& texts, const std::vector<int>& documents,
                                         const Opinions& opinions, const Work& work)
{
    std::map<std::pair<std::string, QString>, std::vector<int>> missed;
    for (const int document : documents) {
        work.checkpoint();
        for (const QString& label : labelsIn(opinions.truth[document], opinions.isMultiLabel)) {
            if (gives(opinions.answers[document], label, opinions.isMultiLabel))
                continue;
            for (const std::string& phrase : phrasesOf(texts[document]))
                missed[{phrase, label}].push_back(document);
        }
    }
    std::vector<PhraseRule> rules;
    for (auto& [key, mended] : missed) {
        if (std::ssize(mended) >= fewestMended)
            rules.push_back({key.first, key.second, std::move(mended)});
    }
    return rules;
}

} // namespace

QString RuleEffect::describe() const
{
    QStringList sentences{Tr::tr("Documents claimed: %L1.").arg(claimed)};
    if (labelled > 0)
        sentences.append(Tr::tr("Right on %L1 of the %L2 that are labelled.").arg(right).arg(labelled));
    if (claimed > 0) {
        sentences.append(Tr::tr("Answers of the model that it changes: %L1, of which %L2 are known to be mended and "
                                "%L3 broken.")
                             .arg(changed)
                             .arg(mended)
                             .arg(broken));
    }
    return sentences.join(u' ');
}

std::vector<RuleEffect> effectsOf(const TextRules& rules, const Claims& claims, const Opinions& opinions)
{
    std::vector<RuleEffect> effects(rules.size());
    for (int document = 0; document < std::ssize(claims); ++document) {
        for (const int rule : claims[document])
            addClaim(effects[rule], rules.classOf(rule), opinions, document);
    }
    return effects;
}

std::vector<float> confidencesOf(const std::vector<RuleEffect>& effects)
{
    std::vector<float> confidences(effects.size());
    std::ranges::transform(effects, confidences.begin(), &RuleEffect::confidence);
    return confidences;
}

std::vector<SuggestedRule> suggestRules(const Texts& texts, const Claims& claims, const Opinions& opinions,
                                        const Work& work)
{
    constexpr std::size_t mostSuggested = 5;
    constexpr double leastPrecision = 0.8;
    std::vector<int> documents;
    for (int document = 0; document < texts.size(); ++document) {
        if (!opinions.truth[document].isEmpty() && !opinions.answers[document].isEmpty() && claims[document].empty())
            documents.push_back(document);
    }
    std::vector<PhraseRule> rules = rulesForMistakes(texts, documents, opinions, work);
    for (const int document : documents) {
        work.checkpoint();
        for (const std::string& phrase : phrasesOf(texts[document])) {
            for (auto rule = std::ranges::lower_bound(rules, phrase, {}, &PhraseRule::phrase);
                 rule != rules.end() && rule->phrase == phrase; ++rule)
                addClaim(rule->effect, rule->label, opinions, document);
        }
    }
    std::ranges::stable_sort(rules, std::greater(),
                             [](const PhraseRule& rule) { return rule.effect.mended - rule.effect.broken; });

    std::vector<SuggestedRule> suggested;
    std::set<int> covered;
    for (const auto& [phrase, label, mended, effect] : rules) {
        const auto fresh = std::ranges::count_if(mended, [&](int document) { return !covered.contains(document); });
        if (suggested.size() == mostSuggested || fresh - effect.broken < fewestMended
            || effect.right < leastPrecision * effect.labelled)
            continue;
        covered.insert(mended.begin(), mended.end());
        const Condition condition{.feature = textSubject, .text = TextTest{.values = {toQString(phrase)}}};
        suggested.push_back({{{condition}, label}, effect.mended, effect.broken});
    }
    return suggested;
}

} // namespace rulewright
