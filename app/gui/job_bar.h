#pragma once

#include "core/jobs/job_queue.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace rulewright::gui {

/// The running job's name, progress and time left, and Cancel.
class JobBar final : public QWidget {
    Q_OBJECT
public:
    explicit JobBar(JobQueue& jobs);

private:
    void followCurrentJob();
    void showProgress();

    JobQueue& m_jobs;
    QLabel* m_status;
    QLabel* m_timeLeft;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QTimer m_poll;
    QElapsedTimer m_running;
};

} // namespace rulewright::gui
