#include "core/rules/rule_tokens.h"

#include "core/base/tr.h"

#include <cmath>

namespace rulewright {
namespace {

bool isOperator(QChar letter)
{
    return QStringView(u"<>=≤≥").contains(letter);
}

/// A quote inside the name is doubled. Nothing if the name is not closed.
std::optional<RuleToken> quotedName(QStringView line, int start)
{
    QString name;
    for (int at = start + 1; at < line.size(); ++at) {
        if (line[at] == u'"' && !line.sliced(++at).startsWith(u'"'))
            return RuleToken{RuleToken::Kind::Quoted, name, start, at - start};
        name += line[at];
    }
    return std::nullopt;
}

RuleToken tokenAt(QStringView line, int start)
{
    if (const qsizetype end = line[start] == u'“' ? line.indexOf(u'”', start) : -1;
        end > 0) { // As a word processor types.
        const int length = static_cast<int>(end) + 1 - start;
        return {RuleToken::Kind::Quoted, line.sliced(start + 1, length - 2).toString(), start, length};
    }
    if (line[start] == u',')
        return {RuleToken::Kind::Operator, u","_s, start, 1};
    if (line[start] == u'"') {
        if (const auto name = quotedName(line, start))
            return *name;
    }
    const bool inOperator = isOperator(line[start]);
    int end = start + 1;
    while (end < line.size() && isOperator(line[end]) == inOperator && !line[end].isSpace() && line[end] != u'#')
        ++end;
    return {inOperator ? RuleToken::Kind::Operator : RuleToken::Kind::Word, line.sliced(start, end - start).toString(),
            start, end - start};
}

} // namespace

std::optional<double> RuleToken::number() const
{
    bool isNumber = false;
    const double value = QString(text).replace(u'−', u'-').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::vector<RuleToken> tokenise(QStringView line)
{
    std::vector<RuleToken> tokens;
    int at = 0;
    while (at < line.size() && line[at] != u'#') {
        if (line[at].isSpace())
            ++at;
        else
            at += tokens.emplace_back(tokenAt(line, at)).length;
    }
    const QString comment = line.sliced(at).trimmed().toString();
    tokens.push_back({comment.isEmpty() ? RuleToken::Kind::End : RuleToken::Kind::Comment, comment, at,
                      static_cast<int>(comment.size())});
    return tokens;
}

} // namespace rulewright
