#include "core/table/results_table.h"

#include "core/base/tr.h"

#include <algorithm>

namespace rulewright {

QString groupName(Group group)
{
    return group == Group::Train ? u"train"_s : u"test"_s;
}

QString TableRow::key() const
{
    return u"%1\n%2\n%3"_s.arg(dataset, groupName(group), size ? QString::number(*size) : QString());
}

bool TableRow::isScored() const
{
    return std::ranges::count(cells, Cell::State::Measured, &Cell::state) > 0;
}

QString ResultsTable::measure() const
{
    const QString plain = lowerIsBetter ? Tr::tr("Cost") : Tr::tr("Score");
    const QString name = scenario.cutoff ? Tr::tr("PAR10, s") : scenario.measure.isEmpty() ? plain : scenario.measure;
    return name + (lowerIsBetter ? u" ↓"_s : u" ↑"_s);
}

std::vector<int> ResultsTable::rowsOf(std::optional<Group> group) const
{
    std::vector<int> chosen;
    for (int row = 0; row < rowCount(); ++row) {
        if (!group || rows[row].group == group)
            chosen.push_back(row);
    }
    return chosen;
}

std::vector<double> ResultsTable::featureColumn(int feature, std::span<const int> ofRows) const
{
    std::vector<double> values(ofRows.size());
    std::ranges::transform(ofRows, values.begin(), [&](int row) { return rows[row].features[feature]; });
    return values;
}

ResultsTable ResultsTable::select(std::span<const int> keptRows, const QStringList& keptMethods) const
{
    std::vector<qsizetype> places;
    for (const QString& id : keptMethods)
        places.push_back(methods.indexOf(id));
    ResultsTable part{features, keptMethods, noteColumns, lowerIsBetter, {}, scenario};
    for (const int row : keptRows) {
        std::vector<Cell>& cells = part.rows.emplace_back(rows[row]).cells;
        cells.resize(places.size());
        std::ranges::transform(places, cells.begin(), [&](qsizetype place) { return rows[row].cells[place]; });
    }
    return part;
}

int ResultsTable::ensureFeature(const QString& id)
{
    if (!features.contains(id)) {
        features.append(id);
        for (TableRow& row : rows)
            row.features.push_back(unknown);
    }
    return static_cast<int>(features.indexOf(id));
}

int ResultsTable::ensureMethod(const QString& id)
{
    if (!methods.contains(id)) {
        methods.append(id);
        for (TableRow& row : rows)
            row.cells.emplace_back();
    }
    return static_cast<int>(methods.indexOf(id));
}

ResultsTable ResultsTable::without(const std::function<bool(const QString&)>& isDropped) const
{
    QStringList keptMethods = methods;
    keptMethods.removeIf(isDropped);
    ResultsTable table = select(rowsOf(), keptMethods);
    for (qsizetype feature = features.size(); feature-- > 0;) {
        if (!isDropped(features[feature]))
            continue;
        table.features.removeAt(feature);
        for (TableRow& row : table.rows)
            row.features.erase(row.features.begin() + feature);
    }
    return table;
}

void ResultsTable::append(const ResultsTable& other)
{
    std::vector<int> featurePlaces;
    std::vector<int> methodPlaces;
    for (const QString& id : other.features)
        featurePlaces.push_back(ensureFeature(id));
    for (const QString& id : other.methods)
        methodPlaces.push_back(ensureMethod(id));
    noteColumns += other.noteColumns;
    noteColumns.removeDuplicates();
    for (const TableRow& given : other.rows) {
        TableRow& row = rows.emplace_back(given);
        row.features.assign(features.size(), unknown);
        row.cells.assign(methods.size(), {});
        row.stepSeconds.resize(scenario.steps.size());
        for (std::size_t feature = 0; feature < featurePlaces.size(); ++feature)
            row.features[featurePlaces[feature]] = given.features[feature];
        for (std::size_t method = 0; method < methodPlaces.size(); ++method)
            row.cells[methodPlaces[method]] = given.cells[method];
    }
}

TableRow ResultsTable::blankRow(const QString& dataset) const
{
    return {.dataset = dataset,
            .family = dataset,
            .features = std::vector<double>(features.size(), unknown),
            .cells = std::vector<Cell>(methods.size()),
            .stepSeconds = std::vector<double>(scenario.steps.size())};
}

} // namespace rulewright
