#include "app/gui/recommend/model_view.h"

#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/reports.h"
#include "core/base/spelling.h"
#include "core/formats/import.h"
#include "core/learn/model_file.h"

#include <QTabWidget>

namespace rulewright::gui {
namespace {

enum Tab { ClassesTab, MistakesTab, LabelledTab };

/// The answers come first, so that a wide file does not push them out of sight.
Grid gridOf(const std::shared_ptr<const LabelledSheet>& labelled)
{
    const QStringList header = labelled->header();
    std::vector<GridColumn> columns;
    for (const QString& name : header.last(2) + header.first(header.size() - 2))
        columns.push_back({excerpt(name), {}, header.size() == 3 && columns.size() == 2});
    return {columns, labelled->sheet->rowCount(), [labelled](int row, int column) {
                const Prediction& prediction = labelled->predictions[row];
                if (column == 0)
                    return GridCell{.text = labelled->classes[prediction.label], .strong = true};
                return column == 1 ? GridCell::fixed(prediction.confidence, 2)
                                   : GridCell{toQString(labelled->sheet->cell(row, column - 2))};
            }};
}

} // namespace

ModelView::ModelView(Context& context)
    : m_context(context)
    , m_headline(heading({}, 1.3, "scoreHeadline"))
    , m_details(withRole("muted", paragraph({}, "scoreDetails")))
    , m_typed(searchBox(tr("Type a text to try the model"), "typedText"))
    , m_answer(heading({}, 1.0, "typedAnswer"))
    , m_tabs(new QTabWidget)
    , m_classes(new GridView(context, "classScores", tr("Scores by class")))
    , m_confusion(new ConfusionView(context))
    , m_rows(new GridView(context, "labelledRows", tr("Labelled rows"), GridView::Order::Fixed))
    , m_rowNotes(withRole("muted", paragraph({}, "labelledNotes")))
    , m_saveRows(withRole("primary", button(tr("Save as &CSV or Excel…"), "saveLabelled")))
{
    QPushButton* labeller = withRole("primary", button(tr("&Label a file…"), "labelFile"));
    QPushButton* saver = button(tr("&Save the model…"), "saveModel");
    m_rows->setEmptyText(tr("Choose “Label a file” to label new documents. The file needs no label column."));
    m_tabs->setObjectName("modelTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_classes, tr("Classes"));
    m_tabs->addTab(m_confusion, tr("Mistakes"));
    m_tabs->addTab(panel(vbox({Growing{m_rows}, hbox({Growing{m_rowNotes}, m_saveRows})})), tr("Labelled file"));
    setLayout(
        vbox({card(vbox({hbox({Growing{m_headline}, saver, labeller}), m_details, hbox({Growing{m_typed}, m_answer})})),
              Growing{m_tabs}}));
    layout()->setContentsMargins({});

    connect(saver, &QPushButton::clicked, this, &ModelView::saveModel);
    connect(m_saveRows, &QPushButton::clicked, this, &ModelView::saveLabelled);
    connect(m_typed, &QLineEdit::textChanged, this, &ModelView::tryText);
    connect(labeller, &QPushButton::clicked, this, [this] {
        m_context.chooseFileToOpen(this, tr("Label a file"), tableFileFilter(),
                                   [this](const QString& path) { readFileToLabel(path); });
    });
}

void ModelView::showTraining(const QString& name, const std::shared_ptr<const Holdout>& holdout,
                             const std::shared_ptr<const Training>& training, const std::vector<QStringList>& words)
{
    const Scores& scores = training->scores;
    m_modelPath.clear();
    m_scoredOn = holdout;
    m_headline->setText(tr("Right on %L1 of %L2 held-out documents").arg(scores.right).arg(scores.documents));
    const QString details =
        tr("Accuracy %1, macro F1 %2, with %3 on “%4”. The model was then fitted on all %5 documents.")
            .arg(locale().toString(scores.accuracy(), 'f', 3), locale().toString(scores.macroF1(), 'f', 3),
                 training->model.method->id, name,
                 locale().toString(holdout->fitting.size() + holdout->scoring.size()));
    m_details->setText((QStringList{details} + training->warnings).join(u' '));

    std::vector<std::vector<GridCell>> rows;
    for (int index = 0; index < holdout->fitting.classes.size(); ++index) {
        const ClassScore& score = scores.classes[index];
        const auto cell = [&](double value, double heat) {
            return GridCell::fixed(score.actual > 0 ? value : unknown, 2, heat);
        };
        rows.push_back({{holdout->classes[index]},
                        GridCell::count(score.actual),
                        cell(score.precision(), 0),
                        cell(score.recall(), 0),
                        cell(score.f1(), 0.8 * score.f1()),
                        {words[index].join(u", "_s)}});
    }
    m_classes->setGrid(
        Grid::of({{tr("Class")},
                  {tr("Held out")},
                  {tr("Precision"), tr("Of the documents given this label, the share that really have it")},
                  {tr("Recall"), tr("Of the documents that have this label, the share that were found")},
                  {tr("F1"), tr("The harmonic mean of precision and recall")},
                  {tr("Most telling words"), tr("The words that most set this class apart in your data"), true}},
                 std::move(rows)));
    m_confusion->setResult(holdout, training);
    setModel(name, {training, &training->model}, true);
}

void ModelView::showSavedModel(const QString& name, const std::shared_ptr<const Model>& model, const QString& path)
{
    m_modelPath = path;
    m_scoredOn.reset();
    m_headline->setText(name);
    m_details->setText(tr("%1, with %2 classes. It reads text from the column “%3”.")
                           .arg(methodLabel(model->method->id), locale().toString(model->classes.size()),
                                excerpt(model->columns.text.join(u", "_s))));
    setModel(name, model, false);
}

void ModelView::addTo(HtmlReport& report, const Holdout& holdout) const
{
    if (m_scoredOn.lock().get() != &holdout)
        return;
    constexpr int f1Column = 4;
    constexpr int mostBars = 20;
    report.addHeading(m_headline->text());
    report.addParagraph(m_details->text());
    const Grid& classes = m_classes->grid();
    Plot plot{.xTitle = tr("F1"), .yTitle = tr("Class")};
    for (int row = 0; row < classes.rowCount; ++row)
        plot.bars.push_back({classes.cell(row, 0).text, std::fmax(classes.cell(row, f1Column).number, 0.0)});
    if (classes.rowCount <= mostBars)
        addPlot(report, m_context, tr("F1 of each class"), plot);
    addGrid(report, classes);
}

void ModelView::setModel(const QString& name, std::shared_ptr<const Model> model, bool scored)
{
    m_name = name;
    m_model = std::move(model);
    m_context.jobs.abandon(m_labelling);
    m_labelled.reset();
    m_rows->setGrid({});
    m_rowNotes->clear();
    m_saveRows->hide();
    m_tabs->setTabVisible(ClassesTab, scored);
    m_tabs->setTabVisible(MistakesTab, scored);
    if (!scored || m_tabs->currentIndex() == LabelledTab)
        m_tabs->setCurrentIndex(scored ? ClassesTab : LabelledTab);
    tryText();
}

void ModelView::saveModel()
{
    m_context.chooseFileToSave(this, tr("Save the model"), m_name + u".rwmodel"_s, tr("Models (*.rwmodel)"),
                               [this, model = m_model](const QString& path) {
                                   m_context.save(path, [model](const Work&) { return encodeModel(*model); });
                               });
}

void ModelView::tryText()
{
    m_context.jobs.abandon(m_trial);
    if (m_typed->text().trimmed().isEmpty())
        return m_answer->clear();
    const auto answer = [model = m_model, text = m_typed->text().toStdString()](const Work& work) {
        const SparseMatrix document = model->tfidf.transform({text}, work.quiet());
        if (document.cellCount() == 0)
            return tr("No known word yet");
        const Prediction prediction = model->predict(document, work.quiet()).front();
        return tr("%1 (confidence %2)")
            .arg(excerpt(model->classes[prediction.label]), QLocale().toString(prediction.confidence, 'f', 2));
    };
    m_trial = m_context.jobs.run(tr("Trying the text"), this, answer,
                                 [this](const QString& text) { m_answer->setText(text); });
}

void ModelView::readFileToLabel(const QString& path)
{
    const auto read = [path, options = sheetOptionsFor(*m_model)](const Work& work) {
        return std::make_shared<const Sheet>(readSheet(path, options, work));
    };
    m_labelling =
        m_context.jobs.run(tr("Labelling"), this, read, std::bind_front(&ModelView::chooseColumnAndLabel, this));
}

void ModelView::chooseColumnAndLabel(const std::shared_ptr<const Sheet>& sheet)
{
    try {
        labelRows(sheet, textColumnsFor(*m_model, *sheet));
    } catch (const Error&) {
        auto* dialog = new FormDialog(this, tr("Which column holds the text?"));
        dialog->addRow(paragraph(tr("The model learned from “%1”, which this file lacks.")
                                     .arg(excerpt(m_model->columns.text.join(u", "_s)))));
        QStringList names;
        for (int column = 0; column < sheet->columnCount(); ++column)
            names.append(excerpt(sheet->reference(column)));
        QComboBox* choice = dialog->addRow(tr("&Text column"), comboBox("textColumn", names));
        choice->setCurrentIndex(guessTextColumn(*sheet));
        dialog->openThen([=, this] { labelRows(sheet, {choice->currentIndex()}); });
    }
}

void ModelView::labelRows(const std::shared_ptr<const Sheet>& sheet, const std::vector<int>& columns)
{
    const auto run = [=, model = m_model](const Work& work) {
        return std::make_shared<const LabelledSheet>(labelSheet(*model, sheet, columns, work));
    };
    m_labelling = m_context.jobs.run(tr("Labelling"), this, run, std::bind_front(&ModelView::showLabelled, this));
}

void ModelView::showLabelled(const std::shared_ptr<const LabelledSheet>& labelled)
{
    m_labelled = labelled;
    m_rows->setGrid(gridOf(labelled));
    m_rowNotes->setText(
        (QStringList{tr("Rows labelled: %L1.").arg(labelled->sheet->rowCount())} + labelled->warnings).join(u' '));
    m_tabs->setCurrentIndex(LabelledTab);
    m_saveRows->show();
    m_saveRows->setFocus();
}

void ModelView::saveLabelled()
{
    const QString input = m_labelled->sheet->path;
    const auto write = [this, labelled = m_labelled](const QString& path) {
        m_context.save(path,
                       [=](const Work& work) { return labelled->toFileNamed(path, CsvWriter::Cells::Guarded, work); });
    };
    const bool cameAsWorkbook = m_labelled->sheet->format == Format::Workbook;
    QStringList filters{tr("CSV files (*.csv)"), tr("Excel workbooks (*.xlsx)")};
    if (cameAsWorkbook)
        filters.swapItemsAt(0, 1);
    m_context.chooseFileToSave(this, tr("Save the labelled rows"),
                               tr("%1-labelled").arg(datasetNameOf(input)) + (cameAsWorkbook ? u".xlsx"_s : u".csv"_s),
                               filters.join(u";;"_s), write, {input, m_modelPath});
}

} // namespace rulewright::gui
