#pragma once

#include "core/ehhr/memory.h"
#include "core/rules/rule_set.h"
#include "core/study/study.h"
#include "core/table/results_table.h"
#include "core/teach/instance_source.h"
#include "core/workspace/stored_datasets.h"
#include "core/workspace/stored_evolutions.h"
#include "core/workspace/stored_models.h"

#include <QObject>

namespace rulewright {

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

using TablePointer = std::shared_ptr<const NamedTable>;

/// All that a workspace file holds, but for its models' weights. Reading it is work for a job.
struct WorkspaceContents {
    std::shared_ptr<Store> store;
    std::vector<DatasetPointer> datasets;
    std::vector<ModelEntry> models;
    std::vector<EvolutionEntry> evolutions;
    std::vector<NamedRules> ruleSets;
    TablePointer table; ///< Null for a built-in one.
    QJsonObject choices;
    std::optional<Memory> memory; ///< Nothing for the shipped one.

    [[nodiscard]] static WorkspaceContents of(std::shared_ptr<Store> store, const Work& work = {});
};

/// Makes the table the one that the workspace opens with. Writing it is work for a job.
[[nodiscard]] TablePointer storeTable(Store& store, TablePointer table);

/// The workspace's record of every cell of a study that was ever finished.
[[nodiscard]] StudyLedger ledgerIn(const std::shared_ptr<Store>& store, const QString& study = u"benchmark"_s);
[[nodiscard]] StudyCorpus studyCorpus(const DatasetPointer& dataset, const QString& name);

/// What the user has open. Pages observe it, and never each other.
///
/// Large things are stored by the jobs that make them, before they are added here. Small changes are stored here, in
/// the background. If that fails they still hold until the window closes, and saveFailed() says so.
class Workspace final : public QObject {
    Q_OBJECT
public:
    /// Starts on a temporary file, with the shipped rules and results table.
    Workspace();
    ~Workspace() override;
    Q_DISABLE_COPY_MOVE(Workspace)

    void open(WorkspaceContents contents);
    [[nodiscard]] const std::shared_ptr<Store>& store() const { return m_contents.store; }

    [[nodiscard]] const std::vector<DatasetPointer>& datasets() const { return m_contents.datasets; }
    /// Unique among the open datasets.
    [[nodiscard]] QString nameOf(const DatasetPointer& dataset) const;
    /// Null only if there are no datasets.
    [[nodiscard]] DatasetPointer current() const { return m_current; }
    void setCurrent(const DatasetPointer& dataset);
    void add(const DatasetPointer& dataset);
    void rename(const DatasetPointer& dataset, const QString& name);
    /// `edited` must have been stored in the place of `dataset`. If labels were given meanwhile, it is dropped.
    void replace(const DatasetPointer& dataset, const DatasetPointer& edited);
    void remove(const DatasetPointer& dataset);
    /// The name of the dataset that was last removed or replaced, if that can be undone.
    [[nodiscard]] std::optional<QString> undoable() const;
    void undo();

    [[nodiscard]] const LabelBook& labelsOf(const DatasetPointer& dataset);
    /// Saves the change, and returns the one that undoes it. datasets() show it after settleLabels().
    LabelChange changeLabels(const DatasetPointer& dataset, const LabelChange& change);
    /// Remakes the datasets whose labels have changed, which takes too long to do for each label.
    void settleLabels();

    [[nodiscard]] const std::vector<ModelEntry>& models() const { return m_contents.models; }
    void addModel(const ModelEntry& model);
    void removeModel(qint64 id);

    [[nodiscard]] const std::vector<EvolutionEntry>& evolutions() const { return m_contents.evolutions; }
    void addEvolution(EvolutionEntry evolution);

    /// The first stands for the second too, if the effort is quick.
    enum BuiltInRules { ShippedRules, QuickRules, ThesisRules };
    /// The built-in ones, then the user's.
    [[nodiscard]] const std::vector<NamedRules>& ruleSets() const { return m_contents.ruleSets; }
    /// The set that recommendations use.
    [[nodiscard]] int activeRules() const;
    void setActiveRules(int index);
    /// The active ones, or those that they stand for.
    [[nodiscard]] const NamedRules& rulesInForce() const;
    /// They become the active ones, under a name that no other set has. Only the set named `replaced` gives way.
    /// Returns their name, or `replaced` again if an equal set was there already.
    QString useRules(const NamedRules& rules, const QString& replaced = {});

    [[nodiscard]] const TablePointer& shippedTable() const { return m_shippedTable; }
    [[nodiscard]] const TablePointer& recipeTable() const { return m_recipeTable; }
    [[nodiscard]] const TablePointer& thesisTable() const { return m_thesisTable; }
    [[nodiscard]] const TablePointer& teachingTable() const { return m_teachingTable; }
    /// By one of builtInTableIds().
    [[nodiscard]] const TablePointer& builtInTable(const QString& id) const;
    /// The last table that the user opened or made, if any. A lesson does not displace it.
    [[nodiscard]] const TablePointer& ownTable() const { return m_contents.table; }
    /// The table that rules are evolved and scored on.
    [[nodiscard]] const TablePointer& table() const;
    void setTable(const TablePointer& table);

    /// What rules solve step by step. Null until the source has been loaded, which is work for a job.
    [[nodiscard]] const InstancesPointer& instances() const { return m_instances; }
    [[nodiscard]] InstanceSource instanceSource() const;
    void setInstances(const InstancesPointer& instances, const InstanceSource& source);

    /// What EHHR advises from.
    [[nodiscard]] const Memory& memory() const { return m_contents.memory ? *m_contents.memory : m_shippedMemory; }
    /// The datasets that the old one advised on stay remembered.
    void setMemory(const Memory& memory);
    void resetMemory();
    void remember(const DatasetPointer& dataset, const FeatureValues& values);

    [[nodiscard]] Settings settings() const;
    void setSettings(const Settings& settings);

    /// With the settings and the active rules.
    [[nodiscard]] TrainingOptions trainingOptions() const;
    /// Keeps the effort, the objective, the time budget and the rows to hold out.
    void setTrainingOptions(const TrainingOptions& options);

    /// Small things that pages want back after a restart.
    [[nodiscard]] QJsonValue choice(const QString& key) const { return m_contents.choices[key]; }
    void setChoice(const QString& key, const QJsonValue& value);

    /// The files that what is open came from, which no output may replace.
    [[nodiscard]] QStringList inputPaths() const;

signals:
    /// Comes before the signals of all that this changes.
    void opened();
    void datasetsChanged();
    void currentChanged();
    void labelsChanged();
    void modelsChanged();
    void evolutionsChanged();
    void rulesChanged();
    void tableChanged();
    void instancesChanged();
    void memoryChanged();
    /// Also when an encoder comes or goes.
    void settingsChanged();
    void saveFailed(const QString& message);

private:
    struct Removal {
        DatasetPointer dataset;
        DatasetPointer replacement;
    };

    /// `change` runs in another thread, so it must capture values.
    void save(const std::function<void(Store&)>& change);
    void keepMemory(std::optional<Memory> memory);
    void name(const DatasetPointer& dataset, const QString& wanted);
    /// Either may be null.
    void exchange(const DatasetPointer& removed, const DatasetPointer& added);

    const std::vector<NamedRules> m_builtInRules;
    const TablePointer m_shippedTable;
    const TablePointer m_recipeTable;
    const TablePointer m_thesisTable;
    const TablePointer m_teachingTable;
    const Memory m_shippedMemory;
    WorkspaceContents m_contents;
    QHash<qint64, QString> m_names;
    std::map<qint64, LabelBook> m_books;
    QSet<qint64> m_unsettled;
    DatasetPointer m_current;
    InstancesPointer m_instances;
    std::vector<Removal> m_removals;
};

} // namespace rulewright
