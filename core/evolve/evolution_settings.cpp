#include "core/evolve/evolution_settings.h"

#include "core/base/decoding.h"
#include "core/base/numbers.h"
#include "core/base/spelling.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/evolve/genome.h"
#include <cmath>
#include <span>
#include <variant>

namespace rulewright {
namespace {

struct Field {
    QString key;
    std::variant<int EvolutionSettings::*, double EvolutionSettings::*> member;
    double lowest;
    double highest;

    [[nodiscard]] double of(const EvolutionSettings& settings) const
    {
        return std::visit([&](auto pointer) { return static_cast<double>(settings.*pointer); }, member);
    }

    void check(double value) const
    {
        const bool whole = member.index() == 0;
        if (!(lowest <= value && value <= highest) || (whole && value != std::round(value))) {
            throw Error((whole ? Tr::tr("“%1” must be a whole number from %2 to %3.")
                               : Tr::tr("“%1” must be a number from %2 to %3."))
                            .arg(key, exactNumber(lowest), exactNumber(highest)));
        }
    }
};

const std::vector<Field>& fields()
{
    using S = EvolutionSettings;
    static const std::vector<Field> all{
        {u"seed"_s, &S::seed, 0, std::numeric_limits<int>::max()},
        {u"population"_s, &S::population, 2, S::mostMembers},
        {u"generations"_s, &S::generations, 1, S::mostGenerations},
        {u"runs"_s, &S::runs, 1, S::mostRuns},
        {u"mutation_rate"_s, &S::mutationRate, 0, 1},
        {u"most_rules"_s, &S::mostRules, 1, Genome::mostRules},
        {u"most_conditions"_s, &S::mostConditions, 1, GeneRule::mostConditions},
        {u"digits"_s, &S::digits, 1, 15},
        {u"least_coverage"_s, &S::leastCoverage, 0, 0.5},
        {u"condition_price"_s, &S::conditionPrice, 0, 1},
        {u"entry_price"_s, &S::entryPrice, 0, 1},
        {u"time_price"_s, &S::timePrice, 0, 1},
        {u"caution"_s, &S::caution, 0, 10},
        {u"ratios"_s, &S::ratios, 0, 1000},
        {u"smoothing"_s, &S::smoothing, 0, 1},
    };
    return all;
}

qsizetype placeAmong(const QString& name, const QStringList& names)
{
    const qsizetype place = names.indexOf(name.trimmed().toLower());
    if (place < 0)
        throw Error(Tr::tr("“%1” is unknown. Did you mean “%2”?").arg(excerpt(name), nearestName(name, names)));
    return place;
}

} // namespace

QJsonObject toObject(const EvolutionSettings& settings)
{
    QJsonArray off;
    for (int op = 0; op < operatorIds().size(); ++op) {
        if (settings.switchedOff[op])
            off.append(operatorIds()[op]);
    }
    QJsonObject object{{u"preset"_s, presetIds()[static_cast<int>(settings.preset)]},
                       {u"without"_s, off},
                       {u"minimise_time"_s, settings.minimiseTime}};
    for (const Field& field : fields())
        object.insert(field.key, field.of(settings));
    return object;
}

EvolutionSettings evolutionSettingsFrom(const QJsonObject& given, const std::optional<EvolutionSettings>& usual)
{
    const auto preset = static_cast<Preset>(placeAmong(given[u"preset"].toString(presetIds().front()), presetIds()));
    EvolutionSettings settings = usual ? usual->counterpart(preset) : EvolutionSettings::of(preset);
    QJsonObject object = toObject(settings);
    const QStringList keys = object.keys();
    for (const QString& key : given.keys()) {
        const QString& known = keys[placeAmong(key, keys)];
        if (given[key].type() != object[known].type())
            throw Error(Tr::tr("“%1” has the wrong kind of value.").arg(known));
        object[known] = given[key];
    }

    for (const Field& field : fields()) {
        const double value = object[field.key].toDouble();
        field.check(value);
        std::visit([&]<typename T>(T EvolutionSettings::*pointer) { settings.*pointer = static_cast<T>(value); },
                   field.member);
    }
    settings.minimiseTime = object[u"minimise_time"].toBool();
    for (const QString& id : object[u"without"].toVariant().toStringList())
        settings.switchedOff[placeAmong(id, operatorIds())] = true;
    return settings;
}

const QStringList& presetIds()
{
    static const QStringList ids{u"robust"_s, u"thesis"_s, u"committee"_s};
    return ids;
}

const QStringList& operatorIds()
{
    static const QStringList ids{u"block-crossover"_s,  u"rule-crossover"_s, u"condition-crossover"_s,
                                 u"block-mutation"_s,   u"rule-mutation"_s,  u"condition-mutation"_s,
                                 u"operator-mutation"_s};
    return ids;
}

QString operatorName(Operator op)
{
    const std::array names{Tr::tr("Block crossover"),  Tr::tr("Rule crossover"), Tr::tr("Condition crossover"),
                           Tr::tr("Block mutation"),   Tr::tr("Rule mutation"),  Tr::tr("Condition mutation"),
                           Tr::tr("Operator mutation")};
    return names[static_cast<std::size_t>(op)];
}

EvolutionSettings EvolutionSettings::of(Preset preset)
{
    if (preset == Preset::Thesis)
        return {};
    if (preset == Preset::Committee) {
        return {.preset = preset,
                .population = 2,
                .generations = 1,
                .runs = 50,
                .mutationRate = 0.8,
                .mostRules = Genome::mostRules,
                .smoothing = 0.75};
    }
    return {.preset = preset,
            .runs = 30,
            .mutationRate = 0.8,
            .mostRules = 4,
            .mostConditions = 2,
            .leastCoverage = 0.08,
            .conditionPrice = 0.02,
            .entryPrice = 0.2,
            .caution = 3.0};
}

EvolutionSettings EvolutionSettings::counterpart(Preset other) const
{
    EvolutionSettings settings = other == preset ? *this : of(other);
    // Where a single set leans on the forest, as on running times, a committee does best to follow it wholly.
    if (other == Preset::Committee && other != preset && smoothing > 0)
        settings.smoothing = 1.0;
    return settings;
}

void EvolutionSettings::check() const
{
    for (const Field& field : fields())
        field.check(field.of(*this));
    constexpr int mostInAll = 100'000;
    if (population * runs > mostInAll)
        throw Error(Tr::tr("The population times the runs may be at most %L1.").arg(mostInAll));
}

QString EvolutionSettings::summary(const EvolutionSettings& other) const
{
    if (preset != other.preset)
        return presetIds()[static_cast<int>(preset)];
    QStringList parts;
    for (const Field& field : fields()) {
        if (field.of(*this) != field.of(other))
            parts.append(u"%1 %2"_s.arg(QString(field.key).replace(u'_', u' '), shownNumber(field.of(*this))));
    }
    const auto noteOff = [&](std::span<const Operator> group, const QString& allOff) {
        QStringList off;
        for (const Operator op : group) {
            if (!uses(op))
                off.append(Tr::tr("no %1").arg(operatorName(op).toLower()));
        }
        parts += off.size() == std::ssize(group) ? QStringList{allOff} : off;
    };
    if (switchedOff != other.switchedOff && std::ranges::count(switchedOff, false) == 0) {
        parts.append(Tr::tr("selection alone"));
    } else if (switchedOff != other.switchedOff) {
        noteOff(crossovers, Tr::tr("no crossover"));
        noteOff(mutations, Tr::tr("no mutation"));
    }
    if (minimiseTime != other.minimiseTime)
        parts.append(minimiseTime ? Tr::tr("with time") : Tr::tr("without time"));
    return parts.isEmpty() ? Tr::tr("all operators") : parts.join(u", "_s);
}

QByteArray toJson(const EvolutionSettings& settings, bool oneLine)
{
    return QJsonDocument(toObject(settings)).toJson(oneLine ? QJsonDocument::Compact : QJsonDocument::Indented);
}

EvolutionSettings readEvolutionSettings(const QString& path, const std::optional<EvolutionSettings>& usual)
{
    return parseEvolutionSettings(readText(path).utf8, path, usual);
}

EvolutionSettings parseEvolutionSettings(const QByteArray& text, const QString& path,
                                         const std::optional<EvolutionSettings>& usual)
{
    QJsonParseError parsing;
    const QJsonDocument document = QJsonDocument::fromJson(text, &parsing);
    if (!document.isObject()) {
        throw Error(path, text.left(parsing.offset).count('\n') + 1,
                    Tr::tr("this is not a JSON object of settings (%1).").arg(parsing.errorString()));
    }
    try {
        return evolutionSettingsFrom(document.object(), usual);
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
}

} // namespace rulewright
