#pragma once

#include "core/base/work.h"
#include "core/dataset/dataset.h"
#include "core/rules/rule_text.h"
#include "core/rules/text_pattern.h"

namespace rulewright {

/// The text, the other columns, and the classes that the dataset has or lists.
[[nodiscard]] RuleNames textRuleNames(const Dataset& dataset);
[[nodiscard]] RuleNames textRuleNames(const QStringList& columns, const QStringList& classes);

/// For each document, the places of the rules that claim it.
using Claims = std::vector<std::vector<int>>;

/// Rules that label a document by its words and columns, ready to be applied.
class TextRules {
public:
    TextRules() = default;
    explicit TextRules(RuleSet rules);
    /// Those of the dataset's scheme.
    [[nodiscard]] static TextRules of(const Dataset& dataset);

    [[nodiscard]] const RuleSet& set() const { return m_set; }
    [[nodiscard]] int size() const { return m_set.size(); }
    [[nodiscard]] const QString& classOf(int rule) const { return m_set.rules[rule].method; }
    /// Those that they look at.
    [[nodiscard]] QStringList columns() const;

    /// With one label on a document the first rule that holds claims it, and with several all do.
    [[nodiscard]] Claims claims(const Documents& documents, bool isMultiLabel, const Work& work = {}) const;

private:
    [[nodiscard]] bool holds(int rule, std::string_view text, const Documents& documents, int document) const;

    RuleSet m_set;
    std::vector<std::vector<std::optional<TextPattern>>> m_patterns; ///< Of each rule's conditions.
};

/// Marks each rule that `earlier` lacks with “# seen”.
[[nodiscard]] RuleSet withNewRulesSeen(RuleSet rules, const RuleSet& earlier);

} // namespace rulewright
