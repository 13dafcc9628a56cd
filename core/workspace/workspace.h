#pragma once

#include "core/advise/overview.h"
#include "core/base/settings.h"
#include "core/rules/rule_set.h"
#include "core/table/results_table.h"

#include <QObject>

namespace rulewright {

/// A dataset never changes. An edit makes a new one, so jobs can go on with the old.
struct OpenDataset {
    Dataset data;
    Overview overview;

    /// Throws an Error unless the dataset has classes to tell apart.
    [[nodiscard]] static std::shared_ptr<const OpenDataset> of(Dataset data, const Work& work);
};

using DatasetPointer = std::shared_ptr<const OpenDataset>;

struct NamedRules {
    QString name;
    RuleSet rules;
};

struct NamedTable {
    QString name;
    ResultsTable table;
    QString path;

    [[nodiscard]] std::shared_ptr<const NamedTable> editedTo(ResultsTable edited) const;
};

/// What the user has open. Pages observe it, and never each other.
class Workspace final : public QObject {
    Q_OBJECT
public:
    /// Starts with the shipped rules and results table.
    Workspace();

    [[nodiscard]] const std::vector<DatasetPointer>& datasets() const { return m_datasets; }
    /// Unique among the open datasets.
    [[nodiscard]] QString nameOf(const DatasetPointer& dataset) const;
    /// Null only if there are no datasets.
    [[nodiscard]] DatasetPointer current() const { return m_current; }
    void setCurrent(const DatasetPointer& dataset);
    void add(const DatasetPointer& dataset);
    void rename(const DatasetPointer& dataset, const QString& name);
    void replace(const DatasetPointer& dataset, const DatasetPointer& edited);
    void remove(const DatasetPointer& dataset);

    [[nodiscard]] const std::vector<NamedRules>& ruleSets() const { return m_ruleSets; }
    /// The set that recommendations use.
    [[nodiscard]] int activeRules() const { return m_activeRules; }
    void setActiveRules(int index);
    /// Takes the place of a set of the same name, and becomes the active one.
    void useRules(NamedRules rules);

    [[nodiscard]] const std::shared_ptr<const NamedTable>& shippedTable() const { return m_shippedTable; }
    [[nodiscard]] const std::shared_ptr<const NamedTable>& teachingTable() const { return m_teachingTable; }
    /// The table that rules are evolved and scored on.
    [[nodiscard]] const std::shared_ptr<const NamedTable>& table() const { return m_table; }
    void setTable(const std::shared_ptr<const NamedTable>& table);

    [[nodiscard]] const Settings& settings() const { return m_settings; }
    void setSettings(const Settings& settings);

    /// The files that what is open came from, which no output may replace.
    [[nodiscard]] QStringList inputPaths() const;

signals:
    void datasetsChanged();
    void currentChanged();
    void rulesChanged();
    void tableChanged();
    void settingsChanged();

private:
    [[nodiscard]] qsizetype indexOf(const DatasetPointer& dataset) const;
    [[nodiscard]] QString unusedName(const QString& name) const;

    std::vector<DatasetPointer> m_datasets;
    QStringList m_names;
    DatasetPointer m_current;
    std::vector<NamedRules> m_ruleSets;
    int m_activeRules = 0;
    std::shared_ptr<const NamedTable> m_shippedTable;
    std::shared_ptr<const NamedTable> m_teachingTable;
    std::shared_ptr<const NamedTable> m_table;
    Settings m_settings;
};

} // namespace rulewright
