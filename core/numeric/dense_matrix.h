#pragma once

#include "core/numeric/dense.h"
#include <vector>

namespace rulewright {

struct DenseMatrix {
    DenseMatrix(int rowCount, int columnCount)
        : rows(rowCount)
        , columns(columnCount)
        , values(static_cast<std::size_t>(rowCount) * columnCount)
    {
    }

    [[nodiscard]] MatrixView<float> view() { return {values.data(), rows, columns}; }
    [[nodiscard]] ConstView view() const { return {values.data(), rows, columns}; }

    int rows;
    int columns;
    std::vector<float> values;
};

} // namespace rulewright
