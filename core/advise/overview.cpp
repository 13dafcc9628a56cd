#include "core/advise/overview.h"

#include "core/advise/giveaways.h"
#include "core/base/parallel.h"
#include "core/base/spelling.h"
#include "core/dataset/duplicates.h"
#include "core/dataset/label_sources.h"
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
        overview.notes.push_back(
            {Note::Topic::Copies,
             Tr::tr("Documents that repeat another, but for case, digits or punctuation: %L1. Copies "
                    "stay on one side of every split.")
                 .arg(overview.duplicates)});
    }
    if (conflicts > 0)
        overview.notes.push_back(
            {Note::Topic::Copies, Tr::tr("Repeated texts whose labels disagree: %L1.").arg(conflicts)});
}

void noteRareClasses(const Dataset& dataset, Overview& overview)
{
    constexpr int fewestToScore = 5;
    constexpr int mostShown = 5;
    const QMap<QString, int> sizes = dataset.labelCounts();
    QStringList rare;
    for (auto label = sizes.cbegin(); label != sizes.cend(); ++label) {
        if (*label < fewestToScore)
            rare.append(Tr::tr("“%1”").arg(excerpt(label.key())));
    }
    if (!rare.isEmpty()) {
        const QString shown = rare.mid(0, mostShown).join(u", "_s) + (rare.size() > mostShown ? u", …"_s : QString());
        overview.notes.push_back({Note::Topic::Labels,
                                  Tr::tr("Classes with fewer than %1 documents, too few to score well: %2 (%3).")
                                      .arg(QString::number(fewestToScore), QString::number(rare.size()), shown)});
    }
}

} // namespace

QString topicName(Note::Topic topic)
{
    return std::array{Tr::tr("Labels"), Tr::tr("Copies"), Tr::tr("Texts"), Tr::tr("Reading")}[static_cast<int>(topic)];
}

QStringList Overview::sentences() const
{
    QStringList texts;
    std::ranges::transform(notes, std::back_inserter(texts), &Note::text);
    return texts;
}

Overview notesOn(const Dataset& dataset, const Work& work)
{
    Overview overview;
    for (const QString& warning : dataset.warnings())
        overview.notes.push_back({Note::Topic::Reading, warning});
    if (const int guesses = dataset.modelLabelCount(); guesses > 0)
        overview.notes.push_back({Note::Topic::Labels, modelLabelsNote(guesses)});
    for (const QString& giveaway : giveawayColumnNotes(dataset))
        overview.notes.push_back({Note::Topic::Labels, giveaway});
    if (const QString giveaway = giveawayNote(dataset); !giveaway.isEmpty())
        overview.notes.push_back({Note::Topic::Labels, giveaway});
    noteDuplicates(dataset, overview, work.step(0.0, 0.7, Tr::tr("Finding duplicates")));
    if (const QString note = dataset.idLabelsNote(); !note.isEmpty())
        overview.notes.push_back({Note::Topic::Labels, dataset.error(note).message()});
    else
        noteRareClasses(dataset, overview);

    std::atomic<int> wordless = 0;
    parallelRanges(dataset.size(), work.step(0.7, 1.0), [&](int begin, int end) {
        for (int document = begin; document < end; ++document) {
            if (!hasUsableWord(dataset.texts[document]))
                ++wordless;
        }
    });
    if (wordless > 0 && wordless == dataset.size())
        overview.notes.push_back({Note::Topic::Texts, dataset.error(noUsableWordsMessage()).message()});
    else if (wordless > 0)
        overview.notes.push_back(
            {Note::Topic::Texts, Tr::tr("Documents with no usable words: %L1.").arg(wordless.load())});
    std::ranges::stable_sort(overview.notes, {}, &Note::topic);
    return overview;
}

Overview overviewOf(const Dataset& dataset, const Work& work)
{
    Overview overview = notesOn(dataset, work.step(0.0, 0.3));
    std::vector<double> lengths;
    for (const Texts* texts : {&dataset.texts, &dataset.unlabelled->texts}) {
        const Work counting = work.step(0.3, 1.0, Tr::tr("Counting words"));
        std::ranges::copy(countWords(*texts, lengths.empty() ? counting : work.quiet()).counts.rowSums(),
                          std::back_inserter(lengths));
    }
    constexpr int bins = 40;
    const Summary summary = summarise(lengths);
    const double longest =
        summary.upperQuartile + std::max(6 * (summary.upperQuartile - summary.lowerQuartile), 1.0 * bins);
    overview.longDocuments = static_cast<int>(std::erase_if(lengths, [=](double length) { return length > longest; }));
    overview.lengths = histogramOf(lengths, bins);
    return overview;
}

} // namespace rulewright
