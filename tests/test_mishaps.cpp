#include "core/base/control_groups.h"
#include "core/base/file_lock.h"
#include "core/base/files.h"
#include "core/base/output.h"
#include "core/table/table_csv.h"
#include "core/table/table_file.h"
#include "core/workspace/stored_datasets.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QProcess>

using namespace rulewright;
using namespace rulewright::testing;

/// Full disks, pipes, closed streams, locks and the machine's limits.
class TestMishaps : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// `$R` is the command line.
    [[nodiscard]] CliResult shell(const char* line) const
    {
        return runProgram(u"bash"_s, {u"-c"_s, u"R=$0; "_s + QString::fromUtf8(line), QStringLiteral(RULEWRIGHT_CLI)},
                          m_scratch.path(""));
    }

private slots:
    void initTestCase()
    {
        SKIP_ON_WINDOWS("POSIX shell");
        std::ignore = m_scratch.write("a.csv", toCsv(syntheticDataset(200, 3)));
        std::ignore = m_scratch.write("b.csv", toCsv(syntheticDataset(200, 3, 2)));
        QCOMPARE(shell("$R train a.csv -o a.rwmodel && $R predict a.rwmodel b.csv -o good.csv").exitCode, 0);
    }

    void aDiskThatFillsAtAnyByteLeavesTheOldFile()
    {
        const Scratch folder;
        const QString path = folder.write("kept", "good");
        const QByteArray part(9000, 'x'); // Qt's buffer holds less than two.
        const auto writeParts = [&](const ByteSink& write) {
            for (const QByteArray& bytes : {part, part, "end"_ba})
                write(bytes);
        };
        for (int room = 0; room < 2 * part.size() + 3; room += room < 2 * part.size() - 60 ? 53 : 1) {
            const QString error = withRoomFor(room, [&] { writeFileInParts(path, writeParts); });
            VERIFY_CONTAINS(error, "kept: it cannot be written (File too large)");
            QCOMPARE(readBytes(path), "good");
        }
        QCOMPARE(QDir(folder.path("")).entryList(QDir::Files), QStringList{u"kept"_s});
    }

    void aDiskThatFillsDuringSaveAsLeavesTheOldWorkspace()
    {
        Store store;
        std::ignore = storeDataset(store, syntheticDataset(500, 2));
        const QString path = m_scratch.write("old.rulewright", "good");
        for (int room = 0; room < QFileInfo(store.path()).size(); room += 4000) {
            QVERIFY(withRoomFor(room, [&] { store.copyTo(path); }).contains("written ("_L1));
            QCOMPARE(readBytes(path), "good");
        }
    }

    void everyCommandKeepsTheOldFileOnAFullDisk_data()
    {
        QTest::addColumn<QByteArray>("output");
        for (const char* command : {"train a.csv", "predict a.rwmodel b.csv", "append a.csv b.csv", "words a.csv",
                                    "evolve --runs 1", "ehhr fit"})
            QTest::newRow(command) << "out"_ba;
        QTest::newRow("predict a.rwmodel a.csv") << "out.xlsx"_ba;
    }
    void everyCommandKeepsTheOldFileOnAFullDisk()
    {
        QFETCH(QByteArray, output);
        const QByteArray command = "$R "_ba + QTest::currentDataTag() + " -o " + output;
        QCOMPARE(shell(command.constData()).exitCode, 0);
        const qint64 size = QFileInfo(m_scratch.path(output.constData())).size();
#ifdef __clang__
        if (size <= 1024)
            QSKIP("LLVM's OpenMP runtime needs a file of 1,024 bytes for itself.");
#endif
        const QString path = m_scratch.write(output.constData(), "good");
        const CliResult result =
            shell(QByteArray("prlimit --fsize=" + QByteArray::number(size - 1) + ' ' + command).constData());
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.errors, "cannot be written (File too large)");
        QCOMPARE(readBytes(path), "good");
    }

    void streamsCarryWhatAFileWould_data()
    {
        QTest::addColumn<int>("unused");
        for (const char* line : {
                 "mkfifo pipe; cat pipe & $R predict a.rwmodel b.csv -o pipe >/dev/null; wait; test -p pipe",
                 "$R predict a.rwmodel b.csv -o /dev/null >&2; $R predict a.rwmodel b.csv -o >(cat) >&2; wait $!",
                 "$R predict a.rwmodel b.csv -o /dev/stdout",
                 "echo x >log; $R predict a.rwmodel b.csv -o /dev/stdout >>log; tail -n +2 log",
                 "$R predict a.rwmodel - -o - <b.csv",
                 "gzip <b.csv | $R predict a.rwmodel -",
                 "cat a.csv | $R train - -o - | $R predict - b.csv",
             })
            QTest::newRow(line) << 0;
    }
    void streamsCarryWhatAFileWould()
    {
        const CliResult result = shell(QTest::currentDataTag());
        QVERIFY2(result.exitCode == 0, qUtf8Printable(result.errors));
        QCOMPARE(result.output, readBytes(m_scratch.path("good.csv")));
    }

    void namesTheCauseOfAStreamsFailure()
    {
        VERIFY_CONTAINS(shell("$R predict a.rwmodel b.csv -o /dev/full").errors, "No space left on device");
        VERIFY_CONTAINS(shell("$R inspect a.csv >/dev/full || echo failed >&2").errors,
                        "No space left on device).\nfailed");
        VERIFY_CONTAINS(shell("$R words - -o a.csv <a.csv").errors, "this file is an input");
        QCOMPARE(shell("$R study a.csv --methods mnb -o - | wc -l").output, "3\n");
    }

    void trainSavesWhateverBecomesOfItsOutput_data()
    {
        QTest::addColumn<int>("unused");
        for (const char* ending : {"| true", "2>&1 | true", ">&- 2>&-", ">/dev/full"})
            QTest::newRow(ending) << 0;
    }
    void trainSavesWhateverBecomesOfItsOutput()
    {
        std::ignore =
            shell(QByteArray("rm -f again; $R train a.csv -o again "_ba + QTest::currentDataTag()).constData());
        QCOMPARE(readBytes(m_scratch.path("again")), readBytes(m_scratch.path("a.rwmodel")));
    }

    void findsAnUnwritablePlaceBeforeItReadsTheData()
    {
        VERIFY_CONTAINS(shell("$R train absent.csv -o /proc/a.rwmodel").errors, "a.rwmodel: it cannot be written");
        VERIFY_CONTAINS(shell("$R train absent.csv -o .").errors, "this is a folder");
    }

    void noStudyLosesAnothersRows()
    {
        {
            const auto lock = lockTable(m_scratch.path("table.csv"));
            VERIFY_CONTAINS(shell("$R study a.csv -o table.csv").errors, "a study is writing this table");
        }
        const QByteArray succeeded =
            shell("for x in a b; do ($R study $x.csv --no-halves -o table.csv >&2 && echo $x) & done; wait").output;
        QByteArrayList saved;
        for (const TableRow& row : readTableCsv(m_scratch.path("table.csv")).rows)
            saved.append(row.dataset.toUtf8() + '\n');
        QCOMPARE(saved.join(), succeeded);
    }

    void aLockOfAnotherHostIsNamedAndExpires()
    {
        QFile left(m_scratch.write("w.rulewright.lock", "4242\nrulewright\nlaptop-7\n"));
        const auto open = [&] { return errorOf([&] { Store(m_scratch.path("w.rulewright"), Store::Mode::Create); }); };
        VERIFY_CONTAINS(open(), "Process 4242 on the host “laptop-7” holds the lock " + left.fileName().toUtf8());
        const auto age = [&] {
            QVERIFY(left.open(QIODevice::ReadWrite));
            left.setFileTime(QDateTime::currentDateTime().addSecs(-FileLock::expirySeconds - 5),
                             QFile::FileModificationTime);
            left.close();
        };
        age();
        QCOMPARE(open(), u"no error"_s);

        // A holder that is alive keeps its lock, even after a night's sleep.
        const FileLock held(m_scratch.path("w.rulewright"), {});
        age();
        VERIFY_CONTAINS(errorOf([&] { FileLock(m_scratch.path("w.rulewright"), u"taken"_s); }), "taken");
    }

    void refusesAGzipFilePastTheLimitWithoutHoldingIt()
    {
        QCOMPARE(shell("yes a,b | head -c 100000000 | gzip -9 >part.gz; for _ in {1..44}; do cat part.gz; done >big.gz")
                     .exitCode,
                 0);
        VERIFY_CONTAINS(shell("prlimit --as=1000000000 $R inspect big.gz").errors, "more than the limit of 4 GB");
        const CliResult labelling = shell("$R predict a.rwmodel big.gz");
        VERIFY_CONTAINS(labelling.errors, "more than the limit of 4 GB");
        QVERIFY(labelling.output.isEmpty());
    }

    void followsControlGroups_data()
    {
        QTest::addColumn<QByteArray>("groups");
        QTest::addColumn<QByteArray>("mounts");
        QTest::addColumn<QByteArrayList>("files");
        QTest::newRow("version 2, nested")
            << "0::/job/step\n"_ba
            << "30 1 0:26 / /cg rw shared:4 - cgroup2 cgroup2 rw\n"_ba
            << QByteArrayList{"job/memory.max=500", "job/step/memory.max=max", "job/cpu.max=150000 100000",
                              "job/step/cpu.max=max 100000", "other/memory.max=1"};
        QTest::newRow("version 1, in a container")
            << "4:memory:/docker/x/inner\n3:cpu,cpuacct:/docker/x\n0::/\n"_ba
            << "31 1 0:27 /docker/x /cg/m rw - cgroup cgroup rw,memory\n"
               "32 1 0:28 /docker/x /cg/c rw - cgroup cgroup rw,cpu,cpuacct\n"_ba
            << QByteArrayList{"m/memory.limit_in_bytes=9223372036854771712", "m/inner/memory.limit_in_bytes=500",
                              "c/cpu.cfs_quota_us=75000", "c/cpu.cfs_period_us=50000"};
    }
    void followsControlGroups()
    {
        QFETCH(QByteArray, groups);
        QFETCH(QByteArray, mounts);
        QFETCH(QByteArrayList, files);
        const Scratch root;
        const auto put = [&](const QByteArray& name, const QByteArray& content) {
            makeFolder(QFileInfo(root.path(name.constData())).path());
            std::ignore = root.write(name.constData(), content);
        };
        QCOMPARE(GroupLimits::read(root.path("")).processors, qInf());
        put("proc/self/cgroup", groups);
        put("proc/self/mountinfo", mounts);
        for (const QByteArray& file : files)
            put("cg/" + file.split('=')[0], file.split('=')[1] + '\n');
        QCOMPARE(GroupLimits::read(root.path("")).memoryBytes, 500.0);
        QCOMPARE(GroupLimits::read(root.path("")).processors, 1.5);
    }
};

QTEST_GUILESS_MAIN(TestMishaps)
#include "test_mishaps.moc"
