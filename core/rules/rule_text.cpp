#include "core/rules/rule_text.h"

#include "core/base/decoding.h"
#include "core/base/numbers.h"
#include "core/base/spelling.h"
#include "core/pool/pool.h"
#include "core/rules/rule_tokens.h"

#include <QRegularExpression>

#include <cmath>

namespace rulewright {
namespace {

constexpr qsizetype mostBytes = 1 << 20;

std::optional<double> numberOf(const RuleToken& token)
{
    bool isNumber = false;
    const double number = QString(token.text).replace(u'−', u'-').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<FeatureRange> rangeOf(const QString& comment)
{
    const std::vector<RuleToken> tokens = tokenise(QStringView(comment).mid(1));
    if (tokens.size() != 5 || !tokens[0].is(u"range") || !tokens[1].isName())
        return std::nullopt;
    const auto lowest = numberOf(tokens[2]);
    const auto highest = numberOf(tokens[3]);
    return lowest && highest ? std::optional(FeatureRange{tokens[1].text, *lowest, *highest}) : std::nullopt;
}

/// The set's own comments reach to the last empty line or range above the first rule.
bool endsHeading(const QString& line)
{
    return line.isEmpty() || rangeOf(line);
}

class LineParser {
public:
    LineParser(QStringView line, int number, const RuleNames& names, const QString& file)
        : m_text(line)
        , m_tokens(tokenise(line))
        , m_line(number)
        , m_names(names)
        , m_file(file)
    {
    }

    [[nodiscard]] bool atEnd() const { return m_next + 1 == m_tokens.size(); }
    [[nodiscard]] QString comment() const { return m_tokens.back().text; }

    [[nodiscard]] bool definesRecipe() const { return next().is(u"recipe"); }

    RecipeLine recipe(const std::vector<RecipeLine>& earlier)
    {
        ++m_next;
        if (!next().isName())
            expected(Tr::tr("a name for the recipe"));
        RecipeLine line{.name = next().text, .comment = comment()};
        const auto isSame = [&](const RecipeLine& other) {
            return other.name.compare(line.name, Qt::CaseInsensitive) == 0;
        };
        if (findRecipe(line.name) != nullptr || std::ranges::any_of(earlier, isSame))
            fail(Tr::tr("there is a recipe “%1” already. Choose another name.").arg(excerpt(line.name)));
        if (++m_next; next().text != u'=')
            expected(Tr::tr("“=”"));
        if (++m_next; atEnd())
            expected(Tr::tr("a method"));
        line.definition = m_text.first(m_tokens.back().column).sliced(next().column).trimmed().toString();
        QString defined;
        try {
            defined = defineRecipe(line.name, line.definition).definition();
        } catch (const Error& error) {
            fail(error.message());
        }
        for (const auto [known, scored] : m_names.definitions.asKeyValueRange()) {
            if (known.compare(line.name, Qt::CaseInsensitive) != 0)
                continue;
            if (scored != defined)
                fail(Tr::tr("the table's scores for “%1” are of “%2”. Study it again, or choose another name.")
                         .arg(excerpt(known), excerpt(scored, 200)));
            line.name = known;
        }
        return line;
    }

    Rule rule()
    {
        Rule rule{.comment = comment()};
        if (!accept(u"else")) {
            if (!accept(u"if"))
                expected(Tr::tr("“if” or “else”"));
            rule.conditions.push_back(condition());
            while (accept(u"and"))
                rule.conditions.push_back(condition());
            if (!accept(u"then"))
                expected(Tr::tr("“and” or “then”"));
        }
        rule.method = name(m_names.methods, Tr::tr("a method"), Tr::tr("%1 has no method “%2”."));
        if (!atEnd())
            expected(Tr::tr("the end of the line"));
        return rule;
    }

    [[noreturn]] void fail(const QString& cause) const
    {
        throw RuleSyntaxError(m_file, {m_line, next().column, next().length}, cause);
    }

private:
    [[nodiscard]] const RuleToken& next() const { return m_tokens[m_next]; }

    bool accept(QStringView keyword)
    {
        const bool found = next().is(keyword);
        m_next += found ? 1 : 0;
        return found;
    }

    [[noreturn]] void expected(const QString& what) const
    {
        fail(atEnd() ? Tr::tr("the line ends where %1 should follow.").arg(what)
                     : Tr::tr("expected %1, but found “%2”.").arg(what, excerpt(next().text)));
    }

    Condition condition()
    {
        Condition condition{name(m_names.features, Tr::tr("a meta-feature"), Tr::tr("%1 has no meta-feature “%2”."))};
        if (next().kind != RuleToken::Kind::Operator || (next().text != u'<' && next().text != u'>'))
            expected(Tr::tr("“<” or “>”"));
        condition.comparison = m_tokens[m_next++].text == u'<' ? Comparison::Below : Comparison::Above;
        const auto threshold = numberOf(next());
        if (!threshold)
            expected(Tr::tr("a number such as 1234.5"));
        ++m_next;
        condition.threshold = *threshold;
        return condition;
    }

    QString name(const std::optional<QStringList>& valid, const QString& what, const QString& unknownName)
    {
        if (!next().isName())
            expected(what);
        QString spelling = next().text;
        if (valid && !valid->contains(spelling)) {
            spelling = nearestName(spelling, *valid);
            if (spelling.compare(next().text, Qt::CaseInsensitive) != 0) {
                const QString hint = valid->isEmpty() ? QString() : u' ' + Tr::tr("Did you mean “%1”?").arg(spelling);
                fail(unknownName.arg(m_names.owner, excerpt(next().text)) + hint);
            }
        }
        ++m_next;
        return spelling;
    }

    QStringView m_text;
    const std::vector<RuleToken> m_tokens;
    std::size_t m_next = 0;
    const int m_line;
    const RuleNames& m_names;
    const QString& m_file;
};

bool endsInElse(const RuleSet& set)
{
    return !set.rules.empty() && set.rules.back().conditions.empty();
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

} // namespace

RuleSet parseRules(const QString& text, const RuleNames& names, const QString& file)
{
    static const QRegularExpression lineEnd(u"\r\n?|\n"_s);
    const QStringList lines = text.split(lineEnd);
    RuleSet set{.recipes = recipeLinesOf(lines, names, file)};
    RuleNames valid = names;
    if (valid.methods)
        std::ranges::transform(set.recipes, std::back_inserter(*valid.methods), &RecipeLine::name);
    auto recipe = set.recipes.begin();
    QStringList comments;
    int lastRuleLine = 1;
    for (int number = 0; const QString& line : lines) {
        LineParser parser(line, ++number, valid, file);
        if (parser.atEnd()) {
            comments.append(parser.comment());
            if (set.rules.empty() && recipe == set.recipes.begin() && endsHeading(comments.back()))
                set.heading += std::exchange(comments, {});
        } else if (parser.definesRecipe()) {
            (recipe++)->linesAbove = std::exchange(comments, {});
        } else if (endsInElse(set)) {
            parser.fail(Tr::tr("nothing after “else” can ever apply. Move this rule above it."));
        } else {
            set.rules.emplace_back(parser.rule()).linesAbove = std::exchange(comments, {});
            lastRuleLine = number;
        }
    }
    if (!endsInElse(set)) {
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
    for (const Rule& rule : rules.rules)
        add(rule, toText(rule));
    return (lines + rules.closing).join(u'\n') + u'\n';
}

QString toText(const Rule& rule)
{
    if (rule.conditions.empty())
        return u"else "_s + nameAsText(rule.method);
    QStringList conditions;
    for (const Condition& condition : rule.conditions)
        conditions.append(toText(condition));
    return u"if %1 then %2"_s.arg(conditions.join(u" and "_s), nameAsText(rule.method));
}

QString toText(const Condition& condition)
{
    return u"%1 %2 %3"_s.arg(nameAsText(condition.feature), symbolOf(condition.comparison),
                             exactNumber(condition.threshold));
}

QString toComment(const FeatureRange& range)
{
    return u"# range %1 %2 %3"_s.arg(nameAsText(range.feature), exactNumber(range.lowest), exactNumber(range.highest));
}

QString nameAsText(const QString& name)
{
    const RuleToken first = tokenise(name).front();
    const bool plain = first.isName() && first.text == name && !name.startsWith(u'"');
    return plain ? name : u'"' + QString(name).replace(u'"', u"\"\""_s) + u'"';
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
        completion.words = {u"if"_s, u"else"_s};
    else if (tokens.back().isKeyword())
        std::ranges::transform((tokens.back().is(u"if") || tokens.back().is(u"and") ? names.features : names.methods)
                                   .value_or(QStringList()),
                               std::back_inserter(completion.words), nameAsText);
    else if (tokens.size() > 1 && tokens[tokens.size() - 2].kind == RuleToken::Kind::Operator)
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
