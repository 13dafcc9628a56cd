#pragma once

namespace rulewright {

/// One document's part of the dual problem of a linear model. Every array has `width` lanes, one per class.
struct DualLanes {
    const float* targets; ///< 1 for the document's class, −1 for another, and 0 in a lane that ignores it.
    const float* duals; ///< The weights are Σ dual × document.
    const float* curvatures; ///< How far a score moves when the document's dual grows by 1.
    float* scores; ///< May be overwritten.
    float* changes; ///< Receives what to add to the duals.
    int width;
    float c;
};

struct DualProgress {
    float violation = 0.0F; ///< How far from optimal the document was, in units of its scores.
    float slack = 0.0F; ///< How far its scores may move before any of its duals would leave a bound.
};

[[nodiscard]] DualProgress hingeStep(const DualLanes& lanes);
[[nodiscard]] DualProgress squaredHingeStep(const DualLanes& lanes);
[[nodiscard]] DualProgress logisticStep(const DualLanes& lanes);
[[nodiscard]] DualProgress multinomialStep(const DualLanes& lanes);

} // namespace rulewright
