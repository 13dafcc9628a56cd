#pragma once

#include "app/gui/evolution/evolution_driver.h"

namespace rulewright::gui {

/// A tab that needs a job to fill it. It asks for one only while it is on screen and the evolution stands still.
class DetailView : public QWidget {
    Q_OBJECT
protected:
    explicit DetailView(EvolutionDriver& driver);

    virtual void load() = 0;
    void markStale();
    void showEvent(QShowEvent* event) override;
    [[nodiscard]] EvolutionDriver& driver() const { return m_driver; }

private:
    void loadIfDue();

    EvolutionDriver& m_driver;
    bool m_stale = true;
};

} // namespace rulewright::gui
