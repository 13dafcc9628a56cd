#include "app/gui/evolution/settings_form.h"

#include <QDoubleSpinBox>
#include <QScrollBar>

namespace rulewright::gui {

SettingsForm::SettingsForm(Context& context)
    : m_preset(comboBox("preset", {tr("Robust"), tr("Thesis"), tr("Committee")}, 7))
    , m_time(checkBox(tr("Also minimise ti&me"), "minimiseTime"))
{
    using S = EvolutionSettings;
    setAccessibleName(tr("Settings"));
    m_preset->setToolTip(tr("Robust learns short rules that hold on new datasets. Thesis is the published algorithm. "
                            "In a committee, many sets vote."));
    m_form->setVerticalSpacing(3);
    m_form->addRow(tr("Pr&eset"), m_preset);
    addCount(tr("Runs"), "runs", &S::runs, 1, S::mostRuns);
    addCount(tr("Population"), "population", &S::population, 2, S::mostMembers);
    addCount(tr("Generations"), "generations", &S::generations, 1, S::mostGenerations);
    addCount(tr("Seed"), "evolutionSeed", &S::seed, 0, std::numeric_limits<int>::max());
    addCount(tr("Most rules"), "mostRules", &S::mostRules, 1, Genome::mostRules);
    addCount(tr("Most conditions"), "mostConditions", &S::mostConditions, 1, GeneRule::mostConditions);
    addCount(tr("Digits"), "digits", &S::digits, 1, 15);
    addCount(tr("Ratios"), "ratios", &S::ratios, 0, 1000);
    addNumber(tr("Mutation rate"), tr("The chance that a child mutates"), &S::mutationRate, 1);
    addNumber(tr("Coverage"), tr("The share of the training rows that each rule must claim"), &S::leastCoverage, 0.5);
    addNumber(tr("Condition price"),
              tr("What a condition costs, as a share of the gap from the single best method to the oracle"),
              &S::conditionPrice, 1);
    addNumber(tr("Entry price"), tr("What having any rule besides “else” costs, as a share of the same gap"),
              &S::entryPrice, 1);
    addNumber(tr("Caution"), tr("By how many standard errors a rule must beat the single best method to count in full"),
              &S::caution, 10);
    addNumber(tr("Smoothing"), tr("How far each row's scores give way to those of rows like it"), &S::smoothing, 1);
    addNumber(tr("Time price"), tr("What a score must gain to be worth twice the time. The table must have times."),
              &S::timePrice, 1);
    m_form->addRow(m_time);
    m_form->addRow(heading(tr("Operators")));
    for (int op = 0; op < operatorIds().size(); ++op)
        m_form->addRow(m_operators.emplace_back(
            checkBox(operatorName(static_cast<Operator>(op)), qUtf8Printable(operatorIds()[op]))));

    QPushButton* opener = button(tr("Open…"), "openSettings");
    QPushButton* saver = button(tr("Save…"), "saveSettings");
    opener->setAccessibleName(tr("Open settings"));
    saver->setAccessibleName(tr("Save the settings"));
    setWidget(panel(vbox({m_form, hbox({opener, saver}), Stretch()})));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(widget()->sizeHint().width() + verticalScrollBar()->sizeHint().width());
    setSettings(S::of(Preset::Robust));

    connect(m_preset, &QComboBox::activated, this,
            [this](int preset) { setSettings(m_usual.counterpart(static_cast<Preset>(preset))); });
    const QString filter = tr("Evolution settings (*.json)");
    connect(opener, &QPushButton::clicked, this, [=, this, &context] {
        context.chooseFileToOpen(this, tr("Open settings"), filter,
                                 [this](const QString& path) { setSettings(readEvolutionSettings(path, m_usual)); });
    });
    connect(saver, &QPushButton::clicked, this, [=, this, &context] {
        context.chooseFileToSave(this, tr("Save the settings"), tr("settings") + u".json"_s, filter,
                                 [this, &context](const QString& path) {
                                     context.save(path, [json = toJson(settings())](const Work&) { return json; });
                                 });
    });
}

EvolutionSettings SettingsForm::settings() const
{
    EvolutionSettings chosen{.preset = static_cast<Preset>(m_preset->currentIndex()),
                             .minimiseTime = m_time->isChecked()};
    for (const auto& [box, field] : m_counts)
        chosen.*field = box->value();
    for (const auto& [box, field] : m_numbers)
        chosen.*field = box->value();
    std::ranges::transform(m_operators, chosen.switchedOff.begin(), std::not_fn(&QCheckBox::isChecked));
    return chosen;
}

void SettingsForm::setSettings(const EvolutionSettings& settings)
{
    m_preset->setCurrentIndex(static_cast<int>(settings.preset));
    m_time->setChecked(settings.minimiseTime);
    for (const auto& [box, field] : m_counts)
        box->setValue(settings.*field);
    for (const auto& [box, field] : m_numbers)
        box->setValue(settings.*field);
    for (std::size_t op = 0; op < m_operators.size(); ++op)
        m_operators[op]->setChecked(!settings.switchedOff[op]);
}

void SettingsForm::suit(const EvolutionTask& task)
{
    using S = EvolutionSettings;
    setSettings(m_usual = task.settings);
    m_form->setRowVisible(m_time, !task.instances);
    for (const auto& [box, field] : m_numbers) {
        if (field == &S::leastCoverage || field == &S::caution || field == &S::timePrice || field == &S::smoothing)
            m_form->setRowVisible(box, !task.instances);
    }
    m_form->setRowVisible(findChild<QWidget*>(u"ratios"_s), !task.instances);
}

void SettingsForm::addCount(const QString& caption, const char* name, int EvolutionSettings::*field, int lowest,
                            int highest)
{
    QSpinBox* box = m_counts.emplace_back(spinBox(name, lowest, highest, lowest), field).first;
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_form->addRow(caption, box);
}

void SettingsForm::addNumber(const QString& caption, const QString& toolTip, double EvolutionSettings::*field,
                             double highest)
{
    QDoubleSpinBox* box = m_numbers.emplace_back(new QDoubleSpinBox, field).first;
    box->setDecimals(4);
    box->setMaximum(highest);
    box->setSingleStep(highest / 50);
    box->setToolTip(toolTip);
    m_form->addRow(caption, box);
}

} // namespace rulewright::gui
