#include "core/advise/recommendation.h"

#include "core/base/numbers.h"
#include "core/base/spelling.h"
#include "core/learn/pool.h"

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

} // namespace

RuleNames trainableNames()
{
    return {featureIds(), idsOf(allMethods()) << fittedBlend().id, u"Rulewright"_s};
}

QString shippedRulesPath(bool withEncoder)
{
    return withEncoder ? u":/rulewright/with-encoder.rules"_s : u":/rulewright/without-encoder.rules"_s;
}

QString ConditionCheck::describe() const
{
    if (std::isnan(value))
        return Tr::tr("%1 is unknown").arg(featureLabel(condition.feature));
    const bool below = condition.comparison == Comparison::Below;
    QString phrase = below ? Tr::tr("%1 is %2, not below %3") : Tr::tr("%1 is %2, not above %3");
    if (holds())
        phrase = below ? Tr::tr("%1 is %2, below %3") : Tr::tr("%1 is %2, above %3");
    const int digits = digitsToTellApart(value, condition.threshold);
    return phrase.arg(featureLabel(condition.feature), shownNumber(value, digits),
                      shownNumber(condition.threshold, digits));
}

QStringList Recommendation::reasons() const
{
    const QString separator = Tr::tr("; ");
    const RuleCheck& fired = checks.back();
    QStringList sentences{
        fired.conditions.empty()
            ? Tr::tr("Rule %1 is the final “else”: it picks %2 when no other rule holds.").arg(rule()).arg(fired.method)
            : Tr::tr("Rule %1 holds, and picks %2: %3.")
                  .arg(QString::number(rule()), fired.method, describeAll(fired.conditions, true).join(separator))};
    for (int index = 0; index + 1 < rule(); ++index) {
        sentences.append(Tr::tr("Rule %1 (%2) does not hold: %3.")
                             .arg(QString::number(index + 1), checks[index].method,
                                  describeAll(checks[index].conditions, false).join(separator)));
    }
    return sentences;
}

Recommendation recommend(const RuleSet& rules, const Corpus& fitting, const Work& work)
{
    QStringList needed;
    for (const Rule& rule : rules.rules) {
        for (const Condition& condition : rule.conditions)
            needed.append(condition.feature);
    }
    for (const FeatureRange& range : rangesOf(rules))
        needed.append(range.feature);
    return recommend(rules, measureFeatures(fitting, work, needed), fitting.weights.rowCount());
}

Recommendation recommend(const RuleSet& rules, const FeatureValues& values, int documents)
{
    Recommendation advice{.documents = documents};
    for (const Rule& rule : rules.rules) {
        RuleCheck& check = advice.checks.emplace_back(RuleCheck{.method = rule.method});
        for (const Condition& condition : rule.conditions) {
            if (!featureIds().contains(condition.feature)) {
                throw Error(Tr::tr("The rules use the meta-feature “%1”, which Rulewright cannot compute.")
                                .arg(excerpt(condition.feature)));
            }
            check.conditions.push_back({condition, values.value(condition.feature, unknown)});
        }
        if (std::ranges::all_of(check.conditions, &ConditionCheck::holds))
            break;
    }
    advice.method = &requireMethod(advice.checks.back().method);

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
