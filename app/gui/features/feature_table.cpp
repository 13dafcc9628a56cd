#include "app/gui/features/feature_table.h"

#include "app/gui/rules/editor_table.h"
#include "app/gui/widgets/forms.h"
#include "core/base/spelling.h"
#include "core/features/meta_features.h"
#include "core/pool/pool.h"

#include <QListWidget>

#include <cmath>

namespace rulewright::gui {
namespace {

/// The description on short lines, and then the id.
QString headingOf(const QString& id)
{
    constexpr int lineLength = 15;
    QStringList lines;
    for (const QString& word : describeFeature(id).description.split(u' ', Qt::SkipEmptyParts)) {
        if (lines.isEmpty())
            lines.append(word.front().toUpper() + word.sliced(1));
        else if (lines.back().size() + word.size() < lineLength)
            lines.back() += u' ' + word;
        else
            lines.append(word);
    }
    return (lines << (lines.isEmpty() ? excerpt(id, 2 * lineLength) : u"(%1)"_s.arg(id))).join(u'\n');
}

} // namespace

Grid featureGrid(const std::shared_ptr<const Survey>& survey, const QStringList& shown)
{
    const ResultsTable& table = survey->table;
    std::vector<GridColumn> columns{{table.isOfInstances() ? Tr::tr("Instance") : Tr::tr("Dataset")},
                                    {Tr::tr("Best method"), table.measure()}};
    auto places = std::make_shared<std::vector<std::pair<int, std::vector<double>>>>();
    for (const QString& id : shown) {
        columns.push_back({headingOf(id), featureLabel(id) + u'\n' + describeFeature(id).definition});
        const auto feature = static_cast<int>(table.features.indexOf(id));
        std::vector<double> sorted = table.featureColumn(feature, table.rowsOf());
        std::erase_if(sorted, [](double value) { return std::isnan(value); });
        std::ranges::sort(sorted);
        places->emplace_back(feature, std::move(sorted));
    }
    const auto cell = [survey, places](int row, int column) {
        constexpr int longestName = 22;
        const TableRow& entry = survey->table.rows[row];
        const QString winner = survey->table.methods.value(survey->space.winners[row]);
        if (column == 0)
            return GridCell{.text = (survey->table.isOfInstances() ? entry.dataset.section(u'/', -1) : rowLabel(entry))
                                + (entry.group == Group::Test ? u", "_s + groupName(entry.group) : QString()),
                            .strong = row < survey->ownRows,
                            .toolTip = entry.dataset};
        if (column == 1)
            return GridCell{.text = excerpt(methodName(winner), longestName), .toolTip = methodLabel(winner)};
        const auto& [feature, sorted] = (*places)[column - 2];
        const auto lower =
            static_cast<double>(std::ranges::lower_bound(sorted, entry.features[feature]) - sorted.begin());
        return GridCell::rounded(entry.features[feature],
                                 0.8 * lower / std::max(static_cast<double>(sorted.size()), 1.0));
    };
    return {columns, table.rowCount(), cell};
}

void chooseFeatures(QWidget* parent, const QStringList& all, const QStringList& shown,
                    const std::function<void(const QStringList&)>& onAccepted)
{
    auto* dialog = new FormDialog(parent, Tr::tr("Columns"));
    QLineEdit* filter = dialog->addRow(searchBox(Tr::tr("Filter"), "columnFilter"));
    QCheckBox* every = dialog->addRow(checkBox(Tr::tr("&All that are listed"), "allColumns"));
    auto* list = dialog->addRow(new QListWidget);
    list->setObjectName("columnList");
    list->setAccessibleName(Tr::tr("Columns"));
    list->setMinimumSize(520, 380);
    for (const QString& id : all)
        (new QListWidgetItem(featureLabel(id), list))->setCheckState(shown.contains(id) ? Qt::Checked : Qt::Unchecked);
    QObject::connect(filter, &QLineEdit::textChanged, list, [=](const QString& text) {
        for (int row = 0; row < list->count(); ++row)
            list->setRowHidden(row, !list->item(row)->text().contains(text, Qt::CaseInsensitive));
    });
    QObject::connect(every, &QCheckBox::toggled, list, [=](bool isOn) {
        for (int row = 0; row < list->count(); ++row) {
            if (!list->isRowHidden(row))
                list->item(row)->setCheckState(isOn ? Qt::Checked : Qt::Unchecked);
        }
    });
    dialog->openThen([=] {
        QStringList chosen;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                chosen.append(all[row]);
        }
        onAccepted(chosen);
    });
}

} // namespace rulewright::gui
