#pragma once

#include "core/base/settings.h"
#include "core/learn/classifier.h"

#include <variant>

namespace rulewright {

struct SingleMethod {
    const Method* method = nullptr;
};

/// A method whose setting can be chosen on a validation part.
struct TunedMethod {
    const Method* usual = nullptr;
    Methods grid;
};

/// A weighted mean of its parts' margins.
struct FixedBlend {
    Methods parts;
    std::vector<float> shares;
};

/// Its weights are fitted by cross-validation.
struct FittedBlend {
    Methods parts;
};

/// What a rule can choose, a table can have a column for, and a model is made by.
struct Recipe {
    QString id;
    QString name;
    QString family;
    std::variant<SingleMethod, TunedMethod, FixedBlend, FittedBlend> form;

    [[nodiscard]] static Recipe of(const Method& method);

    /// Null unless it has that form.
    template <typename Form>
    [[nodiscard]] const Form* as() const
    {
        return std::get_if<Form>(&form);
    }
    [[nodiscard]] bool isBlend() const { return as<FixedBlend>() != nullptr || as<FittedBlend>() != nullptr; }

    /// The methods that have to be fitted for it.
    [[nodiscard]] Methods parts() const;
    /// The same recipe with only those of its parts that are kept, of which there must be one.
    [[nodiscard]] Recipe reducedTo(const Methods& kept) const;
    /// A fitted blend of its parts and one that reads the input columns. It must have margins.
    [[nodiscard]] Recipe withColumns() const;
    /// As a rule file spells it, such as "2 pairs-nbsvm + chars-svm".
    [[nodiscard]] QString definition() const;

    /// Whether all its parts can cross-fit, and so have margins.
    [[nodiscard]] bool hasMargins() const;
    [[nodiscard]] bool needsEncoder() const;
    /// The names of those that it would use with these settings.
    [[nodiscard]] QStringList encodersIn(const Settings& settings) const;
    /// Whether the encoders that it needs, if any, are at hand.
    [[nodiscard]] bool isAvailable(const Settings& settings) const;
};

using Recipes = std::vector<Recipe>;

/// None repeats.
[[nodiscard]] Methods partsOf(const Recipes& recipes);
[[nodiscard]] Recipes availableAmong(Recipes recipes, const Settings& settings);
[[nodiscard]] QStringList idsOf(const Recipes& recipes);
[[nodiscard]] QStringList idsOf(const Methods& methods);

} // namespace rulewright
