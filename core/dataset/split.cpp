#include "core/dataset/split.h"

#include "core/dataset/duplicates.h"
#include "core/dataset/labels.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace rulewright {
namespace {

constexpr double scoringShare = 0.2;

Holdout joinClasses(Dataset fitting, Dataset scoring)
{
    SharedLabels labels = shareLabels(fitting.classes, scoring);
    return {std::move(fitting), std::move(scoring), labels.classes, std::move(labels.truth)};
}

} // namespace

SharedLabels shareLabels(const QStringList& known, const Dataset& dataset)
{
    SharedLabels shared{known};
    QHash<QString, int> placeOfKey;
    for (int place = 0; place < known.size(); ++place)
        placeOfKey.insert(labelKey(known[place]), place);

    std::vector<int> places;
    for (const QString& name : dataset.classes) {
        places.push_back(placeOfKey.value(labelKey(name), static_cast<int>(shared.classes.size())));
        if (places.back() == shared.classes.size())
            shared.classes.append(name);
    }
    for (const int label : dataset.labels)
        shared.truth.push_back(places[label]);
    return shared;
}

Split stratifiedSplit(const Dataset& dataset, double share, Random random, const Work& work)
{
    std::vector<int> kept = dataset.classSizes();
    std::vector<int> wanted(kept.size());
    std::ranges::transform(kept, wanted.begin(),
                           [&](int size) { return std::max(static_cast<int>(std::lround(share * size)), 1); });

    const DuplicateGroups groups(dataset.texts, work);
    std::vector<bool> isHeldOut(dataset.size());
    for (const int group : random.permutation(groups.size())) {
        // A group moves if that brings its classes nearer to their shares, and empties none.
        int gain = 0;
        bool empties = false;
        for (const int document : groups[group]) {
            gain += wanted[dataset.labels[document]]-- > 0 ? 1 : -1;
            empties |= --kept[dataset.labels[document]] == 0;
        }
        for (const int document : groups[group]) {
            isHeldOut[document] = gain > 0 && !empties;
            if (!isHeldOut[document]) {
                ++wanted[dataset.labels[document]];
                ++kept[dataset.labels[document]];
            }
        }
    }

    Split split;
    for (int document = 0; document < dataset.size(); ++document)
        (isHeldOut[document] ? split.heldOut : split.kept).push_back(document);
    return split;
}

std::vector<int> stratifiedSample(const Dataset& dataset, int count, Random random)
{
    const std::vector<int> sizes = dataset.classSizes();
    std::vector<int> seen(sizes.size());
    std::vector<double> shareOfClass(dataset.size());
    std::vector<int> documents = random.permutation(dataset.size());
    for (const int document : documents) {
        const int label = dataset.labels[document];
        shareOfClass[document] = (seen[label]++ + 0.5) / sizes[label];
    }
    std::ranges::stable_sort(documents, {}, [&](int document) { return shareOfClass[document]; });
    documents.resize(std::min(count, dataset.size()));
    std::ranges::sort(documents);
    return documents;
}

Holdout holdOut(const Dataset& dataset, std::uint64_t seed, const Work& work)
{
    dataset.requireClasses();
    const Split split = stratifiedSplit(dataset, scoringShare, Random(seed), work);
    if (split.heldOut.empty()) {
        throw dataset.error(Tr::tr("no document can be held out for scoring, because the texts of each class have no "
                                   "usable words or differ only in case, digits or punctuation. Add more documents."));
    }
    return joinClasses(dataset.select(split.kept), dataset.select(split.heldOut));
}

Holdout holdOut(Dataset fitting, Dataset test, const Work& work)
{
    fitting.requireClasses();
    Holdout holdout = joinClasses(std::move(fitting), std::move(test));
    holdout.separateTest = true;

    std::vector<std::uint64_t> known = fingerprints(holdout.fitting.texts, work.quiet());
    std::ranges::sort(known);
    const auto repeats =
        std::ranges::count_if(fingerprints(holdout.scoring.texts, work.quiet()),
                              [&](std::uint64_t hash) { return std::ranges::binary_search(known, hash); });
    if (repeats > 0) {
        holdout.warnings.append(
            Tr::tr("Test documents that repeat a training document, and so flatter the score: %L1.").arg(repeats));
    }
    if (const qsizetype unseen = holdout.classes.size() - holdout.fitting.classes.size(); unseen > 0)
        holdout.warnings.append(Tr::tr("Test classes that training never sees, and so score 0: %L1.").arg(unseen));
    return holdout;
}

} // namespace rulewright
