#include "core/workspace/workspace.h"

#include "core/rules/rule_text.h"
#include "core/table/sorting_table.h"
#include "core/table/table_file.h"

#include <algorithm>

namespace rulewright {

DatasetPointer OpenDataset::of(Dataset data, const Work& work)
{
    data.requireClasses();
    Overview overview = overviewOf(data, work);
    return std::make_shared<OpenDataset>(OpenDataset{std::move(data), std::move(overview)});
}

std::shared_ptr<const NamedTable> NamedTable::editedTo(ResultsTable edited) const
{
    const QString mark = Workspace::tr(", edited");
    return std::make_shared<NamedTable>(NamedTable{name.endsWith(mark) ? name : name + mark, std::move(edited), path});
}

Workspace::Workspace()
    : m_ruleSets{{tr("The thesis's rules"), readRules(thesisRulesPath())}}
    , m_shippedTable(
          std::make_shared<NamedTable>(NamedTable{tr("Shipped text corpora"), readTable(shippedTablePath())}))
    , m_teachingTable(std::make_shared<NamedTable>(NamedTable{tr("Sorting algorithms"), sortingTable()}))
    , m_table(m_shippedTable)
{
}

QString Workspace::nameOf(const DatasetPointer& dataset) const
{
    return m_names.value(indexOf(dataset), dataset->data.name);
}

void Workspace::setCurrent(const DatasetPointer& dataset)
{
    if (std::exchange(m_current, dataset) != dataset)
        emit currentChanged();
}

void Workspace::add(const DatasetPointer& dataset)
{
    m_names.append(unusedName(dataset->data.name));
    m_datasets.push_back(dataset);
    emit datasetsChanged();
    if (!m_current)
        setCurrent(dataset);
}

void Workspace::rename(const DatasetPointer& dataset, const QString& name)
{
    const qsizetype index = indexOf(dataset);
    if (index == m_names.size() || name.trimmed().isEmpty())
        return;
    m_names[index].clear();
    m_names[index] = unusedName(name.trimmed());
    emit datasetsChanged();
}

void Workspace::replace(const DatasetPointer& dataset, const DatasetPointer& edited)
{
    const qsizetype index = indexOf(dataset);
    if (index == m_names.size())
        return;
    const DatasetPointer old = std::exchange(m_datasets[index], edited);
    if (m_current == old)
        setCurrent(edited);
    emit datasetsChanged();
}

void Workspace::remove(const DatasetPointer& dataset)
{
    const qsizetype index = indexOf(dataset);
    if (index == m_names.size())
        return;
    const bool wasCurrent = m_current == dataset;
    m_names.removeAt(index);
    m_datasets.erase(m_datasets.begin() + index);
    if (wasCurrent)
        setCurrent(m_datasets.empty() ? nullptr : m_datasets[std::min(index, m_names.size() - 1)]);
    emit datasetsChanged();
}

void Workspace::setActiveRules(int index)
{
    if (std::exchange(m_activeRules, index) != index)
        emit rulesChanged();
}

void Workspace::useRules(NamedRules rules)
{
    m_activeRules = static_cast<int>(std::ranges::find(m_ruleSets, rules.name, &NamedRules::name) - m_ruleSets.begin());
    m_ruleSets.resize(std::max<std::size_t>(m_ruleSets.size(), m_activeRules + 1));
    m_ruleSets[m_activeRules] = std::move(rules);
    emit rulesChanged();
}

void Workspace::setTable(const std::shared_ptr<const NamedTable>& table)
{
    if (std::exchange(m_table, table) != table)
        emit tableChanged();
}

void Workspace::setSettings(const Settings& settings)
{
    m_settings = settings;
    emit settingsChanged();
}

QStringList Workspace::inputPaths() const
{
    QStringList paths{m_table->path};
    for (const DatasetPointer& dataset : m_datasets)
        paths.append(dataset->data.origin->path);
    return paths;
}

qsizetype Workspace::indexOf(const DatasetPointer& dataset) const
{
    return std::ranges::find(m_datasets, dataset) - m_datasets.begin();
}

QString Workspace::unusedName(const QString& name) const
{
    QString candidate = name;
    for (int copy = 2; m_names.contains(candidate); ++copy)
        candidate = u"%1 (%2)"_s.arg(name, QString::number(copy));
    return candidate;
}

} // namespace rulewright
