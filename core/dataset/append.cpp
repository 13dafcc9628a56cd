#include "core/dataset/append.h"

#include "core/base/plain_form.h"
#include "core/base/vocabulary.h"
#include "core/dataset/split.h"
#include "core/formats/csv_writer.h"

#include <QSet>

#include <algorithm>

namespace rulewright {
namespace {

/// A model's label never replaces a person's. Returns whether the label changed.
bool takeLabel(Dataset& dataset, int document, int label, LabelSource source)
{
    if (source != LabelSource::Person && dataset.sources[document] == LabelSource::Person)
        return false;
    dataset.sources[document] = source;
    return std::exchange(dataset.labels[document], label) != label;
}

/// A dataset that was made in memory has neither ids nor rows in its table, and gets both.
std::vector<int> listIds(const Dataset& dataset, DocumentTable& table)
{
    std::vector<int> ids(dataset.size());
    for (int document = 0; document < dataset.size(); ++document)
        ids[document] = dataset.idOf(document);
    for (const std::vector<int>* some : {&std::as_const(ids), &dataset.unlabelled->ids}) {
        for (const int last = some->empty() ? -1 : std::ranges::max(*some); table.size() <= last;)
            table.add(DocumentTable(), table.size());
    }
    return ids;
}

/// The last of each key's ids is the first in the dataset.
std::vector<std::vector<int>> unlabelledIdsByText(const Dataset& dataset, const Vocabulary& keys)
{
    std::vector<std::vector<int>> ids(keys.size());
    for (int document = dataset.unlabelled->texts.size(); document-- > 0;) {
        if (const int key = keys.find(sameTextKey(dataset.unlabelled->texts[document])); key != Vocabulary::absent)
            ids[key].push_back(dataset.unlabelled->ids[document]);
    }
    return ids;
}

/// The dataset's own that got no label, and the newer file's whose texts are new.
UnlabelledDocuments stillUnlabelled(const Dataset& dataset, const Dataset& newer, const Vocabulary& labelled,
                                    const std::vector<int>& labelledIds, DocumentTable& table)
{
    const QSet<int> gotLabels(labelledIds.begin(), labelledIds.end());
    UnlabelledDocuments kept;
    Vocabulary earlier;
    for (const Dataset* source : {&dataset, &newer}) {
        const auto& [texts, ids] = *source->unlabelled;
        for (int document = 0; document < texts.size(); ++document) {
            const std::string key = sameTextKey(texts[document]);
            if (source == &dataset
                    ? gotLabels.contains(ids[document])
                    : labelled.find(key) != Vocabulary::absent || earlier.find(key) != Vocabulary::absent)
                continue;
            if (source == &dataset)
                earlier.add(key);
            kept.texts.append(texts[document]);
            kept.ids.push_back(source == &dataset ? ids[document] : table.add(newer.origin->table, ids[document]));
        }
    }
    return kept;
}

} // namespace

std::string sameTextKey(std::string_view text)
{
    return QByteArray::fromStdString(plainForm(unguarded(text))).simplified().toStdString();
}

QString Appended::summary() const
{
    return Tr::tr("New documents: %L1. Labels corrected: %L2. Already there: %L3.")
        .arg(added)
        .arg(corrected)
        .arg(known);
}

Appended append(const Dataset& dataset, const Dataset& newer, const Work& work)
{
    Vocabulary keys;
    std::vector<std::vector<int>> oldCopies;
    std::vector<std::vector<int>> newCopies;
    for (const auto& [source, copies] : {std::pair{&dataset, &oldCopies}, {&newer, &newCopies}}) {
        for (int document = 0; document < source->size(); ++document) {
            work.checkpoint();
            const int key = keys.add(sameTextKey(source->texts[document]));
            copies->resize(keys.size());
            (*copies)[key].push_back(document);
        }
    }
    oldCopies.resize(keys.size());

    const bool isMultiLabel = dataset.isMultiLabel || newer.isMultiLabel;
    const SharedLabels shared = shareLabels(dataset.classes, isMultiLabel, newer);
    Appended result{dataset};
    Dataset& joined = result.dataset;
    joined.classes = shared.classes;
    joined.isMultiLabel = isMultiLabel;
    joined.allLabels = LabelSets::of(joined.classes, isMultiLabel).labels;
    const auto origin = std::make_shared<Origin>(*dataset.origin);
    joined.origin = origin;
    joined.ids = listIds(dataset, origin->table);
    // A document that gets its first label keeps its id.
    std::vector<std::vector<int>> waiting = unlabelledIdsByText(dataset, keys);
    const auto idFor = [&](int key, int document) {
        if (waiting[key].empty())
            return origin->table.add(newer.origin->table, newer.idOf(document));
        const int id = waiting[key].back();
        waiting[key].pop_back();
        return id;
    };
    joined.sources.resize(joined.size(), LabelSource::Person);
    for (int key = 0; key < std::ssize(newCopies); ++key) {
        const std::vector<int>& olds = oldCopies[key];
        const std::vector<int>& news = newCopies[key];
        for (std::size_t copy = 0; copy < std::max(olds.size(), news.size()) && !news.empty(); ++copy) {
            // A text that stands several times meets its copies in order. Those left over follow the last.
            const int document = news[std::min(copy, news.size() - 1)];
            if (copy < olds.size()) {
                const bool differs = takeLabel(joined, olds[copy], shared.truth[document], newer.sourceOf(document));
                result.corrected += differs ? 1 : 0;
                result.known += !differs && copy < news.size() ? 1 : 0;
            } else {
                joined.texts.append(newer.texts[document]);
                joined.labels.push_back(shared.truth[document]);
                joined.ids.push_back(idFor(key, document));
                joined.sources.push_back(newer.sourceOf(document));
                ++result.added;
            }
        }
    }
    joined.unlabelled =
        std::make_shared<UnlabelledDocuments>(stillUnlabelled(dataset, newer, keys, joined.ids, origin->table));
    joined =
        joined.relabelled(joined.labelNames()); // It sorts the classes, and drops any that lost all their documents.
    return result;
}

} // namespace rulewright
