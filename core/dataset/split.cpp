#include "core/dataset/split.h"

#include "core/dataset/duplicates.h"
#include "core/dataset/labels.h"
#include "core/dataset/near_copies.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace rulewright {
namespace {

Holdout joinClasses(Dataset fitting, Dataset scoring)
{
    SharedLabels labels = shareLabels(fitting.classes, fitting.isMultiLabel, scoring);
    return {std::move(fitting), std::move(scoring), labels.classes, std::move(labels.truth)};
}

void requireClassesToSplit(const Dataset& dataset)
{
    dataset.requireClasses();
    if (const QString note = dataset.idLabelsNote(); !note.isEmpty())
        throw dataset.error(note);
}

DuplicateGroups groupsToKeepTogether(const Texts& texts, NearCopies copies, const Work& work)
{
    DuplicateGroups groups(texts, work);
    const std::vector<int> leaders = nearCopyLeaders(texts, groups, work);
    const auto followers =
        std::count_if(leaders.begin(), leaders.end(), [group = 0](int leader) mutable { return leader != group++; });
    if (copies == NearCopies::Together || 3 * followers > groups.size())
        groups.merge(leaders);
    return groups;
}

std::vector<int> dealGroups(const Dataset& dataset, const DuplicateGroups& groups, int folds, Random random)
{
    std::vector<int> dealt(dataset.classes.size());
    std::iota(dealt.begin(), dealt.end(), 0); // So that small classes don't all start in the first fold.
    std::vector<int> foldOf(dataset.size());
    for (const int group : random.permutation(groups.size())) {
        const int fold = groups[group].empty() ? 0 : dealt[dataset.labels[groups[group].front()]]++ % folds;
        for (const int document : groups[group])
            foldOf[document] = fold;
    }
    return foldOf;
}

} // namespace

SharedLabels shareLabels(const QStringList& known, bool isMultiLabel, const Dataset& dataset)
{
    ClassIndex index(known, isMultiLabel);
    const Qt::CaseSensitivity letterCase = letterCaseOf(dataset.labelNames());
    std::vector<int> places;
    for (const QString& name : dataset.classes)
        places.push_back(index.add(name, letterCase));
    SharedLabels shared{index.classes()};
    for (const int label : dataset.labels)
        shared.truth.push_back(places[label]);
    return shared;
}

Split stratifiedSplit(const Dataset& dataset, double share, Random random, const Work& work, NearCopies copies)
{
    if (dataset.isMultiLabel)
        return stratifiedSplit(dataset.withOneLabel(), share, random, work, copies);
    std::vector<int> kept = dataset.classSizes();
    std::vector<int> wanted(kept.size());
    std::ranges::transform(kept, wanted.begin(),
                           [&](int size) { return std::max(static_cast<int>(std::lround(share * size)), 1); });

    const DuplicateGroups groups = groupsToKeepTogether(dataset.texts, copies, work);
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
    if (dataset.isMultiLabel)
        return stratifiedSample(dataset.withOneLabel(), count, random);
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

std::vector<int> balancedSample(const Dataset& dataset, int count, Random random)
{
    if (dataset.isMultiLabel)
        return balancedSample(dataset.withOneLabel(), count, random);
    std::vector<int> seen(dataset.classes.size());
    std::vector<int> documents;
    for (const int document : random.permutation(dataset.size())) {
        if (seen[dataset.labels[document]]++ < count)
            documents.push_back(document);
    }
    std::ranges::sort(documents);
    return documents;
}

std::vector<int> dealIntoFolds(const Dataset& dataset, int folds, Random random, const Work& work)
{
    const DuplicateGroups groups(dataset.texts, work);
    std::vector<int> foldOf = dealGroups(dataset, groups, folds, random);
    std::vector<unsigned> foldsOfClass(dataset.classes.size());
    for (int document = 0; document < dataset.size(); ++document)
        foldsOfClass[dataset.labels[document]] |= 1U << static_cast<unsigned>(foldOf[document]);
    for (int group = 0; group < groups.size(); ++group) {
        const auto isOfLoneClass = [&](int document) {
            return std::has_single_bit(foldsOfClass[dataset.labels[document]]);
        };
        if (std::ranges::any_of(groups[group], isOfLoneClass)) {
            for (const int document : groups[group])
                foldOf[document] = folds;
        }
    }
    return foldOf;
}

std::vector<int> dealForValidation(const Dataset& dataset, int folds, Random random, const Work& work)
{
    if (dataset.isMultiLabel)
        return dealForValidation(dataset.withOneLabel(), folds, random, work);
    return dealGroups(dataset, copiesAmong(dataset.texts, work), folds, random);
}

DuplicateGroups copiesAmong(const Texts& texts, const Work& work)
{
    return groupsToKeepTogether(texts, NearCopies::Together, work);
}

Split splitOffFold(std::span<const int> foldOfDocument, int fold)
{
    Split split;
    for (int document = 0; document < std::ssize(foldOfDocument); ++document)
        (foldOfDocument[document] == fold ? split.heldOut : split.kept).push_back(document);
    return split;
}

Holdout holdOut(const Dataset& dataset, HeldOutRows rows, std::uint64_t seed, const Work& work, double share,
                NearCopies copies)
{
    if (dataset.modelLabelCount() > 0)
        return holdOut(dataset.labelledByPeople(), rows, seed, work, share, copies);
    requireClassesToSplit(dataset);
    if (rows == HeldOutRows::Random) {
        if (std::optional<Holdout> holdout = tryToHoldOut(dataset, seed, share, work, copies))
            return std::move(*holdout);
        if (std::ranges::max(dataset.classSizes()) == 1)
            throw dataset.error(
                Tr::tr("no document can be held out for scoring, because each class has only one. Label more."));
        throw dataset.error(Tr::tr("no document can be held out for scoring, because the texts of each class "
                                   "differ only in case, digits or punctuation. Add more documents."));
    }
    std::vector<int> order(dataset.size());
    std::iota(order.begin(), order.end(), 0);
    const auto scored = static_cast<std::size_t>(std::ceil(share * dataset.size()));
    const std::span<const int> all = order;
    const bool last = rows == HeldOutRows::Last;
    Dataset fitting = dataset.select(last ? all.first(all.size() - scored) : all.subspan(scored));
    if (fitting.classes.size() < 2)
        throw dataset.error(Tr::tr("the other rows all have one class, so the file is sorted by label and not by time. "
                                   "Hold out random rows."));
    Holdout holdout = holdOut(std::move(fitting), dataset.select(last ? all.last(scored) : all.first(scored)), work);
    holdout.kind = Holdout::Kind::Part;
    return holdout;
}

Holdout holdOut(const Dataset& dataset, std::uint64_t seed, const Work& work, double share)
{
    return holdOut(dataset, HeldOutRows::Random, seed, work, share);
}

std::optional<Holdout> tryToHoldOut(const Dataset& dataset, std::uint64_t seed, double share, const Work& work,
                                    NearCopies copies)
{
    const Split split = stratifiedSplit(dataset, share, Random(seed), work, copies);
    if (split.heldOut.empty() || dataset.classes.size() < 2)
        return std::nullopt;
    return joinClasses(dataset.select(split.kept), dataset.select(split.heldOut));
}

Holdout holdOut(Dataset fitting, Dataset test, const Work& work)
{
    if (fitting.modelLabelCount() + test.modelLabelCount() > 0)
        return holdOut(fitting.labelledByPeople(), test.labelledByPeople(), work);
    fitting.requireClasses();
    Holdout holdout = joinClasses(std::move(fitting), std::move(test));
    holdout.kind = Holdout::Kind::SeparateTest;

    std::vector<std::uint64_t> known = fingerprints(holdout.fitting.texts, work.quiet());
    std::ranges::sort(known);
    const auto repeats =
        std::ranges::count_if(fingerprints(holdout.scoring.texts, work.quiet()),
                              [&](std::uint64_t hash) { return std::ranges::binary_search(known, hash); });
    if (repeats > 0) {
        holdout.warnings.append(
            Tr::tr("Test documents that repeat a training document, and so flatter the score: %L1.").arg(repeats));
    }
    const QStringList& learned = holdout.fitting.labelNames();
    const LabelSets sets = LabelSets::of(holdout.classes, holdout.fitting.isMultiLabel, learned);
    if (const qsizetype unseen = sets.labels.size() - learned.size(); unseen > 0)
        holdout.warnings.append(Tr::tr("Test classes that training never sees, and so score 0: %L1.").arg(unseen));
    return holdout;
}

} // namespace rulewright
