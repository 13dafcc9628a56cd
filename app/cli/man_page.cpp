#include "app/cli/man_page.h"

#include "app/cli/invocation.h"

namespace rulewright::cli {
namespace {

QString roff(QString text)
{
    return u"\\&"_s + text.replace(u'\\', u"\\e"_s).replace(u'-', u"\\-"_s);
}

QString describe(const QList<QCommandLineOption>& options)
{
    QString page;
    for (const QCommandLineOption& option : options) {
        QStringList names;
        for (const QString& name : option.names())
            names.append((name.size() == 1 ? u"-"_s : u"--"_s) + name);
        page += u".TP\n\\fB%1\\fR \\fI%2\\fR\n%3\n"_s.arg(roff(names.join(u", "_s)), roff(option.valueName()),
                                                          roff(option.description()));
    }
    return page;
}

} // namespace

QString manPage(const std::vector<Command>& commands)
{
    QString page = QStringLiteral(R"(.TH RULEWRIGHT-CLI 1 "" "Rulewright )" RULEWRIGHT_VERSION R"("
.SH NAME
rulewright-cli \- pick, explain and train a classifier for labelled text
.SH SYNOPSIS
\fBrulewright\-cli\fR \fICOMMAND\fR [\fIARGUMENTS\fR] [\fIoptions\fR]
.SH DESCRIPTION
DATA is a file of labelled text, such as CSV or a workbook. Progress and warnings go to standard error.
The exit status is 0 for success, 1 for a failure and 2 for wrong usage. Every command takes these options:
)") + describe(commonOptions())
        + u".SH COMMANDS\n"_s;
    for (const Command& command : commands)
        page += u".SS %1\n%2\n"_s.arg(roff(command.name + u' ' + command.arguments), roff(command.summary))
            + describe(command.options);
    return page + u".SH SEE ALSO\n\\fBrulewright\\fR(1), and the manual in \\fI/usr/share/doc/rulewright\\-cli\\fR."_s;
}

} // namespace rulewright::cli
