#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace rulewright {

/// A piece of one line of a rule file.
struct RuleToken {
    enum class Kind { Word, Quoted, Operator, Comment, End };

    Kind kind = Kind::End;
    QString text; ///< Without its quotes.
    int column = 0;
    int length = 0;

    [[nodiscard]] bool is(QStringView keyword) const
    {
        return kind == Kind::Word && text.compare(keyword, Qt::CaseInsensitive) == 0;
    }
    [[nodiscard]] bool isKeyword() const { return is(u"if") || is(u"and") || is(u"then") || is(u"else"); }
    [[nodiscard]] std::optional<double> number() const;
    [[nodiscard]] bool endsInComma() const { return kind == Kind::Word && text.endsWith(u','); }
    [[nodiscard]] bool isName() const { return kind == Kind::Quoted || (kind == Kind::Word && !isKeyword()); }
};

/// The last token is the line's comment, or else its end.
[[nodiscard]] std::vector<RuleToken> tokenise(QStringView line);

} // namespace rulewright
