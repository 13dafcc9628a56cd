// The workspace's datasets: their names, their labels, and undoing a removal.

#include "core/workspace/workspace.h"

#include "core/base/spelling.h"
#include "core/workspace/stored_labels.h"

#include <algorithm>

namespace rulewright {

QString Workspace::nameOf(const DatasetPointer& dataset) const
{
    return m_names.value(dataset->id, dataset->data.name);
}

void Workspace::setCurrent(const DatasetPointer& dataset)
{
    if (std::exchange(m_current, dataset) == dataset)
        return;
    setChoice(u"dataset"_s, dataset ? dataset->id : 0);
    emit currentChanged();
}

void Workspace::add(const DatasetPointer& dataset)
{
    exchange(nullptr, dataset);
}

void Workspace::rename(const DatasetPointer& dataset, const QString& name)
{
    if (name.trimmed().isEmpty())
        return;
    this->name(dataset, name.trimmed());
    save([id = dataset->id, given = nameOf(dataset)](Store& file) { file.rename(id, given); });
    emit datasetsChanged();
}

void Workspace::replace(const DatasetPointer& dataset, const DatasetPointer& edited)
{
    const auto newest = std::ranges::find(datasets(), dataset->id, &OpenDataset::id);
    if (newest != datasets().end() && (*newest != dataset || m_unsettled.contains(dataset->id)) && edited) {
        save([dropped = edited->id, kept = dataset->id](Store& file) { file.exchange(dropped, kept); });
        emit saveFailed(
            tr("“%1” was not changed, because labels were given meanwhile. Try again.").arg(nameOf(dataset)));
        return;
    }
    m_removals.push_back({dataset, edited});
    exchange(dataset, edited);
}

void Workspace::remove(const DatasetPointer& dataset)
{
    save([id = dataset->id](Store& file) { file.exchange(id, 0); });
    replace(dataset, nullptr);
}

std::optional<QString> Workspace::undoable() const
{
    return m_removals.empty() ? std::nullopt : std::optional(nameOf(m_removals.back().dataset));
}

void Workspace::undo()
{
    const Removal last = m_removals.back();
    m_removals.pop_back();
    save([removed = last.replacement ? last.replacement->id : 0, restored = last.dataset->id](Store& file) {
        file.exchange(removed, restored);
    });
    exchange(last.replacement, last.dataset);
    setCurrent(last.dataset);
}

const LabelBook& Workspace::labelsOf(const DatasetPointer& dataset)
{
    if (!m_books.contains(dataset->id))
        m_books.emplace(dataset->id, dataset->book ? *dataset->book : LabelBook({dataset, &dataset->data}));
    return m_books.at(dataset->id);
}

LabelChange Workspace::changeLabels(const DatasetPointer& dataset, const LabelChange& change)
{
    constexpr std::chrono::milliseconds unnoticed(25);
    std::ignore = labelsOf(dataset);
    LabelChange undoing = m_books.at(dataset->id).apply(change);
    save([id = dataset->id, change](Store& file) { storeChange(file, id, change); });
    // So that the label is on disk before the next document shows, unless the disk is slow.
    store()->awaitChanges(unnoticed);
    m_unsettled.insert(dataset->id);
    // To undo what made this dataset would now lose labels.
    if (std::ranges::any_of(
            m_removals, [&](const Removal& each) { return each.replacement && each.replacement->id == dataset->id; }))
        m_removals.clear();
    emit labelsChanged();
    return undoing;
}

void Workspace::settleLabels()
{
    for (const qint64 id : std::exchange(m_unsettled, {})) {
        if (const auto place = std::ranges::find(datasets(), id, &OpenDataset::id); place != datasets().end())
            exchange(DatasetPointer(*place), withLabels(**place, m_books.at(id)));
    }
}

void Workspace::name(const DatasetPointer& dataset, const QString& wanted)
{
    const auto isTaken = [&](const QString& candidate) {
        return std::ranges::any_of(datasets(), [&](const DatasetPointer& other) {
            return other->id != dataset->id && m_names.value(other->id) == candidate;
        });
    };
    m_names.insert(dataset->id, freeName(wanted, isTaken));
}

void Workspace::exchange(const DatasetPointer& removed, const DatasetPointer& added)
{
    std::vector<DatasetPointer>& all = m_contents.datasets;
    auto place = std::ranges::find(all, removed);
    if (place != all.end())
        place = all.erase(place);
    if (added) {
        place = all.insert(place, added);
        name(added, nameOf(added));
    }
    if (m_current == removed)
        setCurrent(all.empty() ? nullptr : *std::min(place, all.end() - 1));
    emit datasetsChanged();
}

} // namespace rulewright
