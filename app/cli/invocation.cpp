#include "app/cli/invocation.h"

#include "core/base/files.h"
#include "core/base/output.h"
#include "core/base/parallel.h"
#include "core/base/spelling.h"
#include "core/train/requests.h"

#include <QRegularExpression>

#include <cmath>

namespace rulewright::cli {
namespace {

qint64 bytesOf(const QString& size)
{
    static const QRegularExpression form(u"^(\\d{1,12}(?:\\.\\d+)?) ?(?:([KMGT])I?)?(B?)$"_s);
    const QRegularExpressionMatch match = form.match(size.toUpper());
    if (!match.hasMatch())
        throw UsageError(Tr::tr("--memory-budget takes a size such as 500M or 4G, not “%1”.").arg(excerpt(size)));
    const QString unit = match.captured(2) + match.captured(3);
    const auto power = static_cast<double>(unit.isEmpty() ? 2 : u"BKMGT"_s.indexOf(unit.front()));
    return std::llround(std::min(match.captured(1).toDouble() * std::pow(1024.0, power), 0x1p62));
}

} // namespace

Invocation::Invocation(const Command& command, const QStringList& arguments)
    : m_command(command)
    , m_options(command.options + commonOptions())
{
    m_parser.addOptions(m_options);
    if (!m_parser.parse(arguments))
        throw UsageError(m_parser.errorText());
    if (wantsHelp())
        return;

    const qsizetype expected = command.arguments.split(u' ', Qt::SkipEmptyParts).size() - command.arguments.count(u'[');
    const qsizetype given = m_parser.positionalArguments().size();
    if (given < expected)
        throw UsageError(Tr::tr("“%1” needs %2.").arg(command.name, command.arguments));
    if (given > expected && !command.arguments.contains("..."_L1))
        throw UsageError(Tr::tr("“%1” is one argument too many.").arg(excerpt(argument(static_cast<int>(expected)))));
    if (inputPaths().count(standardStream) > 1)
        throw UsageError(Tr::tr("Standard input can be read only once, so only one file can be “-”."));
    constexpr int mostThreads = 1024;
    if (const auto threads = integer(u"threads"_s, 1, mostThreads))
        setThreadCount(*threads);
}

QString Invocation::help() const
{
    const QString generated = m_parser.helpText();
    return Tr::tr("Usage: rulewright-cli %1 %2 [options]\n%3\n%4")
        .arg(m_command.name, m_command.arguments, m_command.summary, generated.section(u'\n', 1).chopped(1));
}

bool Invocation::isSet(const QString& option) const
{
    const auto offers = [&](const QCommandLineOption& offered) { return offered.names().contains(option); };
    return std::ranges::any_of(m_options, offers) && m_parser.isSet(option);
}

QStringList Invocation::values(const QString& option) const
{
    return isSet(option) ? m_parser.values(option) : QStringList();
}

QString Invocation::value(const QString& option, const QString& fallback) const
{
    return isSet(option) ? m_parser.value(option) : fallback;
}

QString Invocation::choice(const QString& option, const QStringList& choices) const
{
    QString chosen = value(option, choices.front()).toLower();
    if (!choices.contains(chosen))
        throw UsageError(Tr::tr("--%1 takes %2, not “%3”.").arg(option, choices.join(u'|'), excerpt(chosen)));
    return chosen;
}

std::optional<int> Invocation::integer(const QString& option, int lowest, int highest) const
{
    if (!isSet(option))
        return std::nullopt;
    bool isNumber = false;
    const int number = value(option).toInt(&isNumber);
    if (!isNumber || number < lowest || number > highest) {
        throw UsageError(Tr::tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                             .arg(option, QString::number(lowest), QString::number(highest), excerpt(value(option))));
    }
    return number;
}

std::optional<double> Invocation::number(const QString& option, double lowest, double highest) const
{
    if (!isSet(option))
        return std::nullopt;
    bool isNumber = false;
    const double given = value(option).toDouble(&isNumber);
    if (!(isNumber && given >= lowest && given <= highest)) {
        throw UsageError(Tr::tr("--%1 takes a number from %2 to %3, not “%4”.")
                             .arg(option, QString::number(lowest), QString::number(highest), excerpt(value(option))));
    }
    return given;
}

QString Invocation::outputPath() const
{
    QString path = value(u"output"_s);
    if (path.isEmpty())
        throw UsageError(Tr::tr("“%1” needs -o, the file to write.").arg(m_command.name));
    checkOutputPath(path, inputPaths());
    if (isStandardOutput(path))
        printToStandardError();
    return path;
}

QStringList Invocation::optionsWithout(const QStringList& dropped) const
{
    QStringList given;
    for (const QCommandLineOption& option : m_options) {
        const QString name = option.names().back();
        if (dropped.contains(name) || !isSet(name))
            continue;
        if (option.valueName().isEmpty()) {
            given.append(u"--"_s + name);
            continue;
        }
        for (const QString& each : values(name))
            given.append(u"--%1=%2"_s.arg(name, each));
    }
    return given;
}

QStringList Invocation::inputPaths() const
{
    QStringList inputs = arguments() + values(u"table"_s);
    for (const QCommandLineOption& option : m_options) {
        if (option.valueName() == "FILE"_L1)
            inputs += values(option.names().back());
    }
    return inputs;
}

Settings Invocation::settings() const
{
    Settings settings;
    bool isNumber = false;
    settings.seed = value(u"seed"_s, u"0"_s).toULongLong(&isNumber);
    if (!isNumber)
        throw UsageError(Tr::tr("--seed takes a whole number from 0, not “%1”.").arg(excerpt(value(u"seed"_s))));
    if (isSet(u"memory-budget"_s))
        settings.memoryBudget = bytesOf(value(u"memory-budget"_s));
    settings.encoder = encoderNamed(value(u"encoder"_s));
    settings.fullGrid = choice(u"grid"_s, {u"quick"_s, u"full"_s}) == "full"_L1;
    settings.timeLimit = number(u"time-limit"_s, 0.001, 1e7);
    return settings;
}

QList<QCommandLineOption> commonOptions()
{
    return {{u"json"_s, Tr::tr("Print one JSON object.")},
            {u"threads"_s, Tr::tr("Use this many threads. The default is every core."), u"N"_s},
            {{u"h"_s, u"help"_s}, Tr::tr("Show this help.")}};
}

QCommandLineOption outputOption(const QString& description, const QString& valueName)
{
    return {{u"o"_s, u"output"_s}, description, valueName};
}

QCommandLineOption seedOption()
{
    return {u"seed"_s, Tr::tr("Decides every random choice. The default is 0."), u"N"_s};
}

QCommandLineOption encoderOption()
{
    return {u"encoder"_s,
            Tr::tr("A sentence encoder's name or folder, or “none”. By default methods use their own, if installed."),
            u"NAME"_s};
}

QCommandLineOption memoryBudgetOption()
{
    return {u"memory-budget"_s,
            Tr::tr("The most memory to use, such as 500M or 4G. The default is half of the machine's."), u"SIZE"_s};
}

} // namespace rulewright::cli
