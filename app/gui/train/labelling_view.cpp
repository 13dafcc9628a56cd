#include "app/gui/train/labelling_view.h"

#include "app/gui/train/reason_label.h"
#include "app/gui/widgets/document_grid.h"
#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/parts.h"
#include "core/base/spelling.h"
#include "core/dataset/samples.h"
#include "core/formats/import.h"

#include <QSpinBox>

namespace rulewright::gui {
namespace {

/// The id, the text and the answers come first, so that a wide file does not push them out of sight.
Grid gridOf(const std::shared_ptr<const LabelledSheet>& labelled, const std::vector<int>& textColumns)
{
    const QStringList header = labelled->header();
    const int given = labelled->sheet->columnCount();
    std::vector<int> order = textColumns;
    if (const std::optional<int> id = guessIdColumn(*labelled->sheet, {textColumns}))
        order.insert(order.begin(), *id);
    for (int answer = 0; answer < (labelled->hasReview() ? 3 : 2); ++answer)
        order.push_back(given + answer);
    const auto corrections = static_cast<int>(header.size());
    if (!labelled->corrections.isEmpty())
        order.push_back(corrections);
    for (int column = 0; column < given; ++column) {
        if (std::ranges::count(order, column) == 0)
            order.push_back(column);
    }
    constexpr int leastTextWidth = 20;
    std::vector<GridColumn> columns(order.size());
    std::ranges::transform(order, columns.begin(), [&](int column) {
        return GridColumn{excerpt(header.value(column, LabellingView::tr("Corrected to"))),
                          {},
                          column == textColumns.front(),
                          leastTextWidth};
    });
    return {columns, labelled->sheet->rowCount(), [=](int row, int place) {
                const Prediction& prediction = labelled->answers.predictions[row];
                const bool unsure = prediction.needsReview(labelled->threshold);
                if (order[place] < given)
                    return GridCell{toQString(labelled->sheet->cell(row, order[place]))};
                if (order[place] == corrections)
                    return GridCell{.text = labelled->corrections.value(row), .strong = true};
                if (order[place] == given)
                    return GridCell{.text = labelled->labelOf(row), .strong = !unsure};
                return order[place] == given + 1
                    ? GridCell::fixed(prediction.hasLabel() ? prediction.confidence : unknown, 2)
                    : GridCell{.text = unsure ? LabellingView::tr("yes") : QString(), .heat = unsure ? -0.6 : 0.0};
            }};
}

} // namespace

LabellingView::LabellingView(Context& context)
    : m_context(context)
    , m_threshold(new QDoubleSpinBox)
    , m_coverage(paragraph({}, "coverage"))
    , m_rows(new GridView(context, "labelledRows", tr("Labelled rows"), GridView::Order::Fixed))
    , m_reason(new ReasonLabel(context.jobs, "rowReason"))
    , m_notes(withRole("muted", paragraph({}, "labelledNotes")))
    , m_save(withRole("primary", button(tr("Save as &CSV or Excel…"), "saveLabelled")))
{
    m_threshold->setObjectName("threshold");
    m_threshold->setRange(0.0, 0.99);
    m_threshold->setSingleStep(0.05);
    m_threshold->setSpecialValueText(tr("None"));
    m_threshold->setToolTip(tr("Rows with a lower confidence are marked for review."));
    m_rows->setEmptyText(tr("Choose “Label a file” to label new documents. The file needs no label column."));
    setLayout(vbox({hbox({labelFor(m_threshold, tr("Review &below")), m_threshold, Growing{m_coverage}}),
                    Growing{m_rows}, m_reason, hbox({Growing{m_notes}, m_save})}));
    layout()->setContentsMargins(0, 6, 0, 0);

    connect(m_threshold, &QDoubleSpinBox::valueChanged, this, &LabellingView::showRows);
    connect(m_rows, &GridView::cellChosen, this, &LabellingView::explainRow);
    addCorrection(m_rows, [this] { correctRows(); });
    connect(m_save, &QPushButton::clicked, this, [this] { save(); });
}

void LabellingView::setModel(std::shared_ptr<const Model> model, const QString& modelPath,
                             std::function<Coverage(double)> coverage)
{
    m_model = std::move(model);
    m_modelPath = modelPath;
    m_coverageAt = std::move(coverage);
    if (m_isUnsaved)
        return showRows();
    m_labelled.reset();
    m_rows->setGrid({});
    m_reason->showAdvice({});
    m_notes->clear();
    m_save->hide();
    showRows();
}

void LabellingView::chooseFile()
{
    confirmDiscard([this] {
        m_context.chooseFileToOpen(this, tr("Label a file"), tableFileFilter(), [this](const QString& path) {
            m_isSample = false;
            labelFrom([path, options = sheetOptionsFor(*m_model)](const Work& work) {
                return readSheet(path, options, work);
            });
        });
    });
}

void LabellingView::labelSample(const std::shared_ptr<const Dataset>& sample)
{
    confirmDiscard([=, this] {
        m_isSample = true;
        labelFrom([sample](const Work& work) { return textsLike(*sample, work); });
    });
}

void LabellingView::confirmDiscard(const std::function<void()>& proceed)
{
    if (!m_isUnsaved)
        return proceed();
    askToSave(
        window(), "unsavedRows",
        tr("Save the labelled rows of “%1” first?").arg(excerpt(datasetNameOf(m_labelled->sheet->path))),
        [=, this] { save(proceed); },
        [=, this] {
            m_isUnsaved = false;
            proceed();
        });
}

void LabellingView::labelFrom(const std::function<Sheet(const Work&)>& read)
{
    const auto run = [read, model = m_model](const Work& work) {
        const auto sheet = std::make_shared<const Sheet>(read(work));
        try {
            return std::pair(sheet, textColumnsFor(*model, *sheet, work));
        } catch (const UnclearColumn&) {
            return std::pair(sheet, std::vector<int>());
        }
    };
    m_context.jobs.run(tr("Labelling"), this, run, [this](const auto& found) {
        const auto& [sheet, columns] = found;
        return columns.empty() ? askForColumn(sheet) : labelRows(sheet, columns);
    });
}

void LabellingView::askForColumn(const std::shared_ptr<const Sheet>& sheet)
{
    auto* dialog = new FormDialog(this, tr("Which column holds the text?"));
    dialog->addRow(paragraph(tr("The model learned from the column “%1”, and it is not clear which that is here.")
                                 .arg(excerpt(m_model->columns.text.join(u", "_s)))));
    QStringList names;
    for (int column = 0; column < sheet->columnCount(); ++column) {
        const bool isNamed = sheet->hasHeader || sheet->rowCount() == 0;
        names.append(
            excerpt(sheet->reference(column) + (isNamed ? QString() : u": "_s + toQString(sheet->cell(0, column)))));
    }
    QComboBox* choice = dialog->addRow(tr("&Text column"), comboBox("textColumn", names));
    choice->setCurrentIndex(guessTextColumn(*sheet));
    dialog->openThen([=, this] { labelRows(sheet, {choice->currentIndex()}); });
}

void LabellingView::labelRows(const std::shared_ptr<const Sheet>& sheet, const std::vector<int>& columns)
{
    const auto run = [=, model = m_model](const Work& work) { return labelSheet(*model, sheet, columns, work); };
    m_context.jobs.run(tr("Labelling"), this, run, [=, this, model = m_model](LabelledSheet result) {
        m_labelled = std::make_shared<const LabelledSheet>(std::move(result));
        m_labelledBy = model;
        m_textColumns = columns;
        m_isUnsaved = !m_isSample;
        showRows();
        m_reason->showAdvice(tr("Choose a row to see the words behind its label."));
        emit labelled();
        m_save->show();
        m_save->setFocus();
    });
}

void LabellingView::showRows()
{
    const double threshold = m_threshold->value();
    const bool isOfEarlierModel = m_labelled && m_labelledBy != m_model;
    m_coverage->setText(isOfEarlierModel ? tr("An earlier model labelled these rows.")
                            : m_coverageAt
                            ? tr("On the held-out documents, this %1.").arg(m_coverageAt(threshold).describe())
                            : QString());
    if (!m_labelled)
        return;
    LabelledSheet marked = *m_labelled;
    marked.threshold = threshold;
    m_labelled = std::make_shared<const LabelledSheet>(std::move(marked));
    m_rows->setGrid(gridOf(m_labelled, m_textColumns));
    QStringList notes{tr("Rows labelled: %L1.").arg(m_labelled->sheet->rowCount() - m_labelled->unlabelled)};
    if (m_labelled->hasReview()) {
        const auto isUnsure = [=](const Prediction& prediction) { return prediction.needsReview(threshold); };
        notes.append(
            tr("Marked for review: %L1.").arg(std::ranges::count_if(m_labelled->answers.predictions, isUnsure)));
    }
    m_notes->setText((notes + m_labelled->warnings()).join(u' '));
}

void LabellingView::explainRow(int row)
{
    m_reason->explain(m_labelledBy,
                      Documents::of(*m_labelled->sheet, m_textColumns, m_labelledBy->otherColumns(), row));
}

void LabellingView::correctRows()
{
    const std::vector<int> rows = m_rows->selectedRows();
    if (rows.empty())
        return;
    const QString current = m_labelled->corrections.value(rows.front(), m_labelled->labelOf(rows.front()));
    askForLabel(this, m_labelledBy->classes, current, m_labelledBy->isMultiLabel(), [=, this](const QString& typed) {
        LabelledSheet corrected = *m_labelled;
        for (const int row : rows)
            corrected.corrections.insert(row, typed);
        m_labelled = std::make_shared<const LabelledSheet>(std::move(corrected));
        m_isUnsaved = true;
        showRows();
    });
}

void LabellingView::save(const std::function<void()>& then)
{
    const QString input = m_labelled->sheet->path;
    const auto write = [this, then, labelled = m_labelled](const QString& path) {
        const auto content = [=](const Work& work) {
            QByteArray bytes;
            LabelledWriter writer(path, CsvWriter::Cells::Guarded, [&](QByteArrayView part) { bytes += part; });
            writer.add(*labelled, work);
            writer.finish();
            return writer.writesWorkbook() ? bytes : forExcel(std::move(bytes));
        };
        m_context.save(path, content, [=, this] {
            m_isUnsaved = m_isUnsaved
                && (m_labelled->sheet != labelled->sheet || m_labelled->corrections != labelled->corrections);
            if (then)
                then();
        });
    };
    m_context.chooseTableToSave(this, tr("%1-labelled").arg(datasetNameOf(input)),
                                m_labelled->sheet->format == Format::Workbook, write, {input, m_modelPath});
}

} // namespace rulewright::gui
