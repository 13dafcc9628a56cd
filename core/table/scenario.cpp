#include "core/table/scenario.h"

#include "core/base/tr.h"

#include <QJsonArray>

namespace rulewright {

std::vector<int> Scenario::stepsFor(const QString& feature) const
{
    std::vector<int> order;
    std::vector<bool> isMet(steps.size()); // Steps may need each other in a circle.
    const std::function<void(int)> add = [&](int step) {
        if (step == std::ssize(steps) || isMet[step])
            return;
        isMet[step] = true;
        for (const QString& needed : steps[step].needs)
            add(static_cast<int>(std::ranges::find(steps, needed, &FeatureStep::name) - steps.begin()));
        order.push_back(step);
    };
    const auto provides = [&](const FeatureStep& step) { return step.provides.contains(feature); };
    add(static_cast<int>(std::ranges::find_if(steps, provides) - steps.begin()));
    return order;
}

bool Scenario::offers(const QString& feature) const
{
    const std::vector<int> taken = hasFeatureCosts() ? stepsFor(feature) : std::vector<int>();
    return taken.empty() || steps[taken.back()].isDefault;
}

QJsonObject Scenario::toObject() const
{
    QJsonArray list;
    for (const auto& [name, provides, needs, isDefault] : steps) {
        list.append(QJsonObject{{u"name"_s, name},
                                {u"provides"_s, QJsonArray::fromStringList(provides)},
                                {u"requires"_s, QJsonArray::fromStringList(needs)},
                                {u"default"_s, isDefault}});
    }
    return {{u"measure"_s, measure}, {u"steps"_s, list}, {u"feature_costs"_s, chargesFeatures}};
}

Scenario Scenario::from(const QJsonObject& object)
{
    Scenario scenario{.measure = object[u"measure"].toString(),
                      .chargesFeatures = object[u"feature_costs"].toBool(true)};
    const QJsonArray list = object[u"steps"].toArray();
    for (const auto& step : list) {
        scenario.steps.push_back({step[u"name"].toString(), step[u"provides"].toVariant().toStringList(),
                                  step[u"requires"].toVariant().toStringList(), step[u"default"].toBool(true)});
    }
    return scenario;
}

} // namespace rulewright
