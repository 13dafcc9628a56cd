#pragma once

#include <cstddef>

namespace rulewright {

/// Asks for large pages behind a buffer that is about to be filled. Faulting in small ones takes a quarter of an
/// import.
void preferLargePages(char* buffer, std::size_t bytes);

} // namespace rulewright
