#include "core/numeric/kernel_loops.h"

#include <limits>
#include <numbers>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/kernel_loops.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/vectors_inl.h"

HWY_BEFORE_NAMESPACE();
namespace rulewright::simd::HWY_NAMESPACE {

constexpr hn::Rebind<std::uint16_t, decltype(floats)> shorts;

HWY_INLINE Floats unpack(const std::uint16_t* packed)
{
    return hn::Mul(hn::ConvertTo(floats, hn::PromoteTo(ints, hn::LoadU(shorts, packed))),
                   splat(1.0F / PackedDots::one));
}

void packDots(const float* dots, int count, std::uint16_t* packed)
{
    for (int at = 0; at < count; at += stride())
        hn::StoreU(hn::DemoteTo(shorts, hn::NearestInt(hn::Mul(load(dots + at), splat(PackedDots::one)))), shorts,
                   packed + at);
}

void packColumns(const int* columns, int count, std::uint16_t* packed)
{
    for (int at = 0; at < count; at += stride())
        hn::StoreU(hn::DemoteTo(shorts, hn::LoadU(ints, columns + at)), shorts, packed + at);
}

/// Calls `loop` with the kernel as a function on vectors, so that no loop has to ask for the shape.
template <typename Loop>
HWY_INLINE void withKernel(const Kernel& kernel, const Loop& loop)
{
    const Floats gamma = splat(kernel.gamma);
    const Floats decayRate = splat(-2 * kernel.gamma * std::numbers::log2e_v<float>);
    const Floats floor = splat(kernel.rbfFloor);
    const Floats one = splat(1);
    const int degree = kernel.degree;
    switch (kernel.shape) {
    case Kernel::Shape::Rbf:
        return loop([&](Floats dots)
                        HWY_ATTR { return hn::Sub(powerOfTwo(hn::NegMulAdd(decayRate, dots, decayRate)), floor); });
    case Kernel::Shape::Sigmoid:
        return loop([&](Floats dots) HWY_ATTR {
            const Floats decay = powerOfTwo(hn::Mul(decayRate, dots));
            return hn::Div(hn::Sub(one, decay), hn::Add(one, decay));
        });
    case Kernel::Shape::Polynomial:
        return loop([&](Floats dots) HWY_ATTR {
            const Floats base = hn::Mul(gamma, dots);
            const Floats square = hn::Mul(base, base);
            return degree == 2 ? square : hn::Mul(square, degree == 3 ? base : square);
        });
    }
}

void applyKernel(const Kernel& kernel, const float* dots, int count, float* values)
{
    withKernel(kernel, [&](const auto& function) HWY_ATTR {
        for (int at = 0; at < count; at += stride())
            hn::StoreU(function(load(dots + at)), floats, values + at);
    });
}

void addKernel(const Kernel& kernel, const PackedDots& dots, float factor, float* target)
{
    const std::uint16_t* columns = dots.columns;
    const std::uint16_t* values = dots.values;
    const int size = dots.size;
    const Floats factors = splat(factor);
    withKernel(kernel, [&](const auto& function) HWY_ATTR {
        const auto scaled = [&](int at) HWY_ATTR { return hn::Mul(factors, function(unpack(values + at))); };
        if (columns == nullptr)
            return addMapped(size, target, scaled);

        constexpr int batch = 16 * lanes;
        std::array<float, batch> changes; // NOLINT(*-member-init): written before it is read.
        for (int start = 0; start < size; start += batch) {
            const int count = std::min(batch, size - start);
            for (int at = 0; at < count; at += stride())
                hn::StoreU(scaled(start + at), floats, changes.data() + at);
#pragma GCC unroll 4
            for (int at = 0; at < count; ++at)
                target[columns[start + at]] += changes[at];
        }
    });
}

float sumKernel(const Kernel& kernel, const PackedDots& dots)
{
    Floats sums = hn::Zero(floats);
    withKernel(kernel, [&](const auto& function) HWY_ATTR {
        for (int at = 0; at < dots.size; at += stride())
            sums = hn::Add(sums, hn::IfThenElseZero(firstLanes(dots.size - at), function(unpack(dots.values + at))));
    });
    return hn::GetLane(hn::SumOfLanes(floats, sums));
}

HWY_INLINE auto canRise(const float* freedom)
{
    return hn::Ge(load(freedom), hn::Zero(floats));
}

HWY_INLINE auto canFall(const float* freedom)
{
    return hn::Le(load(freedom), hn::Zero(floats));
}

SlopeBounds findExtremes(const DualState& state)
{
    const Floats noRise = splat(std::numeric_limits<float>::lowest());
    const Floats noFall = splat(std::numeric_limits<float>::max());
    Floats rising = noRise;
    Floats falling = noFall;
    for (int at = 0; at < state.size; at += stride()) {
        const Floats slopes = load(state.slopes + at);
        rising = hn::Max(rising, hn::IfThenElse(canRise(state.freedom + at), slopes, noRise));
        falling = hn::Min(falling, hn::IfThenElse(canFall(state.freedom + at), slopes, noFall));
    }
    return {hn::GetLane(hn::MaxOfLanes(floats, rising)), hn::GetLane(hn::MinOfLanes(floats, falling))};
}

std::pair<int, int> findViolators(const DualState& state, SlopeBounds bounds, int* rising, int* falling)
{
    const auto [slopes, freedom, size] = state;
    int risingCount = 0;
    int fallingCount = 0;
    for (int at = 0; at < size; at += stride()) {
        const auto rises = hn::And(canRise(freedom + at), hn::Gt(load(slopes + at), splat(bounds.rising)));
        const auto falls = hn::And(canFall(freedom + at), hn::Lt(load(slopes + at), splat(bounds.falling)));
        risingCount += storeIndices(bitsOf(rises), at, rising + risingCount);
        fallingCount += storeIndices(bitsOf(falls), at, falling + fallingCount);
    }
    return {risingCount, fallingCount};
}

int bestPartner(const DualState& state, float slope, const float* kernelRow, float diagonal)
{
    Floats bestGains = hn::Zero(floats);
    auto bestPlaces = hn::Zero(ints);
    for (int at = 0; at < state.size; at += stride()) {
        const Floats gap = hn::Sub(splat(slope), load(state.slopes + at));
        const Floats curvature = hn::Max(hn::Sub(splat(diagonal), load(kernelRow + at)), splat(leastCurvature));
        const Floats gain = hn::Div(hn::Mul(gap, hn::Abs(gap)), curvature);
        const auto better = hn::And(canFall(state.freedom + at), hn::Gt(gain, bestGains));
        bestGains = hn::IfThenElse(better, gain, bestGains);
        bestPlaces = hn::IfThenElse(hn::RebindMask(ints, better), hn::Iota(ints, at), bestPlaces);
    }
    const auto winners = hn::RebindMask(ints, hn::Eq(bestGains, hn::MaxOfLanes(floats, bestGains)));
    return hn::GetLane(hn::MaxOfLanes(ints, hn::IfThenElseZero(winners, bestPlaces)));
}

} // namespace rulewright::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rulewright::simd {

HWY_EXPORT(packDots);
void packDots(const float* dots, int count, std::uint16_t* packed)
{
    HWY_DYNAMIC_DISPATCH(packDots)(dots, count, packed);
}

HWY_EXPORT(packColumns);
void packColumns(const int* columns, int count, std::uint16_t* packed)
{
    HWY_DYNAMIC_DISPATCH(packColumns)(columns, count, packed);
}

HWY_EXPORT(applyKernel);
void applyKernel(const Kernel& kernel, const float* dots, int count, float* values)
{
    HWY_DYNAMIC_DISPATCH(applyKernel)(kernel, dots, count, values);
}

HWY_EXPORT(addKernel);
void addKernel(const Kernel& kernel, const PackedDots& dots, float factor, float* target)
{
    HWY_DYNAMIC_DISPATCH(addKernel)(kernel, dots, factor, target);
}

HWY_EXPORT(sumKernel);
float sumKernel(const Kernel& kernel, const PackedDots& dots)
{
    return HWY_DYNAMIC_DISPATCH(sumKernel)(kernel, dots);
}

HWY_EXPORT(findExtremes);
SlopeBounds findExtremes(const DualState& state)
{
    return HWY_DYNAMIC_DISPATCH(findExtremes)(state);
}

HWY_EXPORT(findViolators);
std::pair<int, int> findViolators(const DualState& state, SlopeBounds bounds, int* rising, int* falling)
{
    return HWY_DYNAMIC_DISPATCH(findViolators)(state, bounds, rising, falling);
}

HWY_EXPORT(bestPartner);
int bestPartner(const DualState& state, float slope, const float* kernelRow, float diagonal)
{
    return HWY_DYNAMIC_DISPATCH(bestPartner)(state, slope, kernelRow, diagonal);
}

} // namespace rulewright::simd
#endif
