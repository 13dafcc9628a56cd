#pragma once

#include "app/gui/widgets/context.h"
#include "app/gui/widgets/forms.h"
#include "core/evolve/problem.h"

#include <QScrollArea>

class QDoubleSpinBox;

namespace rulewright::gui {

class SettingsForm final : public QScrollArea {
    Q_OBJECT
public:
    explicit SettingsForm(Context& context);

    [[nodiscard]] EvolutionSettings settings() const;
    void setSettings(const EvolutionSettings& settings);
    /// Sets the settings that the robust preset then stands for, and hides those that the task does not have.
    void suit(const EvolutionTask& task);

private:
    void addCount(const QString& caption, const char* name, int EvolutionSettings::*field, int lowest, int highest);
    void addNumber(const QString& caption, const QString& toolTip, double EvolutionSettings::*field, double highest);

    QFormLayout* m_form = new QFormLayout;
    EvolutionSettings m_usual = EvolutionSettings::of(Preset::Robust);
    QComboBox* m_preset;
    QCheckBox* m_time;
    std::vector<std::pair<QSpinBox*, int EvolutionSettings::*>> m_counts;
    std::vector<std::pair<QDoubleSpinBox*, double EvolutionSettings::*>> m_numbers;
    std::vector<QCheckBox*> m_operators;
};

} // namespace rulewright::gui
