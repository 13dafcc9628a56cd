#pragma once

#include <array>

namespace rulewright {

/// target[columns[cell]] += change(cell), for columns that are all different.
///
/// A batch is read whole before any of it is written. Many processors hold a read back until they know where each
/// earlier write goes, and there this halves the time.
template <typename Column, typename Change>
[[gnu::always_inline]] inline void scatter(const Column* columns, int count, float* target, const Change& change)
{
    constexpr int batch = 8;
    int cell = 0;
    for (; cell + batch <= count; cell += batch) {
        std::array<float*, batch> places{};
        std::array<float, batch> sums{};
        for (int part = 0; part < batch; ++part) {
            places[part] = target + columns[cell + part];
            sums[part] = *places[part] + change(cell + part);
        }
        for (int part = 0; part < batch; ++part)
            *places[part] = sums[part];
    }
    for (; cell < count; ++cell)
        target[columns[cell]] += change(cell);
}

} // namespace rulewright
