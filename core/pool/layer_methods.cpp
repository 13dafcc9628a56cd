#include "core/pool/layer_methods.h"
#include "core/base/spelling.h"
#include "core/learn/kernel/kernel_methods.h"
#include "core/learn/linear/linear_learner.h"
#include "core/learn/linear/nearest_name.h"
#include "core/learn/representation.h"
#include <QRegularExpression>
#include <map>
#include <mutex>

namespace rulewright {
namespace {

struct EncoderRole {
    QString id;
    QString encoder;
    QString phrase;
};

std::vector<EncoderRole> encoderRoles()
{
    return {{u"fast"_s, fastEncoder, Tr::tr("the fast encoder")},
            {u"accurate"_s, accurateEncoder, Tr::tr("the accurate encoder")},
            {u"style"_s, styleEncoder, Tr::tr("the style encoder")},
            {u"multilingual"_s, multilingualEncoder, Tr::tr("the multilingual encoder")},
            {u"xlm"_s, xlmEncoder, u"XLM-RoBERTa"_s}};
}

struct LayerLearner {
    QString id;
    QString name; ///< With %1 for the encoder.
    std::shared_ptr<const Learner> learner;
    int layers = 0;
};

/// Style lives in the early layers and topic in the last. Few labels cannot find what the early ones hold.
const std::vector<LayerLearner>& layerLearners()
{
    static const std::vector<LayerLearner> learners{
        {u"layers"_s, Tr::tr("Kernel ridge on layers of %1"), kernelRidgeLearner({1.0F, 0.3F}), 6},
        {u"guided"_s, Tr::tr("Kernel ridge with class names and unlabelled texts, on %1"),
         kernelRidgeLearner({1.0F, 0.3F, true}), 3},
        {u"svm"_s, Tr::tr("Balanced SVM on layers of %1"), linearLearner({.c = 0.2, .balance = 1.0, .tolerance = 0.4F}),
         3},
        {u"names"_s, Tr::tr("Nearest class name, by %1"), nearestNameLearner(), 3},
    };
    return learners;
}

/// Returns the options in their usual order.
QString applyOptions(QStringList given, VectorLayout& layout)
{
    struct Option {
        QString name;
        int& value;
        int least;
        int most;
    };
    QString spelled;
    for (const auto& [name, value, least, most] :
         {Option{u"depth"_s, layout.pass.depth, 1, mostLayers}, Option{u"layers"_s, layout.layers, 1, mostLayers},
          Option{u"every"_s, layout.every, 1, mostLayers}, Option{u"tokens"_s, layout.pass.tokens, 8, 8192},
          Option{u"windows"_s, layout.pass.windows, 1, mostWindows}}) {
        const qsizetype place = given.indexOf(QRegularExpression(name + uR"(\d+)"_s));
        if (place < 0)
            continue;
        value = given.takeAt(place).sliced(name.size()).toInt();
        if (value < least || value > most)
            throw Error(Tr::tr("“%1” takes a number from %2 to %3.").arg(name).arg(least).arg(most));
        spelled += u':' + name + QString::number(value);
    }
    if (!given.isEmpty()) {
        throw Error(
            Tr::tr(
                "“%1” is not an option here. These can each stand once, with a number as in “:depth6”: depth, layers, "
                "every, tokens, windows.")
                .arg(excerpt(given.front())));
    }
    return spelled;
}

Methods layerMethodsNamed(const QString& ids)
{
    Methods methods;
    std::ranges::transform(ids.split(u' '), std::back_inserter(methods), findLayerMethod);
    return methods;
}

} // namespace

const Method* findLayerMethod(const QString& id)
{
    constexpr int usualTokens = 128;
    QStringList words = id.toLower().split(u':');
    const QString stem = words.takeFirst();
    const std::vector<EncoderRole> roles = encoderRoles();
    const auto role = std::ranges::find(roles, stem.section(u'-', 0, 0), &EncoderRole::id);
    const auto kind = std::ranges::find(layerLearners(), stem.section(u'-', 1), &LayerLearner::id);
    if (role == roles.end() || kind == layerLearners().end())
        return nullptr;
    VectorLayout layout{VectorLayout::Scaling::Standardised, {.tokens = usualTokens}, kind->layers};
    const QString options = applyOptions(words, layout);

    // Methods and representations are told apart by their addresses, so each is made once.
    static std::mutex mutex;
    static std::map<QString, std::pair<Representation, Method>> made;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = made.try_emplace(stem + options);
    auto& [input, method] = entry->second;
    if (isNew) {
        input = layerVectors("vectors of " + entry->first.toLatin1(), role->encoder, layout,
                             kind->learner->usesHints ? Unlabelled::Counted : Unlabelled::Ignored);
        const QString name = kind->name.arg(role->phrase);
        method = {entry->first,
                  options.isEmpty() ? name : Tr::tr("%1 (%2)").arg(name, options.sliced(1).replace(u':', u", "_s)),
                  u"SENTENCE"_s,
                  kind->learner,
                  0.0,
                  &input};
    }
    return &method;
}

Methods usualLayerMethods()
{
    return layerMethodsNamed(
        u"fast-layers accurate-layers style-layers multilingual-layers xlm-layers fast-guided accurate-guided multilingual-guided"_s);
}

Methods nameMethods()
{
    return layerMethodsNamed(u"accurate-names fast-names multilingual-names"_s);
}

} // namespace rulewright
