#include "core/report/evolution_json.h"

#include "core/rules/rule_text.h"

namespace rulewright {
namespace {

QJsonObject standingAsJson(const Standing& standing)
{
    return {{u"rules"_s, standing.rules}, {u"single_best"_s, standing.singleBest}, {u"oracle"_s, standing.oracle}};
}

QJsonObject validationAsJson(const Validation& validation, const std::vector<BaselineStanding>& baselines)
{
    QJsonArray families;
    for (const UnseenFamily& family : validation.families) {
        QJsonObject entry = standingAsJson(family.standing);
        entry.insert(u"family"_s, family.name);
        entry.insert(u"fold"_s, family.fold);
        families.append(entry);
    }
    QJsonArray picks;
    for (const std::vector<UnseenPick>& ofFamily : validation.picks) {
        for (const auto& [dataset, schedule, featureSeconds, score, presolving] : ofFamily)
            picks.append(QJsonObject{{u"dataset"_s, dataset},
                                     {u"schedule"_s, asJson(schedule)},
                                     {u"presolving"_s, presolving},
                                     {u"feature_seconds"_s, featureSeconds},
                                     {u"score"_s, score}});
    }
    QJsonObject others;
    for (const auto& [id, name, standing] : baselines)
        others.insert(id,
                      QJsonObject{{u"score"_s, standing.rules},
                                  {u"gap_closed"_s, standing.gapClosed()},
                                  {u"solved"_s, standing.solved}});
    QJsonObject json = standingAsJson(validation.unseen);
    json.insert(u"gap_closed"_s, validation.unseen.gapClosed());
    json.insert(u"solved"_s, validation.unseen.solved);
    json.insert(u"p_value"_s, validation.test.p);
    json.insert(u"families"_s, families);
    json.insert(u"picks"_s, picks);
    json.insert(u"baselines"_s, others);
    return json;
}

QJsonArray frontAsJson(const std::vector<FrontPoint>& front)
{
    QJsonArray points;
    for (const FrontPoint& point : front)
        points.append(QJsonObject{{u"score"_s, point.score},
                                  {u"seconds"_s, point.seconds},
                                  {u"conditions"_s, point.rules.conditionCount()},
                                  {u"rules"_s, toText(point.rules.bare())}});
    return points;
}

} // namespace

QJsonArray asJson(const std::vector<TimeSlice>& schedule)
{
    QJsonArray slices;
    for (const auto& [method, seconds] : schedule)
        slices.append(QJsonArray{method, seconds});
    return slices;
}

QJsonObject toJson(const EvolutionTask& task, const Evolved& evolved)
{
    const auto& [train, test] = evolved.standings;
    QJsonObject json{{u"train"_s, train.rules},
                     {u"test"_s, test.rules},
                     {u"rules"_s, evolved.rules.size()},
                     {u"text"_s, toText(evolved.rules)},
                     {u"single_best"_s, train.singleBest},
                     {u"oracle"_s, train.oracle},
                     {u"measure"_s, task.measure()},
                     {u"lower_is_better"_s, task.table->lowerIsBetter}};
    if (evolved.validation)
        json.insert(u"unseen"_s, validationAsJson(*evolved.validation, evolved.baselines));
    if (!evolved.front.empty())
        json.insert(u"front"_s, frontAsJson(evolved.front));
    return json;
}

} // namespace rulewright
