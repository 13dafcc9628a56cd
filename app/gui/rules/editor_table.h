#pragma once

#include "app/gui/rules/threshold_slider.h"
#include "core/rules/comparison.h"
#include "core/workspace/workspace.h"

#include <QLocale>

namespace rulewright::gui {

/// What the editor works out once for a table, so that each edit is quick.
struct EditorTable {
    explicit EditorTable(std::shared_ptr<const NamedTable> named);
    /// Of their sample of states.
    explicit EditorTable(const InstanceSet& instances);

    [[nodiscard]] const ResultsTable& table() const { return source->table; }
    [[nodiscard]] std::shared_ptr<const FeatureScale> scaleOf(const QString& feature,
                                                              const QString& divisor = {}) const;
    [[nodiscard]] QString labelOfMethod(const QString& id) const;
    [[nodiscard]] QString labelOfFeature(const QString& id) const;

    std::shared_ptr<const NamedTable> source;
    TableScorer scorer;
    RuleNames names; ///< With a table of Rulewright's methods, rules may name all that it can train.
    std::vector<int> trainRows;
    std::vector<int> testRows;

private:
    const Domain* m_domain = nullptr;
    mutable QHash<QString, std::shared_ptr<const FeatureScale>> m_scales;
};

/// Some rules, and what they decide for each row of the table.
struct Outcome {
    RuleSet rules;
    std::vector<Choice> choices;
    QStringList picks = picksOf(rules);
};

/// With its size, since a table can hold one dataset at several.
[[nodiscard]] inline QString rowLabel(const TableRow& row)
{
    return row.size ? u"%1 (%2)"_s.arg(row.dataset, QString::number(*row.size)) : row.dataset;
}

} // namespace rulewright::gui
