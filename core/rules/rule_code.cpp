#include "core/rules/rule_code.h"

#include "core/base/numbers.h"
#include "core/rules/rule_text.h"

namespace rulewright {
namespace {

using Voter = std::vector<Rule>;

std::vector<Voter> votersOf(const RuleSet& rules)
{
    std::vector<Voter> voters = rules.voters;
    voters.insert(voters.begin(), rules.rules);
    return voters;
}

/// As both Python and C++ read it.
QString literalOf(const QString& text)
{
    QString literal;
    for (const QChar letter : text) {
        const bool isSpecial = letter < u' ' || letter == u'"' || letter == u'\\' || letter == u'?';
        literal += isSpecial ? u"\\%1"_s.arg(int{letter.unicode()}, 3, 8, QChar(u'0')) : letter;
    }
    return u'"' + literal + u'"';
}

/// Always in floating point, since a whole number may be too long for an integer.
QString realOf(double number)
{
    const QString text = exactNumber(number);
    return text.contains(u'.') || text.contains(u'e') ? text : text + u".0"_s;
}

/// The forms in which one language differs from the others.
struct Syntax {
    QString (*value)(const QString& feature);
    QString ratio;
    QString conjunction;
    QString slice;
    QString noLimit;
    QString list;

    [[nodiscard]] QString testOf(const Rule& rule) const
    {
        QStringList tests;
        for (const Condition& condition : rule.conditions) {
            const QString subject = condition.divisor.isEmpty()
                ? value(condition.feature)
                : ratio.arg(value(condition.feature), value(condition.divisor));
            tests.append(u"%1 %2 %3"_s.arg(subject, symbolOf(condition.comparison), realOf(condition.threshold)));
        }
        return tests.join(conjunction);
    }

    [[nodiscard]] QString scheduleOf(const std::vector<TimeSlice>& slices, const QString& last = {}) const
    {
        QStringList parts;
        for (const auto& [method, seconds] : slices)
            parts.append(slice.arg(literalOf(method), realOf(seconds)));
        if (!last.isEmpty())
            parts.append(slice.arg(literalOf(last), noLimit));
        return list.arg(parts.join(u", "_s));
    }

    [[nodiscard]] QString pickOf(const Rule& rule, bool asSchedule) const
    {
        return asSchedule ? scheduleOf(rule.lead, rule.method) : literalOf(rule.method);
    }
};

QString lookUp(const QString& feature)
{
    return u"value(features, %1)"_s.arg(literalOf(feature));
}

QString asPython(const RuleSet& rules)
{
    const Syntax python{lookUp, u"ratio(%1, %2)"_s, u" and "_s, u"(%1, %2)"_s, u"None"_s, u"[%1]"_s};
    const bool schedules = rules.hasSchedules();
    QString code = uR"("""Rules from Rulewright. choose() takes a mapping from the features' names to their values."""

from math import nan
)"_s;
    if (schedules)
        code += u"\n# It runs first. The last solver of a choice gets the time that is left.\nPRESOLVER = %1\n"_s.arg(
            python.scheduleOf(rules.presolver.slices));
    code += uR"(

def value(features, name):
    found = features.get(name)
    return nan if found is None else float(found)


def ratio(dividend, divisor):
    return dividend / divisor if divisor else nan
)"_s;
    QStringList names;
    for (const Voter& voter : votersOf(rules)) {
        names.append(rules.voters.empty() ? u"choose"_s : u"voter_%1"_s.arg(names.size() + 1));
        code += u"\n\ndef %1(features):\n"_s.arg(names.back());
        for (const Rule& rule : voter) {
            code += rule.conditions.empty() ? QString() : u"    if %1:\n    "_s.arg(python.testOf(rule));
            code += u"    return %1\n"_s.arg(python.pickOf(rule, schedules));
        }
    }
    if (!rules.voters.empty())
        code +=
            u"\n\ndef choose(features):\n    picks = [voter(features) for voter in (%1)]\n    return max(picks, key=picks.count)\n"_s
                .arg(names.join(u", "_s));
    return code;
}

QString asCpp(const RuleSet& rules)
{
    const Syntax cpp{lookUp, u"ratio(%1, %2)"_s, u" && "_s, u"Slice(%1, %2)"_s, u"INFINITY"_s, u"{%1}"_s};
    const bool schedules = rules.hasSchedules();
    QString code = uR"(// Rules from Rulewright. choose() takes the features' values by their names.
#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <vector>

namespace rules {

using Features = std::map<std::string, double>;
)"_s;
    code += schedules ? uR"(using Slice = std::pair<std::string, double>; // A solver, and its seconds.
using Pick = std::vector<Slice>;

// It runs first. The last solver of a choice gets the time that is left.
inline const Pick presolver%1;
)"_s.arg(cpp.scheduleOf(rules.presolver.slices))
                      : u"using Pick = std::string;\n"_s;
    code += uR"(
inline double value(const Features& features, const std::string& name)
{
    const auto found = features.find(name);
    return found == features.end() ? NAN : found->second;
}

inline double ratio(double dividend, double divisor)
{
    return divisor == 0 ? NAN : dividend / divisor;
}
)"_s;
    QStringList calls;
    for (const Voter& voter : votersOf(rules)) {
        const QString name = rules.voters.empty() ? u"choose"_s : u"voter%1"_s.arg(calls.size() + 1);
        calls.append(name + u"(features)"_s);
        code += u"\ninline Pick %1([[maybe_unused]] const Features& features)\n{\n"_s.arg(name);
        for (const Rule& rule : voter) {
            code += rule.conditions.empty() ? QString() : u"    if (%1)\n    "_s.arg(cpp.testOf(rule));
            code += u"    return %1;\n"_s.arg(cpp.pickOf(rule, schedules));
        }
        code += u"}\n"_s;
    }
    if (!rules.voters.empty()) {
        code += uR"(
inline Pick choose(const Features& features)
{
    const std::vector<Pick> picks{%1};
    return *std::max_element(picks.begin(), picks.end(), [&](const Pick& one, const Pick& other) {
        return std::count(picks.begin(), picks.end(), one) < std::count(picks.begin(), picks.end(), other);
    });
}
)"_s.arg(calls.join(u", "_s));
    }
    return code + u"\n} // namespace rules\n"_s;
}

QString asSql(const RuleSet& rules)
{
    const auto column = [](const QString& feature) -> QString { return u"instances."_s + inQuotes(feature); };
    const auto text = [](QString value) -> QString { return u'\'' + value.replace(u'\'', u"''"_s) + u'\''; };
    const Syntax sql{column, u"CAST(%1 AS DOUBLE PRECISION) / NULLIF(%2, 0)"_s, u" AND "_s};
    const bool schedules = rules.hasSchedules();
    QStringList picks;
    for (const Voter& voter : votersOf(rules)) {
        QString branches;
        for (const Rule& rule : voter) {
            const QString pick = text(schedules ? pickAsText(rule) : rule.method);
            if (!rule.conditions.empty())
                branches += u"\n        WHEN %1 THEN %2"_s.arg(sql.testOf(rule), pick);
            else
                picks.append(branches.isEmpty() ? pick : u"CASE%1\n        ELSE %2\n    END"_s.arg(branches, pick));
        }
    }
    QString choice = picks.front();
    if (picks.size() > 1) {
        for (int voter = 0; voter < picks.size(); ++voter)
            picks[voter] = u"SELECT %1 AS voter, %2 AS pick"_s.arg(QString::number(voter + 1), picks[voter]);
        choice =
            u"(SELECT pick FROM (\n    %1\n    ) AS votes GROUP BY pick ORDER BY COUNT(*) DESC, MIN(voter) LIMIT 1)"_s
                .arg(picks.join(u"\n    UNION ALL "_s));
    }
    const QString presolver =
        schedules ? u"    %1 AS presolver,\n"_s.arg(text(toText(rules.presolver.slices))) : QString();
    return u"-- Rules from Rulewright, for a table with a column for each feature. NULL is unknown.\n"
           "SELECT instances.*,\n%1    %2 AS choice\nFROM instances;\n"_s.arg(presolver, choice);
}

} // namespace

QStringList codeLanguageIds()
{
    return {u"python"_s, u"cpp"_s, u"sql"_s};
}

QString toCode(const RuleSet& rules, CodeLanguage language)
{
    return std::array{asPython, asCpp, asSql}[static_cast<int>(language)](rules);
}

} // namespace rulewright
