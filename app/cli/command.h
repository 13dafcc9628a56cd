#pragma once

#include "core/base/error.h"

#include <QCommandLineOption>

#include <functional>

namespace rulewright::cli {

class Invocation;

/// The command line itself is wrong, as opposed to a file that it names.
class UsageError : public Error {
public:
    using Error::Error;
};

struct Command {
    QString name; ///< One word, or two.
    QString summary;
    /// Such as "MODEL FILE". The last may end in "...", for one or more, and be in brackets if none will do.
    QString arguments;
    QList<QCommandLineOption> options;
    std::function<void(Invocation&)> run;
};

// Each of these is defined in the file of its name, and listed in main.cpp.
[[nodiscard]] Command inspectCommand();
[[nodiscard]] Command featuresCommand();
[[nodiscard]] Command wordsCommand();
[[nodiscard]] Command evaluateCommand();
[[nodiscard]] Command recommendCommand();
[[nodiscard]] Command trainCommand();
[[nodiscard]] Command predictCommand();
[[nodiscard]] Command checkCommand();
[[nodiscard]] Command auditCommand();
[[nodiscard]] Command appendCommand();
[[nodiscard]] Command studyCommand();
[[nodiscard]] Command joinCommand();
[[nodiscard]] Command evolveCommand();
[[nodiscard]] Command scoreCommand();
[[nodiscard]] Command compareCommand();
[[nodiscard]] Command exportCommand();
[[nodiscard]] Command samplesCommand();
[[nodiscard]] std::vector<Command> solveCommands();
[[nodiscard]] std::vector<Command> homeworkCommands();
[[nodiscard]] std::vector<Command> ehhrCommands();
[[nodiscard]] std::vector<Command> encoderCommands();

} // namespace rulewright::cli
