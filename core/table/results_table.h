#pragma once

#include "core/base/numbers.h"
#include "core/stats/significance.h"
#include "core/table/scenario.h"

#include <QHash>
#include <QStringList>

#include <optional>
#include <span>
#include <vector>

namespace rulewright {

enum class Group { Train, Test };

[[nodiscard]] QString groupName(Group group);

/// The column of notes that says which point of its grid a method was scored at.
[[nodiscard]] inline QString settingsColumn(const QString& method)
{
    return QStringLiteral("settings_") + method;
}

/// The column of notes that defines a recipe of the user's own.
[[nodiscard]] inline QString recipeColumn(const QString& method)
{
    return QStringLiteral("recipe_") + method;
}

struct Cell {
    enum class State { Unknown, Measured, Failed, Timeout };

    State state = State::Unknown;
    double score = unknown; ///< Known only if measured.
    double seconds = unknown;

    [[nodiscard]] static Cell measured(double score, double seconds = unknown)
    {
        return {State::Measured, score, seconds};
    }
};

/// One dataset, in one group and at one size.
struct TableRow {
    QString dataset;
    QString family; ///< Related datasets, which validation keeps together.
    Group group = Group::Train;
    std::optional<int> size;
    std::optional<int> fold;
    std::vector<double> features;
    std::vector<Cell> cells;
    QHash<QString, QString> notes; ///< The cells of further columns, such as `settings_*`, by column.
    std::vector<double> stepSeconds; ///< For each of the scenario's feature steps.
    QStringList presolvedBy; ///< The feature steps that happen to solve the instance.

    /// Equal for rows about the same dataset, group and size.
    [[nodiscard]] QString key() const;
    [[nodiscard]] bool isScored() const;
};

/// How methods scored on datasets, and the datasets' meta-features. Rules know the world only through this.
struct ResultsTable {
    QStringList features;
    QStringList methods;
    QStringList noteColumns;
    bool lowerIsBetter = false;
    std::vector<TableRow> rows;
    Scenario scenario;

    /// Its name and unit, and which way is better.
    [[nodiscard]] QString measure() const;
    [[nodiscard]] TestKind suitedTest() const
    {
        return scenario.cutoff ? TestKind::Permutation : TestKind::SignedRanks;
    }
    /// Whether its rows are a problem's instances, and not datasets.
    [[nodiscard]] bool isOfInstances() const { return !scenario.measure.isEmpty() || scenario.cutoff; }

    [[nodiscard]] int rowCount() const { return static_cast<int>(rows.size()); }
    /// All rows without a group.
    [[nodiscard]] std::vector<int> rowsOf(std::optional<Group> group = {}) const;
    [[nodiscard]] std::vector<double> featureColumn(int feature, std::span<const int> ofRows) const;

    /// Some rows, with only some of the table's methods.
    [[nodiscard]] ResultsTable select(std::span<const int> keptRows, const QStringList& keptMethods) const;

    [[nodiscard]] ResultsTable without(const std::function<bool(const QString& featureOrMethod)>& isDropped) const;

    /// These return the column's place, and add it to every row if it is new.
    int ensureFeature(const QString& id);
    int ensureMethod(const QString& id);
    /// Adds the rows of another table, and the columns that they need.
    void append(const ResultsTable& other);

    /// With every value unknown.
    [[nodiscard]] TableRow blankRow(const QString& dataset) const;
};

} // namespace rulewright
