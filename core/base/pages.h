#pragma once

#include "core/base/platform.h"

namespace rulewright {

template <typename Container>
void reserveInLargePages(Container& container, std::size_t size)
{
    container.reserve(size);
    platform::preferLargePages(container.data(), container.capacity() * sizeof(*container.data()));
}

} // namespace rulewright
