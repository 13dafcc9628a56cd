#include "core/pool/pool.h"

#include "core/base/spelling.h"
#include "core/learn/bayes/bayes_methods.h"
#include "core/learn/kernel/kernel_methods.h"
#include "core/learn/linear/linear_methods.h"
#include "core/learn/neighbours/neighbours.h"
#include "core/learn/trees/tree_methods.h"
#include "core/pool/families.h"

#include <QHash>
#include <QRegularExpression>

#include "core/pool/layer_methods.h"
#include <algorithm>

namespace rulewright {
namespace {

const auto& methodFamilies()
{
    static const std::array families{
        std::pair{Pool::Thesis, naiveBayesMethods()},   std::pair{Pool::Thesis, neighboursMethods()},
        std::pair{Pool::Thesis, decisionTreeMethods()}, std::pair{Pool::Thesis, logisticRegressionMethods()},
        std::pair{Pool::Thesis, linearSvmMethods()},    std::pair{Pool::Thesis, kernelSvmMethods()},
        std::pair{Pool::Ehhr, ehhrTfidfMethods()},      std::pair{Pool::Ehhr, ehhrBertMethods()},
        std::pair{Pool::Extended, nGramMethods()},      std::pair{Pool::Extended, sentenceMethods()},
    };
    return families;
}

Error unknownMethod(const QString& id, const QStringList& known)
{
    return Error(Tr::tr("There is no method “%1”. Did you mean “%2”?").arg(excerpt(id), nearestName(id, known)));
}

/// Such as "2 chars-svm". The share is 0 if it has none.
std::pair<const Method*, float> termOfBlend(const QString& term)
{
    const QStringList words = QString(term).replace(u'*', u' ').replace(u'×', u' ').split(u' ', Qt::SkipEmptyParts);
    const float share = words.size() == 2 ? words.front().toFloat() : 0.0F;
    if (words.size() != 1 && !(share >= 0.001F && share <= 1000.0F)) {
        throw Error(Tr::tr("“%1” is not a method, or a share from 0.001 to 1000 and a method. Put + between the parts.")
                        .arg(excerpt(term.trimmed())));
    }
    return {&requireMethod(words.back()), share};
}

} // namespace

const Recipes& recipesOf(Pool pool)
{
    static const auto pools = [] {
        std::array<Recipes, 3> recipes;
        for (const auto& [home, family] : methodFamilies()) {
            Recipes& ofHome = recipes[static_cast<int>(home)];
            for (const Method& method : family) {
                if (method.id.contains(u':'))
                    std::get<TunedMethod>(ofHome.back().form).grid.push_back(&method);
                else if (ofHome.push_back(Recipe::of(method)); !method.setting.isEmpty())
                    ofHome.back().form = TunedMethod{&method};
            }
        }
        Recipes& extended = recipes[static_cast<int>(Pool::Extended)];
        for (const Method* method : usualLayerMethods())
            extended.push_back(Recipe::of(*method));
        std::ranges::copy(shippedBlends(), std::back_inserter(extended));
        return recipes;
    }();
    return pools[static_cast<int>(pool)];
}

const Recipes& allRecipes()
{
    static const Recipes recipes = [] {
        Recipes all;
        for (const Pool pool : {Pool::Thesis, Pool::Ehhr, Pool::Extended})
            std::ranges::copy(recipesOf(pool), std::back_inserter(all));
        return all;
    }();
    return recipes;
}

const Method* findMethod(const QString& id)
{
    static const auto methodOfId = [] {
        QHash<QString, const Method*> methods;
        for (const auto& [home, family] : methodFamilies()) {
            for (const Method& method : family)
                methods.insert(method.id, &method);
        }
        methods.insert(columnsMethod().id, &columnsMethod());
        return methods;
    }();
    const Method* listed = methodOfId.value(id.toLower());
    return listed != nullptr ? listed : findLayerMethod(id);
}

const Recipe* findRecipe(const QString& id)
{
    static const auto recipeOfId = [] {
        QHash<QString, Recipe> recipes;
        for (const Recipe& recipe : allRecipes()) {
            recipes.insert(recipe.id, recipe);
            for (const Method* point : recipe.as<TunedMethod>() != nullptr ? recipe.as<TunedMethod>()->grid : Methods())
                recipes.insert(point->id, Recipe::of(*point));
        }
        for (const Method* method : nameMethods())
            recipes.insert(method->id, Recipe::of(*method));
        return recipes;
    }();
    const auto found = recipeOfId.constFind(id.toLower());
    return found == recipeOfId.cend() ? nullptr : &*found;
}

const Recipe& requireRecipe(const QString& id)
{
    if (const Recipe* recipe = findRecipe(id))
        return *recipe;
    throw unknownMethod(id, idsOf(allRecipes()));
}

const Method& requireMethod(const QString& id)
{
    if (const Method* method = findMethod(id))
        return *method;
    if (const Recipe* blend = findRecipe(id))
        throw Error(Tr::tr("“%1” is itself a blend. Name its parts: %2.").arg(blend->id, blend->definition()));
    throw unknownMethod(id, idsOf(partsOf(allRecipes())));
}

Recipe defineRecipe(const QString& id, const QString& definition)
{
    QString terms = definition.simplified();
    const bool isFitted = terms.startsWith("fit "_L1, Qt::CaseInsensitive);
    FixedBlend blend;
    for (const QString& term : terms.remove(0, isFitted ? 4 : 0).split(u'+')) {
        const auto [part, share] = termOfBlend(term);
        if (std::ranges::count(blend.parts, part) > 0)
            throw Error(Tr::tr("“%1” stands twice in the blend.").arg(part->id));
        if (isFitted && share > 0.0F)
            throw Error(Tr::tr("A blend with “fit” finds its own weights. Leave out the shares, or the word."));
        blend.parts.push_back(part);
        blend.shares.push_back(share > 0.0F ? share : 1.0F);
    }
    if (!isFitted && blend.parts.size() == 1)
        return {id, id, blend.parts.front()->family, SingleMethod{blend.parts.front()}};
    for (const Method* part : blend.parts) {
        if (!part->learner->crossFit)
            throw Error(Tr::tr("“%1” cannot be blended. The methods on n-grams and sentence vectors can, such as "
                               "words-svm, pairs-nbsvm, chars-svm and sentence-kernel.")
                            .arg(part->id));
    }
    return isFitted ? Recipe{id, id, u"BLEND"_s, FittedBlend{blend.parts}} : Recipe{id, id, u"BLEND"_s, blend};
}

QString methodName(const QString& id)
{
    const Recipe* recipe = findRecipe(id);
    return recipe != nullptr ? recipe->name : id;
}

QString methodFamily(const QString& id)
{
    const Recipe* recipe = findRecipe(id);
    return recipe != nullptr ? recipe->family : id;
}

QString familyName(const QString& family)
{
    const QHash<QString, QString> names{
        {u"NB"_s, Tr::tr("Naive Bayes")},
        {u"KNN"_s, Tr::tr("Nearest neighbours")},
        {u"DT"_s, Tr::tr("Decision trees")},
        {u"LR"_s, Tr::tr("Logistic regression")},
        {u"SVM"_s, Tr::tr("Support vector machines")},
        {u"EHHR-TFIDF"_s, Tr::tr("EHHR on tf-idf")},
        {u"EHHR-BERT"_s, Tr::tr("EHHR on BERT")},
        {u"NGRAM"_s, Tr::tr("N-gram models")},
        {u"SENTENCE"_s, Tr::tr("Sentence vectors")},
        {u"BLEND"_s, Tr::tr("Blends")},
    };
    return names.value(family, family);
}

Recipes matchRecipes(const QString& pattern, Recipes recipes)
{
    if (const QRegularExpression plain(pattern); !plain.isValid())
        throw Error(Tr::tr("“%1” is not a regular expression: %2.").arg(pattern, plain.errorString()));
    const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern),
                                   QRegularExpression::CaseInsensitiveOption);
    const QStringList ids = idsOf(recipes);
    std::erase_if(recipes, [&](const Recipe& recipe) { return !whole.match(recipe.id).hasMatch(); });
    if (recipes.empty()) {
        throw Error(Tr::tr("No method's whole id matches “%1”. The nearest id is “%2”, and “svm-.*” matches a family.")
                        .arg(pattern, nearestName(pattern, ids)));
    }
    return recipes;
}

} // namespace rulewright
