#include "app/cli/invocation.h"
#include "app/cli/man_page.h"
#include "core/base/language.h"
#include "core/base/platform.h"
#include "core/base/spelling.h"

using namespace rulewright;
using namespace rulewright::cli;

namespace {

enum ExitCode { Success = 0, Failure = 1, WrongUsage = 2 };

QString overview(const std::vector<Command>& commands)
{
    constexpr int nameWidth = 16;
    QStringList lines{Tr::tr("Usage: rulewright-cli COMMAND [options]"),
                      Tr::tr("Picks, explains and trains a classifier for labelled text."),
                      {}};
    for (const Command& command : commands)
        lines.append(u"  "_s + command.name.leftJustified(nameWidth) + command.summary);
    return lines.join(u'\n') + Tr::tr("\n\n“rulewright-cli COMMAND --help” lists a command's options.");
}

void dispatch(const std::vector<Command>& commands, QStringList arguments)
{
    QString name = arguments.takeAt(1);
    if (name == "--help"_L1 || name == "-h"_L1 || name == "help"_L1)
        return print(overview(commands));
    if (name == "--man"_L1)
        return print(manPage(commands));
    if (name == "--version"_L1)
        return print(QStringLiteral("Rulewright " RULEWRIGHT_VERSION));

    const auto isInGroup = [&](const Command& command) { return command.name.startsWith(name + u' '); };
    if (std::ranges::any_of(commands, isInGroup)) {
        if (arguments.size() > 1 && arguments[1].startsWith("--help"_L1))
            return print(overview(commands));
        if (arguments.size() > 1)
            name += u' ' + arguments.takeAt(1);
    }

    QStringList names;
    for (const Command& command : commands) {
        if (command.name == name) {
            Invocation call(command, arguments);
            return call.wantsHelp() ? print(call.help()) : command.run(call);
        }
        names.append(command.name);
    }
    throw UsageError(
        Tr::tr("There is no command “%1”. Did you mean “%2”?").arg(excerpt(name), nearestName(name, names)));
}

} // namespace

int main(int argc, char** argv)
{
    platform::prepareStreams();
    const QCoreApplication application(argc, argv);
    useLanguage();
    try {
        std::vector commands{
            inspectCommand(), featuresCommand(), wordsCommand(),  evaluateCommand(), recommendCommand(),
            trainCommand(),   predictCommand(),  checkCommand(),  auditCommand(),    appendCommand(),
            studyCommand(),   joinCommand(),     evolveCommand(), scoreCommand(),    compareCommand(),
            exportCommand(),  samplesCommand(),
        };
        for (const auto group : {solveCommands, homeworkCommands, ehhrCommands, encoderCommands})
            std::ranges::move(group(), std::back_inserter(commands));
        if (argc < 2) {
            note(overview(commands));
            return WrongUsage;
        }
        dispatch(commands, QCoreApplication::arguments());
        checkPrinted();
        return Success;
    } catch (const ReaderLeft&) {
        return Failure;
    } catch (const UsageError& error) {
        note(Tr::tr("Error: %1\nAdd --help to see the usage.").arg(error.message()));
        return WrongUsage;
    } catch (const Cancelled&) {
        note(Tr::tr("Stopped before there was anything to keep."));
        return Failure;
    } catch (const std::exception& exception) {
        note(Tr::tr("Error: %1").arg(messageOf(exception)));
        return Failure;
    }
}
