#include "core/pool/recipe.h"

#include "core/learn/representation.h"

#include "core/pool/families.h"
#include <algorithm>

namespace rulewright {

Recipe Recipe::of(const Method& method)
{
    return {method.id, method.name, method.family, SingleMethod{&method}};
}

Methods Recipe::parts() const
{
    struct Parts {
        Methods operator()(const SingleMethod& single) const { return {single.method}; }
        Methods operator()(const TunedMethod& tuned) const { return {tuned.usual}; }
        Methods operator()(const FixedBlend& blend) const { return blend.parts; }
        Methods operator()(const FittedBlend& blend) const { return blend.parts; }
    };
    return std::visit(Parts(), form);
}

Recipe Recipe::reducedTo(const Methods& kept) const
{
    const auto isKept = [&](const Method* part) { return std::ranges::count(kept, part) > 0; };
    Recipe reduced = *this;
    if (auto* fitted = std::get_if<FittedBlend>(&reduced.form))
        std::erase_if(fitted->parts, std::not_fn(isKept));
    if (const auto* fixed = as<FixedBlend>()) {
        auto& fewer = reduced.form.emplace<FixedBlend>();
        for (std::size_t part = 0; part < fixed->parts.size(); ++part) {
            if (isKept(fixed->parts[part])) {
                fewer.parts.push_back(fixed->parts[part]);
                fewer.shares.push_back(fixed->shares[part]);
            }
        }
    }
    return reduced;
}

Recipe Recipe::withColumns() const
{
    Methods all = parts();
    if (std::ranges::count(all, &columnsMethod()) > 0)
        return *this;
    all.push_back(&columnsMethod());
    return {id, name, family, FittedBlend{all}};
}

QString Recipe::definition() const
{
    QStringList terms = idsOf(parts());
    for (int part = 0; part < terms.size() && as<FixedBlend>() != nullptr; ++part) {
        if (const float share = as<FixedBlend>()->shares[part]; share != 1.0F)
            terms[part].prepend(QString::number(share) + u' ');
    }
    return (as<FittedBlend>() != nullptr ? u"fit "_s : QString()) + terms.join(u" + "_s);
}

bool Recipe::hasMargins() const
{
    return std::ranges::all_of(parts(), [](const Method* part) { return bool(part->learner->crossFit); });
}

bool Recipe::needsEncoder() const
{
    return std::ranges::any_of(parts(), [](const Method* part) { return !part->input->ownEncoder.isEmpty(); });
}

QStringList Recipe::encodersIn(const Settings& settings) const
{
    QStringList names;
    for (const Method* part : parts())
        names.append(part->input->encoderIn(settings));
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

bool Recipe::isAvailable(const Settings& settings) const
{
    return std::ranges::all_of(parts(), [&](const Method* part) { return part->input->isAvailable(settings); });
}

Methods partsOf(const Recipes& recipes)
{
    Methods parts;
    for (const Recipe& recipe : recipes) {
        std::ranges::copy_if(recipe.parts(), std::back_inserter(parts),
                             [&](const Method* part) { return std::ranges::count(parts, part) == 0; });
    }
    return parts;
}

Recipes availableAmong(Recipes recipes, const Settings& settings)
{
    std::erase_if(recipes, [&](const Recipe& recipe) { return !recipe.isAvailable(settings); });
    return recipes;
}

QStringList idsOf(const Recipes& recipes)
{
    QStringList ids;
    std::ranges::transform(recipes, std::back_inserter(ids), &Recipe::id);
    return ids;
}

QStringList idsOf(const Methods& methods)
{
    QStringList ids;
    std::ranges::transform(methods, std::back_inserter(ids), &Method::id);
    return ids;
}

} // namespace rulewright
