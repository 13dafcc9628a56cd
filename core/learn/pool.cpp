#include "core/learn/pool.h"

#include "core/base/spelling.h"
#include "core/learn/families.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace rulewright {

const Methods& allMethods()
{
    static const std::array families{
        naiveBayesMethods(), //
        neighboursMethods(), //
        decisionTreeMethods(), //
        logisticRegressionMethods(), //
        linearSvmMethods(), //
        kernelSvmMethods(), //
    };
    static const Methods methods = [] {
        Methods all;
        for (const std::vector<Method>& family : families) {
            for (const Method& method : family)
                all.push_back(&method);
        }
        return all;
    }();
    return methods;
}

const Method* findMethod(const QString& id)
{
    const auto found = std::ranges::find_if(
        allMethods(), [&](const Method* method) { return method->id.compare(id, Qt::CaseInsensitive) == 0; });
    return found == allMethods().end() ? nullptr : *found;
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

Methods matchMethods(const QString& pattern)
{
    if (const QRegularExpression plain(pattern); !plain.isValid())
        throw Error(Tr::tr("“%1” is not a regular expression: %2.").arg(pattern, plain.errorString()));
    const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern),
                                   QRegularExpression::CaseInsensitiveOption);
    Methods methods = allMethods();
    std::erase_if(methods, [&](const Method* method) { return !whole.match(method->id).hasMatch(); });
    if (methods.empty()) {
        throw Error(Tr::tr("No method's whole id matches “%1”. The nearest id is “%2”, and “svm-.*” matches a family.")
                        .arg(pattern, nearestName(pattern, idsOf(allMethods()))));
    }
    return methods;
}

} // namespace rulewright
