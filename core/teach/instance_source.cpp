#include "core/teach/instance_source.h"

#include "core/teach/homework.h"

#include <QFileInfo>
#include <QJsonArray>

namespace rulewright {

InstanceSource InstanceSource::usualFor(const Domain& domain)
{
    return {domain.term.id, {domain.families.front().id}};
}

InstanceSource InstanceSource::from(const QJsonObject& object)
{
    return {object[u"problem"].toString(), object[u"origins"].toVariant().toStringList()};
}

QJsonObject InstanceSource::toObject() const
{
    return {{u"problem"_s, problem}, {u"origins"_s, QJsonArray::fromStringList(origins)}};
}

InstancesPointer InstanceSource::load(const Work& work) const
{
    const Domain& domain = domainNamed(problem);
    const QString first = origins.value(0);
    if (const auto family = idsOf(domain.families).indexOf(first); family >= 0)
        return InstanceSet::generated(domain, static_cast<int>(family), 0, work);
    if (first.endsWith(homeworkEnding) || first.endsWith(keyEnding)) {
        if (InstancesPointer set = readHomework(first, work).task.instances)
            return set;
    }
    return InstanceSet::split(domain, QFileInfo(first).fileName() + (origins.size() > 1 ? u", …"_s : QString()),
                              readInstances(domain, origins, work.step(0.0, 0.5)), work.step(0.5, 1.0));
}

} // namespace rulewright
