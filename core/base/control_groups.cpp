#include "core/base/control_groups.h"

#include "core/base/tr.h"

#include <QDir>

namespace rulewright {
namespace {

QString contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
}

/// "max", −1 and a missing file all mean that there is no limit.
void tighten(double& limit, const QString& amount, double unit = 1.0)
{
    if (const double number = amount.toDouble(); number > 0.0 && unit > 0.0)
        limit = std::min(limit, number / unit);
}

void readGroup(const QDir& group, const QStringList& controllers, GroupLimits& limits)
{
    const auto value = [&](const char* name) { return contentOf(group.filePath(QLatin1StringView(name))); };
    if (controllers.isEmpty()) {
        const QString quota = value("cpu.max");
        tighten(limits.memoryBytes, value("memory.max"));
        tighten(limits.memoryBytes, value("memory.high"));
        tighten(limits.processors, quota.section(u' ', 0, 0), quota.section(u' ', 1).toDouble());
    }
    if (controllers.contains("memory"_L1))
        tighten(limits.memoryBytes, value("memory.limit_in_bytes"));
    if (controllers.contains("cpu"_L1))
        tighten(limits.processors, value("cpu.cfs_quota_us"), value("cpu.cfs_period_us").toDouble());
}

} // namespace

/// The files are as cgroups(7) and proc(5) describe them.
GroupLimits GroupLimits::read(const QString& root)
{
    GroupLimits limits;
    const QStringList mounts = contentOf(root + u"/proc/self/mountinfo"_s).split(u'\n').filter(u" - cgroup"_s);
    for (const QString& membership : contentOf(root + u"/proc/self/cgroup"_s).split(u'\n', Qt::SkipEmptyParts)) {
        const QStringList controllers = membership.section(u':', 1, 1).split(u',', Qt::SkipEmptyParts);
        for (const QString& mount : mounts) {
            const bool serves = controllers.isEmpty()
                ? mount.contains(" - cgroup2 "_L1)
                : mount.section(u' ', -1).split(u',').contains(controllers.front());
            if (!serves)
                continue;
            // A container sees only the part of the hierarchy from its own group down.
            QString below = QDir(mount.section(u' ', 3, 3)).relativeFilePath(membership.section(u':', 2));
            if (below.startsWith(".."_L1))
                below.clear();
            QString group = root + mount.section(u' ', 4, 4);
            readGroup(group, controllers, limits);
            for (const QString& name : below.split(u'/', Qt::SkipEmptyParts))
                readGroup(group += u'/' + name, controllers, limits);
        }
    }
    return limits;
}

const GroupLimits& GroupLimits::own()
{
    static const GroupLimits limits = read({});
    return limits;
}

} // namespace rulewright
