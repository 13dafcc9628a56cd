#include "app/gui/recommend/training_form.h"

#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/parts.h"

#include <QFormLayout>
#include <QSpinBox>

namespace rulewright::gui {
namespace {

constexpr auto effortKey = "effort"_L1;
constexpr auto objectiveKey = "objective"_L1;
constexpr auto heldOutKey = "heldOutRows"_L1;
constexpr auto budgetKey = "timeBudget"_L1;

} // namespace

TrainingForm::TrainingForm(Context& context)
    : m_workspace(context.workspace)
    , m_method(comboBox("methodToTrain", {tr("As the rules advise")}))
    , m_effort(comboBox("effort", {tr("Quick"), tr("Normal"), tr("Thorough")}, 8))
    , m_train(withRole("primary", button(tr("&Train"), "train")))
{
    for (const Method* method : allMethods())
        m_method->addItem(methodLabel(method->id), method->id);
    m_effort->setToolTip(
        tr("Quick trains the rules' pick. Normal also tries a short list, and blends it. Thorough races every "
           "method. Cancel keeps the best model so far."));
    QPushButton* options = button(tr("Opt&ions…"), "trainingOptions");
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("&Method"), m_method);
    form->addRow(labelFor(m_effort, tr("Effort")), hbox({Growing{m_effort}, options, m_train}));

    const auto showEffort = [this] { m_effort->setCurrentIndex(static_cast<int>(wishes().effort)); };
    showEffort();
    connect(&m_workspace, &Workspace::opened, this, showEffort);
    connect(m_method, &QComboBox::currentIndexChanged, this, [this] { m_effort->setEnabled(method() == nullptr); });
    connect(m_effort, &QComboBox::currentIndexChanged, this, [this](int effort) {
        m_workspace.setChoice(effortKey, effort);
        emit wishesChanged();
    });
    connect(options, &QPushButton::clicked, this, &TrainingForm::editOptions);
    connect(m_train, &QPushButton::clicked, this, &TrainingForm::trainRequested);
}

const Method* TrainingForm::method() const
{
    return findMethod(m_method->currentData().toString());
}

TrainingWishes TrainingForm::wishes() const
{
    const double budget = m_workspace.choice(budgetKey).toDouble();
    return {static_cast<Effort>(std::clamp(m_workspace.choice(effortKey).toInt(1), 0, 2)),
            m_workspace.choice(objectiveKey).toInt() == 1 ? Objective::Accuracy : Objective::MacroF1,
            budget > 0.0 ? std::optional(budget) : std::nullopt};
}

HeldOutRows TrainingForm::heldOutRows() const
{
    return static_cast<HeldOutRows>(std::clamp(m_workspace.choice(heldOutKey).toInt(), 0, 2));
}

void TrainingForm::setReady(bool ready)
{
    m_train->setEnabled(ready);
}

void TrainingForm::editOptions()
{
    auto* dialog = new FormDialog(this, tr("Training options"));
    QComboBox* objective = dialog->addRow(
        tr("&Optimise"),
        comboBox("objective",
                 {tr("Macro F1: each class counts the same"), tr("Accuracy: each document counts the same")}, 32));
    QComboBox* rows =
        dialog->addRow(tr("&Score on"),
                       comboBox("heldOutRows",
                                {tr("A random fifth of the rows"), tr("The newest fifth, at the end of the file"),
                                 tr("The newest fifth, at the start of the file")}));
    dialog->addRow(withRole("muted", paragraph(tr("Random rows flatter a model if the topics change over time."))));
    QSpinBox* budget = dialog->addRow(
        tr("&Time budget"), spinBox("timeBudget", 0, 1'000'000, static_cast<int>(wishes().timeBudget.value_or(0))));
    budget->setSpecialValueText(tr("None"));
    budget->setSuffix(tr(" s"));
    dialog->addRow(withRole(
        "muted", paragraph(tr("Without one, a plan stays within about three minutes, or an hour if it is thorough."))));
    objective->setCurrentIndex(static_cast<int>(wishes().objective));
    rows->setCurrentIndex(static_cast<int>(heldOutRows()));
    dialog->openThen([=, this] {
        m_workspace.setChoice(objectiveKey, objective->currentIndex());
        m_workspace.setChoice(heldOutKey, rows->currentIndex());
        m_workspace.setChoice(budgetKey, budget->value());
        emit wishesChanged();
    });
}

} // namespace rulewright::gui
