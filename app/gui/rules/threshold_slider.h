#pragma once

#include "core/base/numbers.h"
#include "core/rules/rule_set.h"

#include <QWidget>

namespace rulewright::gui {

/// The known values of one feature, in the form that its sliders need.
struct FeatureScale {
    explicit FeatureScale(std::vector<double> values = {});

    /// From 0 at the lowest value to 1 at the highest, and back.
    [[nodiscard]] double shareOf(double value) const;
    [[nodiscard]] double valueAt(double share) const;

    bool logarithmic = false;
    double lowest = 0.0;
    double highest = 1.0;
    std::vector<int> counts;
    std::vector<double> stops; ///< Between neighbouring values.
};

/// A threshold over its feature's histogram, with the side on which the condition holds in colour.
class ThresholdSlider final : public QWidget {
    Q_OBJECT
public:
    ThresholdSlider();

    void setCondition(const Condition& condition, std::shared_ptr<const FeatureScale> scale);
    /// The value that the feature has now, or unknown.
    void setMarker(double value);
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void moved(double threshold);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF track() const { return QRectF(rect()).adjusted(5, 2, -5, -2); }

    Condition m_condition;
    double m_marker = unknown;
    std::shared_ptr<const FeatureScale> m_scale = std::make_shared<FeatureScale>();
};

} // namespace rulewright::gui
