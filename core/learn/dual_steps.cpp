#include "core/learn/dual_steps.h"

#include "core/numeric/simd.h"

#include <limits>

namespace rulewright {
namespace {

constexpr float huge = std::numeric_limits<float>::max();
/// Below this variance a probability hardly moves with its score, so its error is no longer scaled up.
constexpr float leastVariance = 0.001F;

// The standard functions return references, which stops these loops from being vectorised.
float lower(float a, float b)
{
    return a < b ? a : b;
}

float higher(float a, float b)
{
    return a > b ? a : b;
}

/// The exact maximum along each dual, whose size lies between 0 and `limit` and costs ½ × `ridge` × its square.
DualProgress marginStep(const DualLanes& lanes, float limit, float ridge)
{
    float violation = 0.0F;
    float slack = huge;
#pragma omp simd reduction(max : violation) reduction(min : slack)
    for (int lane = 0; lane < lanes.width; ++lane) {
        const float target = lanes.targets[lane];
        const float stiffness = lanes.curvatures[lane] + ridge;
        const float size = target * lanes.duals[lane];
        const float shortfall = target * (target - lanes.scores[lane]) - ridge * size;
        const float unbounded = size + shortfall * (1 / stiffness);
        const float change = lower(higher(unbounded, 0.0F), limit) - size;
        lanes.changes[lane] = target * change;
        violation = higher(violation, std::abs(change) * stiffness);
        slack = lower(slack, higher(-unbounded, unbounded - limit) * stiffness + (1 - target * target) * huge);
    }
    return {violation, slack};
}

} // namespace

DualProgress hingeStep(const DualLanes& lanes)
{
    return marginStep(lanes, lanes.c, 0.0F);
}

DualProgress squaredHingeStep(const DualLanes& lanes)
{
    return marginStep(lanes, huge, 1 / (2 * lanes.c));
}

// At the optimum a dual is C × (truth − probability), so each dual implies a probability. The logistic steps are
// Newton steps that move it towards the model's. They assume the highest variance on the way, and so never overshoot.

DualProgress logisticStep(const DualLanes& lanes)
{
    constexpr float largestExponent = 30.0F;
#pragma omp simd
    for (int lane = 0; lane < lanes.width; ++lane)
        lanes.scores[lane] = lower(-lanes.scores[lane], largestExponent);
    simd::exponentiate(lanes.scores, lanes.width);

    const float perC = 1 / lanes.c;
    float violation = 0.0F;
#pragma omp simd reduction(max : violation)
    for (int lane = 0; lane < lanes.width; ++lane) {
        const float target = lanes.targets[lane];
        const float probability = 1 / (1 + lanes.scores[lane]);
        const float implied = higher(target, 0.0F) - lanes.duals[lane] * perC;
        const float nearestHalf = lower(higher(0.5F, lower(probability, implied)), higher(probability, implied));
        const float variance = nearestHalf * (1 - nearestHalf);
        const float error = (implied - probability) * target * target;
        lanes.changes[lane] = error / (perC + lanes.curvatures[lane] * variance);
        violation = higher(violation, std::abs(error) / (variance + leastVariance));
    }
    return {.violation = violation};
}

DualProgress multinomialStep(const DualLanes& lanes)
{
    float best = lanes.scores[0];
#pragma omp simd reduction(max : best)
    for (int lane = 0; lane < lanes.width; ++lane)
        best = higher(best, lanes.scores[lane] - (1 - lanes.targets[lane] * lanes.targets[lane]) * huge);
#pragma omp simd
    for (int lane = 0; lane < lanes.width; ++lane)
        lanes.scores[lane] = lower(lanes.scores[lane] - best, 0.0F);
    simd::exponentiate(lanes.scores, lanes.width);
    float total = 0.0F;
#pragma omp simd reduction(+ : total)
    for (int lane = 0; lane < lanes.width; ++lane) {
        lanes.scores[lane] *= lanes.targets[lane] * lanes.targets[lane];
        total += lanes.scores[lane];
    }

    const float perC = 1 / lanes.c;
    const float perTotal = 1 / total;
    float violation = 0.0F;
    float imbalance = 0.0F;
    float yield = 0.0F;
#pragma omp simd reduction(max : violation) reduction(+ : imbalance, yield)
    for (int lane = 0; lane < lanes.width; ++lane) {
        const float probability = lanes.scores[lane] * perTotal;
        const float implied = higher(lanes.targets[lane], 0.0F) - lanes.duals[lane] * perC;
        const float variance = higher(probability, implied);
        const float compliance = 1 / (perC + lanes.curvatures[lane] * variance);
        const float error = implied - probability;
        lanes.changes[lane] = error * compliance;
        lanes.scores[lane] = variance * compliance;
        imbalance += lanes.changes[lane];
        yield += lanes.scores[lane];
        violation = higher(violation, std::abs(error) / (variance + leastVariance));
    }
    // The implied probabilities must still sum to 1.
    const float correction = imbalance / yield;
#pragma omp simd
    for (int lane = 0; lane < lanes.width; ++lane)
        lanes.changes[lane] -= correction * lanes.scores[lane];
    return {.violation = violation};
}

} // namespace rulewright
