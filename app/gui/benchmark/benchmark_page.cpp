#include "app/gui/benchmark/benchmark_page.h"

#include "app/gui/benchmark/score_views.h"
#include "app/gui/benchmark/study_form.h"
#include "core/table/table_csv.h"

#include <QDir>
#include <QStackedWidget>

namespace rulewright::gui {

BenchmarkPage::BenchmarkPage(Context& context)
    : Page(context, tr("Benchmark"), tr("Fit methods on 80% of each dataset, and score them on the rest."))
    , m_form(new StudyForm(context))
    , m_views(new ScoreViews(context))
    , m_stack(stack())
    , m_run(withRole("primary", button(tr("&Run the benchmark"), "runBenchmark")))
    , m_save(button(tr("&Save the table…"), "saveBenchmark"))
    , m_use(button(tr("&Use for evolution"), "useBenchmark"))
{
    QPushButton* splits = button(tr("E&xport the splits…"), "exportSplits");
    splits->setToolTip(tr("Write exactly the documents that are fitted and scored, to try other tools on them."));
    m_stack->addWidget(
        placeholder(tr("No scores yet"),
                    tr("Tick datasets and methods, then run the benchmark. Scores appear as they come in, "
                       "and a stopped benchmark goes on where it was.")));
    m_stack->addWidget(m_views);
    setBody(hbox({splits, m_save, m_use, m_run}), hbox({m_form, Growing{m_stack}}));

    m_poll.setInterval(150);
    connect(&m_poll, &QTimer::timeout, this, &BenchmarkPage::showLatest);
    connect(m_run, &QPushButton::clicked, this, [this, &context] { context.attempt([this] { run(); }); });
    connect(splits, &QPushButton::clicked, this, [this, &context] { context.attempt([this] { exportSplits(); }); });
    connect(m_save, &QPushButton::clicked, this, [this, &context] {
        context.saveCsvAs(this, tr("results"), [table = m_table](const Work&) { return toCsv(table); });
    });
    connect(m_use, &QPushButton::clicked, this, [this] {
        this->context().adoptTable(tr("Keeping the table"), [table = m_table](const Work&) {
            return std::make_shared<NamedTable>(NamedTable{tr("Your benchmark"), table});
        });
        emit this->context().pageRequested(PageId::Evolution);
    });
    connect(&workspace(), &Workspace::datasetsChanged, this, &BenchmarkPage::markStale);
    connect(&workspace(), &Workspace::opened, this, [this] {
        m_table = {};
        m_stack->setCurrentIndex(0);
        setRunning(false);
    });
    setRunning(false);
}

void BenchmarkPage::refresh()
{
    m_form->listDatasets();
    if (m_table.rowCount() > 0 || !m_run->isEnabled())
        return;
    context().jobs.run(
        tr("Reading earlier scores"), this,
        [ledger = ledgerIn(workspace().store())](const Work&) { return ledger.read(); },
        [this](ResultsTable earlier) {
            if (earlier.rowCount() > 0 && m_run->isEnabled()) {
                m_latest->put(std::move(earlier));
                showLatest();
                setRunning(false);
            }
        });
}

void BenchmarkPage::run()
{
    const auto study = [plan = m_form->plan(), latest = m_latest,
                        ledger = ledgerIn(workspace().store())](const Work& work) {
        return runStudy(plan, ledger, work, {.onSaved = [&](const ResultsTable& table) { latest->put(table); }});
    };
    const auto finish = [this](const QString& failure) {
        showLatest();
        setRunning(false);
        if (!failure.isEmpty())
            emit context().failed(failure);
    };
    context().jobs.run(
        tr("Benchmark"), this, study, [=](const ResultsTable&) { finish({}); }, finish);
    setRunning(true);
}

void BenchmarkPage::showLatest()
{
    if (std::optional<ResultsTable> table = m_latest->take()) {
        m_table = std::move(*table);
        m_views->setTable(m_table);
        m_stack->setCurrentWidget(m_views);
    }
}

void BenchmarkPage::setRunning(bool running)
{
    m_run->setEnabled(!running);
    m_save->setEnabled(!running && m_table.rowCount() > 0);
    m_use->setEnabled(m_save->isEnabled());
    if (running)
        m_poll.start();
    else
        m_poll.stop();
}

void BenchmarkPage::exportSplits()
{
    context().chooseFolder(this, tr("A folder for the splits"), [this, plan = m_form->plan()](const QString& folder) {
        const auto write = [=](const Work& work) {
            rulewright::exportSplits(plan, folder, work);
            return tr("Saved the splits in %1.").arg(QDir::toNativeSeparators(folder));
        };
        context().jobs.run(tr("Exporting the splits"), this, write,
                           [this](const QString& news) { emit context().informed(news); });
    });
}

} // namespace rulewright::gui
