#include "core/train/requests.h"

#include "core/base/audience.h"
#include "core/encode/catalogue.h"
#include "core/formats/sheet.h"
#include "core/train/recommendation.h"

namespace rulewright {

Recipe recipeNamed(const QString& id, const Recipes& own)
{
    for (const Recipe& recipe : own) {
        if (recipe.id.compare(id, Qt::CaseInsensitive) == 0)
            return recipe;
    }
    const Method* withOptions = findRecipe(id) == nullptr ? findMethod(id) : nullptr;
    return withOptions != nullptr ? Recipe::of(*withOptions) : requireRecipe(id);
}

RuleSet rulesNamed(const QString& name)
{
    return readRules(name == "thesis"_L1 ? thesisRulesPath() : name, trainableNames());
}

QString encoderNamed(const QString& name)
{
    if (name.compare(noEncoder, Qt::CaseInsensitive) == 0)
        return noEncoder;
    if (!name.isEmpty())
        std::ignore = findEncoder(name);
    return name;
}

LabelFormat labelFormatNamed(const QString& name)
{
    const QString key = nameKey(name);
    return key == "yes"_L1 || key == "no"_L1 ? LabelFormat{key == "yes"_L1} : LabelFormat{.separator = name};
}

QStringList poolIds()
{
    return {u"thesis"_s, u"ehhr"_s, u"extended"_s, u"all"_s};
}

QStringList featureSetIds()
{
    return {u"thesis"_s, u"ehhr"_s, u"extended"_s, u"encoder"_s, u"all"_s};
}

QStringList featuresOfSet(const QString& id)
{
    return id == "all"_L1 ? featureIds() : featureIds(static_cast<FeatureSet>(featureSetIds().indexOf(id)));
}

Recipes PoolRequest::recipes() const
{
    const QString usual = pattern.isEmpty() ? u"thesis"_s : u"all"_s;
    const QString id = pool.isEmpty() ? usual : pool;
    Recipes wanted = own;
    if (own.empty() || !pool.isEmpty() || !pattern.isEmpty())
        std::ranges::copy(id == "all"_L1 ? allRecipes() : recipesOf(static_cast<Pool>(poolIds().indexOf(id))),
                          std::back_inserter(wanted));
    return pattern.isEmpty() ? wanted : matchRecipes(pattern, wanted);
}

double PoolRequest::scoringShare() const
{
    return pool == "ehhr"_L1 ? ehhrScoringShare : thesisScoringShare;
}

Recipes runnableAmong(const Recipes& wanted, const Settings& settings, QStringList& notes)
{
    const Recipes available = availableAmong(wanted, settings);
    if (!available.empty() && available.size() < wanted.size() && settings.encoder.isEmpty()) {
        notes.append(
            byAudience(
                Tr::tr(
                    "Methods left out because their encoder is not installed: %L1. See “rulewright-cli encoder list”."),
                u"Methods left out because their encoder is not installed: %1."_s)
                .arg(wanted.size() - available.size()));
    }
    return available.empty() ? wanted : available;
}

} // namespace rulewright
