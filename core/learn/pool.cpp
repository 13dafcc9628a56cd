#include "core/learn/pool.h"

#include "core/base/spelling.h"
#include "core/learn/families.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace rulewright {

const Methods& methodsOf(Pool pool)
{
    static const std::array families{
        std::pair{Pool::Thesis, naiveBayesMethods()},   std::pair{Pool::Thesis, neighboursMethods()},
        std::pair{Pool::Thesis, decisionTreeMethods()}, std::pair{Pool::Thesis, logisticRegressionMethods()},
        std::pair{Pool::Thesis, linearSvmMethods()},    std::pair{Pool::Thesis, kernelSvmMethods()},
        std::pair{Pool::Ehhr, ehhrTfidfMethods()},      std::pair{Pool::Ehhr, ehhrBertMethods()},
        std::pair{Pool::Extended, nGramMethods()},      std::pair{Pool::Extended, sentenceMethods()},
        std::pair{Pool::Extended, blendMethods()},
    };
    static const auto pools = [] {
        std::array<Methods, 3> methods;
        for (const auto& [home, family] : families) {
            for (const Method& method : family)
                methods[static_cast<int>(home)].push_back(&method);
        }
        return methods;
    }();
    return pools[static_cast<int>(pool)];
}

const Methods& allMethods()
{
    static const Methods methods = [] {
        Methods all;
        for (const Pool pool : {Pool::Thesis, Pool::Ehhr, Pool::Extended})
            std::ranges::copy(methodsOf(pool), std::back_inserter(all));
        return all;
    }();
    return methods;
}

Methods partsOf(const Methods& methods)
{
    Methods parts;
    const auto add = [&](const Method* part) {
        if (std::ranges::count(parts, part) == 0)
            parts.push_back(part);
    };
    for (const Method* method : methods) {
        if (method->learner)
            add(method);
        for (const auto& [id, share] : method->parts)
            add(findMethod(id));
    }
    return parts;
}

Blender blenderOf(const Method& blend)
{
    Blender blender;
    float total = 0.0F;
    for (const auto& [id, share] : blend.parts)
        total += share;
    for (const auto& [id, share] : blend.parts)
        blender.weights.push_back(share / total);
    return blender;
}

bool isBlendable(const Method& method)
{
    return !method.learner || method.learner->crossFit;
}

void forEachInput(const Methods& parts, const Work& work,
                  const std::function<void(const Representation&, const std::vector<int>&, const Work&)>& visit)
{
    const auto slowness = [](const Representation* input) { return input->ownEncoder.isEmpty() ? 1.0 : 20.0; };
    std::vector<const Representation*> inputs;
    double total = 0.0;
    for (const Method* part : parts) {
        if (std::ranges::count(inputs, part->input) == 0)
            total += slowness(inputs.emplace_back(part->input));
    }
    std::ranges::stable_sort(inputs, {}, slowness);
    double done = 0.0;
    for (const Representation* input : inputs) {
        std::vector<int> places;
        for (int place = 0; place < std::ssize(parts); ++place) {
            if (parts[place]->input == input)
                places.push_back(place);
        }
        visit(*input, places, work.step(done / total, (done + slowness(input)) / total));
        done += slowness(input);
    }
}

bool needsEncoder(const Method& method)
{
    return std::ranges::any_of(partsOf({&method}),
                               [](const Method* part) { return !part->input->ownEncoder.isEmpty(); });
}

bool isAvailable(const Method& method, const Settings& settings)
{
    return std::ranges::all_of(partsOf({&method}),
                               [&](const Method* part) { return part->input->isAvailable(settings); });
}

Methods availableAmong(Methods methods, const Settings& settings)
{
    std::erase_if(methods, [&](const Method* method) { return !isAvailable(*method, settings); });
    return methods;
}

const Method* findMethod(const QString& id)
{
    static const auto methodOfId = [] {
        QHash<QString, const Method*> methods{{fittedBlend().id, &fittedBlend()}};
        for (const Method* method : allMethods()) {
            methods.insert(method->id, method);
            for (const Method& point : method->grid)
                methods.insert(point.id, &point);
        }
        return methods;
    }();
    return methodOfId.value(id.toLower());
}

const Method& requireMethod(const QString& id)
{
    if (const Method* method = findMethod(id))
        return *method;
    throw Error(
        Tr::tr("There is no method “%1”. Did you mean “%2”?").arg(excerpt(id), nearestName(id, idsOf(allMethods()))));
}

QString methodName(const QString& id)
{
    const Method* method = findMethod(id);
    return method != nullptr ? method->name : id;
}

QString methodFamily(const QString& id)
{
    const Method* method = findMethod(id);
    return method != nullptr ? method->family : id;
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

QStringList idsOf(const Methods& methods)
{
    QStringList ids;
    for (const Method* method : methods)
        ids.append(method->id);
    return ids;
}

Methods matchMethods(const QString& pattern, Methods methods)
{
    if (const QRegularExpression plain(pattern); !plain.isValid())
        throw Error(Tr::tr("“%1” is not a regular expression: %2.").arg(pattern, plain.errorString()));
    const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern),
                                   QRegularExpression::CaseInsensitiveOption);
    const QStringList ids = idsOf(methods);
    std::erase_if(methods, [&](const Method* method) { return !whole.match(method->id).hasMatch(); });
    if (methods.empty()) {
        throw Error(Tr::tr("No method's whole id matches “%1”. The nearest id is “%2”, and “svm-.*” matches a family.")
                        .arg(pattern, nearestName(pattern, ids)));
    }
    return methods;
}

} // namespace rulewright
