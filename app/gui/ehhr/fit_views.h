#pragma once

#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/grid_view.h"
#include "core/ehhr/fitting.h"

#include <QTabWidget>

namespace rulewright::gui {

class Heatmap;

/// The figures of the EHHR paper, for one fit.
class FitViews final : public QTabWidget {
    Q_OBJECT
public:
    explicit FitViews(Context& context);

    /// What is known without a fit.
    void showMemory(const Memory& memory);
    void startFit();
    void showRuns(const std::vector<RunPair>& runs);
    /// `advised` are datasets that the memory has met but not measured.
    void showFit(const MemoryFit& fit, const std::vector<RememberedDataset>& advised);

private:
    void showPredictions(const MemoryFit& fit);
    void showFeatures(const Memory& memory);
    void showClusters(const Memory& memory);
    void showDatasets(const Memory& memory);

    ChartView* m_convergence;
    ChartView* m_spread;
    ChartView* m_own;
    ChartView* m_unseen;
    ChartView* m_importance;
    Heatmap* m_correlations;
    ChartView* m_memberships;
    GridView* m_rankings;
    GridView* m_datasets;
};

} // namespace rulewright::gui
