#include "core/base/files.h"
#include "core/table/table_csv.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QProcess>

using namespace rulewright;
using namespace rulewright::testing;

namespace {

QString outputOf(const QString& command)
{
    QProcess process;
    process.startCommand(command);
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

/// Everything but the times.
QByteArray resultsIn(const QString& path)
{
    ResultsTable table = readTableCsv(path);
    for (TableRow& row : table.rows) {
        for (Cell& cell : row.cells)
            cell.seconds = unknown;
    }
    return toCsv(table);
}

} // namespace

/// It needs the Slurm of with_slurm.sh, which is how CTest runs it.
class TestSlurm : public QObject {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        if (!outputOf(u"scontrol show config"_s).contains(QRegularExpression(u"ClusterName += test\n"_s)))
            QSKIP("Run this through tests/with_slurm.sh.");
        // A name that a shell or Slurm's patterns would misread.
        m_study = QStringList{u"study"_s,
                              m_scratch.write("it's $HOME 5%a.csv", toCsv(syntheticDataset(600, 3, 1))),
                              m_scratch.write("large.csv", toCsv(syntheticDataset(14000, 4, 2))),
                              u"--seed=3"_s,
                              u"--set=thesis"_s,
                              u"--methods=mnb|dt-gini-all|svm-.*"_s,
                              u"--repeats=2"_s};
        QCOMPARE(runCli(m_study + QStringList{u"-o"_s, m_scratch.path("local.csv")}).exitCode, 0);
    }

    void aKilledTaskRunsAgainWithoutRepeatingItsWork()
    {
        const QString table = m_scratch.path("100%a killed.csv");
        const QString part = table + u".slurm/part-2.csv"_s;
        QProcess study;
        start(study, table, u"--partition=other --comment \"two words\""_s);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(part), patience);
        for (QDeadlineTimer deadline(patience); !readTableCsv(part).rows.front().isScored(); QTest::qWait(1))
            QVERIFY(!deadline.hasExpired());
        const QString task = QString::fromUtf8(readBytes(table + u".slurm/job"_s)) + u"_2"_s;
        outputOf(u"scancel --signal=KILL --full "_s + task);
        const TableRow saved = readTableCsv(part).rows.front();
        QCOMPARE(outputOf(u"squeue --noheader --states=all --format=%P:%k --jobs="_s + task), u"other:two words"_s);

        QVERIFY(study.waitForFinished(patience));
        const QString said = QString::fromUtf8(study.readAllStandardError());
        QVERIFY2(study.exitCode() == 0, qUtf8Printable(said));
        VERIFY_CONTAINS(said, "The task for large (train) ended unfinished");
        VERIFY_CONTAINS(said, "Tasks: 1.");
        QCOMPARE(resultsIn(table), resultsIn(m_scratch.path("local.csv")));
        QVERIFY(!QFileInfo::exists(table + u".slurm"_s));
        const TableRow finished = readTableCsv(table).rows[2];
        for (std::size_t method = 0; method < saved.cells.size(); ++method)
            QVERIFY(saved.cells[method].state == Cell::State::Unknown
                    || saved.cells[method].seconds == finished.cells[method].seconds);

        QVERIFY(!runCli(m_study + QStringList{u"--slurm"_s, u"-o"_s, table}).errors.contains("Submitted"_L1));
    }

    void aSecondCallCollectsTheJobOfOneThatDied()
    {
        const QString table = m_scratch.path("orphan.csv");
        QProcess study;
        start(study, table, u"--cpus-per-task=2"_s);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(table + u".slurm/job"_s), patience);
        study.kill();
        study.waitForFinished();

        const CliResult second = runCli(m_study + QStringList{u"--slurm"_s, u"-o"_s, table});
        VERIFY_CONTAINS(second.errors, "Collecting the results of the earlier Slurm job");
        QVERIFY(!second.errors.contains("Submitted"_L1));
        QCOMPARE(resultsIn(table), resultsIn(m_scratch.path("local.csv")));
    }

    void passesOnWhatSbatchRefuses()
    {
        const CliResult result =
            runCli(m_study + QStringList{u"--slurm"_s, u"--sbatch=-p none"_s, u"-o"_s, m_scratch.path("none.csv")});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.errors, "invalid partition");
    }

private:
    static constexpr int patience = 300'000;

    void start(QProcess& study, const QString& table, const QString& sbatchOptions) const
    {
        study.start(QStringLiteral(RULEWRIGHT_CLI),
                    m_study + QStringList{u"--slurm"_s, u"--sbatch"_s, sbatchOptions, u"-o"_s, table});
    }

    Scratch m_scratch;
    QStringList m_study;
};

QTEST_GUILESS_MAIN(TestSlurm)
#include "test_slurm.moc"
