#pragma once

#include "app/gui/evolution/evolution_driver.h"
#include "app/gui/widgets/page.h"
#include "core/teach/lesson.h"

class QMenu;
class QSlider;
class QStackedWidget;
class QTabWidget;

namespace rulewright::gui {

class CompareView;
class OperatorView;
class ProgressView;
class SettingsForm;

class EvolutionPage final : public Page {
    Q_OBJECT
public:
    explicit EvolutionPage(Context& context);

    /// What Run would evolve.
    [[nodiscard]] EvolutionTask task() const;
    /// Its table or instances must be the workspace's.
    void take(const EvolutionTask& homework);
    /// For a lesson. Its first step starts with no earlier runs in the charts.
    void demonstrate(const Scene& scene, bool isFirstStep);
    void setProjecting(bool projecting) override;

protected:
    void refresh() override;

private:
    [[nodiscard]] QLayout* makeControls();
    [[nodiscard]] bool isOnInstances() const;
    /// With the robust preset's settings for it.
    [[nodiscard]] EvolutionTask usualTask() const;
    void reopen(const EvolutionEntry& entry);
    /// The file or the family that the instances or the table came from.
    [[nodiscard]] QString originOf(bool instances) const;
    /// Drops the evolution that there was. The instances must be open. A homework keeps its own settings.
    void prepare(bool onInstances, const std::optional<EvolutionSettings>& settings = {});
    void startOver();
    void finish();
    void beginIfNeeded();
    void runOrPause();
    void showState();
    void showPace();
    void listEarlier(QMenu* menu);
    void saveReport();
    void setStart(std::optional<RuleSet> start);

    EvolutionDriver m_driver;
    std::optional<RuleSet> m_start;
    bool m_validates = true;
    bool m_turnsToValidation = false;
    QComboBox* m_subject;
    QWidget* m_tablePicker;
    QWidget* m_instancePicker;
    SettingsForm* m_form;
    QPushButton* m_run;
    QPushButton* m_stop;
    QPushButton* m_stepGeneration;
    QPushButton* m_stepOperator;
    QPushButton* m_report;
    QSlider* m_pace;
    QLabel* m_paceText;
    QLabel* m_status;
    QLabel* m_startText;
    QWidget* m_startNote;
    QStackedWidget* m_stack;
    QTabWidget* m_tabs;
    ProgressView* m_progress;
    OperatorView* m_operators;
    QWidget* m_front;
    QWidget* m_unseen;
    CompareView* m_comparison;
    std::optional<EvolutionEntry> m_reopened; ///< What the driver plays again, if it does.
    bool m_isOnRunningTimes = false;
    bool m_resumesInstances = false; ///< The workspace was last used so.
};

} // namespace rulewright::gui
