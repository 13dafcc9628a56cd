#pragma once

#include "core/base/platform.h"

#include <new>
#include <vector>

namespace rulewright {

template <typename T>
struct LineAllocator {
    using value_type = T; // NOLINT(readability-identifier-naming): the standard's name.
    static constexpr std::align_val_t line{64};

    [[nodiscard]] T* allocate(std::size_t count)
    {
        void* memory = ::operator new(count * sizeof(T), line);
        platform::preferLargePages(memory, count * sizeof(T));
        return static_cast<T*>(memory);
    }
    void deallocate(T* memory, std::size_t /*count*/) { ::operator delete(memory, line); }
    bool operator==(const LineAllocator&) const = default;
};

/// They start on a cache line, so that no vector of them straddles two.
using AlignedFloats = std::vector<float, LineAllocator<float>>;

} // namespace rulewright
