#include "app/gui/job_bar.h"

#include "app/gui/widgets/parts.h"
#include "core/base/numbers.h"

#include <QProgressBar>

#include <cmath>

namespace rulewright::gui {
namespace {

constexpr int progressSteps = 1000;

QString timeLeft(double elapsedSeconds, double done)
{
    if (elapsedSeconds < 1.0 || done < 0.02)
        return {};
    return JobBar::tr("About %1 left").arg(shownDuration(elapsedSeconds * (1 - done) / done));
}

} // namespace

JobBar::JobBar(JobQueue& jobs)
    : m_jobs(jobs)
    , m_status(withRole("muted", label({}, "jobStatus")))
    , m_timeLeft(withRole("muted", label()))
    , m_progress(new QProgressBar)
    , m_cancel(button(tr("Cancel"), "cancelJob"))
{
    m_status->setMinimumWidth(1);
    m_progress->setRange(0, progressSteps);
    m_progress->setFixedWidth(220);
    m_progress->setAccessibleName(tr("Progress"));
    m_cancel->setShortcut(Qt::Key_Escape);
    m_cancel->setToolTip(tr("Stop the running work (Esc)"));
    setLayout(hbox({Growing{m_status}, m_timeLeft, m_progress, m_cancel}));
    layout()->setContentsMargins(14, 0, 14, 4);
    setMinimumHeight(m_cancel->sizeHint().height() + 4);

    m_poll.setInterval(100);
    connect(&m_poll, &QTimer::timeout, this, &JobBar::showProgress);
    connect(m_cancel, &QPushButton::clicked, &jobs, &JobQueue::cancelAll);
    connect(&jobs, &JobQueue::currentChanged, this, &JobBar::followCurrentJob);
    followCurrentJob();
}

void JobBar::followCurrentJob()
{
    const bool busy = m_jobs.current() != nullptr;
    for (QWidget* part : std::initializer_list<QWidget*>{m_timeLeft, m_progress, m_cancel})
        part->setVisible(busy);
    m_running.start();
    if (busy) {
        m_poll.start();
        showProgress();
    } else {
        m_poll.stop();
        m_status->setText(tr("Ready"));
    }
}

void JobBar::showProgress()
{
    const Job* job = m_jobs.current();
    if (job == nullptr)
        return;
    const Job::Progress progress = job->progress();
    QString status = progress.step.isEmpty() ? job->title() : tr("%1: %2").arg(job->title(), progress.step);
    if (m_jobs.size() > 1)
        status = tr("%1 (waiting: %2)").arg(status, QString::number(m_jobs.size() - 1));
    m_status->setText(status);
    m_progress->setValue(static_cast<int>(progress.done * progressSteps));
    m_timeLeft->setText(timeLeft(static_cast<double>(m_running.elapsed()) / 1000, progress.done));
}

} // namespace rulewright::gui
