#include "core/workspace/workspace.h"

#include "core/base/spelling.h"
#include "core/ehhr/memory_file.h"
#include "core/rules/rule_text.h"
#include "core/table/sorting_table.h"
#include "core/table/table_csv.h"
#include "core/table/table_file.h"
#include "core/teach/built_in_tables.h"
#include "core/train/recommendation.h"

#include <QJsonDocument>

#include <algorithm>

namespace rulewright {
namespace {

constexpr auto rulesKind = "rules"_L1;
constexpr auto tableKind = "table"_L1;
constexpr auto memoryKey = "memory"_L1;
constexpr auto choicesKey = "choices"_L1;

RuleSet storedRules(const Store& store, qint64 id)
{
    return parseRules(QString::fromUtf8(store.content(id)), {}, store.path());
}

qint64 idOfLast(const std::vector<StoredItem>& items)
{
    return items.empty() ? 0 : items.back().id;
}

} // namespace

TablePointer NamedTable::editedTo(ResultsTable edited) const
{
    const QString mark = Workspace::tr(", edited");
    return std::make_shared<NamedTable>(NamedTable{name.endsWith(mark) ? name : name + mark, std::move(edited), path});
}

WorkspaceContents WorkspaceContents::of(std::shared_ptr<Store> store, const Work& work)
{
    WorkspaceContents contents{.datasets = loadDatasets(*store, work), .models = listModels(*store)};
    contents.evolutions = loadEvolutions(*store);
    for (const StoredItem& item : store->items(rulesKind))
        contents.ruleSets.push_back({item.name, storedRules(*store, item.id)});
    for (const StoredItem& item : store->items(tableKind)) {
        contents.table = std::make_shared<NamedTable>(NamedTable{
            item.name, tableFromCsv(store->content(item.id), store->path()), item.details[u"path"].toString()});
    }
    contents.choices = QJsonDocument::fromJson(store->value(choicesKey)).object();
    if (const QByteArray memory = store->value(memoryKey); !memory.isEmpty())
        contents.memory = decodeMemory(memory, store->path());
    contents.store = std::move(store);
    return contents;
}

TablePointer storeTable(Store& store, TablePointer table)
{
    store.add({.kind = tableKind, .name = table->name, .details = {{u"path"_s, table->path}}}, toCsv(table->table),
              idOfLast(store.items(tableKind)));
    return table;
}

StudyLedger ledgerIn(const std::shared_ptr<Store>& store, const QString& study)
{
    const auto read = [=] {
        const QByteArray bytes = store->value(study);
        return bytes.isEmpty() ? ResultsTable() : tableFromCsv(bytes, store->path());
    };
    return {store->path(), read, [=](const QByteArray& bytes) { store->setValue(study, bytes); }};
}

StudyCorpus studyCorpus(const DatasetPointer& dataset, const QString& name)
{
    return {.name = name, .load = [=](const Work&) { return std::shared_ptr<const Dataset>(dataset, &dataset->data); }};
}

Workspace::Workspace()
    : m_builtInRules{{tr("Shipped rules"), readRules(shippedRulesPath(Effort::Normal))},
                     {tr("Shipped rules for quick training"), readRules(shippedRulesPath(Effort::Quick))},
                     {tr("The thesis's rules"), readRules(thesisRulesPath())}}
    , m_shippedTable(
          std::make_shared<NamedTable>(NamedTable{tr("Shipped text corpora"), readTable(shippedTablePath())}))
    , m_recipeTable(
          std::make_shared<NamedTable>(NamedTable{tr("Recipes, at three sizes"), readTable(shippedRecipeTablePath())}))
    , m_thesisTable(std::make_shared<NamedTable>(
          NamedTable{tr("Text corpora, the thesis's pool"), thesisPartOf(m_shippedTable->table)}))
    , m_teachingTable(std::make_shared<NamedTable>(NamedTable{tr("Sorting algorithms"), sortingTable()}))
    , m_shippedMemory(readMemory(shippedMemoryPath(EhhrInput::Tfidf)))
{
    open({std::make_shared<Store>()});
}

Workspace::~Workspace()
{
    store()->awaitChanges();
}

void Workspace::open(WorkspaceContents contents)
{
    if (store())
        store()->awaitChanges();
    m_contents = std::move(contents);
    m_contents.ruleSets.insert(m_contents.ruleSets.begin(), m_builtInRules.begin(), m_builtInRules.end());
    m_removals.clear();
    m_names.clear();
    m_books.clear();
    m_unsettled.clear();
    m_instances.reset();
    m_current = datasets().empty() ? nullptr : datasets().front();
    for (const DatasetPointer& dataset : datasets()) {
        name(dataset, dataset->data.name);
        if (dataset->id == choice(u"dataset"_s).toInteger())
            m_current = dataset;
    }
    for (const auto signal :
         {&Workspace::opened, &Workspace::datasetsChanged, &Workspace::currentChanged, &Workspace::modelsChanged,
          &Workspace::evolutionsChanged, &Workspace::rulesChanged, &Workspace::tableChanged,
          &Workspace::instancesChanged, &Workspace::memoryChanged, &Workspace::settingsChanged})
        emit(this->*signal)();
}

void Workspace::addModel(const ModelEntry& model)
{
    m_contents.models.push_back(model);
    emit modelsChanged();
}

void Workspace::removeModel(qint64 id)
{
    save([=](Store& file) { file.exchange(id, 0); });
    std::erase_if(m_contents.models, [&](const ModelEntry& model) { return model.id == id; });
    emit modelsChanged();
}

void Workspace::addEvolution(EvolutionEntry evolution)
{
    m_contents.evolutions.push_back(std::move(evolution));
    emit evolutionsChanged();
}

int Workspace::activeRules() const
{
    // In format 1, the number of the quick rules meant those for an encoder, which the shipped ones now hold.
    if (choice(u"rules"_s).isDouble())
        return choice(u"rules"_s).toInt() >= ThesisRules ? ThesisRules : ShippedRules;
    const auto found = std::ranges::find(ruleSets(), choice(u"rules"_s).toString(), &NamedRules::name);
    return found == ruleSets().end() ? 0 : static_cast<int>(found - ruleSets().begin());
}

void Workspace::setActiveRules(int index)
{
    setChoice(u"rules"_s, index == ShippedRules || index == ThesisRules ? QJsonValue(index) : ruleSets()[index].name);
    emit rulesChanged();
}

const NamedRules& Workspace::rulesInForce() const
{
    const bool isQuick = activeRules() == ShippedRules && trainingOptions().effort == Effort::Quick;
    return ruleSets()[isQuick ? QuickRules : activeRules()];
}

TrainingOptions Workspace::trainingOptions() const
{
    const double budget = choice(u"timeBudget"_s).toDouble();
    const int rows = std::clamp(choice(u"heldOutRows"_s).toInt(), 0, 2);
    return {.settings = settings(),
            .effort = static_cast<Effort>(std::clamp(choice(u"effort"_s).toInt(1), 0, 2)),
            .objective = choice(u"objective"_s).toInt() == 1 ? Objective::Accuracy : Objective::MacroF1,
            .timeBudget = budget > 0.0 ? std::optional(budget) : std::nullopt,
            .heldOutRows = rows > 0 ? std::optional(static_cast<HeldOutRows>(rows)) : std::nullopt,
            .rules = activeRules() == ShippedRules ? std::nullopt : std::optional(ruleSets()[activeRules()].rules)};
}

void Workspace::setTrainingOptions(const TrainingOptions& options)
{
    setChoice(u"effort"_s, static_cast<int>(options.effort));
    setChoice(u"objective"_s, static_cast<int>(options.objective));
    setChoice(u"timeBudget"_s, options.timeBudget.value_or(0.0));
    setChoice(u"heldOutRows"_s, static_cast<int>(options.heldOutRows.value_or(HeldOutRows::Random)));
    emit rulesChanged();
}

QString Workspace::useRules(const NamedRules& rules, const QString& replaced)
{
    if (const auto same = std::ranges::find(ruleSets(), rules.rules, &NamedRules::rules); same != ruleSets().end()) {
        setActiveRules(static_cast<int>(same - ruleSets().begin()));
        return replaced;
    }
    std::erase_if(m_contents.ruleSets, [&](const NamedRules& other) { return other.name == replaced; });
    const bool hasBuiltInName = std::ranges::count(m_builtInRules, rules.name, &NamedRules::name) > 0;
    const auto isTaken = [this](const QString& name) {
        return std::ranges::count(ruleSets(), name, &NamedRules::name) > 0;
    };
    const NamedRules own{freeName(hasBuiltInName ? tr("%1, edited").arg(rules.name) : rules.name, isTaken),
                         rules.rules};
    save([=](Store& file) {
        std::vector<StoredItem> earlier = file.items(rulesKind);
        std::erase_if(earlier, [&](const StoredItem& item) { return item.name != replaced; });
        file.add({.kind = rulesKind, .name = own.name}, toText(own.rules).toUtf8(), idOfLast(earlier));
    });
    m_contents.ruleSets.push_back(own);
    setActiveRules(static_cast<int>(ruleSets().size()) - 1);
    return own.name;
}

const TablePointer& Workspace::table() const
{
    const QString chosen = choice(u"table"_s).toString();
    if (chosen == "own"_L1 && ownTable())
        return ownTable();
    if (chosen == "recipes"_L1)
        return m_recipeTable;
    return chosen == "teaching"_L1 ? m_teachingTable : chosen == "thesis"_L1 ? m_thesisTable : m_shippedTable;
}

const TablePointer& Workspace::builtInTable(const QString& id) const
{
    return *std::array{&m_teachingTable, &m_thesisTable, &m_shippedTable, &m_recipeTable}.at(
        builtInTableIds().indexOf(id));
}

void Workspace::setTable(const TablePointer& table)
{
    if (table == this->table())
        return;
    const QHash<const NamedTable*, QString> builtIn{{m_shippedTable.get(), u"shipped"_s},
                                                    {m_recipeTable.get(), u"recipes"_s},
                                                    {m_thesisTable.get(), u"thesis"_s},
                                                    {m_teachingTable.get(), u"teaching"_s}};
    if (!builtIn.contains(table.get()))
        m_contents.table = table;
    setChoice(u"table"_s, builtIn.value(table.get(), u"own"_s));
    emit tableChanged();
}

InstanceSource Workspace::instanceSource() const
{
    const QJsonValue chosen = choice(u"instances"_s);
    return chosen.isObject() ? InstanceSource::from(chosen.toObject()) : InstanceSource::usualFor(domains().front());
}

void Workspace::setInstances(const InstancesPointer& instances, const InstanceSource& source)
{
    m_instances = instances;
    setChoice(u"instances"_s, source.toObject());
    emit instancesChanged();
}

void Workspace::setMemory(const Memory& memory)
{
    keepMemory(memory.with(this->memory().datasets));
}

void Workspace::resetMemory()
{
    keepMemory(std::nullopt);
}

void Workspace::remember(const DatasetPointer& dataset, const FeatureValues& values)
{
    if (Memory grown = memory(); grown.remember(nameOf(dataset), values))
        keepMemory(std::move(grown));
}

void Workspace::keepMemory(std::optional<Memory> memory)
{
    save([=](Store& file) { file.setValue(memoryKey, memory ? encodeMemory(*memory) : QByteArray()); });
    m_contents.memory = std::move(memory);
    emit memoryChanged();
}

Settings Workspace::settings() const
{
    return {static_cast<std::uint64_t>(choice(u"seed"_s).toInteger()),
            choice(u"memoryBudget"_s).toInteger(defaultMemoryBudget()), choice(u"encoder"_s).toString()};
}

void Workspace::setSettings(const Settings& settings)
{
    setChoice(u"seed"_s, static_cast<qint64>(settings.seed));
    setChoice(u"memoryBudget"_s, qint64{settings.memoryBudget});
    setChoice(u"encoder"_s, settings.encoder);
    emit settingsChanged();
}

void Workspace::setChoice(const QString& key, const QJsonValue& value)
{
    if (choice(key) == value)
        return;
    m_contents.choices.insert(key, value);
    save([choices = m_contents.choices](Store& file) {
        file.setValue(choicesKey, QJsonDocument(choices).toJson(QJsonDocument::Compact));
    });
}

QStringList Workspace::inputPaths() const
{
    QStringList paths{store()->path(), ownTable() ? ownTable()->path : QString()};
    for (const DatasetPointer& dataset : datasets())
        paths.append(dataset->data.origin->path);
    return paths + instanceSource().origins;
}

void Workspace::save(const std::function<void(Store&)>& change)
{
    store()->later([this, change, &file = *store()] {
        try {
            change(file);
        } catch (const std::exception& exception) {
            emit saveFailed(messageOf(exception));
        }
    });
}

} // namespace rulewright
