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
    ResultsTable part{features, keptMethods, noteColumns, lowerIsBetter};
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

TableRow ResultsTable::blankRow(const QString& dataset) const
{
    return {.dataset = dataset,
            .family = dataset,
            .features = std::vector<double>(features.size(), unknown),
            .cells = std::vector<Cell>(methods.size())};
}

} // namespace rulewright
