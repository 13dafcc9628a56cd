#include "app/gui/train/reason_label.h"

#include "core/advise/explanation.h"
#include "core/advise/insight.h"

namespace rulewright::gui {

ReasonLabel::ReasonLabel(JobQueue& jobs, const char* name)
    : m_jobs(jobs)
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

void ReasonLabel::explain(const std::shared_ptr<const Model>& model, const Documents& document)
{
    find([=](const Work& work) { return explainAnswer(*model, document, work.quiet()); });
}

void ReasonLabel::explainScored(const std::shared_ptr<const Training>& training, int document)
{
    find([=](const Work& work) {
        const Prediction scored = training->predictions[document];
        const Model model = modelThatScored(*training, document, work.quiet());
        const Documents own = training->holdout().scoring.select(std::array{document}).documents(model.otherColumns());
        if (model.answers(own, Wanted::Guesses, work.quiet()).labelOf(0) != training->classes[scored.label])
            return tr("This was a close call, which no word decided.");
        return explainAnswer(model, own, work.quiet(), scored.confidence);
    });
}

void ReasonLabel::find(const std::function<QString(const Work&)>& reason)
{
    m_jobs.abandon(m_job);
    m_job = m_jobs.run(tr("Explaining"), this, reason, [this](const QString& found) { setText(found); });
}

void ReasonLabel::showAdvice(const QString& advice)
{
    m_jobs.abandon(m_job);
    setText(advice);
}

} // namespace rulewright::gui
