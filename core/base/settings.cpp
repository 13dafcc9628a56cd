#include "core/base/settings.h"

#include "core/base/control_groups.h"
#include "core/base/platform.h"

namespace rulewright {

std::int64_t defaultMemoryBudget()
{
    static const auto installed = static_cast<double>(platform::installedMemory());
    const auto slurm = [](const char* name) { return static_cast<double>(qEnvironmentVariableIntValue(name)); };
    constexpr double megabyte = 1 << 20;
    double bytes = installed / 2;
    for (const double given :
         {megabyte * slurm("SLURM_MEM_PER_NODE"), megabyte * slurm("SLURM_MEM_PER_CPU") * slurm("SLURM_CPUS_ON_NODE"),
          GroupLimits::own().memoryBytes}) {
        if (given > 0)
            bytes = std::min(bytes, 0.8 * given);
    }
    return static_cast<std::int64_t>(bytes);
}

} // namespace rulewright
