#include "app/gui/rules/difference_view.h"

#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/standings_view.h"
#include "core/rules/comparison.h"

#include <cmath>

namespace rulewright::gui {
namespace {

GridCell methodCell(const Outcome& outcome, int row)
{
    const QString& id = outcome.picks[outcome.choices[row].decider];
    return {.text = id, .toolTip = methodLabel(id)};
}

} // namespace

DifferenceView::DifferenceView(Context& context, const char* name, const QString& title)
    : m_summary(paragraph({}, qUtf8Printable(QString::fromUtf8(name) + u"Summary"_s)))
    , m_rows(new GridView(context, name, title, GridView::Order::Fixed))
{
    setLayout(vbox({m_summary, Growing{m_rows}}));
    layout()->setContentsMargins(0, 6, 0, 0);
}

void DifferenceView::compare(const std::shared_ptr<const EditorTable>& table,
                             const std::shared_ptr<const Outcome>& before, const std::shared_ptr<const Outcome>& after)
{
    const auto rows = std::make_shared<const std::vector<int>>(changedRows(before->choices, after->choices));
    const bool lowerIsBetter = table->table().lowerIsBetter;
    const auto changeOn = [&](const std::vector<int>& group) {
        const double change =
            table->scorer.standing(after->choices, group).rules - table->scorer.standing(before->choices, group).rules;
        return std::isnan(change) ? u"–"_s : changeCell(change, lowerIsBetter).text;
    };
    const QString count = locale().toString(std::ssize(*rows));
    m_summary->setText(table->testRows.empty()
                           ? tr("Datasets with another method: %1. Change in the mean score: %2.")
                                 .arg(count, changeOn(table->trainRows))
                           : tr("Datasets with another method: %1. Change in the mean score: %2 on the train group, %3 "
                                "on the test group.")
                                 .arg(count, changeOn(table->trainRows), changeOn(table->testRows)));
    m_rows->setEmptyText(tr("No dataset changes its method."));
    const auto cell = [=](int place, int column) {
        const int row = (*rows)[place];
        const TableRow& entry = table->table().rows[row];
        if (column < 2)
            return GridCell{column == 0 ? rowLabel(entry) : groupName(entry.group)};
        if (column == 2)
            return changeCell(after->choices[row].score - before->choices[row].score, lowerIsBetter);
        return methodCell(column == 3 ? *before : *after, row);
    };
    m_rows->setGrid(
        {{{tr("Dataset"), {}, true}, {tr("Group")}, {tr("Change")}, {tr("From"), {}, true}, {tr("To"), {}, true}},
         static_cast<int>(rows->size()),
         cell});
}

void DifferenceView::clear(const QString& reason)
{
    m_summary->clear();
    m_rows->setEmptyText(reason);
    m_rows->setGrid({});
}

Grid choicesGrid(const std::shared_ptr<const EditorTable>& table, const std::shared_ptr<const Outcome>& outcome)
{
    const bool votes = !outcome->rules.voters.empty();
    const auto cell = [=](int row, int column) {
        const TableRow& entry = table->table().rows[row];
        if (column < 2)
            return column == 0 ? GridCell{.text = rowLabel(entry), .toolTip = entry.dataset}
                               : GridCell{groupName(entry.group)};
        if (column < 4)
            return column == 2 ? GridCell::count(outcome->choices[row].rule + 1) : methodCell(*outcome, row);
        return scoreCell(column == 4 ? outcome->choices[row].score : table->scorer.scores().bestOf(row));
    };
    return {{{table->table().isOfInstances() ? Tr::tr("Instance") : Tr::tr("Dataset"), {}, true},
             {Tr::tr("Group")},
             {votes ? Tr::tr("In set 1") : Tr::tr("Rule")},
             {votes ? Tr::tr("The vote") : Tr::tr("Method"), {}, true},
             {table->table().measure()},
             {Tr::tr("Oracle")}},
            static_cast<int>(outcome->choices.size()),
            cell};
}

} // namespace rulewright::gui
