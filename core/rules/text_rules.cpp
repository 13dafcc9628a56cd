#include "core/rules/text_rules.h"

#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/base/plain_form.h"

#include <QRegularExpression>

namespace rulewright {
namespace {

/// As people type an amount: "1,234.50", "1.234,50 €" or "$12". A lone comma before three digits parts thousands.
double amountIn(std::string_view cell)
{
    static const QRegularExpression decoration(uR"([\s\p{Sc}%'’])"_s);
    static const QRegularExpression decimalComma(
        uR"(^-?(0,\d+|[\d.]*,(\d{1,2}|\d{4,})|\d+(\.\d{3})+,\d+|\d+(\.\d{3}){2,})$)"_s);
    QString digits = toQString(cell).remove(decoration).replace(u'−', u'-');
    if (digits.contains(decimalComma))
        digits.remove(u'.').replace(u',', u'.');
    bool isNumber = false;
    const double amount = digits.remove(u',').toDouble(&isNumber);
    return isNumber ? amount : unknown;
}

QStringList valuesOf(const TextTest& test, const std::vector<WordList>& lists)
{
    QStringList values = test.values;
    for (const WordList& list : lists)
        values += test.lists.contains(list.name) ? list.words : QStringList();
    return values;
}

bool meanTheSame(const Rule& rule, const RuleSet& set, const Rule& other, const RuleSet& otherSet)
{
    const auto hasSameWords = [&](const Condition& condition) {
        return !condition.text || valuesOf(*condition.text, set.lists) == valuesOf(*condition.text, otherSet.lists);
    };
    return rule.conditions == other.conditions && std::ranges::all_of(rule.conditions, hasSameWords);
}

} // namespace

RuleNames textRuleNames(const Dataset& dataset)
{
    QStringList classes = dataset.labelNames() + dataset.scheme.classes.names;
    classes.removeDuplicates();
    return textRuleNames(dataset.origin->table.columns(), classes);
}

RuleNames textRuleNames(const QStringList& columns, const QStringList& classes)
{
    return {.features = QStringList{textSubject} + columns,
            .methods = classes,
            .owner = Tr::tr("the dataset"),
            .areOfTextRules = true};
}

TextRules::TextRules(RuleSet rules)
    : m_set(std::move(rules))
{
    for (const Rule& rule : m_set.rules) {
        auto& patterns = m_patterns.emplace_back();
        for (const Condition& condition : rule.conditions) {
            patterns.emplace_back();
            if (condition.text)
                patterns.back().emplace(condition.text->kind, valuesOf(*condition.text, m_set.lists));
        }
    }
}

TextRules TextRules::of(const Dataset& dataset)
{
    return TextRules(parseRules(dataset.scheme.textRules, textRuleNames(dataset), Tr::tr("Text rules")));
}

QStringList TextRules::columns() const
{
    QStringList names;
    for (const Rule& rule : m_set.rules)
        std::ranges::transform(rule.conditions, std::back_inserter(names), &Condition::feature);
    names.removeDuplicates();
    names.removeAll(textSubject);
    return names;
}

Claims TextRules::claims(const Documents& documents, bool isMultiLabel, const Work& work) const
{
    Claims claims(documents.size());
    parallelRanges(size() > 0 ? documents.size() : 0, work, [&](int begin, int end) {
        for (int document = begin; document < end; ++document) {
            const std::string text = plainForm(documents.texts[document]);
            for (int rule = 0; rule < size() && (isMultiLabel || claims[document].empty()); ++rule) {
                work.checkpoint();
                if (holds(rule, text, documents, document))
                    claims[document].push_back(rule);
            }
        }
    });
    return claims;
}

bool TextRules::holds(int rule, std::string_view text, const Documents& documents, int document) const
{
    auto pattern = m_patterns[rule].begin();
    return std::ranges::all_of(m_set.rules[rule].conditions, [&](const Condition& condition) {
        const std::optional<TextPattern>& own = *pattern++;
        const std::string_view cell = documents.cell(document, condition.feature);
        if (!condition.text)
            return condition.holds(amountIn(cell));
        const bool fits = condition.feature == textSubject ? own->fits(text) : own->fits(plainForm(cell));
        return fits != condition.text->isNegated;
    });
}

RuleSet withNewRulesSeen(RuleSet rules, const RuleSet& earlier)
{
    for (Rule& rule : rules.rules) {
        const auto isSame = [&](const Rule& other) {
            return !other.sawLabels() && other.method == rule.method && meanTheSame(rule, rules, other, earlier);
        };
        if (!rule.sawLabels() && std::ranges::none_of(earlier.rules, isSame))
            rule.comment = (rule.comment + u"  # seen"_s).trimmed();
    }
    return rules;
}

} // namespace rulewright
