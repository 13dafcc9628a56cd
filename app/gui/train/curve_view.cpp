#include "app/gui/train/curve_view.h"

#include "app/gui/widgets/parts.h"

namespace rulewright::gui {

CurveView::CurveView(Context& context)
    : m_context(context)
    , m_verdict(paragraph({}, "curveVerdict"))
    , m_chart(new ChartView(context, "learningCurve", tr("Learning curve")))
{
    setLayout(vbox({m_verdict, Growing{m_chart}}));
    layout()->setContentsMargins(0, 6, 0, 0);
}

void CurveView::setTraining(std::shared_ptr<const Training> training)
{
    m_training = std::move(training);
    m_context.jobs.abandon(std::exchange(m_job, 0));
    m_chart->setPlot({});
    if (isVisible() && m_training)
        measure();
}

void CurveView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (m_job == 0 && m_training)
        measure();
}

void CurveView::measure()
{
    const auto run = [training = m_training](const Work& work) { return learningCurve(*training, work); };
    const auto show = [this](const LearningCurve& curve) {
        Series f1{Series::Kind::Line, tr("Macro F1"), 0};
        Series accuracy{Series::Kind::Dashes, tr("Accuracy"), 1};
        for (const LearningCurve::Point& point : curve.points) {
            f1.points.append({static_cast<double>(point.documents), point.macroF1});
            accuracy.points.append({static_cast<double>(point.documents), point.accuracy});
        }
        m_verdict->setText(curve.verdict);
        m_chart->setPlot({.xTitle = tr("Labelled documents"),
                          .yTitle = tr("Held-out score"),
                          .series = {f1,
                                     accuracy,
                                     {Series::Kind::Dots, {}, 0, f1.points},
                                     {Series::Kind::Squares, {}, 1, accuracy.points}}});
    };
    m_verdict->setText(tr("Fitting the model on fewer documents…"));
    m_job = m_context.jobs.run(tr("Learning curve"), this, run, show, [this](const QString& failure) {
        m_job = 0;
        m_verdict->setText(failure.isEmpty() ? tr("Cancelled. Open this tab again to measure it.") : failure);
    });
}

} // namespace rulewright::gui
