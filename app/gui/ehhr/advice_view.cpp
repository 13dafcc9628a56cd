#include "app/gui/ehhr/advice_view.h"

#include "app/gui/widgets/parts.h"
#include "core/base/spelling.h"

namespace rulewright::gui {

AdviceView::AdviceView(Context& context)
    : m_context(context)
    , m_pick(heading({}, 1.0, "ehhrPick"))
    , m_difficulty(withRole("muted", paragraph({}, "difficulty")))
    , m_adviser(button(tr("&Advise"), "adviseEhhr"))
    , m_trainer(button(tr("Tr&ain this"), "trainEhhr"))
{
    setLayout(vbox({card(hbox({Growing{vbox({m_pick, m_difficulty})}, m_adviser, m_trainer}))}));
    layout()->setContentsMargins({});
    connect(m_adviser, &QPushButton::clicked, this, &AdviceView::measure);
    connect(m_trainer, &QPushButton::clicked, this, [this] { emit m_context.trainingRequested(m_method); });
}

void AdviceView::refresh()
{
    Workspace& workspace = m_context.workspace;
    const DatasetPointer dataset = workspace.current();
    m_context.jobs.abandon(m_job);
    setVisible(dataset != nullptr);
    m_adviser->setVisible(dataset != m_measured);
    m_trainer->setVisible(dataset == m_measured);
    if (!dataset)
        return;
    if (dataset == m_measured)
        return showAdvice();
    m_pick->setText(tr("Which classifier suits “%1”?").arg(excerpt(workspace.nameOf(dataset))));
    m_difficulty->setText(
        tr("EHHR measures the dataset's meta-features, and looks for datasets like it in its memory."));
}

void AdviceView::measure()
{
    const Workspace& workspace = m_context.workspace;
    const DatasetPointer dataset = workspace.current();
    m_context.jobs.abandon(m_job);
    const auto run = [dataset, seed = workspace.settings().seed, store = workspace.store()](const Work& work) {
        const auto fitting = [&] {
            return std::make_shared<const Corpus>(holdOut(dataset->data, seed, work.quiet()).fitting, work.quiet());
        };
        return cachedFeatures(*store, *dataset, seed, HeldOutRows::Random, fitting, work);
    };
    m_job = m_context.jobs.run(tr("Measuring for EHHR"), this, run, [=, this](const FeatureValues& features) {
        m_measured = dataset;
        m_features = features;
        refresh();
        m_context.workspace.remember(dataset, features);
    });
}

void AdviceView::showAdvice()
{
    const EhhrAdvice advice = m_context.workspace.memory().advise(m_features);
    m_method = advice.ranking.front().tunedId();
    m_pick->setText(tr("For “%1”: %2").arg(excerpt(m_context.workspace.nameOf(m_measured)), methodName(m_method)));
    m_difficulty->setText(advice.difficulty);
    m_difficulty->setToolTip(advice.warnings.join(u' '));
}

} // namespace rulewright::gui
