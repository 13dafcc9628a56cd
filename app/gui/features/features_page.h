#pragma once

#include "app/gui/benchmark/rank_diagram.h"
#include "app/gui/features/map_view.h"
#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/grid_view.h"
#include "app/gui/widgets/heatmap.h"
#include "app/gui/widgets/page.h"
#include "core/features/meta_features.h"

namespace rulewright::gui {

/// The features of the workspace's table. Where those are of texts, the user's datasets stand among its rows.
class FeaturesPage final : public Page {
    Q_OBJECT
public:
    explicit FeaturesPage(Context& context);

protected:
    void refresh() override;

private:
    void measure(const DatasetPointer& dataset);
    void showSurvey(std::shared_ptr<const Survey> survey);
    void showColumns(const QStringList& features);
    void showDistribution();
    void showRanks();

    /// Empty while a dataset is being measured, or if that failed.
    std::map<DatasetPointer, FeatureValues> m_measured;
    std::shared_ptr<const Survey> m_survey;
    JobQueue::Ticket m_surveying = 0;
    QStringList m_columns;
    GridView* m_table;
    MapView* m_map;
    QComboBox* m_distributed;
    ChartView* m_distribution;
    Heatmap* m_correlations;
    RankDiagram* m_ranks;
};

} // namespace rulewright::gui
