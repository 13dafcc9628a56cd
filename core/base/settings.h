#pragma once

#include <cstdint>

namespace rulewright {

/// A quarter of the machine's memory.
[[nodiscard]] std::int64_t defaultMemoryBudget();

struct Settings {
    std::uint64_t seed = 0;
    /// Bytes that kernel methods may keep of their dot products. It changes their time, never their result.
    std::int64_t memoryBudget = defaultMemoryBudget();
};

} // namespace rulewright
