#include "app/gui/label/shares_view.h"

#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/reports.h"
#include "core/base/spelling.h"
#include "core/label/delivery.h"

namespace rulewright::gui {
namespace {

constexpr int mostShareBars = 25;

std::vector<GridColumn> shareColumns(const QString& first)
{
    return {{first, {}, true},
            {SharesView::tr("Share, %"), SharesView::tr("Corrected for the model's errors")},
            {SharesView::tr("At least"), SharesView::tr("The start of its 95% interval")},
            {SharesView::tr("At most"), SharesView::tr("The end of its 95% interval")},
            {SharesView::tr("As labelled"), SharesView::tr("What counting the labels gave before the audit")}};
}

std::vector<GridCell> shareCells(const QString& name, const ClassShare& each)
{
    GridCell share = GridCell::fixed(100 * each.share.value, 1);
    share.strong = true;
    return {{name},
            share,
            GridCell::fixed(100 * each.share.interval.low, 1),
            GridCell::fixed(100 * each.share.interval.high, 1),
            GridCell::fixed(100 * each.counted, 1)};
}

Grid gridOfShares(const Audit& audit)
{
    std::vector<std::vector<GridCell>> rows;
    rows.reserve(audit.whole.shares.size());
    for (const ClassShare& each : audit.whole.shares)
        rows.push_back(shareCells(each.name, each));
    std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row[1].number; });
    return Grid::of(shareColumns(SharesView::tr("Class")), std::move(rows));
}

Grid gridOfGroups(const Audit& audit, int label, const QString& column)
{
    std::vector<GridColumn> columns = shareColumns(excerpt(column));
    columns.insert(columns.end(), {{SharesView::tr("Rows")}, {SharesView::tr("Checked")}});
    std::vector<std::vector<GridCell>> rows;
    for (const GroupShares& group : audit.groups) {
        std::vector<GridCell>& row = rows.emplace_back(shareCells(group.name, group.shares[label]));
        row.insert(row.end(), {GridCell::count(group.rows), GridCell::count(group.checked)});
    }
    return Grid::of(std::move(columns), std::move(rows));
}

Plot plotOfShares(const Grid& grid)
{
    Plot plot{.xTitle = SharesView::tr("Share in %"),
              .yTitle = SharesView::tr("%1 (95% interval)").arg(grid.columns.front().title)};
    for (int row = 0; row < std::min(grid.rowCount, mostShareBars); ++row) {
        // Without its interval, chance would pass for a trend.
        const auto whole = [&](int column) { return shownFixed(grid.cell(row, column).number, 0); };
        plot.bars.push_back(
            {u"%1 (%2–%3)"_s.arg(excerpt(grid.cell(row, 0).text, 16), whole(2), whole(3)), grid.cell(row, 1).number});
    }
    return plot;
}

QString titleOfGroups(const QString& className, const QString& column)
{
    return SharesView::tr("%1, by %2").arg(excerpt(className), excerpt(column));
}

QStringList basisOf(const LabelBook& book, const Audit& audit)
{
    const Delivery& delivery = *book.audited();
    const auto byRules =
        std::ranges::count_if(delivery.answers.rules, [](int rule) { return rule != Answers::noRule; });
    return {
        SharesView::tr("Documents: %L1. Before the audit, people had labelled %L2. Text rules then labelled %L3, and "
                       "the model %4 the rest.")
            .arg(audit.whole.rows)
            .arg(audit.whole.rows - audit.answered)
            .arg(byRules)
            .arg(delivery.method),
        SharesView::tr("The checks were a simple random sample of what the rules and the model had labelled, and were "
                       "made without seeing those answers. Each share is corrected by the errors that they found. "
                       "An interval holds the true share 19 times in 20, if the checks themselves are right.")};
}

} // namespace

SharesView::SharesView(LabelSession& session)
    : m_session(session)
    , m_stack(stack())
    , m_accuracy(heading({}, 1.1, "auditAccuracy"))
    , m_precision(new QDoubleSpinBox)
    , m_needed(paragraph({}, "checksNeeded"))
    , m_column(comboBox("sharesBy"))
    , m_class(comboBox("sharesOf"))
    , m_shares(new GridView(session.context(), "shares", tr("Shares")))
    , m_chart(new ChartView(session.context(), "sharesChart"))
    , m_report(button(tr("Save a &report…"), "reportAudit"))
{
    m_precision->setObjectName("precision");
    m_precision->setDecimals(1);
    m_precision->setRange(0.1, 25.0);
    m_precision->setSingleStep(0.5);
    m_precision->setValue(100 * usualPrecision);
    m_precision->setPrefix(u"± "_s);
    m_class->setAccessibleName(tr("Class"));
    m_stack->addWidget(placeholder(tr("No checks yet"),
                                   tr("Counting a model's labels gives wrong shares, because its errors do not "
                                      "cancel. Check a sample on the Audit tab to get the true ones.")));
    m_stack->addWidget(
        panel(vbox({m_accuracy, hbox({labelFor(m_precision, tr("&Wanted precision")), m_precision, Growing{m_needed}}),
                    hbox({labelFor(m_column, tr("Shares &by")), m_column, m_class, Stretch(), m_report}),
                    Growing{hbox({Growing{m_shares, 3}, Growing{m_chart, 2}})}})));
    setLayout(vbox({m_stack}));
    layout()->setContentsMargins(0, 6, 0, 0);

    connect(&session, &LabelSession::opened, this, [this] {
        refill(m_column, QStringList{tr("Class alone")} + m_session.book().origin().table.columns(), 0);
    });
    connect(&session, &LabelSession::changed, this, &SharesView::measure);
    connect(m_precision, &QDoubleSpinBox::valueChanged, this, &SharesView::measure);
    connect(m_column, &QComboBox::activated, this, &SharesView::measure);
    connect(m_class, &QComboBox::activated, this, &SharesView::showAudit);
    connect(m_report, &QPushButton::clicked, this, &SharesView::saveReport);
}

void SharesView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    measure();
}

void SharesView::measure()
{
    m_measuring.abandon(m_job);
    if (!isVisible() || !m_session.isOpen())
        return;
    const LabelBook& book = m_session.book();
    if (!book.audited() || checkedCount(book) == 0)
        return m_stack->setCurrentIndex(0);
    m_report->setEnabled(false);
    const auto run = [book, column = m_column->currentIndex() > 0 ? m_column->currentText() : QString(),
                      precision = m_precision->value() / 100](const Work&) {
        const AuditedFile file = auditedFile(book, column);
        return std::pair(auditOf(file), describeChecksNeeded(checksNeeded(file, precision), precision));
    };
    const auto keep = [this](const std::pair<Audit, QString>& found) {
        m_audit = found.first;
        m_needed->setText(found.second);
        QStringList names;
        std::ranges::transform(m_audit.whole.shares, std::back_inserter(names), &ClassShare::name);
        refill(m_class, names, static_cast<int>(std::max<qsizetype>(names.indexOf(m_class->currentText()), 0)));
        showAudit();
    };
    m_job = m_measuring.run({}, this, run, keep, [this](const QString& failure) {
        emit m_session.context().failed(failure);
        if (m_column->currentIndex() > 0) {
            m_column->setCurrentIndex(0);
            measure();
        }
    });
}

void SharesView::showAudit()
{
    const bool isGrouped = !m_audit.groups.empty();
    const Grid grid =
        isGrouped ? gridOfGroups(m_audit, m_class->currentIndex(), m_column->currentText()) : gridOfShares(m_audit);
    m_accuracy->setText(m_audit.describeAccuracy());
    m_class->setEnabled(isGrouped);
    m_shares->setGrid(grid);
    m_chart->setTitle(isGrouped ? titleOfGroups(m_class->currentText(), m_column->currentText()) : tr("Shares"));
    m_chart->setPlot(plotOfShares(grid));
    m_report->setEnabled(true);
    m_stack->setCurrentIndex(1);
}

void SharesView::saveReport()
{
    constexpr int mostCharts = 12;
    Context& context = m_session.context();
    const LabelBook& book = m_session.book();
    HtmlReport report(tr("Audit of %1").arg(m_session.name()));
    report.addList(QStringList{m_audit.describeAccuracy(), m_needed->text()} + basisOf(book, m_audit));
    report.addHeading(tr("Shares"));
    addGrid(report, gridOfShares(m_audit));
    addPlot(report, context, tr("Shares"), plotOfShares(gridOfShares(m_audit)));
    for (int label = 0; label < m_class->count() && !m_audit.groups.empty(); ++label) {
        const QString title = titleOfGroups(m_class->itemText(label), m_column->currentText());
        const Grid grid = gridOfGroups(m_audit, label, m_column->currentText());
        report.addHeading(title);
        addGrid(report, grid);
        if (m_class->count() <= mostCharts)
            addPlot(report, context, title, plotOfShares(grid));
    }
    if (!book.audited()->textRules.trimmed().isEmpty()) {
        report.addHeading(tr("Text rules"));
        report.addCode(book.audited()->textRules);
    }
    gui::saveReport(context, this, tr("%1-audit").arg(m_session.name()), report);
}

} // namespace rulewright::gui
