#include "core/rules/rule_set.h"

#include <QRegularExpression>

namespace rulewright {
namespace {

const QRegularExpression& lockMark()
{
    static const QRegularExpression mark(u"^#\\s*locked\\s*(?=#|$)"_s, QRegularExpression::CaseInsensitiveOption);
    return mark;
}

} // namespace

QString symbolOf(Comparison comparison)
{
    return comparison == Comparison::Below ? u"<"_s : u">"_s;
}

QStringList textTestKeywords()
{
    return {u"contains"_s, u"matches"_s, u"is"_s};
}

bool Rule::sawLabels() const
{
    static const QRegularExpression mark(uR"(#\s*seen\s*(#|$))"_s, QRegularExpression::CaseInsensitiveOption);
    return comment.contains(mark);
}

bool Rule::isLocked() const
{
    return comment.contains(lockMark());
}

void Rule::setLocked(bool locked)
{
    comment.remove(lockMark());
    if (locked)
        comment = (u"# locked  "_s + comment).trimmed();
}

std::vector<Rule> RuleSet::allRules() const
{
    std::vector<Rule> all = rules;
    for (const std::vector<Rule>& voter : voters)
        all.insert(all.end(), voter.begin(), voter.end());
    return all;
}

void RuleSet::putFirst(const Rule& rule)
{
    rules.insert(rules.begin(), rule);
    for (std::vector<Rule>& voter : voters)
        voter.insert(voter.begin(), rule);
}

int RuleSet::conditionCount() const
{
    int count = 0;
    for (const Rule& rule : allRules())
        count += static_cast<int>(rule.conditions.size());
    return count;
}

bool RuleSet::hasSchedules() const
{
    return !presolver.slices.empty()
        || std::ranges::any_of(allRules(), [](const Rule& rule) { return !rule.lead.empty(); });
}

} // namespace rulewright
