#include "core/numeric/dense.h"

#include "core/base/parallel.h"

#include <oneapi/dnnl/dnnl.h>

#include <stdexcept>

namespace rulewright {
namespace {

template <typename Product>
void runAlone(const Product& product)
{
    const ThreadLimit alone(1);
    const dnnl_status_t status = product();
    if (status == dnnl_out_of_memory)
        throw std::bad_alloc();
    if (status != dnnl_success)
        throw std::invalid_argument("multiply: oneDNN refused the matrices");
}

char orderOf(bool transposed)
{
    return transposed ? 'T' : 'N';
}

} // namespace

void multiply(ConstView left, ConstView right, MatrixView<float> product, float kept)
{
    runAlone([&] {
        return dnnl_sgemm(orderOf(left.transposed), orderOf(right.transposed), product.rows, product.columns,
                          left.transposed ? left.rows : left.columns, 1.0F, left.data, left.stride, right.data,
                          right.stride, kept, product.data, product.stride);
    });
}

void multiply(MatrixView<const std::uint8_t> left, MatrixView<const std::int8_t> right,
              MatrixView<std::int32_t> product)
{
    const std::int32_t noOffset = 0;
    runAlone([&] {
        return dnnl_gemm_u8s8s32(orderOf(left.transposed), orderOf(right.transposed), 'F', product.rows,
                                 product.columns, left.transposed ? left.rows : left.columns, 1.0F, left.data,
                                 left.stride, 0, right.data, right.stride, 0, 0.0F, product.data, product.stride,
                                 &noOffset);
    });
}

} // namespace rulewright
