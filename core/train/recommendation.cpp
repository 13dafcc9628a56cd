#include "core/train/recommendation.h"

#include "core/base/numbers.h"
#include "core/base/spelling.h"
#include "core/pool/pool.h"

#include "core/base/audience.h"
#include "core/encode/catalogue.h"
#include <algorithm>

namespace rulewright {
namespace {

QString featureLabel(const QString& id)
{
    return Tr::tr("%1 (%2)").arg(id, describeFeature(id).description);
}

/// Enough digits that two different numbers don't look the same.
int digitsToTellApart(double first, double second)
{
    int digits = 4;
    while (first != second && digits < std::numeric_limits<double>::max_digits10
           && shownNumber(first, digits) == shownNumber(second, digits))
        ++digits;
    return digits;
}

/// Published ranges are cut to a few digits, so a value this close to an end is not outside.
bool liesOutside(double value, const FeatureRange& range)
{
    const double allowance = 0.001;
    return value < range.lowest - allowance * std::abs(range.lowest)
        || value > range.highest + allowance * std::abs(range.highest);
}

QStringList describeAll(const std::vector<ConditionCheck>& checks, bool holding)
{
    QStringList phrases;
    for (const ConditionCheck& check : checks) {
        if (check.holds() == holding)
            phrases.append(check.describe());
    }
    return phrases;
}

/// What it means that a meta-feature is low and that it is high, for those that mean something to a person.
std::optional<std::array<QString, 2>> plainWordsFor(const QString& feature)
{
    const std::array ofClass{Tr::tr("%1 labels a class is few"), Tr::tr("%1 labels a class is plenty")};
    const std::array ofLength{Tr::tr("%1 words a document is short"), Tr::tr("%1 words a document is long")};
    const QHash<QString, std::array<QString, 2>> phrases{
        {u"nDocs"_s, {Tr::tr("%1 documents is few"), Tr::tr("%1 documents is many")}},
        {u"nTops"_s, {Tr::tr("%1 classes is few"), Tr::tr("%1 classes is many")}},
        {u"dptAvg"_s, ofClass},
        {u"dptMed"_s, ofClass},
        {u"wpdAvg"_s, ofLength},
        {u"wpdMed"_s, ofLength},
        {u"classEntropy"_s,
         {Tr::tr("The classes differ much in size, with an evenness of %1"),
          Tr::tr("The classes are of similar size, with an evenness of %1")}},
        {u"englishShare"_s,
         {Tr::tr("The text is not English: its share of English words is %1"),
          Tr::tr("The text is English: its share of English words is %1")}},
    };
    return phrases.contains(feature) ? std::optional(phrases[feature]) : std::nullopt;
}

/// For when every rule is passed over. Each needs less than the one before, and the last is taken whatever it needs.
const Recipe& standIn(const ObstacleOf& obstacleOf)
{
    for (const QString& id : {u"blend-fitted"_s, u"blend-fitted-light"_s, u"blend-fitted-words"_s}) {
        if (!obstacleOf(requireRecipe(id)))
            return requireRecipe(id);
    }
    return requireRecipe(u"words-svm"_s);
}

} // namespace

RuleNames trainableNames()
{
    return RuleNames{measurableFeatureIds(), idsOf(allRecipes()), u"Rulewright"_s}.plain();
}

QString shippedRulesPath(Effort effort)
{
    return effort == Effort::Quick ? u":/rulewright/quick.rules"_s : u":/rulewright/normal.rules"_s;
}

std::optional<Obstacle> lackOfEncoder(const Recipe& recipe, const Settings& settings)
{
    if (recipe.isAvailable(settings))
        return std::nullopt;
    if (settings.encoder == noEncoder) {
        return Obstacle{Obstacle::Lack::Encoder, Tr::tr("It needs a sentence encoder."),
                        Tr::tr("Encoders are switched off. Switch them on to use it.")};
    }
    const QStringList wanted = recipe.encodersIn(settings);
    const QString missing = *std::ranges::find_if_not(wanted, isInstalled);
    return Obstacle{Obstacle::Lack::Encoder, Tr::tr("It needs the encoder %1.").arg(describeDownload(missing)),
                    byAudience(Tr::tr("Get it under File > Encoders, or with “rulewright-cli encoder get %1”."),
                               u"Get it with get_encoder(\"%1\")."_s)
                        .arg(missing.section(u'/', 1)),
                    missing};
}

QString ConditionCheck::describe() const
{
    if (std::isnan(value))
        return Tr::tr("%1 is unknown").arg(featureLabel(condition.feature));
    const bool below = condition.comparison == Comparison::Below;
    const int digits = digitsToTellApart(value, condition.threshold);
    const QString bound = (holds() ? (below ? Tr::tr("below %1") : Tr::tr("above %1"))
                                   : (below ? Tr::tr("not below %1") : Tr::tr("not above %1")))
                              .arg(shownNumber(condition.threshold, digits));
    // 7,000 documents are not few for being under 700,000.
    if (const auto words = plainWordsFor(condition.feature);
        words && (holds() || condition.feature == "englishShare"_L1))
        return Tr::tr("%1 (%2)").arg((*words)[below == holds() ? 0 : 1].arg(shownNumber(value, digits)), bound);
    return Tr::tr("%1 is %2, %3").arg(featureLabel(condition.feature), shownNumber(value, digits), bound);
}

QStringList Recommendation::grounds() const
{
    const RuleCheck& fired = checks.back();
    QStringList sentences;
    if (standsIn())
        sentences.append(Tr::tr("No rule that holds can run here, so %1 stands in.").arg(recipe.id));
    else if (fired.conditions.empty())
        sentences.append(
            Tr::tr("Rule %1 is the final “else”: it picks %2 when no other rule holds.").arg(rule()).arg(fired.method));
    else
        sentences.append(
            Tr::tr("Rule %1 holds, and picks %2: %3.")
                .arg(QString::number(rule()), fired.method, describeAll(fired.conditions, true).join(Tr::tr("; "))));
    return evidence.isEmpty() ? sentences : sentences << evidence;
}

std::vector<int> Recommendation::obstructed() const
{
    std::vector<int> places;
    QStringList remedies;
    for (int index = 0; index < rule(); ++index) {
        const std::optional<Obstacle>& obstacle = checks[index].obstacle;
        if (!obstacle || (obstacle->lack == Obstacle::Lack::Encoder && remedies.contains(obstacle->remedy)))
            continue;
        places.push_back(index);
        remedies.append(obstacle->remedy);
    }
    return places;
}

QStringList Recommendation::passedOver() const
{
    QStringList sentences;
    for (const int index : obstructed()) {
        const RuleCheck& check = checks[index];
        sentences.append(
            Tr::tr("Rule %1 (%2) is passed over. %3 %4")
                .arg(QString::number(index + 1), check.method, check.obstacle->reason, check.obstacle->remedy));
    }
    return sentences;
}

QStringList Recommendation::reasons() const
{
    QStringList sentences = grounds() + passedOver();
    for (int index = 0; index + 1 < rule(); ++index) {
        if (const QStringList failed = describeAll(checks[index].conditions, false); !failed.isEmpty()) {
            sentences.append(Tr::tr("Rule %1 (%2) does not hold: %3.")
                                 .arg(QString::number(index + 1), checks[index].method, failed.join(Tr::tr("; "))));
        }
    }
    return sentences;
}

QStringList suggestedEncoders()
{
    QStringList names;
    for (const Effort effort : {Effort::Normal, Effort::Quick}) {
        for (const Rule& rule : readRules(shippedRulesPath(effort)).rules)
            names += requireRecipe(rule.method).encodersIn({});
    }
    names.removeDuplicates();
    return names;
}

QStringList featuresIn(const RuleSet& rules)
{
    QStringList features;
    for (const Rule& rule : rules.rules)
        std::ranges::transform(rule.conditions, std::back_inserter(features), &Condition::feature);
    std::ranges::transform(rangesOf(rules), std::back_inserter(features), &FeatureRange::feature);
    features.removeDuplicates();
    return features;
}

Recommendation recommend(const RuleSet& rules, const FeatureValues& values, int documents, const ObstacleOf& obstacleOf)
{
    const auto isRatio = [](const Condition& condition) { return !condition.divisor.isEmpty(); };
    if (!rules.voters.empty() || rules.hasSchedules() || std::ranges::any_of(rules.rules, [&](const Rule& rule) {
            return std::ranges::any_of(rule.conditions, isRatio);
        }))
        throw Error(
            Tr::tr("Rules with ratios, schedules or voters can be scored on a table, but cannot choose for training."));
    Recommendation advice{.rules = rules, .documents = documents};
    for (const Rule& rule : rules.rules) {
        RuleCheck& check = advice.checks.emplace_back(RuleCheck{.method = rule.method});
        for (const Condition& condition : rule.conditions) {
            if (!measurableFeatureIds().contains(condition.feature)) {
                throw Error(Tr::tr("The rules use the meta-feature “%1”, which Rulewright cannot compute.")
                                .arg(excerpt(condition.feature)));
            }
            check.conditions.push_back({condition, values.value(condition.feature, unknown)});
        }
        if (!std::ranges::all_of(check.conditions, &ConditionCheck::holds))
            continue;
        advice.recipe = recipeNamed(rule.method, rules);
        check.obstacle = obstacleOf ? obstacleOf(advice.recipe) : std::nullopt;
        if (!check.obstacle)
            break;
    }
    if (advice.standsIn())
        advice.recipe = standIn(obstacleOf);

    for (const FeatureRange& range : rangesOf(rules)) {
        if (const double value = values.value(range.feature, unknown); liesOutside(value, range)) {
            advice.warnings.append(Tr::tr("%1 is %2, outside the range that the rules were learned on (%3 to %4).")
                                       .arg(featureLabel(range.feature), shownNumber(value), shownNumber(range.lowest),
                                            shownNumber(range.highest)));
        }
    }
    return advice;
}

} // namespace rulewright
