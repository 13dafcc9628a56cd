#include "app/gui/ehhr/ehhr_page.h"

#include "app/gui/ehhr/advice_view.h"
#include "app/gui/ehhr/fit_views.h"
#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/parts.h"
#include "core/ehhr/memory_file.h"
#include "core/workspace/ehhr_results.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace rulewright::gui {

EhhrPage::EhhrPage(Context& context)
    : Page(context, tr("EHHR"), tr("Predict how hard a dataset is, and rank six classifiers for datasets like it."))
    , m_table(comboBox("ehhrTable", {}, 10))
    , m_input(comboBox("ehhrInput", {tr("Tf-idf"), tr("BERT")}, 6))
    , m_penalty(new QDoubleSpinBox)
    , m_clusters(spinBox("ehhrClusters", 1, MemorySettings::mostClusters, MemorySettings().clusters))
    , m_runs(spinBox("ehhrRuns", 1, MemorySettings::mostRuns, MemorySettings().runs))
    , m_intercept(checkBox(tr("With an i&ntercept"), "ehhrIntercept", true))
    , m_hardExamples(checkBox(tr("With hardE&xamples"), "ehhrHardExamples", true))
    , m_run(withRole("primary", button(tr("Fi&t the memory"), "fitMemory")))
    , m_measure(button(tr("&Measure my datasets"), "measureForEhhr"))
    , m_save(button(tr("&Save the memory…"), "saveMemory"))
    , m_advice(new AdviceView(context))
    , m_summary(paragraph({}, "ehhrSummary"))
    , m_views(new FitViews(context))
{
    m_penalty->setObjectName("ehhrPenalty");
    m_penalty->setDecimals(4);
    m_penalty->setRange(0.0, 1.0);
    m_penalty->setSingleStep(0.005);
    m_penalty->setValue(MemorySettings().penalty);
    m_penalty->setToolTip(tr("On the sum of the absolute weights. With 0, as in the paper, they overfit."));
    m_hardExamples->setToolTip(tr("The one meta-feature that trains a classifier, and by far the most telling."));
    m_run->setToolTip(tr("The advice then comes from this memory."));
    m_measure->setToolTip(
        tr("Score the six classifiers on a sample of each dataset, and fit the memory on these too."));
    QPushButton* resetter = button(tr("&Reset the memory"), "resetMemory");
    resetter->setToolTip(tr("Go back to the shipped memory, which knows none of your datasets."));

    auto* form = new QFormLayout;
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->addRow(labelFor(m_table, tr("&Learn from")));
    form->addRow(m_table);
    form->addRow(tr("&Input"), m_input);
    form->addRow(tr("&Penalty"), m_penalty);
    form->addRow(tr("&Clusters"), m_clusters);
    form->addRow(tr("R&uns"), m_runs);
    QWidget* side = panel(vbox({form, m_intercept, m_hardExamples, Stretch(), m_measure, resetter}));
    side->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    setBody(hbox({m_save, m_run}), hbox({side, Growing{vbox({m_advice, m_summary, Growing{m_views}})}}));

    m_poll.setInterval(100);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (const auto runs = m_latest->take())
            m_views->showRuns(*runs);
    });
    connect(m_run, &QPushButton::clicked, this, [this] { fit(); });
    connect(m_measure, &QPushButton::clicked, this, &EhhrPage::measureDatasets);
    connect(resetter, &QPushButton::clicked, &workspace(), &Workspace::resetMemory);
    connect(m_save, &QPushButton::clicked, this, [this, &context] {
        context.chooseFileToSave(this, tr("Save the memory"), tr("memory") + u".json"_s, tr("Memories (*.json)"),
                                 [&context, memory = m_fit->memory](const QString& path) {
                                     context.save(path, [=](const Work&) { return encodeMemory(memory); });
                                 });
    });
    connect(&workspace(), &Workspace::opened, this, [this] { m_fit.reset(); });
    for (const auto change :
         {&Workspace::memoryChanged, &Workspace::tableChanged, &Workspace::datasetsChanged, &Workspace::currentChanged})
        connect(&workspace(), change, this, &EhhrPage::markStale);
}

void EhhrPage::refresh()
{
    QStringList tables{tr("Shipped and measured")};
    if (workspace().ownTable())
        tables.append(workspace().ownTable()->name);
    refill(m_table, tables, tables.size() > 1 ? std::max(m_table->currentIndex(), 0) : 0);
    setRunning(m_poll.isActive());
    m_advice->refresh();
    if (m_fit) {
        m_views->showFit(*m_fit, workspace().memory().datasets);
    } else if (!m_poll.isActive()) {
        m_input->setCurrentIndex(static_cast<int>(workspace().memory().input));
        m_penalty->setValue(workspace().memory().penalty);
        m_views->showMemory(workspace().memory());
        m_summary->setText(tr("Press “Fit the memory” to watch HAGA learn the weights, and to test them."));
    }
}

MemorySettings EhhrPage::settings() const
{
    return {.input = static_cast<EhhrInput>(m_input->currentIndex()),
            .without = m_hardExamples->isChecked() ? QStringList() : QStringList{u"hardExamples"_s},
            .intercept = m_intercept->isChecked(),
            .penalty = m_penalty->value(),
            .clusters = m_clusters->value(),
            .runs = m_runs->value(),
            .seed = workspace().settings().seed};
}

void EhhrPage::fit()
{
    const auto run = [own = m_table->currentIndex() > 0 ? workspace().ownTable() : nullptr, store = workspace().store(),
                      wanted = settings(), latest = m_latest](const Work& work) {
        return fitMemory(own ? own->table : ehhrResults(store), wanted, work,
                         [&](const auto& runs) { latest->put(runs); });
    };
    const auto show = [this](MemoryFit result) {
        m_fit = std::move(result);
        setRunning(false);
        m_summary->setText(m_fit->summary().join(u' '));
        m_views->showFit(*m_fit, workspace().memory().datasets);
        workspace().setMemory(m_fit->memory);
    };
    m_summary->setText(tr("Fitting…"));
    m_views->startFit();
    setRunning(true);
    context().jobs.run(tr("Fitting the memory"), this, run, show, [this](const QString& failure) {
        setRunning(false);
        m_summary->setText(failure.isEmpty() ? tr("Cancelled. Press “Fit the memory” to start again.") : failure);
    });
}

void EhhrPage::measureDatasets()
{
    std::vector<StudyCorpus> corpora;
    for (const DatasetPointer& dataset : workspace().datasets())
        corpora.push_back(studyCorpus(dataset, workspace().nameOf(dataset)));
    const auto measure = [corpora, input = settings().input, store = workspace().store(),
                          fitting = workspace().settings()](const Work& work) {
        return measureForEhhr(store, corpora, input, fitting, work);
    };
    context().jobs.run(tr("Measuring for EHHR"), this, measure, [this](const ResultsTable&) {
        m_table->setCurrentIndex(0);
        fit();
    });
}

void EhhrPage::setRunning(bool running)
{
    m_run->setEnabled(!running);
    m_measure->setEnabled(!running && !workspace().datasets().empty());
    m_save->setEnabled(m_fit.has_value());
    if (running)
        m_poll.start();
    else
        m_poll.stop();
}

} // namespace rulewright::gui
