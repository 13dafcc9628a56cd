#pragma once

#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/grid_view.h"
#include "app/gui/widgets/heatmap.h"
#include "app/gui/widgets/page.h"
#include "core/features/meta_features.h"

namespace rulewright::gui {

/// The meta-features of the user's datasets among those of the shipped corpora.
class FeaturesPage final : public Page {
    Q_OBJECT
public:
    explicit FeaturesPage(Context& context);

protected:
    void refresh() override;

private:
    void measure(const DatasetPointer& dataset);
    void showTable();
    void showCorrelations();
    void showCharts();
    [[nodiscard]] std::vector<double> column(int feature) const;

    /// Empty while a dataset is being measured, or if that failed.
    std::map<DatasetPointer, FeatureValues> m_measured;
    ResultsTable m_shown; ///< The user's datasets come first.
    int m_ownRows = 0;
    GridView* m_table;
    QComboBox* m_x;
    QComboBox* m_y;
    QComboBox* m_set;
    ChartView* m_histogram;
    ChartView* m_scatter;
    Heatmap* m_correlations;
};

} // namespace rulewright::gui
