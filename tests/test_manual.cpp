#include "core/base/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/mock_hub.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

using namespace rulewright;
using namespace rulewright::testing;

class TestManual : public QObject {
    Q_OBJECT

    static QStringList allMatches(const QString& text, const QString& pattern)
    {
        QStringList found;
        for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            found.append(match.captured(1));
        return found;
    }

    static QString textOf(const QString& path) { return QString::fromUtf8(readBytes(path)); }

    static void addPages()
    {
        QTest::addColumn<QString>("page");
        QTest::newRow("README.md") << sourcePath(u"README.md"_s);
        for (const QFileInfo& page : QDir(sourcePath(u"docs"_s)).entryInfoList({u"*.md"_s}))
            QTest::newRow(qUtf8Printable(page.fileName())) << page.filePath();
    }

private slots:
    void commandsRun_data() { addPages(); }

    /// Each page's commands run in a shell, in order, among the files that the manual supposes.
    void commandsRun()
    {
        SKIP_ON_WINDOWS("POSIX shell");
        const QFETCH(QString, page);
        const Scratch scratch;
        const MockHub hub(tinyEncoder());
        for (std::uint64_t seed = 0;
             const char* name : {"tickets.csv", "next-month.csv", "a.csv", "b.csv", "c.csv", "new.csv"})
            std::ignore = scratch.write(name, toCsv(syntheticDataset(120, 3, ++seed)));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"PATH"_s,
                           QFileInfo(QStringLiteral(RULEWRIGHT_CLI)).path() + u':' + environment.value(u"PATH"_s));
        environment.insert(u"XDG_DATA_HOME"_s, scratch.path("data"));

        for (QString command : allMatches(textOf(page), u"^(rulewright-cli .*)"_s)) {
            if (command.contains("--slurm"_L1) && !qEnvironmentVariableIsSet("SLURM_CONF"))
                command = command.section(" --slurm"_L1, 0, 0);
            QProcess shell;
            shell.setProcessEnvironment(environment);
            shell.setWorkingDirectory(scratch.path(""));
            shell.start(u"sh"_s, {u"-c"_s, command.replace("all-mpnet-base-v2"_L1, "test/tiny"_L1)});
            QVERIFY2(shell.waitForFinished(-1) && shell.exitCode() == 0,
                     command.toUtf8() + '\n' + shell.readAllStandardError());
        }
        for (const QString& script :
             allMatches(textOf(page), uR"((?:^|`)((?:packaging|benchmarks)/[\w-]+\.(?:sh|py)))"_s))
            QVERIFY2(QFileInfo(sourcePath(script)).isExecutable(), qUtf8Printable(script));
    }

    void linksLeadSomewhere_data() { addPages(); }

    void linksLeadSomewhere()
    {
        const QFETCH(QString, page);
        for (const QString& link : allMatches(textOf(page), uR"(\]\((?!http)(.+?)\))"_s)) {
            const QString target =
                link.startsWith(u'#') ? page : QFileInfo(page).dir().filePath(link.section(u'#', 0, 0));
            const QString heading = link.section(u'#', 1).replace(u'-', R"(\W+)"_L1);
            QVERIFY2(QFileInfo::exists(target), qUtf8Printable(link));
            QVERIFY2(heading.isEmpty() || !allMatches(textOf(target).toLower(), u"^#+ (%1)$"_s.arg(heading)).isEmpty(),
                     qUtf8Printable(link));
        }
    }

    void theCommandLinePageHasOnlyRealOptions()
    {
        const QString manPage = QString::fromUtf8(runCli({u"--man"_s}).output).remove(u'\\');
        const QStringList options = allMatches(textOf(sourcePath(u"docs/command-line.md"_s)), u"(--[a-z][a-z-]+)"_s);
        QVERIFY(!options.isEmpty());
        for (const QString& option : options)
            QVERIFY2(manPage.contains(option) || option == "--help"_L1 || option == "--man"_L1, qUtf8Printable(option));
    }
};

QTEST_GUILESS_MAIN(TestManual)
#include "test_manual.moc"
