#pragma once

#include <cstddef>
#include <cstdint>

namespace rulewright {

/// Rows of numbers that lie `stride` apart in someone else's memory.
template <typename Number>
struct MatrixView {
    Number* data = nullptr;
    int rows = 0;
    int columns = 0;
    int stride = columns;
    bool transposed = false;

    [[nodiscard]] Number* row(int index) const { return data + std::ptrdiff_t{index} * stride; }
    [[nodiscard]] MatrixView t() const { return {data, rows, columns, stride, !transposed}; }
    [[nodiscard]] MatrixView block(int firstRow, int rowCount, int firstColumn, int columnCount) const
    {
        return {row(firstRow) + firstColumn, rowCount, columnCount, stride};
    }
    // NOLINTNEXTLINE(google-explicit-constructor): as a pointer converts.
    operator MatrixView<const Number>() const { return {data, rows, columns, stride, transposed}; }
};

using ConstView = MatrixView<const float>;

/// product = kept × product + left × right. It runs in the calling thread, so the thread count cannot change a sum.
void multiply(ConstView left, ConstView right, MatrixView<float> product, float kept = 0.0F);

/// Without VNNI, the products of each two neighbouring inputs are summed in 16 bits. They cannot saturate if neither
/// weight, nor their sum, is over twice this size and one.
constexpr int largestByteWeight = 63;

/// product = left × right, exactly.
void multiply(MatrixView<const std::uint8_t> left, MatrixView<const std::int8_t> right,
              MatrixView<std::int32_t> product);

} // namespace rulewright
