#pragma once

#include "core/advise/insight.h"
#include "core/jobs/job_queue.h"
#include "core/label/listing.h"

#include <QTimer>

namespace rulewright {

/// Keeps a model, its suggestions and the text rules' effects up with a book, in threads of its own. After a change
/// the pool's suggestions come first. The learning curve and the other documents follow when the user pauses.
class Assistant final : public QObject {
    Q_OBJECT
public:
    Assistant();

    /// Starts anew.
    void open(const LabelBook& book);
    void follow(const LabelBook& book);
    void setOptions(const TrainingOptions& options);
    /// It learns only while it is running. Text rules are applied all the same.
    void setRunning(bool isRunning);

    /// It must have been opened.
    [[nodiscard]] const Outlook& outlook() const { return *m_outlook; }
    [[nodiscard]] const LiveModel& live() const { return m_live; }
    [[nodiscard]] const LearningCurve& curve() const { return m_curve; }
    [[nodiscard]] const std::vector<RuleEffect>& ruleEffects() const { return m_ruleEffects; }
    /// What it is doing, or how the model does, or why there is none.
    [[nodiscard]] QString status() const;
    /// Whether the pool's suggestions know of every label.
    [[nodiscard]] bool isUpToDate() const { return !m_isStale && !m_isLearning; }

signals:
    void suggested();
    void rulesApplied();
    void curveChanged();

private:
    void learn();
    void stopLearning();
    void measureCurve();
    void suggestFrom(int first);
    void take(const Suggested& found);
    void applyRules();

    std::optional<Outlook> m_outlook;
    TrainingOptions m_options;
    LiveModel m_live;
    LearningCurve m_curve;
    std::vector<RuleEffect> m_ruleEffects;
    QString m_appliedRules;
    QString m_failure;
    bool m_isRunning = false;
    bool m_isStale = true;
    bool m_isLearning = false;
    std::optional<int> m_covered; ///< While it goes through all documents: how many it has.
    QTimer m_pause;
    JobQueue::Ticket m_modelJob = 0;
    JobQueue::Ticket m_rulesJob = 0;
    JobQueue m_modelJobs;
    JobQueue m_rulesJobs;
};

} // namespace rulewright
