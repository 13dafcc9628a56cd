#pragma once

#include "app/gui/widgets/page.h"
#include "core/ehhr/fitting.h"
#include "core/jobs/latest.h"

#include <QTimer>

class QCheckBox;
class QDoubleSpinBox;
class QSpinBox;

namespace rulewright::gui {

class AdviceView;
class FitViews;

/// Fits EHHR's memory, and shows what it learned and what it advises.
class EhhrPage final : public Page {
    Q_OBJECT
public:
    explicit EhhrPage(Context& context);

protected:
    void refresh() override;

private:
    [[nodiscard]] MemorySettings settings() const;
    void fit();
    void measureDatasets();
    void setRunning(bool running);

    std::optional<MemoryFit> m_fit;
    std::shared_ptr<Latest<std::vector<RunPair>>> m_latest = std::make_shared<Latest<std::vector<RunPair>>>();
    QTimer m_poll;

    QComboBox* m_table;
    QComboBox* m_input;
    QDoubleSpinBox* m_penalty;
    QSpinBox* m_clusters;
    QSpinBox* m_runs;
    QCheckBox* m_intercept;
    QCheckBox* m_hardExamples;
    QPushButton* m_run;
    QPushButton* m_measure;
    QPushButton* m_save;
    AdviceView* m_advice;
    QLabel* m_summary;
    FitViews* m_views;
};

} // namespace rulewright::gui
