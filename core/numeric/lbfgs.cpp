#include "core/numeric/lbfgs.h"

#include "core/numeric/layers.h"

#include <algorithm>
#include <cmath>
#include <deque>

namespace rulewright {
namespace {

using Point = std::vector<float>;

struct Correction {
    Point move;
    Point turn; ///< Of the gradient.
    double curvature = 0.0;
    double share = 0.0;
};

void addMultiple(Point& target, double factor, const Point& values)
{
    std::ranges::transform(
        target, values, target.begin(),
        [scale = static_cast<float>(factor)](float sum, float value) { return sum + scale * value; });
}

/// The two-loop recursion: the inverse Hessian that the history implies, times the gradient.
Point uphill(const Point& gradient, std::deque<Correction>& history, const Work& work)
{
    Point direction = gradient;
    std::for_each(history.rbegin(), history.rend(), [&](Correction& past) {
        work.checkpoint();
        past.share = layers::dot(past.move, direction.data()) / past.curvature;
        addMultiple(direction, -past.share, past.turn);
    });
    const double scale = history.empty()
        ? 1 / std::sqrt(layers::dot(gradient, gradient.data()))
        : history.back().curvature / layers::dot(history.back().turn, history.back().turn.data());
    addMultiple(direction, scale - 1, direction);
    for (const Correction& past : history) {
        work.checkpoint();
        addMultiple(direction, past.share - layers::dot(past.turn, direction.data()) / past.curvature, past.move);
    }
    return direction;
}

} // namespace

void minimiseByLbfgs(std::vector<float>& point, const Landscape& objective, int steps, const Work& work)
{
    constexpr std::size_t remembered = 10;
    constexpr int mostTrials = 20;
    std::deque<Correction> history;
    Point gradient(point.size());
    double value = objective(gradient);
    const auto isSteep = [](float slope) { return std::abs(slope) > 1e-4F; };
    for (int step = 0; step < steps && std::ranges::any_of(gradient, isSteep); ++step) {
        work.report(static_cast<double>(step) / steps);
        Correction latest{uphill(gradient, history, work), gradient};
        const double slope = layers::dot(gradient, latest.move.data());
        const double before = value;

        // Bisection for Wolfe's conditions: the value falls enough, and the slope flattens.
        double tooShort = 0.0;
        double tooLong = INFINITY;
        double length = 0.0;
        for (int trial = 0; trial < mostTrials; ++trial) {
            const double next = std::isinf(tooLong) ? std::max(1.0, 4 * tooShort) : (tooShort + tooLong) / 2;
            addMultiple(point, length - next, latest.move);
            length = next;
            value = objective(gradient);
            if (!(value <= before - 1e-4 * length * slope))
                tooLong = length;
            else if (layers::dot(gradient, latest.move.data()) > 0.9 * slope)
                tooShort = length;
            else
                break;
        }
        if (!(before - value > 1e-7 * before))
            return;

        // Both are stored with the wrong sign, which cancels.
        addMultiple(latest.move, length - 1, latest.move);
        addMultiple(latest.turn, -1.0, gradient);
        latest.curvature = layers::dot(latest.move, latest.turn.data());
        if (latest.curvature > 0.0)
            history.push_back(std::move(latest));
        if (history.size() > remembered)
            history.pop_front();
    }
}

} // namespace rulewright
