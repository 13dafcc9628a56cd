#pragma once

#include "app/gui/widgets/context.h"
#include "app/gui/widgets/forms.h"
#include "core/evolve/evolution_settings.h"

#include <QScrollArea>

class QDoubleSpinBox;

namespace rulewright::gui {

class SettingsForm final : public QScrollArea {
    Q_OBJECT
public:
    explicit SettingsForm(Context& context);

    [[nodiscard]] EvolutionSettings settings() const;
    void setSettings(const EvolutionSettings& settings);
    /// Those that the robust preset then stands for. What only tables have is switched off. Nothing for a table.
    void suitInstances(const std::optional<EvolutionSettings>& usual);

private:
    void addCount(const QString& caption, const char* name, int EvolutionSettings::*field, int lowest, int highest);
    void addNumber(const QString& caption, const QString& toolTip, double EvolutionSettings::*field, double highest);

    QFormLayout* m_form = new QFormLayout;
    std::optional<EvolutionSettings> m_usual;
    QComboBox* m_preset;
    QCheckBox* m_time;
    std::vector<std::pair<QSpinBox*, int EvolutionSettings::*>> m_counts;
    std::vector<std::pair<QDoubleSpinBox*, double EvolutionSettings::*>> m_numbers;
    std::vector<QCheckBox*> m_operators;
};

} // namespace rulewright::gui
