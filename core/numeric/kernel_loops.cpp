#include "core/numeric/kernel_loops.h"

#include "core/base/platform.h"
#include "core/numeric/scatter.h"

#include <limits>
#include <numbers>

#define RULEWRIGHT_WIDEST_VECTORS
// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/kernel_loops.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/vectors_inl.h"

HWY_BEFORE_NAMESPACE();
namespace rulewright::simd::HWY_NAMESPACE {

constexpr hn::Rebind<std::uint16_t, decltype(floats)> shorts;

/// In units of 1 / PackedDots::one.
HWY_INLINE Floats unpack(const std::uint16_t* packed)
{
    return hn::ConvertTo(floats, hn::PromoteTo(ints, hn::LoadU(shorts, packed)));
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

/// Calls `loop` with factor × kernel(unit × dots) as a function on vectors, so that no loop has to ask for the shape.
template <typename Loop>
HWY_INLINE void withKernel(const Kernel& kernel, float unit, float factor, const Loop& loop)
{
    if (kernel.shape == Kernel::Shape::Polynomial) {
        const float base = kernel.gamma * unit;
        const Floats scale =
            splat(factor * base * base * (kernel.degree > 2 ? base : 1) * (kernel.degree > 3 ? base : 1));
        if (kernel.degree == 2)
            return loop([=](Floats dots) HWY_ATTR { return dots * dots * scale; });
        if (kernel.degree == 3)
            return loop([=](Floats dots) HWY_ATTR { return (dots * dots) * (dots * scale); });
        return loop([=](Floats dots) HWY_ATTR { return (dots * dots) * (dots * dots * scale); });
    }
    if (kernel.series) {
        const auto term = [&](int power) HWY_ATTR { return splat(factor * (*kernel.series)[power - 1]); };
        return loop([first = term(1), second = term(2), third = term(3), fourth = term(4), fifth = term(5),
                     sixth = term(6), units = splat(unit)](Floats packed) HWY_ATTR {
            const Floats dots = packed * units;
            const Floats high = hn::MulAdd(hn::MulAdd(sixth, dots, fifth), dots, fourth);
            return dots * hn::MulAdd(hn::MulAdd(hn::MulAdd(high, dots, third), dots, second), dots, first);
        });
    }
    const float rate = 2 * kernel.gamma * std::numbers::log2e_v<float>;
    if (kernel.shape == Kernel::Shape::Rbf) {
        return loop([&](Floats dots) HWY_ATTR {
            return splat(factor) * (powerOfTwo(splat(rate) * (dots * splat(unit) - splat(1))) - splat(kernel.rbfFloor));
        });
    }
    loop([&](Floats dots) HWY_ATTR {
        const Floats decay = powerOfTwo(splat(-rate * unit) * dots);
        return splat(factor) * (splat(1) - decay) / (splat(1) + decay);
    });
}

void applyKernel(const Kernel& kernel, float* dots, int count)
{
    withKernel(kernel, 1.0F, 1.0F, [&](const auto function) HWY_ATTR {
        for (int at = 0; at < count; at += stride())
            hn::StoreU(function(load(dots + at)), floats, dots + at);
    });
}

void addKernel(const Kernel& kernel, const PackedDots& dots, float factor, float* target, const std::uint16_t* next)
{
    const std::uint16_t* columns = dots.columns;
    const std::uint16_t* values = dots.values;
    const int size = dots.size;
    const std::ptrdiff_t pace = columns != nullptr ? 2 : 1;
    withKernel(kernel, 1.0F / PackedDots::one, factor, [&](const auto function) HWY_ATTR {
        const auto changeAt = [=](int at) HWY_ATTR {
            platform::prefetch(next + at * pace);
            return function(unpack(values + at));
        };
        if (columns == nullptr)
            return addMapped(size, target, changeAt);

        constexpr int batch = 64 * lanes;
        std::array<float, batch> changes; // NOLINT(*-member-init): written before it is read.
        for (int start = 0; start < size; start += batch) {
            const int count = std::min(batch, size - start);
            for (int at = 0; at < count; at += stride())
                hn::StoreU(changeAt(start + at), floats, changes.data() + at);
            scatter(columns + start, count, target, [&](int at) { return changes[at]; });
        }
    });
}

float sumKernel(const Kernel& kernel, const PackedDots& dots)
{
    Floats sums = hn::Zero(floats);
    withKernel(kernel, 1.0F / PackedDots::one, 1.0F, [&](const auto function) HWY_ATTR {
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
    const float* slopes = state.slopes;
    const float* freedom = state.freedom;
    const int size = state.size;
    int risingCount = 0;
    int fallingCount = 0;
    for (int first = 0; first < size; first += cellsPerMask) {
        const int end = std::min(first + cellsPerMask, size);
        const std::uint64_t rises = maskOf(first, end, [&](int at) HWY_ATTR {
            return hn::And(canRise(freedom + at), hn::Gt(load(slopes + at), splat(bounds.rising)));
        });
        const std::uint64_t falls = maskOf(first, end, [&](int at) HWY_ATTR {
            return hn::And(canFall(freedom + at), hn::Lt(load(slopes + at), splat(bounds.falling)));
        });
        for (std::uint64_t rest = rises; rest != 0; rest &= rest - 1)
            rising[risingCount++] = first + std::countr_zero(rest);
        for (std::uint64_t rest = falls; rest != 0; rest &= rest - 1)
            falling[fallingCount++] = first + std::countr_zero(rest);
    }
    return {risingCount, fallingCount};
}

std::pair<int, int> stepAndChoose(const DualState& state, float change, const float* added, const float* taken)
{
    float* slopes = state.slopes;
    const float* freedom = state.freedom;
    const int size = state.size;
    // A slope carries its place in its lowest bits, so that the extremes need no second search.
    const auto placeBits = hn::Set(ints, mostToChooseFrom - 1);
    const Floats noRise = splat(-0x1p100F);
    const Floats noFall = splat(0x1p100F);
    Floats rising = noRise;
    Floats falling = noFall;
    auto places = hn::Iota(ints, 0);
    for (int at = 0; at < size; at += stride(), places += hn::Set(ints, stride())) {
        const Floats moved = hn::MulAdd(splat(change), load(added + at) - load(taken + at), load(slopes + at));
        const Floats marked = hn::BitCast(floats, hn::Or(hn::AndNot(placeBits, hn::BitCast(ints, moved)), places));
        rising = hn::Max(rising, hn::IfThenElse(canRise(freedom + at), marked, noRise));
        falling = hn::Min(falling, hn::IfThenElse(canFall(freedom + at), marked, noFall));
        hn::StoreU(moved, floats, slopes + at);
    }
    const auto placeOf = [&](Floats marked)
                             HWY_ATTR { return hn::GetLane(hn::And(hn::BitCast(ints, marked), placeBits)); };
    return {placeOf(hn::MaxOfLanes(floats, rising)), placeOf(hn::MinOfLanes(floats, falling))};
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
void applyKernel(const Kernel& kernel, float* dots, int count)
{
    HWY_DYNAMIC_DISPATCH(applyKernel)(kernel, dots, count);
}

HWY_EXPORT(addKernel);
void addKernel(const Kernel& kernel, const PackedDots& dots, float factor, float* target, const std::uint16_t* next)
{
    HWY_DYNAMIC_DISPATCH(addKernel)(kernel, dots, factor, target, next);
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

HWY_EXPORT(stepAndChoose);
std::pair<int, int> stepAndChoose(const DualState& state, float change, const float* added, const float* taken)
{
    return HWY_DYNAMIC_DISPATCH(stepAndChoose)(state, change, added, taken);
}

HWY_EXPORT(bestPartner);
int bestPartner(const DualState& state, float slope, const float* kernelRow, float diagonal)
{
    return HWY_DYNAMIC_DISPATCH(bestPartner)(state, slope, kernelRow, diagonal);
}

} // namespace rulewright::simd
#endif
