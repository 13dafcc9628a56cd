#include "core/rules/rule_text.h"

#include "core/base/decoding.h"
#include "core/base/numbers.h"
#include "core/pool/pool.h"
#include "core/rules/line_parser.h"

#include <QRegularExpression>

namespace rulewright {
namespace {

constexpr qsizetype mostBytes = 1 << 20;
constexpr int mostTextRules = 1000;

std::optional<FeatureRange> rangeOf(const QString& comment)
{
    const std::vector<RuleToken> tokens = tokenise(QStringView(comment).mid(1));
    if (tokens.size() != 5 || !tokens[0].is(u"range") || !tokens[1].isName())
        return std::nullopt;
    const auto lowest = tokens[2].number();
    const auto highest = tokens[3].number();
    return lowest && highest ? std::optional(FeatureRange{tokens[1].text, *lowest, *highest}) : std::nullopt;
}

/// The set's own comments reach to the last empty line or range above the first rule.
bool endsHeading(const QString& line)
{
    return line.isEmpty() || rangeOf(line);
}

bool endsInElse(const std::vector<Rule>& rules)
{
    return !rules.empty() && rules.back().conditions.empty();
}

/// Takes a line that is a rule, the presolver, or the start of a voter. `comments` are those above it.
void addLine(LineParser& parser, QStringList& comments, bool areOfTextRules, RuleSet& set)
{
    std::vector<Rule>& rules = set.voters.empty() ? set.rules : set.voters.back();
    if (parser.presolves()) {
        if (!set.rules.empty() || !set.presolver.slices.empty())
            parser.fail(Tr::tr("there can be one “presolve” line, above all rules."));
        set.presolver = parser.presolver();
        set.presolver.linesAbove = std::exchange(comments, {});
    } else if (parser.startsVoter()) {
        if (!endsInElse(rules))
            parser.fail(Tr::tr("the rules above “voter” must end in “else METHOD”."));
        parser.voter();
        set.voters.emplace_back();
    } else if (areOfTextRules && set.size() == mostTextRules) {
        parser.fail(Tr::tr("there are more than the limit of %L1 text rules.").arg(mostTextRules));
    } else if (endsInElse(rules)) {
        parser.fail(Tr::tr("nothing after “else” can ever apply. Move this rule above it."));
    } else {
        rules.emplace_back(parser.rule(set.lists)).linesAbove = std::exchange(comments, {});
    }
}

/// Recipes may stand anywhere, so they are read first.
std::vector<RecipeLine> recipeLinesOf(const QStringList& lines, const RuleNames& names, const QString& file)
{
    constexpr std::size_t mostRecipes = 200;
    std::vector<RecipeLine> recipes;
    for (int number = 0; const QString& line : lines) {
        LineParser parser(line, ++number, names, file);
        if (parser.definesRecipe() && recipes.size() == mostRecipes)
            parser.fail(Tr::tr("there are more than the limit of %1 recipes.").arg(mostRecipes));
        if (parser.definesRecipe())
            recipes.push_back(parser.recipe(recipes));
    }
    return recipes;
}

std::vector<WordList> listsIn(const QStringList& lines, const RuleNames& names, const QString& file)
{
    std::vector<WordList> lists;
    for (int number = 0; const QString& line : lines) {
        if (LineParser parser(line, ++number, names, file); parser.definesList())
            lists.push_back(parser.list(lists));
    }
    return lists;
}

QString valuesAsText(QStringList values, const QStringList& lists = {})
{
    std::ranges::transform(values, values.begin(), inQuotes);
    return (values + lists).join(u", "_s);
}

} // namespace

RuleSet parseRules(const QString& text, const RuleNames& names, const QString& file)
{
    static const QRegularExpression lineEnd(u"\r\n?|\n"_s);
    const QStringList lines = text.split(lineEnd);
    RuleSet set{.recipes = recipeLinesOf(lines, names, file), .lists = listsIn(lines, names, file)};
    RuleNames valid = names;
    if (valid.methods)
        std::ranges::transform(set.recipes, std::back_inserter(*valid.methods), &RecipeLine::name);
    auto recipe = set.recipes.begin();
    auto list = set.lists.begin();
    QStringList comments;
    int lastRuleLine = 1;
    for (int number = 0; const QString& line : lines) {
        LineParser parser(line, ++number, valid, file);
        if (parser.atEnd()) {
            comments.append(parser.comment());
            if (set.rules.empty() && set.presolver.slices.empty() && recipe == set.recipes.begin()
                && list == set.lists.begin() && endsHeading(comments.back()))
                set.heading += std::exchange(comments, {});
        } else if (parser.definesRecipe()) {
            (recipe++)->linesAbove = std::exchange(comments, {});
        } else if (parser.definesList()) {
            (list++)->linesAbove = std::exchange(comments, {});
        } else {
            addLine(parser, comments, names.areOfTextRules, set);
            lastRuleLine = number;
        }
    }
    if (!endsInElse(set.voters.empty() ? set.rules : set.voters.back()) && !names.areOfTextRules) {
        throw RuleSyntaxError(file, {lastRuleLine},
                              set.rules.empty() ? Tr::tr("there are no rules. The shortest set is “else METHOD”.")
                                                : Tr::tr("the last rule must be “else METHOD”."));
    }
    while (!comments.isEmpty() && comments.back().isEmpty())
        comments.removeLast();
    set.closing = comments;
    return set;
}

Recipes readRecipes(const QString& path)
{
    Recipes recipes = recipesIn({.recipes = recipeLinesOf(readRuleText(path).split(u'\n'), {}, path)});
    if (recipes.empty())
        throw Error(path, Tr::tr("it has no line such as “recipe mine = fit pairs-svm + chars-svm”."));
    return recipes;
}

Recipes recipesIn(const RuleSet& rules)
{
    Recipes recipes;
    for (const RecipeLine& line : rules.recipes)
        recipes.push_back(defineRecipe(line.name, line.definition));
    return recipes;
}

Recipe recipeNamed(const QString& name, const RuleSet& rules)
{
    const auto own = std::ranges::find_if(
        rules.recipes, [&](const RecipeLine& line) { return line.name.compare(name, Qt::CaseInsensitive) == 0; });
    return own != rules.recipes.end() ? defineRecipe(own->name, own->definition) : requireRecipe(name);
}

RuleSet readRules(const QString& path, const RuleNames& names)
{
    return parseRules(readRuleText(path), names, path);
}

QString readRuleText(const QString& path)
{
    QByteArray text = readText(path).utf8;
    if (text.size() > mostBytes)
        throw Error(path, Tr::tr("it holds more than the limit of %1 MB for rules.").arg(mostBytes >> 20));
    return QString::fromUtf8(text.replace("\r\n", "\n").replace('\r', '\n'));
}

QString thesisRulesPath()
{
    return u":/rulewright/thesis.rules"_s;
}

QString toText(const RuleSet& rules)
{
    QStringList lines = rules.heading;
    if (!lines.isEmpty() && !endsHeading(lines.back()))
        lines.append(QString());
    const auto add = [&](const auto& line, const QString& text) {
        lines << line.linesAbove << (line.comment.isEmpty() ? text : text + u"  "_s + line.comment);
    };
    for (const RecipeLine& recipe : rules.recipes)
        add(recipe, u"recipe %1 = %2"_s.arg(nameAsText(recipe.name), recipe.definition));
    for (const WordList& list : rules.lists)
        add(list, u"list %1 = %2"_s.arg(list.name, valuesAsText(list.words)));
    auto votersLeft = std::ssize(rules.voters);
    if (!rules.presolver.slices.empty())
        add(rules.presolver, u"presolve "_s + toText(rules.presolver.slices));
    for (const Rule& rule : rules.allRules()) {
        add(rule, toText(rule));
        if (rule.conditions.empty() && votersLeft-- > 0)
            lines.append(u"voter"_s);
    }
    return (lines + rules.closing).join(u'\n') + u'\n';
}

QString toText(const Rule& rule)
{
    if (rule.conditions.empty())
        return u"else "_s + pickAsText(rule);
    QStringList conditions;
    for (const Condition& condition : rule.conditions)
        conditions.append(toText(condition));
    return u"if %1 then %2"_s.arg(conditions.join(u" and "_s), pickAsText(rule));
}

QString toText(const Condition& condition)
{
    if (const std::optional<TextTest>& test = condition.text) {
        return (test->isNegated ? u"not %1 %2 %3"_s : u"%1 %2 %3"_s)
            .arg(nameAsText(condition.feature), textTestKeywords()[static_cast<int>(test->kind)],
                 valuesAsText(test->values, test->lists));
    }
    return u"%1 %2 %3"_s.arg(subjectAsText(condition), symbolOf(condition.comparison),
                             exactNumber(condition.threshold));
}

QString toText(const std::vector<TimeSlice>& slices)
{
    QStringList parts;
    for (const auto& [method, seconds] : slices)
        parts.append(u"%1 for %2"_s.arg(nameAsText(method), exactNumber(seconds)));
    return parts.join(u" then "_s);
}

QString pickAsText(const Rule& rule)
{
    return (rule.lead.empty() ? QString() : toText(rule.lead) + u" then "_s) + nameAsText(rule.method);
}

QString subjectAsText(const Condition& condition)
{
    return nameAsText(condition.feature)
        + (condition.divisor.isEmpty() ? QString() : u" / "_s + nameAsText(condition.divisor));
}

QString toComment(const FeatureRange& range)
{
    return u"# range %1 %2 %3"_s.arg(nameAsText(range.feature), exactNumber(range.lowest), exactNumber(range.highest));
}

QString nameAsText(const QString& name)
{
    const RuleToken first = tokenise(name).front();
    const bool plain = first.isName() && first.text == name && !name.startsWith(u'"');
    return plain && !first.is(u"not") ? name : inQuotes(name);
}

QString inQuotes(QString text)
{
    return u'"' + text.replace(u'"', u"\"\""_s) + u'"';
}

Completion completionAt(const QString& line, const RuleNames& names)
{
    std::vector<RuleToken> tokens = tokenise(line);
    if (tokens.back().kind == RuleToken::Kind::Comment)
        return {};
    tokens.pop_back();
    Completion completion;
    if (!tokens.empty() && tokens.back().kind == RuleToken::Kind::Word && !line.back().isSpace()) {
        completion.typed = tokens.back().text;
        tokens.pop_back();
    }
    if (tokens.empty())
        completion.words = {u"if"_s, names.areOfTextRules ? u"list"_s : u"else"_s};
    else if (tokens.back().isKeyword())
        std::ranges::transform((tokens.back().is(u"if") || tokens.back().is(u"and") ? names.features : names.methods)
                                   .value_or(QStringList()),
                               std::back_inserter(completion.words), nameAsText);
    else if (names.areOfTextRules && tokens.size() > 1 && tokens[tokens.size() - 2].isKeyword())
        completion.words = textTestKeywords();
    else if (tokens.size() > 1 && (tokens[tokens.size() - 2].kind == RuleToken::Kind::Operator || names.areOfTextRules))
        completion.words = {u"and"_s, u"then"_s};
    return completion;
}

std::vector<FeatureRange> rangesOf(const RuleSet& rules)
{
    QStringList comments = rules.heading + rules.closing;
    for (const Rule& rule : rules.rules)
        comments += rule.linesAbove;
    std::vector<FeatureRange> ranges;
    for (const QString& comment : comments) {
        if (const auto range = rangeOf(comment))
            ranges.push_back(*range);
    }
    return ranges;
}

} // namespace rulewright
