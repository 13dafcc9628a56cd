#pragma once

#include <cstddef>

namespace rulewright {

/// Asks for large pages behind a buffer that is about to be filled. Faulting in small ones takes a quarter of an
/// import.
void preferLargePages(void* buffer, std::size_t bytes);

template <typename Container>
void reserveInLargePages(Container& container, std::size_t size)
{
    container.reserve(size);
    preferLargePages(container.data(), container.capacity() * sizeof(*container.data()));
}

} // namespace rulewright
