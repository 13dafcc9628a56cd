#include "core/numeric/simd.h"

#include <array>
#include <bit>
#include <limits>
#include <numbers>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/simd.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rulewright::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<float, lanes> floats;
constexpr hn::RebindToSigned<decltype(floats)> ints;
using Floats = hn::Vec<decltype(floats)>;

HWY_INLINE int stride()
{
    return static_cast<int>(hn::Lanes(floats));
}

HWY_INLINE Floats load(const float* from)
{
    return hn::LoadU(floats, from);
}

HWY_INLINE Floats splat(float value)
{
    return hn::Set(floats, value);
}

HWY_INLINE auto firstLanes(int count)
{
    return hn::FirstN(floats, count);
}

template <typename Mask>
HWY_INLINE unsigned bitsOf(Mask mask)
{
    std::array<std::uint8_t, sizeof(std::uint64_t)> bits{};
    hn::StoreMaskBits(floats, mask, bits.data());
    return bits[0];
}

/// For each mask, its lanes in rising order. Highway 1.0's CompressStore copies such a table on every call under GCC.
alignas(32) constexpr auto lanesOfMask = [] {
    std::array<std::array<int, lanes>, 1U << lanes> table{};
    for (unsigned mask = 0; mask < table.size(); ++mask) {
        for (unsigned rest = mask, place = 0; rest != 0; rest &= rest - 1)
            table[mask][place++] = std::countr_zero(rest);
    }
    return table;
}();

HWY_INLINE int storeIndices(unsigned mask, int first, int* indices)
{
    hn::StoreU(hn::Add(hn::LoadU(ints, lanesOfMask[mask].data()), hn::Set(ints, first)), ints, indices);
    return std::popcount(mask);
}

/// 2 to a power of at most 127, within 3 parts in 10⁷. Highway's Exp is twice the work, for cases that cannot occur.
HWY_INLINE Floats powerOfTwo(Floats exponent)
{
    constexpr int mantissaBits = 23;
    const Floats rounder = splat(0x1.8p23F); // Adding it leaves the nearest whole number in the lowest bits.
    exponent = hn::Max(exponent, splat(-100));
    const Floats shifted = hn::Add(exponent, rounder);
    const Floats fraction = hn::Sub(exponent, hn::Sub(shifted, rounder));
    Floats power = splat(0.00133813025F); // A Chebyshev fit from −½ to ½.
    for (const float coefficient : {0.00966636852F, 0.0555038101F, 0.24022349F, 0.693147181F, 1.0F})
        power = hn::MulAdd(power, fraction, splat(coefficient));
    return hn::BitCast(floats,
                       hn::Add(hn::BitCast(ints, power), hn::ShiftLeft<mantissaBits>(hn::BitCast(ints, shifted))));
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

/// target += function(values), leaving what follows `count` as it was.
template <typename Function>
HWY_INLINE void addMapped(const float* values, int count, float* target, const Function& function)
{
    int at = 0;
    for (; at + stride() <= count; at += stride())
        hn::StoreU(hn::Add(load(target + at), function(load(values + at))), floats, target + at);
    if (at < count) {
        const Floats tail = hn::IfThenElseZero(firstLanes(count - at), function(load(values + at)));
        hn::StoreU(hn::Add(load(target + at), tail), floats, target + at);
    }
}

void addScaled(const float* values, float factor, int count, float* target)
{
    addMapped(values, count, target, [&](Floats cells) HWY_ATTR { return hn::Mul(splat(factor), cells); });
}

void addCapped(const float* values, float cap, int count, float* target)
{
    addMapped(values, count, target, [&](Floats cells) HWY_ATTR { return hn::Min(splat(cap), cells); });
}

int firstAbove(const float* values, int begin, int end, float bound)
{
    for (int at = begin; at < end; at += stride()) {
        if (const auto lane = hn::FindFirstTrue(floats, hn::Gt(load(values + at), splat(bound))); lane >= 0)
            return std::min(at + static_cast<int>(lane), end);
    }
    return end;
}

void addRowProduct(const SparseRow& row, const float* matrix, int width, float* sums)
{
    const auto [columns, values, size] = row;
    if (width == 1) {
        std::array<float, 4> parts{}; // Independent sums hide the latency of adding.
        int cell = 0;
        for (; cell + 4 <= size; cell += 4) {
            for (int part = 0; part < 4; ++part)
                parts[part] += values[cell + part] * matrix[columns[cell + part]];
        }
        for (; cell < size; ++cell)
            parts[0] += values[cell] * matrix[columns[cell]];
        *sums += (parts[0] + parts[1]) + (parts[2] + parts[3]);
        return;
    }
    for (int lane = 0; lane < width; lane += stride()) {
        Floats sum = load(sums + lane);
        for (int cell = 0; cell < size; ++cell)
            sum =
                hn::Add(sum, hn::Mul(splat(values[cell]), load(matrix + std::ptrdiff_t{columns[cell]} * width + lane)));
        hn::StoreU(sum, floats, sums + lane);
    }
}

void addScaledOuterProduct(const SparseRow& row, const float* factors, const float* scales, int width, float* matrix)
{
    const auto [columns, values, size] = row;
    if (width == 1) {
        const float factor = *factors;
        for (int cell = 0; cell < size; ++cell)
            matrix[columns[cell]] += values[cell] * factor * scales[columns[cell]];
        return;
    }
    for (int lane = 0; lane < width; lane += stride()) {
        const Floats factor = load(factors + lane);
        for (int cell = 0; cell < size; ++cell) {
            const std::ptrdiff_t at = std::ptrdiff_t{columns[cell]} * width + lane;
            const Floats change = hn::Mul(hn::Mul(splat(values[cell]), factor), load(scales + at));
            hn::StoreU(hn::Add(load(matrix + at), change), floats, matrix + at);
        }
    }
}

void addOuterProduct(const SparseRow& row, const float* factors, int width, float* matrix)
{
    const auto [columns, values, size] = row;
    if (width == 1) {
        const float factor = *factors;
        for (int cell = 0; cell < size; ++cell)
            matrix[columns[cell]] += values[cell] * factor;
        return;
    }
    for (int lane = 0; lane < width; lane += stride()) {
        const Floats factor = load(factors + lane);
        for (int cell = 0; cell < size; ++cell) {
            float* target = matrix + std::ptrdiff_t{columns[cell]} * width + lane;
            hn::StoreU(hn::MulAdd(splat(values[cell]), factor, load(target)), floats, target);
        }
    }
}

void exponentiate(float* values, int width)
{
    if (width == 1) {
        *values = std::exp(*values);
        return;
    }
    for (int lane = 0; lane < width; lane += stride())
        hn::StoreU(powerOfTwo(hn::Mul(load(values + lane), splat(std::numbers::log2e_v<float>))), floats,
                   values + lane);
}

int compress(const float* dense, int count, int* columns, float* values)
{
    int kept = 0;
    for (int at = 0; at < count; at += stride()) {
        const Floats cells = load(dense + at);
        const unsigned mask = bitsOf(hn::And(hn::Ne(cells, hn::Zero(floats)), firstLanes(count - at)));
        hn::StoreU(hn::TableLookupLanes(cells, hn::SetTableIndices(floats, lanesOfMask[mask].data())), floats,
                   values + kept);
        kept += storeIndices(mask, at, columns + kept);
    }
    return kept;
}

void applyKernel(const Kernel& kernel, const float* dots, int count, float* values)
{
    withKernel(kernel, [&](const auto& function) HWY_ATTR {
        for (int at = 0; at < count; at += stride())
            hn::StoreU(function(load(dots + at)), floats, values + at);
    });
}

void addKernel(const Kernel& kernel, const SparseRow& dots, float factor, float* target)
{
    const int* columns = dots.columns;
    const float* values = dots.values;
    const int size = dots.size;
    const Floats factors = splat(factor);
    withKernel(kernel, [&](const auto& function) HWY_ATTR {
        const auto scaled = [&](Floats cells) HWY_ATTR { return hn::Mul(factors, function(cells)); };
        if (columns == nullptr)
            return addMapped(values, size, target, scaled);
        constexpr int batch = 8 * lanes;
        std::array<float, batch> changes; // NOLINT(*-member-init): written before it is read.
        for (int start = 0; start < size; start += batch) {
            const int count = std::min(batch, size - start);
            for (int at = 0; at < count; at += stride())
                hn::StoreU(scaled(load(values + start + at)), floats, changes.data() + at);
            for (int at = 0; at < count; ++at)
                target[columns[start + at]] += changes[at];
        }
    });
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

HWY_EXPORT(addRowProduct);
void addRowProduct(const SparseRow& row, const float* matrix, int width, float* sums)
{
    HWY_DYNAMIC_DISPATCH(addRowProduct)(row, matrix, width, sums);
}

HWY_EXPORT(addOuterProduct);
void addOuterProduct(const SparseRow& row, const float* factors, int width, float* matrix)
{
    HWY_DYNAMIC_DISPATCH(addOuterProduct)(row, factors, width, matrix);
}

HWY_EXPORT(addScaledOuterProduct);
void addScaledOuterProduct(const SparseRow& row, const float* factors, const float* scales, int width, float* matrix)
{
    HWY_DYNAMIC_DISPATCH(addScaledOuterProduct)(row, factors, scales, width, matrix);
}

HWY_EXPORT(addScaled);
void addScaled(const float* values, float factor, int count, float* target)
{
    HWY_DYNAMIC_DISPATCH(addScaled)(values, factor, count, target);
}

HWY_EXPORT(addCapped);
void addCapped(const float* values, float cap, int count, float* target)
{
    HWY_DYNAMIC_DISPATCH(addCapped)(values, cap, count, target);
}

HWY_EXPORT(firstAbove);
int firstAbove(const float* values, int begin, int end, float bound)
{
    return HWY_DYNAMIC_DISPATCH(firstAbove)(values, begin, end, bound);
}

HWY_EXPORT(exponentiate);
void exponentiate(float* values, int width)
{
    HWY_DYNAMIC_DISPATCH(exponentiate)(values, width);
}

HWY_EXPORT(compress);
int compress(const float* dense, int count, int* columns, float* values)
{
    return HWY_DYNAMIC_DISPATCH(compress)(dense, count, columns, values);
}

HWY_EXPORT(applyKernel);
void applyKernel(const Kernel& kernel, const float* dots, int count, float* values)
{
    HWY_DYNAMIC_DISPATCH(applyKernel)(kernel, dots, count, values);
}

HWY_EXPORT(addKernel);
void addKernel(const Kernel& kernel, const SparseRow& dots, float factor, float* target)
{
    HWY_DYNAMIC_DISPATCH(addKernel)(kernel, dots, factor, target);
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
