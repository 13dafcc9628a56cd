#include "core/study/cluster_study.h"

#include "core/base/files.h"
#include "core/base/output.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/study/slurm.h"
#include "core/table/table_csv.h"

#include <QDir>

namespace rulewright {
namespace {

class ClusterStudy {
public:
    ClusterStudy(const StudyPlan& plan, const QString& path, const ClusterSettings& cluster, const Work& work,
                 const StudyListener& listener)
        : m_plan(plan)
        , m_cluster(cluster)
        , m_work(work)
        , m_listener(listener)
        , m_folder(QFileInfo(path).absoluteFilePath() + u".slurm"_s)
        , m_table(plan, StudyLedger::inFile(path), work.quiet())
    {
    }

    ResultsTable run()
    {
        constexpr int mostAttempts = 3;
        makeFolder(m_folder.path());
        if (QFileInfo::exists(jobFile())) {
            const SlurmArray earlier(QString::fromUtf8(readBytes(jobFile())));
            m_cluster.onNews(Tr::tr("Collecting the results of the earlier Slurm job %1.").arg(earlier.id()));
            collect(earlier);
        }

        std::vector<StudyPiece> open = m_table.pieces();
        std::erase_if(open, [this](const StudyPiece& piece) { return m_table.isComplete(piece.row); });
        for (int attempt = 0; attempt < mostAttempts && !open.empty(); ++attempt) {
            const std::vector<StudyPiece> wanted = std::exchange(open, {});
            const std::size_t mostTasks = SlurmArray::mostTasks();
            for (std::size_t first = 0; first < wanted.size(); first += mostTasks)
                runArray(std::span(wanted).subspan(first, std::min(mostTasks, wanted.size() - first)), open);
        }
        if (!open.empty()) {
            throw Error(Tr::tr("Tasks that did not finish in three attempts: %1. The other results are saved, and the "
                               "logs are in %2. The same command goes on from here.")
                            .arg(QString::number(open.size()), m_folder.path()));
        }

        m_table.save();
        removeFiles({u"*.log"_s, u"tasks.sh"_s, u"part-*"_s});
        QDir().rmdir(m_folder.path());
        return m_table.planned();
    }

private:
    [[nodiscard]] QString jobFile() const { return m_folder.filePath(u"job"_s); }

    void runArray(std::span<const StudyPiece> pieces, std::vector<StudyPiece>& unfinished)
    {
        QList<QStringList> commands;
        double seconds = 0.0;
        for (const StudyPiece& piece : pieces) {
            const QString part = m_folder.filePath(u"part-%1.csv"_s.arg(commands.size()));
            writeFile(part, toCsv(m_table.extract(piece.row)));
            commands.append(m_cluster.commandFor(piece, part));
            seconds = std::max(seconds, piece.seconds);
        }
        const SlurmArray array = SlurmArray::submit(commands, m_folder.path(), m_cluster.sbatchOptions);
        writeFile(jobFile(), array.handle().toUtf8());
        m_cluster.onNews(Tr::tr("Submitted Slurm job %1. Tasks: %2. On two cores, the longest takes about %3.")
                             .arg(array.id(), QString::number(pieces.size()), shownDuration(seconds)));

        const QMap<int, QString> states = collect(array);
        for (int task = 0; task < std::ssize(pieces); ++task) {
            const StudyPiece& piece = pieces[task];
            const QString name = u"%1 (%2)"_s.arg(excerpt(m_plan.corpora[piece.corpus].name), groupName(piece.group));
            if (!m_table.isTried(piece.row)) {
                unfinished.push_back(piece);
                m_listener.onWarning(
                    Tr::tr("The task for %1 ended unfinished, as %2. %3")
                        .arg(name, states.value(task, u"?"_s), lastLineOf(array.logOf(task, m_folder.path())))
                        .trimmed());
            } else if (const Recipes failed = m_table.missing(piece.row); !failed.empty()) {
                m_listener.onWarning(
                    Tr::tr("Methods that did not fit in memory on %1: %2.").arg(name, idsOf(failed).join(u", "_s)));
            }
        }
    }

    QMap<int, QString> collect(const SlurmArray& array)
    {
        QMap<int, QString> states;
        try {
            states = array.wait(m_cluster.patience, m_work, m_listener.onWarning);
        } catch (const Cancelled&) {
            array.cancel();
            mergeParts(); // They stay, since a task may still be writing.
            throw;
        } catch (const Error&) {
            mergeParts();
            throw;
        }
        mergeParts();
        removeFiles({u"job"_s, u"part-*"_s});
        return states;
    }

    void mergeParts()
    {
        for (const QString& part : m_folder.entryList({u"part-*.csv"_s}, QDir::Files))
            m_table.merge(readTableCsv(m_folder.filePath(part)));
        m_table.save();
    }

    void removeFiles(const QStringList& patterns) const
    {
        for (const QString& name : m_folder.entryList(patterns, QDir::Files))
            QFile::remove(m_folder.filePath(name));
    }

    static QString lastLineOf(const QString& log)
    {
        constexpr int longest = 300;
        return QFileInfo::exists(log) ? excerpt(QString::fromUtf8(readBytes(log)).trimmed().section(u'\n', -1), longest)
                                      : QString();
    }

    const StudyPlan& m_plan;
    const ClusterSettings& m_cluster;
    const Work& m_work;
    const StudyListener& m_listener;
    const QDir m_folder;
    StudyTable m_table;
};

} // namespace

ResultsTable runStudyOnSlurm(const StudyPlan& plan, const QString& path, const ClusterSettings& cluster,
                             const Work& work, const StudyListener& listener)
{
    if (isStream(path))
        throw Error(path, Tr::tr("a study on Slurm needs an ordinary file, not a pipe or a device."));
    return ClusterStudy(plan, path, cluster, work, listener).run();
}

} // namespace rulewright
