#pragma once

#include "core/base/work.h"

#include <QMap>
#include <QStringList>

namespace rulewright {

/// A job array of the Slurm workload manager, reached through its commands. They throw an Error if one fails.
class SlurmArray {
public:
    /// Slurm's default MaxArraySize allows no more.
    static constexpr int mostTasks = 1000;

    /// Each command is a program and its arguments, and runs in the present folder. `folder` gets the script and logs.
    [[nodiscard]] static SlurmArray submit(const QList<QStringList>& commands, const QString& folder,
                                           const QStringList& sbatchOptions);
    /// For what handle() gave.
    explicit SlurmArray(QString handle);

    [[nodiscard]] const QString& handle() const { return m_handle; }
    [[nodiscard]] QString id() const { return m_handle.section(u';', 0, 0); }
    [[nodiscard]] QString logOf(int task, const QString& folder) const;

    /// Returns the last known state of each task, such as "COMPLETED", once none is waiting or running.
    /// It outlasts a controller that is down for a while, and says so through `warn`.
    [[nodiscard]] QMap<int, QString> wait(const Work& work, const std::function<void(const QString&)>& warn) const;
    void cancel() const;

private:
    [[nodiscard]] QMap<int, QString> states() const;
    [[nodiscard]] QStringList onItsCluster(QStringList arguments) const;

    QString m_handle; ///< As `sbatch --parsable` prints it: "ID" or "ID;CLUSTER".
};

} // namespace rulewright
