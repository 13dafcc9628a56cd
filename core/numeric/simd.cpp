#include "core/numeric/simd.h"

#include <numbers>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/simd.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/vectors_inl.h"

HWY_BEFORE_NAMESPACE();
namespace rulewright::simd::HWY_NAMESPACE {

void addScaled(const float* values, float factor, int count, float* target)
{
    addMapped(count, target, [&](int at) HWY_ATTR { return hn::Mul(splat(factor), load(values + at)); });
}

void addCapped(const float* values, float cap, int count, float* target)
{
    addMapped(count, target, [&](int at) HWY_ATTR { return hn::Min(splat(cap), load(values + at)); });
}

float dotProduct(const float* first, const float* second, int count)
{
    const auto add = [&](Floats sum, int at) HWY_ATTR { return hn::MulAdd(load(first + at), load(second + at), sum); };
    Floats sums[4] = {splat(0), splat(0), splat(0), splat(0)}; // Several hide the latency of adding.
    int at = 0;
    for (; at + 4 * stride() <= count; at += 4 * stride()) {
        for (int part = 0; part < 4; ++part)
            sums[part] = add(sums[part], at + part * stride());
    }
    Floats sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    for (; at < count; at += stride())
        sum = hn::IfThenElse(firstLanes(count - at), add(sum, at), sum);
    return hn::GetLane(hn::SumOfLanes(floats, sum));
}

int firstAbove(const float* values, int begin, int end, float bound)
{
    for (int at = begin; at < end; at += stride()) {
        if (const auto lane = hn::FindFirstTrue(floats, hn::Gt(load(values + at), splat(bound))); lane >= 0)
            return std::min(at + static_cast<int>(lane), end);
    }
    return end;
}

/// Four vectors of rowProduct() at once, to the same bits. A wide matrix is then read in whole cache lines.
HWY_INLINE void addFourRowProducts(const SparseRow& row, const float* matrix, std::ptrdiff_t width, float* sums)
{
    struct Four {
        Floats parts[4];
    };
    const auto add = [&](Four& sum, int cell) HWY_ATTR {
        const float* from = matrix + row.columns[cell] * width;
        for (std::ptrdiff_t part = 0; part < 4; ++part)
            sum.parts[part] = hn::MulAdd(splat(row.values[cell]), load(from + part * stride()), sum.parts[part]);
    };
    Four even{{splat(0), splat(0), splat(0), splat(0)}};
    Four odd = even;
    int cell = 0;
    for (; cell + 2 <= row.size; cell += 2) {
        add(even, cell);
        add(odd, cell + 1);
    }
    if (cell < row.size)
        add(even, cell);
    for (std::ptrdiff_t part = 0; part < 4; ++part)
        hn::StoreU(load(sums + part * stride()) + (even.parts[part] + odd.parts[part]), floats, sums + part * stride());
}

void addRowProduct(const SparseRow& row, const float* matrix, int width, float* sums)
{
    int first = 0;
    for (; first + 4 * stride() <= width; first += 4 * stride())
        addFourRowProducts(row, matrix + first, width, sums + first);
    withWidth(width, [&](auto tag, auto count) HWY_ATTR {
        for (int lane = first; lane < count; lane += static_cast<int>(hn::Lanes(tag)))
            hn::StoreU(hn::Add(hn::LoadU(tag, sums + lane), rowProduct(tag, row, matrix + lane, count)), tag,
                       sums + lane);
    });
}

void addOuterProduct(const SparseRow& row, const float* factors, int width, float* matrix)
{
    withWidth(width, [&](auto tag, auto count) HWY_ATTR {
        for (int lane = 0; lane < count; lane += static_cast<int>(hn::Lanes(tag)))
            addOuter(tag, row, hn::LoadU(tag, factors + lane), nullptr, matrix + lane, count);
    });
}

void exponentiate(float* values, int width)
{
    for (int lane = 0; lane < width; lane += stride())
        hn::StoreU(powerOfTwo(hn::Mul(load(values + lane), splat(std::numbers::log2e_v<float>))), floats,
                   values + lane);
}

int compress(const float* dense, int count, int* columns, float* values)
{
    int kept = 0;
    for (int first = 0; first < count; first += cellsPerMask) {
        const int end = std::min(first + cellsPerMask, count);
        std::uint64_t rest = maskOf(first, end, [&](int at) HWY_ATTR { return load(dense + at) != hn::Zero(floats); });
        for (int at = first; at < end; at += stride(), rest >>= stride()) {
            const unsigned mask = rest & ((1U << stride()) - 1);
            const int* chosen = lanesOfMask[mask].data();
            hn::StoreU(hn::TableLookupLanes(load(dense + at), hn::SetTableIndices(floats, chosen)), floats,
                       values + kept);
            hn::StoreU(hn::LoadU(ints, chosen) + hn::Set(ints, at), ints, columns + kept);
            kept += std::popcount(mask);
        }
    }
    return kept;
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

HWY_EXPORT(dotProduct);
float dotProduct(const float* first, const float* second, int count)
{
    return HWY_DYNAMIC_DISPATCH(dotProduct)(first, second, count);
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

} // namespace rulewright::simd
#endif
