#include "core/advise/overview.h"

#include "core/base/parallel.h"
#include "core/base/spelling.h"
#include "core/dataset/duplicates.h"
#include "core/text/corpus.h"
#include "core/text/words.h"

#include <algorithm>

namespace rulewright {
namespace {

void noteDuplicates(const Dataset& dataset, Overview& overview, const Work& work)
{
    const DuplicateGroups groups(dataset.texts, work);
    overview.duplicates = dataset.size() - groups.size();
    int conflicts = 0;
    for (int group = 0; group < groups.size(); ++group) {
        const int label = dataset.labels[groups[group].front()];
        conflicts +=
            std::ranges::any_of(groups[group], [&](int other) { return dataset.labels[other] != label; }) ? 1 : 0;
    }
    if (overview.duplicates > 0) {
        overview.notes.append(Tr::tr("Documents that repeat another, but for case, digits or punctuation: %L1. Copies "
                                     "stay on one side of every split.")
                                  .arg(overview.duplicates));
    }
    if (conflicts > 0)
        overview.notes.append(Tr::tr("Repeated texts whose labels disagree: %L1.").arg(conflicts));
}

void noteRareClasses(const Dataset& dataset, Overview& overview)
{
    constexpr int fewestToScore = 5;
    constexpr int mostShown = 5;
    const std::vector<int> sizes = dataset.classSizes();
    QStringList rare;
    for (int label = 0; label < dataset.classes.size(); ++label) {
        if (sizes[label] < fewestToScore)
            rare.append(Tr::tr("“%1”").arg(excerpt(dataset.classes[label])));
    }
    if (!rare.isEmpty()) {
        const QString shown = rare.mid(0, mostShown).join(u", "_s) + (rare.size() > mostShown ? u", …"_s : QString());
        overview.notes.append(Tr::tr("Classes with fewer than %1 documents, too few to score well: %2 (%3).")
                                  .arg(QString::number(fewestToScore), QString::number(rare.size()), shown));
    }
}

} // namespace

Overview notesOn(const Dataset& dataset, const Work& work)
{
    Overview overview{.notes = dataset.origin->warnings};
    noteDuplicates(dataset, overview, work.step(0.0, 0.7, Tr::tr("Finding duplicates")));
    if (const QString note = dataset.idLabelsNote(); !note.isEmpty())
        overview.notes.append(dataset.error(note).message());
    else
        noteRareClasses(dataset, overview);

    std::atomic<int> wordless = 0;
    parallelRanges(dataset.size(), work.step(0.7, 1.0), [&](int begin, int end) {
        for (int document = begin; document < end; ++document) {
            if (!hasUsableWord(dataset.texts[document]))
                ++wordless;
        }
    });
    if (wordless == dataset.size())
        overview.notes.append(dataset.error(noUsableWordsMessage()).message());
    else if (wordless > 0)
        overview.notes.append(Tr::tr("Documents with no usable words: %L1.").arg(wordless.load()));
    return overview;
}

Overview overviewOf(const Dataset& dataset, const Work& work)
{
    Overview overview = notesOn(dataset, work.step(0.0, 0.3));
    std::vector<double> lengths =
        countWords(dataset.texts, work.step(0.3, 1.0, Tr::tr("Counting words"))).counts.rowSums();
    constexpr int bins = 40;
    const Summary summary = summarise(lengths);
    const double longest =
        summary.upperQuartile + std::max(6 * (summary.upperQuartile - summary.lowerQuartile), 1.0 * bins);
    overview.longDocuments = static_cast<int>(std::erase_if(lengths, [=](double length) { return length > longest; }));
    overview.lengths = histogramOf(lengths, bins);
    return overview;
}

} // namespace rulewright
