#include "app/gui/train/reason_label.h"

#include "core/advise/insight.h"
#include "core/base/spelling.h"

namespace rulewright::gui {
namespace {

QString reasonFor(const Model& model, std::string_view text, const QString& label, float confidence, const Work& work)
{
    QStringList words = wordsBehind(model, text, work.quiet());
    for (QString& word : words)
        word = ReasonLabel::tr("“%1”").arg(excerpt(word, 20));
    return ReasonLabel::tr("%1, with a confidence of %2, because of %3.")
        .arg(excerpt(label), QLocale().toString(confidence, 'f', 2),
             words.isEmpty() ? ReasonLabel::tr("no one word") : QLocale().createSeparatedList(words));
}

} // namespace

ReasonLabel::ReasonLabel(Context& context, const char* name)
    : m_context(context)
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

void ReasonLabel::explain(const std::shared_ptr<const Model>& model, const std::string& text)
{
    find([=](const Work& work) {
        const Prediction answer = model->answer({text}, work.quiet()).front();
        return answer.hasLabel() ? reasonFor(*model, text, model->classes[answer.label], answer.confidence, work)
                                 : tr("The model knows nothing in this text.");
    });
}

void ReasonLabel::explainScored(const std::shared_ptr<const Training>& training, int document)
{
    find([=](const Work& work) {
        const Holdout& holdout = training->holdout();
        const std::string_view text = holdout.scoring.texts[document];
        const Prediction scored = training->predictions[document];
        const Model model = modelThatScored(*training, document, work.quiet());
        if (model.classes[model.predict({text}, work.quiet()).front().label] != holdout.classes[scored.label])
            return tr("This was a close call, which no word decided.");
        return reasonFor(model, text, holdout.classes[scored.label], scored.confidence, work);
    });
}

void ReasonLabel::find(const std::function<QString(const Work&)>& reason)
{
    m_context.jobs.abandon(m_job);
    m_job = m_context.jobs.run(tr("Explaining"), this, reason, [this](const QString& found) { setText(found); });
}

void ReasonLabel::showAdvice(const QString& advice)
{
    m_context.jobs.abandon(m_job);
    setText(advice);
}

} // namespace rulewright::gui
