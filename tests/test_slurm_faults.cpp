#include "core/base/files.h"
#include "core/study/slurm.h"
#include "tests/support/fixtures.h"

using namespace rulewright;
using namespace rulewright::testing;

/// Scripts stand in for Slurm's commands, to give answers that a working cluster does not.
class TestSlurmFaults : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    void fake(const char* command, const QByteArray& script) const
    {
        const QString path = m_scratch.write(command, "#!/bin/bash\ncd \"${0%/*}\"\n" + script + '\n');
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

private slots:
    void initTestCase() { qputenv("PATH", m_scratch.path("").toUtf8() + ':' + qgetenv("PATH")); }

    void aLastingErrorEndsTheWait()
    {
        fake("squeue", "echo 'Unable to contact slurm controller' >&2; exit 1");
        QStringList warnings;
        const QString error = errorOf([&] {
            std::ignore = SlurmArray(u"7"_s).wait(0.0, {}, [&](const QString& warning) { warnings.append(warning); });
        });
        VERIFY_CONTAINS(error, "Unable to contact slurm controller). Job 7 was left as it is");
        QCOMPARE(warnings.size(), 1);
    }

    void aHeldTaskShowsItsReasonOnce()
    {
        fake("squeue", R"(echo x >>asked; case $(wc -l <asked) in
            1) exit 1 ;;
            2|3) printf '7 0 PENDING launch failed requeued held\n7 1 PENDING Priority\n8 0 PENDING JobHeldUser\n' ;;
            *) printf '7 0 COMPLETED None\n7 1 FAILED NonZeroExitCode\n' ;; esac)");
        QStringList warnings;
        const auto states = SlurmArray(u"7"_s).wait(0.0, {}, [&](const QString& warning) { warnings.append(warning); });
        QCOMPARE(states.values(), (QStringList{u"COMPLETED"_s, u"FAILED"_s}));
        QCOMPARE(warnings.size(), 2);
        VERIFY_CONTAINS(warnings.back(), "for the reason: launch failed requeued held.");
    }

    void arraysStayWithinTheSitesLimit()
    {
        fake("scontrol", "echo 'MaxArraySize            = 50'; echo 'SchedulerParameters     = a,max_array_tasks=3'");
        fake("sbatch", R"(range=${@: -2:1}; echo "$range" >>submitted
            for task in $(seq 0 "${range##*-}"); do SLURM_ARRAY_TASK_ID=$task sh "${@: -1}" >&2; done; echo 7)");
        fake("squeue", "true");
        const CliResult study = runCli({u"study"_s, m_scratch.write("a.csv", toCsv(syntheticDataset(100, 2))),
                                        m_scratch.write("b.csv", toCsv(syntheticDataset(100, 2, 2))),
                                        u"--methods=mnb"_s, u"--slurm"_s, u"-o"_s, m_scratch.path("table.csv")});
        QVERIFY2(study.exitCode == 0, qUtf8Printable(study.errors));
        QCOMPARE(readBytes(m_scratch.path("submitted")), "--array=0-2\n--array=0-0\n");
    }
};

QTEST_GUILESS_MAIN(TestSlurmFaults)
#include "test_slurm_faults.moc"
