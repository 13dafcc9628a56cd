#include "core/workspace/stored_evolutions.h"

#include "core/base/files.h"
#include "core/teach/homework.h"

namespace rulewright {
namespace {

constexpr auto evolutionKind = "evolution"_L1;
constexpr auto subjectKind = "evolved-on"_L1;

} // namespace

std::vector<EvolutionEntry> loadEvolutions(const Store& store)
{
    std::vector<EvolutionEntry> entries;
    for (const auto& [id, kind, name, created, details] : store.items(evolutionKind)) {
        entries.push_back({name, created, details[u"settings"].toString().toUtf8(),
                           parseRules(QString::fromUtf8(store.content(id)), {}, store.path()),
                           details[u"train"].toDouble(unknown), details[u"generation"].toInt(),
                           details[u"start"].toString(), details[u"subject"].toString()});
    }
    return entries;
}

EvolutionEntry storeEvolution(Store& store, EvolutionEntry entry, const EvolutionTask& task)
{
    const QByteArray subject = encodeHomework({entry.table, {task.table, {}, {}, task.instances}}, true);
    entry.subject = checksumOf(subject);
    if (std::ranges::count(store.items(subjectKind), entry.subject, &StoredItem::name) == 0)
        store.add({.kind = subjectKind, .name = entry.subject}, subject);
    const QJsonObject details{{u"settings"_s, QString::fromUtf8(entry.settings)},
                              {u"train"_s, entry.trainScore},
                              {u"generation"_s, entry.generation},
                              {u"start"_s, entry.start},
                              {u"subject"_s, entry.subject}};
    entry.created =
        store.add({.kind = evolutionKind, .name = entry.table, .details = details}, toText(entry.rules).toUtf8())
            .created;
    return entry;
}

EvolutionTask taskOf(const EvolutionEntry& entry, const Store& store, const Work& work)
{
    EvolutionTask task = decodeHomework(store.contents(subjectKind, entry.subject).value(0), store.path(), work).task;
    task.settings = parseEvolutionSettings(entry.settings, store.path());
    if (!entry.start.isEmpty())
        task.start = parseRules(entry.start, {}, store.path());
    return task;
}

} // namespace rulewright
