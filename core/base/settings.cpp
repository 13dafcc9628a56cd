#include "core/base/settings.h"

#include <QFile>

#include <unistd.h>

namespace rulewright {

std::int64_t defaultMemoryBudget()
{
    static const std::int64_t budget = [] {
        const auto slurm = [](const char* name) { return qint64{qEnvironmentVariableIntValue(name)}; };
        QFile container(QStringLiteral("/sys/fs/cgroup/memory.max"));
        qint64 bytes = qint64{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE) / 2;
        for (const qint64 given :
             {slurm("SLURM_MEM_PER_NODE") << 20, slurm("SLURM_MEM_PER_CPU") * slurm("SLURM_CPUS_ON_NODE") << 20,
              container.open(QIODevice::ReadOnly) ? container.readAll().trimmed().toLongLong() : 0}) {
            if (given > 0)
                bytes = std::min(bytes, given / 5 * 4);
        }
        return bytes;
    }();
    return budget;
}

} // namespace rulewright
