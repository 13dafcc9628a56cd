#include "core/rules/text_pattern.h"

#include "core/base/plain_form.h"
#include "core/text/unicode.h"

#include <QMap>

#include <re2/re2.h>

namespace rulewright {
namespace {

using Kind = TextTest::Kind;

std::shared_ptr<const re2::RE2> compile(const QString& pattern)
{
    re2::RE2::Options options;
    options.set_case_sensitive(false);
    options.set_log_errors(false);
    options.set_never_capture(true);
    options.set_max_mem(16 << 20);
    return std::make_shared<const re2::RE2>(pattern.toStdString(), options);
}

/// Any run of spaces fits a space, and both kinds of apostrophe fit either.
QString literal(const QString& words)
{
    QStringList parts = words.simplified().replace(u'’', u'\'').split(u' ');
    for (QString& part : parts)
        part = QString::fromStdString(re2::RE2::QuoteMeta(part.toStdString())).replace(uR"(\')"_s, u"['’]"_s);
    return parts.join(uR"(\s+)"_s);
}

/// A word must not be part of a longer one, unless its script has no spaces to tell by.
bool needsBoundary(const QString& edge)
{
    return edge.front().isLetterOrNumber() && !holdsUnspacedScript(edge.toStdString());
}

QString patternOfWords(const QStringList& values)
{
    // The class of all letters is large, so words that need the same boundaries share them.
    QMap<std::pair<bool, bool>, QStringList> groups;
    for (const QString& value : values) {
        QString words = value.trimmed();
        const std::pair boundaries{needsBoundary(words.first(1)), needsBoundary(words.last(1))};
        words.chop(words.size() > 1 && words.endsWith(u'*') ? 1 : 0);
        words.remove(0, words.size() > 1 && words.startsWith(u'*') ? 1 : 0);
        groups[boundaries].append(literal(words));
    }
    // Ideographs and kana run up to a Latin word with no space between.
    const QString outside = uR"([^\pL\pN\pM]|[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}])"_s;
    QStringList alternatives;
    for (const auto [boundaries, words] : groups.asKeyValueRange()) {
        alternatives.append((boundaries.first ? u"(^|%1)"_s.arg(outside) : QString()) + u'(' + words.join(u'|') + u')'
                            + (boundaries.second ? u"($|%1)"_s.arg(outside) : QString()));
    }
    return alternatives.join(u'|');
}

QString patternOf(Kind kind, QStringList values)
{
    for (QString& value : values)
        value = QString::fromStdString(plainForm(value.toStdString()));
    if (kind == Kind::Contains)
        return patternOfWords(values);
    for (QString& value : values)
        value = kind == Kind::Is ? literal(value) : u'(' + value + u')';
    return kind == Kind::Is ? uR"(^\s*(%1)\s*$)"_s.arg(values.join(u'|')) : values.join(u'|');
}

} // namespace

TextPattern::TextPattern(Kind kind, const QStringList& values)
    : m_expression(compile(patternOf(kind, values)))
{
    if (!m_expression->ok())
        throw Error(Tr::tr("A text rule has too many words or too large a pattern. Make several rules of it."));
}

QString TextPattern::faultOf(Kind kind, const QString& value)
{
    constexpr int largestProgram = 20'000;
    const QString plain = QString::fromStdString(plainForm(value.toStdString()));
    if (kind != Kind::Is && plain.trimmed().isEmpty())
        return Tr::tr("there is nothing between the quotes.");
    if (kind != Kind::Matches)
        return {};
    const auto expression = compile(plain);
    if (!expression->ok())
        return Tr::tr("the pattern cannot be used (%1). It may neither look around nor refer back.")
            .arg(QString::fromStdString(expression->error()).left(100));
    return expression->ProgramSize() > largestProgram ? Tr::tr("the pattern is too large. Repeat less in it.")
                                                      : QString();
}

bool TextPattern::fits(std::string_view text) const
{
    return re2::RE2::PartialMatch({text.data(), text.size()}, *m_expression);
}

} // namespace rulewright
