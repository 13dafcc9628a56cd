#pragma once

#include <QString>

#include <cstdint>

namespace rulewright {

/// A quarter of the machine's memory.
[[nodiscard]] std::int64_t defaultMemoryBudget();

struct Settings {
    std::uint64_t seed = 0;
    /// Bytes that kernel methods may keep of their dot products. It changes their time, never their result.
    std::int64_t memoryBudget = defaultMemoryBudget();
    /// A name, a folder or "none". If it is empty, each method uses its own encoder where that is installed.
    QString encoder;
    /// A method with a grid of settings tries them all on a validation part, instead of taking its quick one.
    bool fullGrid = false;
};

} // namespace rulewright
