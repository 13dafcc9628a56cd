#pragma once

#include "core/base/error.h"
#include "core/pool/recipe.h"
#include "core/rules/rule_set.h"

#include <QHash>

#include <optional>

namespace rulewright {

/// The names that rules may use. Where a list is absent, any name will do.
struct RuleNames {
    std::optional<QStringList> features;
    std::optional<QStringList> methods;
    QString owner; ///< Who knows these names, such as "the table".
    QHash<QString, QString> definitions; ///< Of the users' recipes among the methods.
    bool areOfTextRules = false; ///< Then the features are the text and the columns, and the methods are classes.
    bool allowsSchedules = true; ///< And a presolver.
    bool allowsRatios = true;
    bool allowsVoters = true;

    /// For where one feature is compared at a time, and one rule picks one method.
    [[nodiscard]] RuleNames plain() const
    {
        return {features, methods, owner, definitions, areOfTextRules, false, false, false};
    }
};

struct TextPlace {
    int line = 1;
    int column = 0;
    int length = 0;
};

class RuleSyntaxError : public Error {
public:
    RuleSyntaxError(const QString& file, TextPlace where, const QString& why)
        : Error(file, where.line, why)
        , place(where)
        , cause(why)
    {
    }

    TextPlace place;
    QString cause;
};

/// Letter case does not matter: names take the spelling that `names` has. `file` is only for messages.
[[nodiscard]] RuleSet parseRules(const QString& text, const RuleNames& names = {}, const QString& file = {});
[[nodiscard]] RuleSet readRules(const QString& path, const RuleNames& names = {});
/// The recipes of a file that need not have any rule.
[[nodiscard]] Recipes readRecipes(const QString& path);
[[nodiscard]] Recipes recipesIn(const RuleSet& rules);
/// One of the set's own, or else a shipped one. Throws an Error if there is none.
[[nodiscard]] Recipe recipeNamed(const QString& name, const RuleSet& rules);
/// Without parsing it. Its lines end in line feeds.
[[nodiscard]] QString readRuleText(const QString& path);
[[nodiscard]] QString thesisRulesPath();

/// These give text that parses back to the same value. A rule's text leaves its comments out.
[[nodiscard]] QString toText(const RuleSet& rules);
[[nodiscard]] QString toText(const Rule& rule);
[[nodiscard]] QString toText(const Condition& condition);
[[nodiscard]] QString toText(const std::vector<TimeSlice>& slices);
/// What follows “then” or “else”.
[[nodiscard]] QString pickAsText(const Rule& rule);
/// What precedes the comparison.
[[nodiscard]] QString subjectAsText(const Condition& condition);
[[nodiscard]] QString toComment(const FeatureRange& range);
[[nodiscard]] QString inQuotes(QString text);
/// In quotes if it holds a space or a character of the rule language.
[[nodiscard]] QString nameAsText(const QString& name);

struct Completion {
    QString typed; ///< The start of the word at the cursor.
    QStringList words; ///< All that may stand there.
};

/// `line` reaches up to the cursor.
[[nodiscard]] Completion completionAt(const QString& line, const RuleNames& names);

/// From the `# range FEATURE MIN MAX` comments.
[[nodiscard]] std::vector<FeatureRange> rangesOf(const RuleSet& rules);

} // namespace rulewright
