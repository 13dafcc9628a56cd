#include "app/gui/recommend/reason_label.h"

#include "core/advise/insight.h"
#include "core/base/spelling.h"

namespace rulewright::gui {

ReasonLabel::ReasonLabel(Context& context, const char* name)
    : m_context(context)
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

void ReasonLabel::explain(const std::shared_ptr<const Model>& model, const std::string& text)
{
    const auto find = [=](const Work& work) {
        const auto [label, confidence] = model->answer({text}, work.quiet()).front();
        if (label == Prediction::noLabel)
            return tr("The model knows nothing in this text.");
        QStringList words = wordsBehind(*model, text, work.quiet());
        for (QString& word : words)
            word = tr("“%1”").arg(excerpt(word, 20));
        return tr("%1, with a confidence of %2, because of %3.")
            .arg(excerpt(model->classes[label]), QLocale().toString(confidence, 'f', 2),
                 words.isEmpty() ? tr("no one word") : QLocale().createSeparatedList(words));
    };
    m_context.jobs.abandon(m_job);
    m_job = m_context.jobs.run(tr("Explaining"), this, find, [this](const QString& reason) { setText(reason); });
}

void ReasonLabel::showAdvice(const QString& advice)
{
    m_context.jobs.abandon(m_job);
    setText(advice);
}

} // namespace rulewright::gui
