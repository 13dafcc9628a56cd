// What the vector loops share. Highway includes it once for each instruction set, which this guard allows.
#if defined(RULEWRIGHT_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RULEWRIGHT_VECTORS_INL_H
#undef RULEWRIGHT_VECTORS_INL_H
#else
#define RULEWRIGHT_VECTORS_INL_H
#endif

#include "core/numeric/powers.h"
#include "core/numeric/simd.h"

#include <hwy/highway.h>

#include <array>
#include <bit>

HWY_BEFORE_NAMESPACE();
namespace rulewright::simd::HWY_NAMESPACE {

// A file whose loops are long asks for the widest vectors, so each file has these helpers to itself.
// NOLINTBEGIN(misc-definitions-in-headers)
namespace {

namespace hn = hwy::HWY_NAMESPACE;
#ifdef RULEWRIGHT_WIDEST_VECTORS
constexpr hn::CappedTag<float, mostLanes> floats;
#else
constexpr hn::CappedTag<float, lanes> floats;
#endif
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
    return stride() > lanes ? bits[0] | bits[1] << lanes : bits[0];
}

constexpr int cellsPerMask = 64;

/// A bit for each cell from `first` up to `end` that passes the test. A loop that lists cells finds many before it
/// writes any, for the reason that scatter() gives.
template <typename Test>
HWY_INLINE std::uint64_t maskOf(int first, int end, const Test& test)
{
    std::uint64_t mask = 0;
    if (end - first == cellsPerMask) {
        for (int cell = 0; cell < cellsPerMask; cell += stride())
            mask |= std::uint64_t{bitsOf(test(first + cell))} << cell;
        return mask;
    }
    for (int cell = 0; cell < end - first; cell += stride())
        mask |= std::uint64_t{bitsOf(test(first + cell))} << cell;
    return mask & ((std::uint64_t{1} << (end - first)) - 1);
}

/// For each mask, its lanes in rising order. Highway 1.0's CompressStore copies such a table on every call under GCC.
alignas(32) inline constexpr auto lanesOfMask = [] {
    std::array<std::array<int, lanes>, 1U << lanes> table{};
    for (unsigned mask = 0; mask < table.size(); ++mask) {
        for (unsigned rest = mask, place = 0; rest != 0; rest &= rest - 1)
            table[mask][place++] = std::countr_zero(rest);
    }
    return table;
}();

/// 2 to a power of at most 127. Highway's Exp is twice the work, for cases that cannot occur.
template <typename Vector>
HWY_INLINE Vector powerOfTwo(Vector exponent)
{
    constexpr hn::DFromV<Vector> tag;
    constexpr hn::RebindToSigned<decltype(tag)> bits;
    const Vector rounder = hn::Set(tag, wholeRounder);
    exponent = hn::Max(exponent, hn::Set(tag, -100));
    const Vector shifted = hn::Add(exponent, rounder);
    const Vector fraction = hn::Sub(exponent, hn::Sub(shifted, rounder));
    Vector power = hn::Set(tag, powerOfFraction[0]);
    for (std::size_t term = 1; term < powerOfFraction.size(); ++term)
        power = hn::MulAdd(power, fraction, hn::Set(tag, powerOfFraction[term]));
    return hn::BitCast(tag, hn::Add(hn::BitCast(bits, power), hn::ShiftLeft<mantissaBits>(hn::BitCast(bits, shifted))));
}

/// target += function(at), leaving what follows `count` as it was.
template <typename Function>
HWY_INLINE void addMapped(int count, float* target, const Function& function)
{
    int at = 0;
    for (; at + stride() <= count; at += stride())
        hn::StoreU(hn::Add(load(target + at), function(at)), floats, target + at);
    if (at < count) {
        const Floats tail = hn::IfThenElseZero(firstLanes(count - at), function(at));
        hn::StoreU(hn::Add(load(target + at), tail), floats, target + at);
    }
}

/// row × one lane or vector of columns of a matrix. `tag` says which.
template <typename Tag>
HWY_INLINE hn::Vec<Tag> rowProduct(Tag tag, const SparseRow& row, const float* matrix, std::ptrdiff_t width)
{
    const auto add = [&](hn::Vec<Tag> sum, int cell) HWY_ATTR {
        return hn::MulAdd(hn::Set(tag, row.values[cell]), hn::LoadU(tag, matrix + row.columns[cell] * width), sum);
    };
    auto even = hn::Zero(tag); // Two sums hide the latency of adding.
    auto odd = even;
    int cell = 0;
    for (; cell + 2 <= row.size; cell += 2) {
        even = add(even, cell);
        odd = add(odd, cell + 1);
    }
    return hn::Add(cell < row.size ? add(even, cell) : even, odd);
}

/// matrix += rowᵀ × factors, times `scales` cell by cell unless they are null.
template <typename Tag>
HWY_INLINE void addOuter(Tag tag, SparseRow row, hn::Vec<Tag> factors, const float* scales, float* matrix,
                         std::ptrdiff_t width)
{
    for (int cell = 0; cell < row.size; ++cell) {
        const std::ptrdiff_t at = row.columns[cell] * width;
        const auto scaled = scales == nullptr ? factors : hn::Mul(factors, hn::LoadU(tag, scales + at));
        hn::StoreU(hn::MulAdd(hn::Set(tag, row.values[cell]), scaled, hn::LoadU(tag, matrix + at)), tag, matrix + at);
    }
}

/// Calls `loop` with the tag and the width of rows that come from paddedWidth(). The usual widths are constants.
template <typename Loop>
HWY_INLINE auto withWidth(int width, const Loop& loop)
{
    if (width == 1)
        return loop(hn::CappedTag<float, 1>(), std::integral_constant<int, 1>());
    return width == lanes ? loop(floats, std::integral_constant<int, lanes>()) : loop(floats, width);
}

} // namespace
// NOLINTEND(misc-definitions-in-headers)
} // namespace rulewright::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
