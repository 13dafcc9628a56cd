#include "core/rules/review.h"

#include "core/base/spelling.h"
#include "core/pool/pool.h"
#include "core/rules/comparison.h"

#include <algorithm>
#include <set>

namespace rulewright {
namespace {

std::optional<QString> contradictedFeature(const Rule& rule)
{
    for (const Condition& lower : rule.conditions) {
        for (const Condition& upper : rule.conditions) {
            if (subjectAsText(lower) == subjectAsText(upper) && lower.comparison == Comparison::Above
                && upper.comparison == Comparison::Below && lower.threshold >= upper.threshold)
                return lower.feature;
        }
    }
    return std::nullopt;
}

/// Whether `wider` holds wherever `narrower` does, on any table.
bool covers(const Rule& wider, const Rule& narrower)
{
    return std::ranges::all_of(wider.conditions, [&](const Condition& loose) {
        return std::ranges::any_of(narrower.conditions, [&](const Condition& tight) {
            return subjectAsText(tight) == subjectAsText(loose) && tight.comparison == loose.comparison
                && (tight.threshold == loose.threshold || loose.holds(tight.threshold));
        });
    });
}

bool followsAnEncoder(const RuleSet& rules, int index)
{
    return std::ranges::any_of(std::span(rules.rules).first(index), [](const Rule& earlier) {
        const Recipe* recipe = findRecipe(earlier.method);
        return recipe != nullptr && recipe->needsEncoder();
    });
}

Flaw flawOfIdleRule(const RuleSet& rules, int index, const TableScorer& scorer, std::span<const Choice> choices)
{
    const Rule& rule = rules.rules[index];
    if (const auto feature = contradictedFeature(rule))
        return {Flaw::Kind::Contradictory,
                Tr::tr("Contradictory: no value of %1 meets both its conditions.").arg(excerpt(*feature))};
    if (followsAnEncoder(rules, index))
        return {Flaw::Kind::InReserve, Tr::tr("In reserve: for when a rule above lacks its encoder, or the time.")};
    for (int earlier = 0; earlier < index; ++earlier) {
        if (covers(rules.rules[earlier], rule))
            return {Flaw::Kind::Shadowed, Tr::tr("Shadowed: wherever it holds, rule %1 holds first.").arg(earlier + 1)};
    }
    if (rule.conditions.empty())
        return {Flaw::Kind::Unused, Tr::tr("Unused here: the rules above take every dataset of the table.")};

    const std::vector<Choice> alone = scorer.choose({{rule, rules.rules.back()}});
    std::set<int> takers;
    for (std::size_t row = 0; row < alone.size(); ++row) {
        if (alone[row].rule == 0)
            takers.insert(choices[row].rule + 1);
    }
    if (takers.empty())
        return {Flaw::Kind::Unused, Tr::tr("Unused: it holds for no dataset of the table.")};
    QStringList numbers;
    for (const int taker : takers)
        numbers.append(QString::number(taker));
    return {Flaw::Kind::Shadowed,
            Tr::tr("Shadowed: earlier rules (%1) take all its datasets.").arg(numbers.join(u", "_s))};
}

} // namespace

std::vector<Flaw> findFlaws(const RuleSet& rules, const TableScorer& scorer, std::span<const Choice> choices)
{
    const std::vector<int> claims = claimsOf(rules, choices, scorer.table().rowsOf());
    std::vector<Flaw> flaws(rules.size());
    for (int index = 0; index < rules.size(); ++index) {
        if (claims[index] == 0)
            flaws[index] = flawOfIdleRule(rules, index, scorer, choices);
    }
    return flaws;
}

RuleSet simplified(RuleSet rules, const TableScorer& scorer, const Work& work)
{
    const RuleSet original = rules;
    const std::vector<Choice> decisions = scorer.choose(original);
    const QStringList picksBefore = picksOf(original);
    const auto takeIfAlike = [&](RuleSet shorter) {
        work.checkpoint();
        const QStringList picksNow = picksOf(shorter);
        const bool alike =
            std::ranges::equal(scorer.choose(shorter), decisions, [&](const Choice& now, const Choice& before) {
                return picksNow[now.decider] == picksBefore[before.decider];
            });
        if (alike)
            rules = std::move(shorter);
        return alike;
    };
    const auto stays = [&](int index) {
        return rules.rules[index].isLocked()
            || (followsAnEncoder(rules, index)
                && claimsOf(rules, scorer.choose(rules), scorer.table().rowsOf())[index] == 0);
    };
    // Whole rules go first. Dropping a condition can make another rule needless, so it all repeats.
    for (RuleSet before; before != rules;) {
        before = rules;
        for (int index = rules.size() - 2; index >= 0; --index) {
            RuleSet shorter = rules;
            shorter.rules.erase(shorter.rules.begin() + index);
            if (!stays(index))
                takeIfAlike(std::move(shorter));
        }
        for (int index = 0; index < rules.size(); ++index) {
            for (auto condition = std::ssize(rules.rules[index].conditions) - 1; condition >= 0; --condition) {
                RuleSet shorter = rules;
                std::vector<Condition>& conditions = shorter.rules[index].conditions;
                conditions.erase(conditions.begin() + condition);
                if (conditions.empty()) // It becomes the new `else`.
                    shorter.rules.resize(index + 1);
                const auto locks = [](const RuleSet& set) { return std::ranges::count_if(set.rules, &Rule::isLocked); };
                const bool dropsReserves = shorter.size() < rules.size() && followsAnEncoder(rules, index + 1);
                if (!stays(index) && !dropsReserves && locks(shorter) == locks(rules))
                    takeIfAlike(std::move(shorter));
            }
        }
    }
    return rules;
}

} // namespace rulewright
