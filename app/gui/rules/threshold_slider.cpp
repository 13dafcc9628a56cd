#include "app/gui/rules/threshold_slider.h"

#include "app/gui/widgets/plot.h"
#include "app/gui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace rulewright::gui {

FeatureScale::FeatureScale(std::vector<double> values)
{
    constexpr int bins = 32;
    std::erase_if(values, [](double value) { return std::isnan(value); });
    std::ranges::sort(values);
    stops = thresholdsBetween(values);
    if (values.empty() || values.front() == values.back())
        return;
    logarithmic = suitsLogAxis(values);
    lowest = values.front();
    highest = values.back();
    counts.resize(bins);
    for (const double value : values)
        ++counts[std::min(static_cast<int>(shareOf(value) * bins), bins - 1)];
}

double FeatureScale::shareOf(double value) const
{
    value = std::clamp(value, lowest, highest);
    return logarithmic ? std::log(value / lowest) / std::log(highest / lowest) : (value - lowest) / (highest - lowest);
}

double FeatureScale::valueAt(double share) const
{
    // As many digits as a mouse can tell apart.
    if (logarithmic)
        return roundedTo(lowest * std::pow(highest / lowest, share), 3);
    return roundedAt(std::lerp(lowest, highest, share), static_cast<int>(std::floor(std::log10(highest - lowest))) - 2);
}

ThresholdSlider::ThresholdSlider()
{
    setObjectName("thresholdSlider");
    setAccessibleName(tr("Threshold"));
    setToolTip(tr("The table's values of this meta-feature. Drag the threshold, or move it with the arrow keys."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeHorCursor);
    setMinimumWidth(60);
}

void ThresholdSlider::setCondition(const Condition& condition, std::shared_ptr<const FeatureScale> scale)
{
    m_condition = condition;
    m_scale = std::move(scale);
    update();
}

void ThresholdSlider::setMarker(double value)
{
    m_marker = value;
    update();
}

QSize ThresholdSlider::sizeHint() const
{
    return {140, fontMetrics().height() + 10};
}

void ThresholdSlider::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    const QRectF area = track();
    const double cut = area.left() + m_scale->shareOf(m_condition.threshold) * area.width();
    const QRectF holding = m_condition.comparison == Comparison::Below
        ? QRectF(area.topLeft(), QPointF(cut, area.bottom()))
        : QRectF(QPointF(cut, area.top()), area.bottomRight());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto drawBars = [&](const QColor& ground, const QColor& colour) {
        painter.fillRect(area, ground);
        const double width = area.width() / static_cast<double>(m_scale->counts.size());
        for (int bin = 0; bin < std::ssize(m_scale->counts); ++bin) {
            // The root keeps a lone dataset visible.
            const double height =
                area.height() * std::sqrt(double(m_scale->counts[bin]) / std::ranges::max(m_scale->counts));
            painter.fillRect(QRectF(area.left() + bin * width, area.bottom() - height, width - 0.7, height), colour);
        }
    };
    drawBars(theme.tint(theme.text, 0.04), theme.tint(theme.text, 0.25));
    painter.setClipRect(holding);
    drawBars(theme.tint(theme.good(), 0.12), theme.tint(theme.good(), isEnabled() ? 0.75 : 0.3));
    painter.setClipping(false);
    painter.setPen(QPen(theme.text, hasFocus() ? 2 : 1));
    painter.setBrush(theme.background);
    painter.drawRoundedRect(QRectF(cut - 2.5, 1, 5, height() - 2), 2, 2);
    if (!std::isnan(m_marker)) {
        painter.setBrush(theme.series(1));
        painter.drawEllipse(QPointF(area.left() + m_scale->shareOf(m_marker) * area.width(), area.center().y()), 4.5,
                            4.5);
    }
}

void ThresholdSlider::mouseMoveEvent(QMouseEvent* event)
{
    emit moved(m_scale->valueAt(std::clamp((event->position().x() - track().left()) / track().width(), 0.0, 1.0)));
}

void ThresholdSlider::keyPressEvent(QKeyEvent* event)
{
    const std::vector<double>& stops = m_scale->stops;
    const auto [atOrAbove, above] = std::equal_range(stops.begin(), stops.end(), m_condition.threshold);
    if (event->key() == Qt::Key_Left && atOrAbove != stops.begin())
        emit moved(*(atOrAbove - 1));
    else if (event->key() == Qt::Key_Right && above != stops.end())
        emit moved(*above);
    else
        QWidget::keyPressEvent(event);
}

} // namespace rulewright::gui
