#include "app/gui/datasets/import_dialog.h"

#include "core/base/spelling.h"
#include "core/dataset/append.h"
#include "core/dataset/indicators.h"
#include "core/dataset/labels.h"
#include "core/formats/import.h"

#include <QFileInfo>
#include <QListWidget>

#include <numeric>

namespace rulewright::gui {
namespace {

QString columnName(const Sheet& sheet, int column)
{
    const QString name = excerpt(sheet.header[column]);
    return name.isEmpty() ? ImportDialog::tr("Column %1").arg(column + 1) : name;
}

Grid previewOf(const std::shared_ptr<const Sheet>& sheet, const Columns& chosen)
{
    constexpr int previewedRows = 200;
    std::vector<GridColumn> columns;
    std::vector<double> heats;
    // The chosen columns come first, so that they are in view however wide the table is.
    std::vector<int> order(sheet->columnCount());
    std::iota(order.begin(), order.end(), 0);
    const auto isLabel = [&](int column) { return std::ranges::count(chosen.label, column) > 0; };
    std::stable_partition(order.begin(), order.end(),
                          [&](int column) { return isLabel(column) || std::ranges::count(chosen.text, column) > 0; });
    for (const int column : order) {
        const bool isText = std::ranges::count(chosen.text, column) > 0;
        const QString role = isText ? ImportDialog::tr("Text")
            : isLabel(column)       ? ImportDialog::tr("Label")
                                    : QString();
        const QString name = columnName(*sheet, column);
        constexpr int fewColumns = 4;
        columns.push_back({role.isEmpty() ? name : ImportDialog::tr("%1: %2").arg(role, name),
                           {},
                           isText && sheet->columnCount() <= fewColumns});
        heats.push_back(role.isEmpty() ? 0.0 : isText ? 0.2 : -0.4);
    }
    return {columns, std::min(sheet->rowCount(), previewedRows), [sheet, order, heats](int row, int column) {
                return GridCell{.text = toQString(sheet->cell(row, order[column])), .heat = heats[column]};
            }};
}

} // namespace

ImportDialog::ImportDialog(Context& context, QString path, DatasetPointer target, QWidget* parent)
    : QDialog(parent)
    , m_context(context)
    , m_path(std::move(path))
    , m_target(std::move(target))
    , m_reading(new ReadingForm(context))
    , m_text(new QListWidget)
    , m_label(comboBox("labelColumn"))
    , m_several(comboBox("labelSeparator", {tr("Guess"), tr("No"), u";"_s, u"|"_s, u","_s}, 6))
    , m_keepCase(checkBox(tr("&Keep “A” and “a” apart"), "keepCase",
                          m_target && letterCaseOf(m_target->data.labelNames()) == Qt::CaseSensitive))
    , m_preview(new GridView(context, "preview", tr("Preview"), GridView::Order::Fixed))
    , m_summary(withRole("muted", paragraph({}, "importSummary")))
    , m_problem(withRole("warning", paragraph({}, "importProblem")))
    , m_import(withRole("primary", button(m_target ? tr("&Append") : tr("&Import"), "confirmImport")))
{
    setWindowTitle((m_target ? tr("Append %1") : tr("Import %1")).arg(QFileInfo(m_path).fileName()));
    setAttribute(Qt::WA_DeleteOnClose);
    m_text->setObjectName("textColumns");
    m_label->setPlaceholderText(tr("Choose…"));
    m_keepCase->setToolTip(tr("Labels that differ only in letter case are different classes."));
    m_several->setToolTip(tr("What stands between several labels of one document."));
    m_import->setDefault(true);
    QPushButton* cancel = button(tr("Cancel"), "cancelImport");
    QWidget* choices =
        panel(vbox({labelFor(m_text, tr("&Text columns, joined in order")), Growing{m_text},
                    labelFor(m_label, tr("&Label column")), m_label,
                    hbox({labelFor(m_several, tr("Se&veral in a cell")), Growing{m_several}}), m_keepCase, m_reading}));
    choices->setFixedWidth(17 * fontMetrics().height());
    setLayout(
        vbox({Growing{hbox({choices, Growing{m_preview}})}, m_problem, hbox({Growing{m_summary}, cancel, m_import})}));
    resize(980, 600);

    connect(m_reading, &ReadingForm::changed, this, &ImportDialog::read);
    connect(m_text, &QListWidget::itemChanged, this, &ImportDialog::showChoice);
    connect(m_label, &QComboBox::currentIndexChanged, this, &ImportDialog::showChoice);
    connect(m_import, &QPushButton::clicked, this, &ImportDialog::import);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    read();
}

void ImportDialog::reject()
{
    // An import may be on disk already, so its result is awaited and not dropped.
    if (m_isImporting)
        return m_context.jobs.cancelAll();
    m_context.jobs.abandon(m_job);
    QDialog::reject();
}

void ImportDialog::read()
{
    SheetOptions options = m_reading->options();
    if (m_target)
        options.expectedNames = m_target->data.origin->columns.names();
    m_sheet.reset();
    m_preview->setGrid({});
    m_import->setEnabled(false);
    m_summary->setText(tr("Reading…"));
    m_problem->hide();

    const auto readAndGuess = [path = m_path, options, target = m_target](const Work& work) {
        auto sheet = std::make_shared<const Sheet>(readSheet(path, options, work));
        const ColumnRequest earlier = target ? target->data.origin->columns : ColumnRequest();
        const std::vector<int> text = guessTextColumns(*sheet, earlier.text);
        const std::vector<int> labels = guessLabelColumns(*sheet, text, earlier.labelNames());
        std::vector<int> all(sheet->columnCount());
        std::iota(all.begin(), all.end(), 0);
        std::vector<int> indicators = labels.size() > 1 ? labels : guessIndicators(*sheet, all);
        return std::tuple{sheet, text, labels, indicators.empty() ? indicatorsAmong(*sheet, all) : indicators};
    };
    m_context.jobs.abandon(m_job);
    m_job = m_context.jobs.run(
        windowTitle(), this, readAndGuess,
        [this](const auto& result) { std::apply(std::bind_front(&ImportDialog::showSheet, this), result); },
        [this](const QString& message) { showProblem(message); });
}

void ImportDialog::showSheet(std::shared_ptr<const Sheet> sheet, const std::vector<int>& text,
                             const std::vector<int>& labels, std::vector<int> indicators)
{
    QStringList names;
    m_text->clear();
    for (int column = 0; column < sheet->columnCount(); ++column) {
        names.append(columnName(*sheet, column));
        auto* item = new QListWidgetItem(names.back());
        item->setCheckState(std::ranges::count(text, column) > 0 ? Qt::Checked : Qt::Unchecked);
        m_text->addItem(item);
    }
    m_indicators = indicators.size() > 1 ? std::move(indicators) : std::vector<int>();
    if (!m_indicators.empty())
        names.append(tr("The %L1 columns of 0 and 1").arg(m_indicators.size()));
    names.append(tr("No labels yet"));
    const int ifNoneIsClear = mayHaveLabels(*sheet, text) ? -1 : static_cast<int>(names.size()) - 1;
    refill(m_label, names, labels.empty() ? ifNoneIsClear : labels.size() == 1 ? labels.front() : sheet->columnCount());
    m_reading->follow(*sheet);
    m_sheet = std::move(sheet);
    showChoice();
    (m_label->currentIndex() >= 0 ? static_cast<QWidget*>(m_import) : m_label)->setFocus();
}

void ImportDialog::showChoice()
{
    if (!m_sheet)
        return;
    const Columns columns = chosenColumns();
    m_preview->setGrid(previewOf(m_sheet, columns));
    QString problem;
    if (columns.text.empty())
        problem = tr("Tick the column that holds the text.");
    else if (m_label->currentIndex() < 0)
        problem = tr("Choose the column that holds the labels, or “No labels yet”.");
    else if (std::ranges::find_first_of(columns.text, columns.label) != columns.text.end())
        problem = tr("One column cannot be both the text and the label.");
    showProblem(problem);
    m_import->setEnabled(problem.isEmpty());
}

void ImportDialog::showProblem(const QString& message)
{
    setImporting(false);
    m_problem->setText(message);
    m_problem->setVisible(!message.isEmpty());
    m_import->setEnabled(m_sheet != nullptr);
    QStringList notes =
        m_sheet ? QStringList{tr("Rows: %L1.").arg(m_sheet->rowCount())} + m_sheet->warnings : QStringList();
    if (m_sheet && m_sheet->columnCount() == 1)
        notes.append(tr(
            "The file has only one column, so its labels are missing. If it should have more, choose the separator."));
    m_summary->setText(notes.join(u' '));
}

void ImportDialog::import()
{
    m_import->setEnabled(false);
    setImporting(true);
    m_summary->setText(tr("Importing…"));
    const Workspace& workspace = m_context.workspace;
    const auto make = [sheet = m_sheet, columns = chosenColumns(), store = workspace.store(), target = m_target,
                       labelCase = m_keepCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive,
                       format = chosenFormat(),
                       name = m_target ? workspace.nameOf(m_target) : QString()](const Work& work) {
        Dataset dataset = [&] {
            try {
                return makeDataset(*sheet, columns, work, labelCase, format);
            } catch (const UnclearSeparator& unclear) {
                throw Error(tr("Is “%1” one label or several? Under “Several in a cell”, choose “No” or “%2”.")
                                .arg(excerpt(unclear.cell, 60), unclear.separator));
            }
        }();
        if (!target)
            return std::pair(storeDataset(*store, std::move(dataset), work), QString());
        Appended appended = append(target->data, dataset, work);
        appended.dataset.name = name;
        const QString news = (QStringList{appended.summary()} + dataset.warnings()).join(u' ');
        return std::pair(storeDataset(*store, std::move(appended.dataset), work, target->id), news);
    };
    const auto add = [this](const std::pair<DatasetPointer, QString>& result) {
        if (m_target) {
            m_context.workspace.replace(m_target, result.first);
            emit m_context.informed(result.second);
        } else {
            m_context.workspace.add(result.first);
        }
        m_context.workspace.setCurrent(result.first);
        accept();
    };
    m_job =
        m_context.jobs.run(windowTitle(), this, make, add, [this](const QString& message) { showProblem(message); });
}

void ImportDialog::setImporting(bool importing)
{
    m_isImporting = importing;
    m_reading->parentWidget()->setEnabled(!importing);
}

LabelFormat ImportDialog::chosenFormat() const
{
    if (m_several->currentIndex() == 0)
        return {m_target && m_target->data.isMultiLabel ? std::optional(true) : std::nullopt};
    return m_several->currentIndex() == 1 ? LabelFormat{false} : LabelFormat{true, m_several->currentText()};
}

Columns ImportDialog::chosenColumns() const
{
    Columns columns;
    if (const int chosen = m_label->currentIndex(); chosen >= 0 && chosen + 1 < m_label->count())
        columns.label = chosen == m_sheet->columnCount() ? m_indicators : std::vector{chosen};
    for (int column = 0; column < m_text->count(); ++column) {
        if (m_text->item(column)->checkState() == Qt::Checked)
            columns.text.push_back(column);
    }
    return columns;
}

} // namespace rulewright::gui
