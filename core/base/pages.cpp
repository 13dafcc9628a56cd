#include "core/base/pages.h"

#ifdef __linux__
#include <sys/mman.h>

#include <memory>
#endif

namespace rulewright {

void preferLargePages([[maybe_unused]] void* buffer, [[maybe_unused]] std::size_t bytes)
{
#ifdef __linux__
    constexpr std::size_t largePage = 2 << 20;
    if (std::align(largePage, largePage, buffer, bytes) != nullptr)
        madvise(buffer, bytes - bytes % largePage, MADV_HUGEPAGE);
#endif
}

} // namespace rulewright
