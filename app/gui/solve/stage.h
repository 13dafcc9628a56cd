#pragma once

#include "app/gui/widgets/figure.h"

namespace rulewright::gui {

/// An instance part of the way through its solution, each item in the colour of the heuristic that placed it.
class Stage final : public Figure {
    Q_OBJECT
public:
    struct Moment {
        InstancesPointer set;
        int instance = 0;
        std::shared_ptr<const Trace> trace;
        int steps = 0; ///< Those that are shown.
        int places = 0; ///< Room is kept for this many bins, so that none moves as more are opened.
    };

    Stage(Context& context, const char* name);

    void setMoment(const QString& solver, Moment moment);
    void clear();
    [[nodiscard]] Grid plotted() const override;

protected:
    void draw(QPainter& painter, const QRect& area, const Theme& theme) const override;

private:
    Moment m_moment;
};

} // namespace rulewright::gui
