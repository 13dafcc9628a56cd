#include "app/gui/benchmark/study_form.h"

#include <QListWidget>
#include <QTreeWidget>

namespace rulewright::gui {

StudyForm::StudyForm(Context& context)
    : m_context(context)
    , m_datasets(new QListWidget)
    , m_methods(new QTreeWidget)
    , m_halves(checkBox(tr("Cut into train and test h&alves"), "studyHalves"))
    , m_fullGrid(checkBox(tr("Search EHHR's full &grids"), "studyFullGrid"))
    , m_limit(spinBox("studyLimit", 0, 100'000'000, 0))
    , m_repeats(spinBox("studyRepeats", 1, 100, 1))
    , m_timeLimit(spinBox("studyTimeLimit", 0, 1'000'000, 0))
    , m_estimate(withRole("muted", paragraph({}, "studyEstimate")))
{
    m_datasets->setObjectName("studyDatasets");
    m_datasets->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_methods->setObjectName("studyMethods");
    m_methods->setHeaderHidden(true);
    m_halves->setToolTip(
        tr("The thesis's protocol: rules are evolved on one half of each dataset and tested on the other."));
    m_fullGrid->setToolTip(tr("EHHR's methods choose their settings on a validation part. It takes 20 times as long."));
    m_limit->setSpecialValueText(tr("All"));
    m_limit->setSingleStep(1000);
    m_limit->setToolTip(tr("A stratified sample of at most this many documents, from each dataset or half."));
    m_repeats->setToolTip(tr("Scores are averaged over this many 80/20 splits."));
    m_timeLimit->setSpecialValueText(tr("None"));
    m_timeLimit->setSuffix(tr(" s"));
    m_timeLimit->setSingleStep(10);
    m_timeLimit->setToolTip(tr("A method that takes longer on one split times out, and the others go on."));
    listMethods();

    auto* form = new QFormLayout;
    form->addRow(tr("D&ocuments"), m_limit);
    form->addRow(tr("Sp&lits"), m_repeats);
    form->addRow(tr("&Time limit"), m_timeLimit);
    setLayout(vbox({labelFor(m_datasets, tr("&Datasets")), Growing{m_datasets, 2}, labelFor(m_methods, tr("&Methods")),
                    Growing{m_methods, 3}, form, m_halves, m_fullGrid, m_estimate}));
    layout()->setContentsMargins({});
    setFixedWidth(15 * fontMetrics().height());

    m_estimateDelay.setSingleShot(true);
    m_estimateDelay.setInterval(100);
    connect(&m_estimateDelay, &QTimer::timeout, this, &StudyForm::estimate);
    const auto changed = [this] { m_estimateDelay.start(); };
    connect(m_datasets, &QListWidget::itemChanged, this, changed);
    connect(m_methods, &QTreeWidget::itemChanged, this, changed);
    for (QCheckBox* box : {m_halves, m_fullGrid})
        connect(box, &QCheckBox::toggled, this, changed);
    for (QSpinBox* box : {m_limit, m_repeats, m_timeLimit})
        connect(box, &QSpinBox::valueChanged, this, changed);
}

void StudyForm::listDatasets()
{
    QStringList unticked;
    for (int row = 0; row < m_datasets->count(); ++row) {
        if (m_datasets->item(row)->checkState() == Qt::Unchecked)
            unticked.append(m_datasets->item(row)->text());
    }
    m_datasets->clear();
    m_estimateDelay.start();
    for (const DatasetPointer& dataset : m_context.workspace.datasets()) {
        auto* item = new QListWidgetItem(m_context.workspace.nameOf(dataset), m_datasets);
        item->setCheckState(unticked.contains(item->text()) ? Qt::Unchecked : Qt::Checked);
    }
}

StudyPlan StudyForm::ticked() const
{
    StudyPlan plan{.methods = {},
                   .halves = m_halves->isChecked(),
                   .repeats = m_repeats->value(),
                   .settings = m_context.workspace.settings()};
    if (m_limit->value() > 0)
        plan.limit = m_limit->value();
    if (m_timeLimit->value() > 0)
        plan.settings.timeLimit = m_timeLimit->value();
    for (int row = 0; row < m_datasets->count(); ++row) {
        const DatasetPointer dataset = m_context.workspace.datasets()[row];
        if (m_datasets->item(row)->checkState() == Qt::Checked)
            plan.corpora.push_back(studyCorpus(dataset, m_datasets->item(row)->text()));
    }
    plan.settings.fullGrid = m_fullGrid->isChecked();
    for (QTreeWidgetItemIterator item(m_methods,
                                      QTreeWidgetItemIterator::Checked | QTreeWidgetItemIterator::NoChildren);
         *item != nullptr; ++item)
        plan.methods.push_back(requireRecipe((*item)->text(0)));
    return plan;
}

void StudyForm::estimate()
{
    m_context.jobs.abandon(m_estimating);
    if (!isVisible()) // The list of datasets is then stale.
        return;
    m_estimating = m_context.jobs.run(
        tr("Estimating the time"), this, [wanted = ticked()](const Work& work) { return wanted.seconds(work); },
        [this](double seconds) { m_estimate->setText(tr("All of it takes about %1.").arg(shownDuration(seconds))); },
        [this](const QString&) { m_estimate->clear(); });
}

StudyPlan StudyForm::plan() const
{
    StudyPlan plan = ticked();
    if (plan.corpora.empty() || plan.methods.empty())
        throw Error(tr("Tick at least one dataset and one method."));
    if (const Recipes available = availableAmong(plan.methods, plan.settings);
        !available.empty() && available.size() < plan.methods.size()) {
        emit m_context.informed(
            tr("The methods that need an encoder are left out. You can get one under File > Encoders."));
        plan.methods = available;
    }
    return plan;
}

void StudyForm::listMethods()
{
    QTreeWidgetItem* family = nullptr;
    for (const Recipe& method : allRecipes()) {
        if (family == nullptr || family->text(0) != familyName(method.family)) {
            family = new QTreeWidgetItem(m_methods, {familyName(method.family)});
            family->setFlags(family->flags() | Qt::ItemIsAutoTristate);
        }
        auto* item = new QTreeWidgetItem(family, {method.id});
        item->setToolTip(0, method.name);
        item->setCheckState(
            0, std::ranges::count(recipesOf(Pool::Thesis), method.id, &Recipe::id) > 0 ? Qt::Checked : Qt::Unchecked);
    }
}

} // namespace rulewright::gui
