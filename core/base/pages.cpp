#include "core/base/pages.h"

#ifdef __linux__
#include <sys/mman.h>

#include <memory>
#endif

namespace rulewright {

void preferLargePages([[maybe_unused]] char* buffer, [[maybe_unused]] std::size_t bytes)
{
#ifdef __linux__
    constexpr std::size_t largePage = 2 << 20;
    if (void* start = buffer; std::align(largePage, largePage, start, bytes) != nullptr)
        madvise(start, bytes - bytes % largePage, MADV_HUGEPAGE);
#endif
}

} // namespace rulewright
