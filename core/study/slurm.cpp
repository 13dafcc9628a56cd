#include "core/study/slurm.h"

#include "core/base/output.h"
#include "core/base/stopwatch.h"
#include "core/base/tr.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace rulewright {
namespace {

QString outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys()) {
        if (name.startsWith("SQUEUE_"_L1) || name.startsWith("SCANCEL_"_L1)) // They would filter or ask.
            environment.remove(name);
    }
    process.setProcessEnvironment(environment);
    process.start(program, arguments, QIODevice::ReadOnly);
    if (!process.waitForStarted())
        throw Error(
            Tr::tr("Slurm's command “%1” was not found. Run this on a login node of the cluster.").arg(program));
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(program, QString::fromUtf8(process.readAllStandardError()).trimmed());
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

QString shellWord(QString word)
{
    return u'\'' + word.replace(u'\'', uR"('\'')"_s) + u'\'';
}

QString scriptFor(const QList<QStringList>& commands)
{
    QString script = u"#!/bin/sh\ncd %1 || exit\n"_s.arg(shellWord(QDir::currentPath()))
        + u"export OMP_NUM_THREADS=\"${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}\"\ncase $SLURM_ARRAY_TASK_ID in\n"_s;
    for (int task = 0; task < commands.size(); ++task) {
        QStringList words;
        std::ranges::transform(commands[task], std::back_inserter(words), shellWord);
        script += u"%1) exec %2 ;;\n"_s.arg(QString::number(task), words.join(u' '));
    }
    return script + u"esac\n"_s;
}

bool hasEnded(const QString& state)
{
    // A pre-empted task that Slurm requeues is PENDING again, and goes on by itself.
    static const QStringList ends =
        u"BOOT_FAIL CANCELLED COMPLETED DEADLINE FAILED NODE_FAIL OUT_OF_MEMORY PREEMPTED TIMEOUT"_s.split(u' ');
    return ends.contains(state);
}

} // namespace

int SlurmArray::mostTasks()
{
    QString config;
    try {
        config = outputOf(u"scontrol"_s, {u"show"_s, u"config"_s});
    } catch (const Error&) {
        // Then Slurm's default is the best guess, and sbatch will say what is wrong.
    }
    const auto setting = [&](const QString& name, int fallback) {
        const QRegularExpressionMatch match = QRegularExpression(name + uR"(\s*=\s*(\d+))"_s).match(config);
        return match.hasMatch() ? match.captured(1).toInt() : fallback;
    };
    const int size = setting(u"MaxArraySize"_s, 1001); // Tasks are numbered from 0, and must stay below it.
    if (size == 0)
        throw Error(Tr::tr("This cluster has job arrays switched off. Run the study in one job, without --slurm."));
    return std::clamp(setting(u"max_array_tasks"_s, size), 1, size);
}

SlurmArray SlurmArray::submit(const QList<QStringList>& commands, const QString& folder,
                              const QStringList& sbatchOptions)
{
    const QString script = QDir(folder).absoluteFilePath(u"tasks.sh"_s);
    writeFile(script, scriptFor(commands).toUtf8());
    const QString logs = QDir(folder).absolutePath().replace(u'%', u"%%"_s) + u"/%A_%a.log"_s;
    const QString answer =
        outputOf(u"sbatch"_s,
                 QStringList{u"--job-name=rulewright"_s, u"--output="_s + logs, u"--open-mode=append"_s} + sbatchOptions
                     + QStringList{u"--parsable"_s, u"--array=0-%1"_s.arg(commands.size() - 1), script});
    static const QRegularExpression handle(u"^\\d+(;\\S+)?$"_s, QRegularExpression::MultilineOption);
    if (!answer.contains(handle))
        throw Error(u"sbatch"_s, Tr::tr("it submitted no job. %1").arg(answer));
    return SlurmArray(handle.match(answer).captured());
}

SlurmArray::SlurmArray(QString handle)
    : m_handle(std::move(handle))
{
}

QString SlurmArray::logOf(int task, const QString& folder) const
{
    return QDir(folder).filePath(u"%1_%2.log"_s.arg(id()).arg(task));
}

QMap<int, QString> SlurmArray::wait(double patience, const Work& work,
                                    const std::function<void(const QString&)>& warn) const
{
    constexpr int fewestQuestions = 5;
    const Stopwatch waited;
    Stopwatch sinceAnswer;
    Queue known;
    for (int failures = 0;;) {
        try {
            const Queue now = queue();
            failures = 0;
            sinceAnswer = {};
            known.states.insert(now.states);
            for (const QString& hold : now.holds) {
                if (!known.holds.contains(hold))
                    warn(Tr::tr("Slurm holds back tasks of job %1, for the reason: %2. Ctrl+C cancels the job.")
                             .arg(id(), hold));
            }
            known.holds = now.holds;
            const auto open = std::ranges::count_if(now.states, std::not_fn(hasEnded));
            if (open == 0)
                return known.states;
            std::ignore = work.step(1 - double(open) / double(known.states.size()), 1.0,
                                    Tr::tr("Slurm tasks that are waiting or running: %L1").arg(open));
        } catch (const Error& error) {
            if (++failures == 1)
                warn(Tr::tr("Slurm does not answer, so it will be asked again. %1").arg(error.message()));
            if (failures >= fewestQuestions && sinceAnswer.seconds() >= patience) {
                throw Error(Tr::tr("Slurm still does not answer (%1). Job %2 was left as it is, and the same command "
                                   "collects its results.")
                                .arg(error.message(), id()));
            }
        }
        // A shared controller must not be asked often.
        if (!work.waitFor(std::clamp(waited.seconds() / 10, 0.5, 30.0)))
            throw Cancelled();
    }
}

void SlurmArray::cancel() const
{
    outputOf(u"scancel"_s, onItsCluster({id()}));
}

/// Slurm forgets a task some minutes after its end. Asking by the job's number would then be an error.
SlurmArray::Queue SlurmArray::queue() const
{
    static const QStringList turns{{}, u"None"_s, u"Priority"_s, u"Resources"_s, u"JobArrayTaskLimit"_s};
    const QString listing = outputOf(u"squeue"_s,
                                     onItsCluster({u"--me"_s, u"--all"_s, u"--array"_s, u"--noheader"_s,
                                                   u"--states=all"_s, u"--format=%F %K %T %r"_s}));
    Queue found;
    for (const QString& line : listing.split(u'\n')) {
        const QStringList fields = line.split(u' ');
        if (fields.size() < 3 || fields[0] != id())
            continue;
        found.states.insert(fields[1].toInt(), fields[2]);
        if (const QString reason = line.section(u' ', 3); !hasEnded(fields[2]) && !turns.contains(reason))
            found.holds.append(reason);
    }
    found.holds.removeDuplicates();
    return found;
}

QStringList SlurmArray::onItsCluster(QStringList arguments) const
{
    if (m_handle.contains(u';'))
        arguments.prepend(u"--clusters="_s + m_handle.section(u';', 1));
    return arguments;
}

} // namespace rulewright
