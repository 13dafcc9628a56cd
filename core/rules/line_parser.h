#pragma once

#include "core/rules/rule_text.h"
#include "core/rules/rule_tokens.h"

namespace rulewright {

/// Reads one line of a rule file, and throws RuleSyntaxError. What it is given must outlive it.
class LineParser {
public:
    LineParser(QStringView line, int number, const RuleNames& names, const QString& file);

    [[nodiscard]] bool atEnd() const { return m_next + 1 == m_tokens.size(); }
    [[nodiscard]] QString comment() const { return m_tokens.back().text; }
    [[nodiscard]] bool definesRecipe() const { return !m_names.areOfTextRules && next().is(u"recipe"); }
    [[nodiscard]] bool definesList() const { return m_names.areOfTextRules && next().is(u"list"); }
    [[nodiscard]] bool presolves() const { return !m_names.areOfTextRules && next().is(u"presolve"); }
    [[nodiscard]] bool startsVoter() const { return !m_names.areOfTextRules && next().is(u"voter"); }

    Presolver presolver();
    void voter();
    RecipeLine recipe(const std::vector<RecipeLine>& earlier);
    WordList list(const std::vector<WordList>& earlier);
    Rule rule(const std::vector<WordList>& lists);

    [[noreturn]] void fail(const QString& cause) const;

private:
    [[nodiscard]] const RuleToken& next() const { return m_tokens[m_next]; }
    bool accept(QStringView keyword);
    bool acceptComma();
    [[noreturn]] void expected(const QString& what) const;

    QString method();
    /// After “for”.
    double seconds();
    void expectEnd() const;
    Condition condition(const std::vector<WordList>& lists);
    TextTest textTest(TextTest::Kind kind, const std::vector<WordList>& lists);
    QString name(const std::optional<QStringList>& valid, const QString& what, const QString& unknownName);

    QStringView m_text;
    const std::vector<RuleToken> m_tokens;
    std::size_t m_next = 0;
    const int m_line;
    const RuleNames& m_names;
    const QString& m_file;
};

} // namespace rulewright
