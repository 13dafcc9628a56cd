#include "app/gui/evolution/detail_view.h"

namespace rulewright::gui {

DetailView::DetailView(EvolutionDriver& driver)
    : m_driver(driver)
{
    connect(&driver, &EvolutionDriver::snapshotChanged, this, &DetailView::markStale);
    connect(&driver, &EvolutionDriver::stateChanged, this, &DetailView::loadIfDue);
}

void DetailView::markStale()
{
    m_stale = true;
    loadIfDue();
}

void DetailView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    loadIfDue();
}

void DetailView::loadIfDue()
{
    const bool standsStill = m_driver.snapshot() && m_driver.state() != EvolutionDriver::State::Running;
    setEnabled(standsStill);
    if (standsStill && isVisible() && std::exchange(m_stale, false))
        load();
}

} // namespace rulewright::gui
