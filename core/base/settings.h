#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace rulewright {

/// Half of the machine's memory, or most of what a Slurm job or a control group allows.
[[nodiscard]] std::int64_t defaultMemoryBudget();

struct Settings {
    std::uint64_t seed = 0;
    /// Bytes. Less makes methods take turns and compute more again. One that cannot fit at all is refused.
    std::int64_t memoryBudget = defaultMemoryBudget();
    /// A name, a folder or "none". If it is empty, each method uses its own encoder where that is installed.
    QString encoder;
    /// A method with a grid of settings tries them all on a validation part, instead of taking its quick one.
    bool fullGrid = false;
    std::optional<double> timeLimit; ///< Seconds for each method that is being scored.
};

} // namespace rulewright
