#include "core/learn/hints.h"
#include "core/base/plain_form.h"
#include "core/base/random.h"
#include "core/dataset/dataset.h"
#include "core/numeric/layers.h"
#include "core/text/vectoriser.h"
#include <QRegularExpression>
#include <cmath>

namespace rulewright {

Hints Hints::of(const Dataset& dataset, const Vectoriser& vectoriser, std::uint64_t seed, const Work& work)
{
    Hints hints{vectoriser.transform(classesAsTexts(dataset), work),
                vectoriser.transform(sampleOfUnlabelled(dataset, seed), work)};
    const std::vector<double> sums = hints.names.columnSums();
    for (int label = 0; label < hints.names.rowCount(); ++label) {
        const std::span<float> name = hints.names.valuesOf(label);
        std::ranges::transform(name, sums, name.begin(), [&](float value, double sum) {
            return static_cast<float>(value - sum / hints.names.rowCount());
        });
        layers::scaleToUnit(name);
    }
    return hints;
}

Texts sampleOfUnlabelled(const Dataset& dataset, std::uint64_t seed)
{
    const Texts& texts = dataset.unlabelled->texts;
    std::vector<int> chosen = Random(seed, 4).permutation(texts.size());
    chosen.resize(std::min(texts.size(), mostUnlabelled));
    return plainForms(texts.select(chosen));
}

Texts classesAsTexts(const Dataset& dataset)
{
    static const QRegularExpression breaks(uR"([_./;|-]|(?<=\p{Ll})(?=\p{Lu}))"_s);
    static const QRegularExpression word(uR"(\p{L}{2}|\p{Han}|\p{So})"_s);
    Texts texts;
    int worded = 0;
    for (const QString& name : dataset.labelNames()) {
        QString text = QString(name).replace(breaks, u" "_s).simplified();
        if (const QString description = dataset.scheme.classes.descriptionOf(name); !description.isEmpty())
            text = text.contains(word) ? text + u": "_s + description : description;
        worded += text.contains(word) ? 1 : 0;
        texts.append(plainForm(text.toStdString()));
    }
    return 2 * worded > texts.size() ? texts : Texts();
}

} // namespace rulewright
