#pragma once

#include "core/base/work.h"

#include <QMap>
#include <QStringList>

namespace rulewright {

/// A job array of the Slurm workload manager, reached through its commands. They throw an Error if one fails.
class SlurmArray {
public:
    /// How many tasks the site allows in one array.
    [[nodiscard]] static int mostTasks();

    /// Each command is a program and its arguments, and runs in the present folder. `folder` gets the script and logs.
    [[nodiscard]] static SlurmArray submit(const QList<QStringList>& commands, const QString& folder,
                                           const QStringList& sbatchOptions);
    /// For what handle() gave.
    explicit SlurmArray(QString handle);

    [[nodiscard]] const QString& handle() const { return m_handle; }
    [[nodiscard]] QString id() const { return m_handle.section(u';', 0, 0); }
    [[nodiscard]] QString logOf(int task, const QString& folder) const;

    /// Returns the last known state of each task, such as "COMPLETED", once none is waiting or running.
    /// `warn` hears why tasks are held, and that Slurm does not answer. If that lasts for `patience` seconds and five
    /// questions, it is an Error.
    [[nodiscard]] QMap<int, QString> wait(double patience, const Work& work,
                                          const std::function<void(const QString&)>& warn) const;
    void cancel() const;

private:
    struct Queue {
        QMap<int, QString> states;
        QStringList holds; ///< Why tasks wait, if not simply for their turn.
    };

    [[nodiscard]] Queue queue() const;
    [[nodiscard]] QStringList onItsCluster(QStringList arguments) const;

    QString m_handle; ///< As `sbatch --parsable` prints it: "ID" or "ID;CLUSTER".
};

} // namespace rulewright
