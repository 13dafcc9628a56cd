#include "app/gui/train/training_form.h"

#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/parts.h"

#include <QFormLayout>
#include <QListWidget>
#include <QSpinBox>

namespace rulewright::gui {
namespace {

/// Each item of the box stands for a value.
template <typename Value>
class Choices {
public:
    Choices(const char* name, std::vector<std::pair<Value, QString>> items, const Value& current, int shortestText)
        : box(comboBox(name, {}, shortestText))
        , m_items(std::move(items))
    {
        for (const auto& [value, title] : m_items)
            box->addItem(title);
        show(current);
    }

    [[nodiscard]] Value value() const { return m_items[box->currentIndex()].first; }
    void show(const Value& value) const
    {
        box->setCurrentIndex(
            static_cast<int>(std::ranges::find(m_items, value, &std::pair<Value, QString>::first) - m_items.begin()));
    }

    QComboBox* box;

private:
    std::vector<std::pair<Value, QString>> m_items;
};

/// They are kept with the current dataset.
void addInputColumns(FormDialog* dialog, Workspace& workspace)
{
    const DatasetPointer dataset = workspace.current();
    if (!dataset || dataset->data.origin->table.columns().isEmpty())
        return;
    QListWidget* list = dialog->addRow(TrainingForm::tr("Also &read"), new QListWidget);
    list->setObjectName("inputColumns");
    list->setMaximumHeight(7 * list->fontMetrics().height());
    for (const QString& column : dataset->data.origin->table.columns()) {
        (new QListWidgetItem(column, list))
            ->setCheckState(dataset->data.scheme.inputColumns.contains(column) ? Qt::Checked : Qt::Unchecked);
    }
    dialog->addRow(withRole(
        "muted",
        paragraph(TrainingForm::tr(
            "Ticked columns are read apart from the text. Every file that the model labels must then have them."))));
    QObject::connect(dialog, &QDialog::accepted, list, [=, &workspace] {
        QStringList ticked;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                ticked.append(list->item(row)->text());
        }
        if (ticked == dataset->data.scheme.inputColumns)
            return;
        Scheme scheme = workspace.labelsOf(dataset).scheme();
        scheme.inputColumns = ticked;
        workspace.changeLabels(dataset, {.scheme = scheme});
        workspace.settleLabels();
    });
}

} // namespace

TrainingForm::TrainingForm(Context& context)
    : m_workspace(context.workspace)
    , m_method(comboBox("methodToTrain", {tr("As the rules advise")}))
    , m_train(withRole("primary", button(tr("&Train"), "train")))
{
    for (const Recipe& recipe : allRecipes())
        m_method->addItem(methodLabel(recipe.id), recipe.id);
    const Choices<Effort> effort(
        "effort", {{Effort::Quick, tr("Quick")}, {Effort::Normal, tr("Normal")}, {Effort::Thorough, tr("Thorough")}},
        m_workspace.trainingOptions().effort, 8);
    effort.box->setToolTip(
        tr("Quick has shipped rules that spare more time. Thorough races every method against the rules' "
           "pick. Cancel keeps the best model so far."));
    QPushButton* more = button(tr("Opt&ions…"), "trainingOptions");
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("&Method"), m_method);
    form->addRow(labelFor(effort.box, tr("Effort")), hbox({Growing{effort.box}, more, m_train}));

    connect(&m_workspace, &Workspace::opened, this, [=, this] { effort.show(m_workspace.trainingOptions().effort); });
    connect(m_method, &QComboBox::currentIndexChanged, this, [=, this] {
        effort.box->setEnabled(!options().recipe);
        emit methodChanged();
    });
    connect(effort.box, &QComboBox::currentIndexChanged, this, [=, this] {
        TrainingOptions changed = m_workspace.trainingOptions();
        changed.effort = effort.value();
        m_workspace.setTrainingOptions(changed);
    });
    connect(more, &QPushButton::clicked, this, &TrainingForm::editOptions);
    connect(m_train, &QPushButton::clicked, this, &TrainingForm::trainRequested);
}

TrainingOptions TrainingForm::options() const
{
    TrainingOptions chosen = m_workspace.trainingOptions();
    if (const Recipe* recipe = findRecipe(m_method->currentData().toString()))
        chosen.recipe = *recipe;
    return chosen;
}

void TrainingForm::chooseMethod(const QString& id)
{
    if (m_method->findData(id) < 0) // The points of grids are not listed.
        m_method->addItem(methodLabel(id), id);
    m_method->setCurrentIndex(m_method->findData(id));
}

void TrainingForm::setReady(bool ready)
{
    m_train->setEnabled(ready);
}

void TrainingForm::editOptions()
{
    auto* dialog = new FormDialog(this, tr("Training options"));
    const TrainingOptions before = m_workspace.trainingOptions();
    const Choices<Objective> objective("objective",
                                       {{Objective::MacroF1, tr("Macro F1: each class counts the same")},
                                        {Objective::Accuracy, tr("Accuracy: each document counts the same")}},
                                       before.objective, 32);
    const Choices<std::optional<HeldOutRows>> rows(
        "heldOutRows",
        {{std::nullopt, tr("A random fifth, or all rows in turn if few")},
         {HeldOutRows::Last, tr("The newest fifth, at the end of the file")},
         {HeldOutRows::First, tr("The newest fifth, at the start of the file")}},
        before.heldOutRows, 32);
    dialog->addRow(tr("&Optimise"), objective.box);
    dialog->addRow(tr("&Score on"), rows.box);
    dialog->addRow(withRole("muted", paragraph(tr("Random rows flatter a model if the topics change over time."))));
    QSpinBox* budget = dialog->addRow(
        tr("&Time budget"), spinBox("timeBudget", 0, 1'000'000, static_cast<int>(before.timeBudget.value_or(0))));
    budget->setSpecialValueText(tr("None"));
    budget->setSuffix(tr(" s"));
    dialog->addRow(withRole(
        "muted", paragraph(tr("Without one, a plan stays within about three minutes, or an hour if it is thorough."))));
    addInputColumns(dialog, m_workspace);
    dialog->openThen([=, this] {
        TrainingOptions changed = before;
        changed.objective = objective.value();
        changed.heldOutRows = rows.value();
        changed.timeBudget = budget->value() > 0 ? std::optional<double>(budget->value()) : std::nullopt;
        m_workspace.setTrainingOptions(changed);
    });
}

} // namespace rulewright::gui
