#pragma once

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/base/settings.h"
#include "core/base/stopwatch.h"

#include <QCommandLineParser>

#include <optional>

namespace rulewright::cli {

/// One call of a command, with its arguments checked. Every getter throws UsageError on a wrong value.
class Invocation {
public:
    /// `arguments` starts with the program's name, and lacks the command's.
    Invocation(const Command& command, const QStringList& arguments);

    [[nodiscard]] bool wantsHelp() const { return isSet(u"help"_s); }
    [[nodiscard]] QString help() const;
    [[nodiscard]] bool wantsJson() const { return isSet(u"json"_s); }

    [[nodiscard]] QStringList arguments() const { return m_parser.positionalArguments(); }
    [[nodiscard]] QString argument(int index) const { return arguments()[index]; }

    /// False for an option that the command does not have.
    [[nodiscard]] bool isSet(const QString& option) const;
    [[nodiscard]] QStringList values(const QString& option) const;
    [[nodiscard]] QString value(const QString& option, const QString& fallback = {}) const;
    /// The first choice is the default.
    [[nodiscard]] QString choice(const QString& option, const QStringList& choices) const;
    /// `ids` are in the order of the enumeration.
    template <typename Enum>
    [[nodiscard]] Enum chosen(const QString& option, const QStringList& ids, Enum fallback = {}) const
    {
        return isSet(option) ? static_cast<Enum>(ids.indexOf(choice(option, ids))) : fallback;
    }
    [[nodiscard]] std::optional<int> integer(const QString& option, int lowest, int highest) const;
    [[nodiscard]] std::optional<double> number(const QString& option, double lowest, double highest) const;
    /// The options as they were given, each as one argument, but for some.
    [[nodiscard]] QStringList optionsWithout(const QStringList& dropped) const;
    [[nodiscard]] QStringList inputPaths() const;
    /// The value of -o, which must be given and must not be one of the files that the call reads.
    [[nodiscard]] QString outputPath() const;

    [[nodiscard]] Settings settings() const;
    [[nodiscard]] const Work& work() const { return m_work; }
    [[nodiscard]] double seconds() const { return m_stopwatch.seconds(); }

private:
    const Command& m_command;
    QList<QCommandLineOption> m_options;
    QCommandLineParser m_parser;
    Work m_work{{}, progressLine()};
    Stopwatch m_stopwatch;
};

/// Those that every command has.
[[nodiscard]] QList<QCommandLineOption> commonOptions();
[[nodiscard]] QCommandLineOption outputOption(const QString& description, const QString& valueName);
[[nodiscard]] QCommandLineOption seedOption();
[[nodiscard]] QCommandLineOption memoryBudgetOption();
[[nodiscard]] QCommandLineOption encoderOption();

} // namespace rulewright::cli
