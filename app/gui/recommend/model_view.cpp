#include "app/gui/recommend/model_view.h"

#include "app/gui/recommend/curve_view.h"
#include "app/gui/recommend/labelling_view.h"
#include "app/gui/recommend/reason_label.h"
#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/reports.h"
#include "core/base/spelling.h"
#include "core/learn/model_file.h"

#include <QTabWidget>

namespace rulewright::gui {
namespace {

enum Tab { ClassesTab, MistakesTab, SuspectsTab, TriedTab, CurveTab, LabelledTab };

Grid gridOf(const std::vector<Attempt>& attempts)
{
    std::vector<std::vector<GridCell>> rows;
    for (const Attempt& attempt : attempts) {
        const Method& method = *attempt.candidate.method;
        rows.push_back({{.text = method.id, .strong = rows.empty(), .toolTip = method.name},
                        GridCell::fixed(attempt.macroF1, 3),
                        GridCell::fixed(attempt.accuracy, 3),
                        GridCell::count(attempt.documents),
                        {roleName(attempt.candidate.role)},
                        {method.name}});
    }
    return Grid::of({{ModelView::tr("Id")},
                     {ModelView::tr("Macro F1")},
                     {ModelView::tr("Accuracy")},
                     {ModelView::tr("Validated on"),
                      ModelView::tr("Documents of the fitting part. A method that falls behind in a race gets fewer.")},
                     {ModelView::tr("Why")},
                     {ModelView::tr("Method"), {}, true}},
                    std::move(rows));
}

Grid gridOf(const std::vector<Suspect>& suspects)
{
    std::vector<std::vector<GridCell>> rows;
    rows.reserve(suspects.size());
    for (const auto& [line, text, given, predicted, confidence] : suspects)
        rows.push_back({GridCell::count(line), {given}, {predicted}, GridCell::fixed(confidence, 2), {text}});
    return Grid::of({{ModelView::tr("Line")},
                     {ModelView::tr("Label")},
                     {ModelView::tr("Predicted")},
                     {ModelView::tr("Confidence")},
                     {ModelView::tr("Text"), {}, true}},
                    std::move(rows));
}

QWidget* explained(QWidget* explanation, QWidget* content)
{
    QBoxLayout* layout = vbox({explanation, Growing{content}});
    QWidget* both = panel(layout);
    layout->setContentsMargins(0, 6, 0, 0);
    return both;
}

} // namespace

ModelView::ModelView(Context& context)
    : m_context(context)
    , m_labelSample(button(tr("Label sample te&xts"), "labelSample"))
    , m_headline(heading({}, 1.3, "scoreHeadline"))
    , m_details(withRole("muted", paragraph({}, "scoreDetails")))
    , m_typed(searchBox(tr("Type a text to try the model"), "typedText"))
    , m_answer(new ReasonLabel(context, "typedAnswer"))
    , m_tabs(new QTabWidget)
    , m_classes(new GridView(context, "classScores", tr("Scores by class")))
    , m_confusion(new ConfusionView(context))
    , m_suspects(new GridView(context, "suspectLabels", tr("Doubtful labels")))
    , m_verdict(paragraph({}, "verdict"))
    , m_attempts(new GridView(context, "attempts", tr("Methods that were tried")))
    , m_curve(new CurveView(context))
    , m_labelling(new LabellingView(context))
{
    QPushButton* labeller = withRole("primary", button(tr("&Label a file…"), "labelFile"));
    m_labelSample->setToolTip(tr("No file at hand? These are 200 more definitions, which the model has never seen."));
    QPushButton* saver = button(tr("&Save the model…"), "saveModel");
    m_suspects->setEmptyText(tr("The model doubts no label."));
    m_tabs->setObjectName("modelTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_classes, tr("Classes"));
    m_tabs->addTab(m_confusion, tr("Mistakes"));
    m_tabs->addTab(
        explained(paragraph(tr("A model that had not seen these documents is surest that their labels are wrong.")),
                  m_suspects),
        tr("Doubtful labels"));
    m_tabs->addTab(explained(m_verdict, m_attempts), tr("Tried"));
    m_tabs->addTab(m_curve, tr("More labels?"));
    m_tabs->addTab(m_labelling, tr("Labelled file"));
    setLayout(
        vbox({card(vbox({m_headline, m_details, hbox({labeller, m_labelSample, saver, Stretch()}), m_typed, m_answer})),
              Growing{m_tabs}}));
    layout()->setContentsMargins({});

    connect(saver, &QPushButton::clicked, this, &ModelView::saveModel);
    connect(m_typed, &QLineEdit::textChanged, this, &ModelView::tryText);
    connect(m_labelSample, &QPushButton::clicked, this, [this] { m_labelling->labelSample(m_sample); });
    connect(labeller, &QPushButton::clicked, m_labelling, &LabellingView::chooseFile);
    connect(m_labelling, &LabellingView::labelled, this, [this] { m_tabs->setCurrentIndex(LabelledTab); });
}

void ModelView::showTraining(const TrainingOutcome& outcome)
{
    const auto& [name, holdout, training, settings, objective, words, suspects, sample] = outcome;
    const Scores& scores = training->scores;
    m_scoredOn = holdout;
    m_sample = sample;
    m_headline->setText(tr("Right on %L1 of %L2 held-out documents").arg(scores.right).arg(scores.documents));
    const QString origin =
        tr("%1 on “%2”, then fitted on %3 documents.")
            .arg(methodLabel(training->model.method->id), name, locale().toString(training->documents));
    m_details->setText((describeScores(scores, training->report)
                        << (QStringList{origin} + holdout->warnings + training->warnings).join(u' '))
                           .join(u'\n'));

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
    m_suspects->setGrid(gridOf(suspects));
    m_verdict->setText(tr("The winner is %1. %2").arg(training->model.method->id, training->verdict));
    m_attempts->setGrid(gridOf(training->attempts));
    m_curve->setTraining(outcome);
    setModel(name, {training, &training->model}, true);
    m_labelling->setModel(m_model, {}, [scored = outcome.training, part = outcome.holdout](double threshold) {
        return coverageAt(threshold, scored->predictions, part->truth);
    });
}

void ModelView::showSavedModel(const QString& name, const std::shared_ptr<const Model>& model, const QString& path)
{
    m_scoredOn.reset();
    m_sample.reset();
    m_headline->setText(name);
    m_details->setText(tr("%1, with %2 classes. It reads text from the column “%3”.")
                           .arg(methodLabel(model->method->id), locale().toString(model->classes.size()),
                                excerpt(model->columns.text.join(u", "_s))));
    setModel(name, model, false);
    m_labelling->setModel(model, path, {});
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
    report.addParagraph(m_verdict->text());
    addGrid(report, m_attempts->grid());
}

void ModelView::setModel(const QString& name, std::shared_ptr<const Model> model, bool scored)
{
    m_name = name;
    m_model = std::move(model);
    m_labelSample->setVisible(m_sample != nullptr);
    for (int tab = ClassesTab; tab < LabelledTab; ++tab)
        m_tabs->setTabVisible(tab, scored);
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
    const bool isBlank = m_typed->text().trimmed().isEmpty();
    m_answer->setVisible(!isBlank);
    if (isBlank)
        m_answer->showAdvice({});
    else
        m_answer->explain(m_model, m_typed->text().toStdString());
}

} // namespace rulewright::gui
