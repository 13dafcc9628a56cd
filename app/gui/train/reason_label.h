#pragma once

#include "core/jobs/job_queue.h"
#include "core/train/training.h"

#include <QLabel>

namespace rulewright::gui {

/// Names the words behind a model's answer to one text, as soon as a job has found them.
class ReasonLabel final : public QLabel {
    Q_OBJECT
public:
    ReasonLabel(JobQueue& jobs, const char* name);

    void explain(const std::shared_ptr<const Model>& model, const Documents& document);
    /// For a document of the scoring part.
    void explainScored(const std::shared_ptr<const Training>& training, int document);
    void showAdvice(const QString& advice);

private:
    void find(const std::function<QString(const Work&)>& reason);

    JobQueue& m_jobs;
    JobQueue::Ticket m_job = 0;
};

} // namespace rulewright::gui
