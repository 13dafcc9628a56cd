#include "app/gui/solve/race_view.h"

#include "app/gui/widgets/parts.h"

#include <QButtonGroup>
#include <QEvent>
#include <QSlider>

namespace rulewright::gui {

RaceView::RaceView(Context& context)
    : m_rules(new Stage(context, "rulesStage"))
    , m_rival(new Stage(context, "rivalStage"))
    , m_story(paragraph({}, "stepStory"))
    , m_legend(new QGridLayout)
    , m_heuristics(new QButtonGroup(this))
    , m_rivals(comboBox("rival", {}, 12))
    , m_play(withRole("primary", button(tr("&Play"), "play")))
    , m_step(new QSlider(Qt::Horizontal))
{
    QToolButton* back = smallButton(u"◀"_s, tr("One step back"), "stepBack");
    QToolButton* forward = smallButton(u"▶"_s, tr("One step forward"), "stepForward");
    m_step->setObjectName("step");
    m_step->setMaximum(0);
    m_step->setAccessibleName(tr("Step"));
    m_story->setAlignment(Qt::AlignTop);
    m_legend->setSpacing(2);
    m_rival->hide();
    setLayout(vbox({Growing{hbox({Growing{m_rules}, Growing{m_rival}})}, m_story, m_legend,
                    hbox({m_play, back, forward, Growing{m_step}, labelFor(m_rivals, tr("&Race")), m_rivals})}));
    layout()->setContentsMargins(0, 6, 0, 0);
    layout()->setSpacing(4);

    connect(m_play, &QPushButton::clicked, this, [this] { setPlaying(!m_clock.isActive()); });
    for (const auto& [stepper, by] : {std::pair{back, -1}, {forward, 1}}) {
        stepper->setAutoRepeat(true);
        connect(stepper, &QToolButton::clicked, this, [this, by = by] {
            setPlaying(false);
            m_step->setValue(m_step->value() + by);
        });
    }
    connect(m_step, &QSlider::valueChanged, this, &RaceView::showStep);
    connect(m_step, &QSlider::sliderPressed, this, [this] { setPlaying(false); });
    connect(m_rivals, &QComboBox::currentIndexChanged, this, &RaceView::chooseRival);
    connect(m_heuristics, &QButtonGroup::idClicked, this, &RaceView::pick);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        constexpr int mostFrames = 400;
        m_step->setValue(m_step->value() + std::max(m_step->maximum() / mostFrames, 1));
        if (m_step->value() == m_step->maximum())
            setPlaying(false);
    });
}

void RaceView::setRace(std::shared_ptr<const Race> race)
{
    const std::shared_ptr<const Race> before = std::exchange(m_race, std::move(race));
    if (!before || before->set->domain != m_race->set->domain) {
        QStringList rivals{tr("Nobody"), tr("You, by hand")};
        std::ranges::transform(m_race->set->domain->heuristics, std::back_inserter(rivals), &Term::name);
        refill(m_rivals, rivals, isByHand() ? Hand : Nobody);
        listHeuristics();
    }
    if (before && before->set == m_race->set && before->instance == m_race->instance)
        return setLength();
    setPlaying(false);
    chooseRival();
}

void RaceView::clear()
{
    m_race.reset();
    setPlaying(false);
    m_story->clear();
    for (Stage* stage : {m_rules, m_rival})
        stage->clear();
}

void RaceView::setRival(const QString& heuristic, bool byHand)
{
    const auto place = static_cast<int>(idsOf(m_race->set->domain->heuristics).indexOf(heuristic));
    m_rivals->setCurrentIndex(byHand ? Hand : place < 0 ? Nobody : FirstHeuristic + place);
    chooseRival();
}

void RaceView::playFromStart()
{
    m_step->setValue(0);
    setPlaying(!isByHand());
}

void RaceView::hideEvent(QHideEvent* event)
{
    setPlaying(false);
    QWidget::hideEvent(event);
}

void RaceView::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (m_race && (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange))
        listHeuristics();
}

bool RaceView::isByHand() const
{
    return m_rivals->currentIndex() == Hand;
}

std::shared_ptr<const Trace> RaceView::rivalTrace() const
{
    if (m_rivals->currentIndex() < FirstHeuristic)
        return isByHand() ? m_byHand : nullptr;
    return m_race->alone[m_rivals->currentIndex() - FirstHeuristic];
}

void RaceView::listHeuristics()
{
    const int columns = m_race->set->domain->heuristics.size() > 5 ? 4 : 5;
    qDeleteAll(m_heuristics->buttons());
    for (int index = 0; const Term& heuristic : m_race->set->domain->heuristics) {
        QPixmap swatch(fontMetrics().height(), fontMetrics().height());
        swatch.fill(Theme(palette()).series(index));
        QPushButton* chip = button(heuristic.name, qUtf8Printable(heuristic.id));
        chip->setIcon(swatch);
        chip->setToolTip(tr("%1: %2").arg(heuristic.id, heuristic.meaning));
        chip->setFlat(!isByHand());
        m_heuristics->addButton(chip, index);
        m_legend->addWidget(chip, index / columns, index % columns);
        ++index;
    }
    m_story->setFixedHeight(2 * fontMetrics().lineSpacing());
    m_play->setMinimumWidth(fontMetrics().horizontalAdvance(tr("&Play") + tr("&Pause")) * 2 / 3 + 24);
}

void RaceView::chooseRival()
{
    m_picks.clear();
    m_byHand = std::make_shared<const Trace>(m_race->byHand(m_picks));
    for (QPushButton* chip : findChildren<QPushButton*>())
        chip->setFlat(m_heuristics->id(chip) >= 0 && !isByHand());
    m_rival->setVisible(rivalTrace() != nullptr);
    m_play->setEnabled(!isByHand());
    if (isByHand())
        setPlaying(false);
    setLength();
}

void RaceView::pick(int heuristic)
{
    if (!isByHand())
        return m_rivals->setCurrentIndex(FirstHeuristic + heuristic);
    m_picks.resize(m_step->value()); // Stepping back takes picks back.
    m_picks.push_back(heuristic);
    m_byHand = std::make_shared<const Trace>(m_race->byHand(m_picks));
    setLength();
    m_step->setValue(m_step->maximum());
}

void RaceView::setPlaying(bool playing)
{
    constexpr int wholeMilliseconds = 12'000;
    m_play->setText(playing ? tr("&Pause") : tr("&Play"));
    if (!playing || !m_race)
        return m_clock.stop();
    if (m_step->value() == m_step->maximum())
        m_step->setValue(0);
    m_clock.start(std::clamp(wholeMilliseconds / std::max(m_step->maximum(), 1), 30, 700));
}

void RaceView::setLength()
{
    const std::shared_ptr<const Trace> rival = rivalTrace();
    const bool wasAtEnd = m_step->value() == m_step->maximum();
    {
        const QSignalBlocker blocker(m_step);
        m_step->setMaximum(std::max(isByHand() ? 0 : m_race->rules->stepCount(), rival ? rival->stepCount() : 0));
        if (wasAtEnd)
            m_step->setValue(m_step->maximum());
    }
    showStep();
}

void RaceView::showStep()
{
    if (!m_race)
        return;
    const std::shared_ptr<const Trace> rival = rivalTrace();
    const bool isOver = m_step->value() == m_step->maximum() && (!rival || rival->proposals.empty());
    const int steps = isOver ? m_race->rules->stepCount() : std::min(m_step->value(), m_race->rules->stepCount());
    const int places = std::max(m_race->rules->placeCount(), rival ? rival->placeCount() : 0);
    m_rules->setMoment(tr("The rules"), {m_race->set, m_race->instance, m_race->rules, steps, places});
    if (isByHand() && !isOver) {
        const auto sofar = std::make_shared<const Trace>(m_race->byHand(std::span(m_picks).first(m_step->value())));
        m_rival->setMoment(tr("You"), {m_race->set, m_race->instance, sofar, sofar->stepCount(), places});
        m_story->setText(m_race->prompt(*sofar));
    } else {
        if (rival)
            m_rival->setMoment(
                isByHand() ? tr("You") : m_rivals->currentText(),
                {m_race->set, m_race->instance, rival, std::min(m_step->value(), rival->stepCount()), places});
        m_story->setText(isOver ? m_race->outcome(rival.get(), isByHand() ? QString() : m_rivals->currentText())
                                : m_race->story(steps - 1));
    }
    emit stepShown(isOver ? -1 : steps - 1);
}

} // namespace rulewright::gui
