#pragma once

#include "core/study/study.h"

namespace rulewright {

struct ClusterSettings {
    QStringList sbatchOptions;
    /// The program and arguments that study one half of one corpus, and resume the table at `path`.
    std::function<QStringList(const StudyPiece& piece, const QString& path)> commandFor;
    std::function<void(const QString&)> onNews = [](const QString&) {};
    double patience = 30.0; ///< Seconds for which Slurm may fail to answer.
};

/// As runStudy() with the table at `path`, but each half of each corpus is a task of a Slurm job array.
///
/// Tasks write to the folder `path`.slurm, which is merged into the table and then removed. One that ends unfinished is
/// submitted again, up to twice. If an earlier call left a job running, this waits for it. A stop cancels the job.
ResultsTable runStudyOnSlurm(const StudyPlan& plan, const QString& path, const ClusterSettings& cluster,
                             const Work& work, const StudyListener& listener);

} // namespace rulewright
