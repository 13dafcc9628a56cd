#include "core/numeric/simd.h"

#include <array>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/simd.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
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
HWY_INLINE int storeIndices(Mask chosen, int first, int* indices)
{
    return static_cast<int>(hn::CompressStore(hn::Iota(ints, first), hn::RebindMask(ints, chosen), ints, indices));
}

/// Calls `loop` with the kernel as a function on vectors, so that no loop has to ask for the shape.
template <typename Loop>
HWY_INLINE void withKernel(const Kernel& kernel, const Loop& loop)
{
    const Floats gamma = splat(kernel.gamma);
    const Floats twiceGamma = splat(2 * kernel.gamma);
    const Floats floor = splat(kernel.rbfFloor);
    const Floats one = splat(1);
    const int degree = kernel.degree;
    switch (kernel.shape) {
    case Kernel::Shape::Rbf:
        return loop([&](Floats dots) HWY_ATTR {
            return hn::Sub(hn::Exp(floats, hn::Mul(twiceGamma, hn::Sub(dots, one))), floor);
        });
    case Kernel::Shape::Sigmoid:
        return loop([&](Floats dots) HWY_ATTR {
            const Floats decay = hn::Exp(floats, hn::Neg(hn::Mul(twiceGamma, dots)));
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
            sum = hn::Add(sum, hn::Mul(splat(values[cell]), load(matrix + std::ptrdiff_t{columns[cell]} * width + lane)));
        hn::StoreU(sum, floats, sums + lane);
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
        hn::StoreU(hn::Exp(floats, load(values + lane)), floats, values + lane);
}

int compress(const float* dense, int count, int firstColumn, int* columns, float* values)
{
    int kept = 0;
    for (int at = 0; at < count; at += stride()) {
        const Floats cells = load(dense + at);
        const auto chosen = hn::And(hn::Ne(cells, hn::Zero(floats)), firstLanes(count - at));
        hn::CompressStore(cells, chosen, floats, values + kept);
        kept += storeIndices(chosen, firstColumn + at, columns + kept);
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

HWY_INLINE auto canRise(const BoxedRange& range, int at)
{
    return hn::And(firstLanes(range.end - at), hn::Lt(load(range.coefficients + at), splat(range.highest)));
}

HWY_INLINE auto canFall(const BoxedRange& range, int at)
{
    return hn::And(firstLanes(range.end - at), hn::Gt(load(range.coefficients + at), splat(range.lowest)));
}

void findExtremes(const BoxedRange& range, SlopeBounds& extremes)
{
    const Floats noRise = splat(extremes.rising);
    const Floats noFall = splat(extremes.falling);
    Floats rising = noRise;
    Floats falling = noFall;
    for (int at = range.begin; at < range.end; at += stride()) {
        const Floats slopes = load(range.slopes + at);
        rising = hn::Max(rising, hn::IfThenElse(canRise(range, at), slopes, noRise));
        falling = hn::Min(falling, hn::IfThenElse(canFall(range, at), slopes, noFall));
    }
    extremes = {hn::GetLane(hn::MaxOfLanes(floats, rising)), hn::GetLane(hn::MinOfLanes(floats, falling))};
}

void findViolators(const BoxedRange& range, SlopeBounds bounds, int*& rising, int*& falling)
{
    const BoxedRange box = range; // The compiler must assume that the stores below change the original.
    int* risingEnd = rising;
    int* fallingEnd = falling;
    for (int at = box.begin; at < box.end; at += stride()) {
        const Floats slopes = load(box.slopes + at);
        risingEnd += storeIndices(hn::And(canRise(box, at), hn::Gt(slopes, splat(bounds.rising))), at, risingEnd);
        fallingEnd += storeIndices(hn::And(canFall(box, at), hn::Lt(slopes, splat(bounds.falling))), at, fallingEnd);
    }
    rising = risingEnd;
    falling = fallingEnd;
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
int compress(const float* dense, int count, int firstColumn, int* columns, float* values)
{
    return HWY_DYNAMIC_DISPATCH(compress)(dense, count, firstColumn, columns, values);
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
void findExtremes(const BoxedRange& range, SlopeBounds& extremes)
{
    HWY_DYNAMIC_DISPATCH(findExtremes)(range, extremes);
}

HWY_EXPORT(findViolators);
void findViolators(const BoxedRange& range, SlopeBounds bounds, int*& rising, int*& falling)
{
    HWY_DYNAMIC_DISPATCH(findViolators)(range, bounds, rising, falling);
}

} // namespace rulewright::simd
#endif
