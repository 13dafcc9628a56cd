#include "core/rules/line_parser.h"

#include "core/base/spelling.h"
#include "core/pool/pool.h"
#include "core/rules/text_pattern.h"

namespace rulewright {
namespace {

template <typename Line>
const Line* lineNamed(const QString& name, const std::vector<Line>& lines)
{
    const auto found = std::ranges::find_if(
        lines, [&](const Line& line) { return line.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == lines.end() ? nullptr : &*found;
}

} // namespace

LineParser::LineParser(QStringView line, int number, const RuleNames& names, const QString& file)
    : m_text(line)
    , m_tokens(tokenise(line))
    , m_line(number)
    , m_names(names)
    , m_file(file)
{
}

RecipeLine LineParser::recipe(const std::vector<RecipeLine>& earlier)
{
    ++m_next;
    if (!next().isName())
        expected(Tr::tr("a name for the recipe"));
    RecipeLine line{.name = next().text, .comment = comment()};
    if (findRecipe(line.name) != nullptr || lineNamed(line.name, earlier) != nullptr)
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

WordList LineParser::list(const std::vector<WordList>& earlier)
{
    if (++m_next; next().kind != RuleToken::Kind::Word || !next().isName())
        expected(Tr::tr("a name for the list"));
    WordList list{.name = next().text, .comment = comment()};
    if (lineNamed(list.name, earlier) != nullptr)
        fail(Tr::tr("there is a list “%1” already. Choose another name.").arg(excerpt(list.name)));
    if (++m_next; next().text != u'=')
        expected(Tr::tr("“=”"));
    ++m_next;
    list.words = textTest(TextTest::Kind::Contains, {}).values;
    if (!atEnd())
        expected(Tr::tr("a comma, or the end of the line"));
    return list;
}

Rule LineParser::rule(const std::vector<WordList>& lists)
{
    Rule rule{.comment = comment()};
    const bool isOfText = m_names.areOfTextRules;
    if (isOfText && next().is(u"else"))
        fail(Tr::tr("text rules have no “else”: the model labels what they leave."));
    if (!accept(u"else")) {
        if (!accept(u"if"))
            expected(isOfText ? Tr::tr("“if” or “list”") : Tr::tr("“if” or “else”"));
        rule.conditions.push_back(condition(lists));
        while (accept(u"and"))
            rule.conditions.push_back(condition(lists));
        if (!accept(u"then"))
            expected(Tr::tr("“and” or “then”"));
    }
    rule.method = method();
    while (!isOfText && accept(u"for")) {
        rule.lead.push_back({rule.method, seconds()});
        if (!accept(u"then"))
            expected(Tr::tr("“then” and the method that gets the time that is left"));
        rule.method = method();
    }
    expectEnd();
    return rule;
}

Presolver LineParser::presolver()
{
    Presolver presolver{.comment = comment()};
    for (++m_next; presolver.slices.empty() || accept(u"then");) {
        const QString solver = method();
        if (!accept(u"for"))
            expected(Tr::tr("“for”"));
        presolver.slices.push_back({solver, seconds()});
    }
    expectEnd();
    return presolver;
}

void LineParser::voter()
{
    if (!m_names.allowsVoters)
        fail(Tr::tr("a committee can only be scored on a results table."));
    ++m_next;
    expectEnd();
}

QString LineParser::method()
{
    return m_names.areOfTextRules ? name(m_names.methods, Tr::tr("a class"), Tr::tr("%1 has no class “%2”."))
                                  : name(m_names.methods, Tr::tr("a method"), Tr::tr("%1 has no method “%2”."));
}

double LineParser::seconds()
{
    if (!m_names.allowsSchedules)
        fail(Tr::tr("a schedule needs a table of running times, with a cutoff."));
    const double number = next().number().value_or(0.0);
    if (number <= 0)
        expected(Tr::tr("a number of seconds"));
    ++m_next;
    return number;
}

void LineParser::expectEnd() const
{
    if (!atEnd())
        expected(Tr::tr("the end of the line"));
}

void LineParser::fail(const QString& cause) const
{
    throw RuleSyntaxError(m_file, {m_line, next().column, next().length}, cause);
}

bool LineParser::accept(QStringView keyword)
{
    const bool found = next().is(keyword);
    m_next += found ? 1 : 0;
    return found;
}

bool LineParser::acceptComma()
{
    const bool found = next().kind == RuleToken::Kind::Operator && next().text == u',';
    m_next += found ? 1 : 0;
    return accept(u"or") || found;
}

void LineParser::expected(const QString& what) const
{
    fail(atEnd() ? Tr::tr("the line ends where %1 should follow.").arg(what)
                 : Tr::tr("expected %1, but found “%2”.").arg(what, excerpt(next().text)));
}

Condition LineParser::condition(const std::vector<WordList>& lists)
{
    const bool isOfText = m_names.areOfTextRules;
    const bool isNegated = isOfText && accept(u"not");
    Condition condition{isOfText
                            ? name(m_names.features, Tr::tr("“text” or a column"), Tr::tr("%1 has no column “%2”."))
                            : name(m_names.features, Tr::tr("a meta-feature"), Tr::tr("%1 has no meta-feature “%2”."))};
    for (int kind = 0; const QString& keyword : isOfText ? textTestKeywords() : QStringList()) {
        if (accept(keyword)) {
            condition.text = textTest(static_cast<TextTest::Kind>(kind), lists);
            condition.text->isNegated = isNegated;
            return condition;
        }
        ++kind;
    }
    if (!isOfText && m_names.allowsRatios && accept(u"/"))
        condition.divisor = name(m_names.features, Tr::tr("a meta-feature"), Tr::tr("%1 has no meta-feature “%2”."));
    const bool compares = next().kind == RuleToken::Kind::Operator && (next().text == u'<' || next().text == u'>');
    if (!compares || isNegated || (isOfText && condition.feature == textSubject))
        expected(isOfText ? Tr::tr("“contains”, “matches” or “is”") : Tr::tr("“<” or “>”"));
    condition.comparison = m_tokens[m_next++].text == u'<' ? Comparison::Below : Comparison::Above;
    const auto threshold = next().number();
    if (!threshold)
        expected(Tr::tr("a number such as 1234.5"));
    ++m_next;
    condition.threshold = *threshold;
    return condition;
}

TextTest LineParser::textTest(TextTest::Kind kind, const std::vector<WordList>& lists)
{
    TextTest test{kind};
    do {
        const bool mayBeList = next().kind == RuleToken::Kind::Word && kind != TextTest::Kind::Matches;
        const QString word = next().text.chopped(next().endsInComma() ? 1 : 0);
        if (const WordList* list = mayBeList ? lineNamed(word, lists) : nullptr) {
            test.lists.append(list->name);
        } else if (next().kind != RuleToken::Kind::Quoted) {
            expected(lists.empty() ? Tr::tr("a text in quotes") : Tr::tr("a text in quotes, or the name of a list"));
        } else if (const QString fault = TextPattern::faultOf(kind, word); !fault.isEmpty()) {
            fail(fault);
        } else {
            test.values.append(word);
        }
        // A comma straight after a list's name is part of its token.
    } while (m_tokens[m_next++].endsInComma() || acceptComma());
    return test;
}

QString LineParser::name(const std::optional<QStringList>& valid, const QString& what, const QString& unknownName)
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

} // namespace rulewright
