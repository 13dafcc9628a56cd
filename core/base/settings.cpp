#include "core/base/settings.h"

#include <unistd.h>

namespace rulewright {

std::int64_t defaultMemoryBudget()
{
    return std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE) / 4;
}

} // namespace rulewright
