#include "app/gui/train/model_view.h"

#include "app/gui/train/assessment_grids.h"
#include "app/gui/train/curve_view.h"
#include "app/gui/train/labelling_view.h"
#include "app/gui/train/reason_label.h"
#include "app/gui/widgets/forms.h"
#include "core/base/spelling.h"
#include "core/model/model_file.h"

#include <QTabWidget>

namespace rulewright::gui {
namespace {

constexpr int mostRulesDescribed = 3;

enum Tab { ClassesTab, MistakesTab, SuspectsTab, ChoiceTab, CurveTab, LabelledTab };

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
    , m_answer(new ReasonLabel(context.jobs, "typedAnswer"))
    , m_tabs(new QTabWidget)
    , m_classes(new GridView(context, "classScores", tr("Scores by class")))
    , m_confusion(new ConfusionView(context))
    , m_suspects(new DocumentGrid(context, "suspectLabels", tr("Doubtful labels"), GridView::Order::Sortable,
                                  DocumentGrid::Labels::AsTheyWere))
    , m_verdict(paragraph({}, "verdict"))
    , m_learn(button(tr("Add to my table and e&volve"), "learnFromDataset"))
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
    m_learn->setToolTip(tr("Score the table's methods on this dataset, so that evolved rules can learn from it."));
    m_tabs->addTab(explained(panel(hbox({Growing{m_verdict}, m_learn})), m_attempts), tr("Choice"));
    m_tabs->addTab(m_curve, tr("More labels?"));
    m_tabs->addTab(m_labelling, tr("Labelled file"));
    setLayout(
        vbox({card(vbox({m_headline, m_details, hbox({labeller, m_labelSample, saver, Stretch()}), m_typed, m_answer})),
              Growing{m_tabs}}));
    layout()->setContentsMargins({});

    connect(saver, &QPushButton::clicked, this, &ModelView::saveModel);
    connect(m_typed, &QLineEdit::textChanged, this, &ModelView::tryText);
    connect(m_labelSample, &QPushButton::clicked, this, [this] { m_labelling->labelSample(m_shown.sample); });
    connect(m_learn, &QPushButton::clicked, this, &ModelView::learningRequested);
    connect(labeller, &QPushButton::clicked, m_labelling, &LabellingView::chooseFile);
    connect(m_labelling, &LabellingView::labelled, this, [this] { m_tabs->setCurrentIndex(LabelledTab); });
}

void ModelView::setModel(const ShownModel& shown)
{
    m_shown = shown;
    const Model& model = *shown.model;
    const bool isScored = shown.assessment != nullptr;
    std::function<Coverage(double)> coverage;
    if (isScored) {
        showAssessment(*shown.assessment);
        coverage = [scored = shown.assessment](double threshold) {
            return coverageAt(threshold, scored->predictions, scored->truth);
        };
    } else {
        m_headline->setText(shown.name);
        m_details->setText(tr("%1, with %2 classes. It reads text from the column “%3”.")
                               .arg(methodLabel(model.recipe.id), locale().toString(model.classes.size()),
                                    excerpt(model.columns.text.join(u", "_s))));
    }
    m_labelSample->setVisible(shown.sample != nullptr);
    const bool leavesTab =
        !isScored || m_tabs->currentIndex() == LabelledTab || (m_tabs->currentIndex() == CurveTab && !shown.training);
    for (int tab = ClassesTab; tab < LabelledTab; ++tab)
        m_tabs->setTabVisible(tab, tab == CurveTab ? shown.training != nullptr : isScored);
    if (leavesTab)
        m_tabs->setCurrentIndex(isScored ? ClassesTab : LabelledTab);
    m_curve->setTraining(shown.training);
    m_labelling->setModel(shown.model, shown.path, coverage);
    tryText();
}

void ModelView::showAssessment(const Assessment& assessment)
{
    m_headline->setText(describeRight(assessment.scores, assessment.scoredOn));
    m_details->setText(describe(*m_shown.model, assessment).join(u'\n'));
    m_classes->setGrid(classGrid(assessment));
    m_confusion->setModel(m_shown);
    m_suspects->setDocuments(suspectGrid(assessment), m_shown.datasetId,
                             [scored = m_shown.assessment](int row) { return scored->suspects[row].documentId; });
    const bool raced = gapOfPick(assessment.attempts, assessment.objective).has_value();
    m_verdict->setText((raced ? QStringList{verdictOn(assessment.attempts, assessment.objective)}
                            : assessment.reasons.isEmpty() ? QStringList{tr("You chose this method.")}
                                                           : assessment.reasons)
                           .join(u'\n'));
    if (!assessment.textRules.isEmpty())
        m_verdict->setText(
            (QStringList{m_verdict->text()} + assessment.textRules.mid(1, mostRulesDescribed)).join(u'\n'));
    m_learn->setVisible(raced && m_shown.training);
    m_attempts->setGrid(attemptGrid(assessment));
}

void ModelView::saveModel()
{
    m_context.chooseFileToSave(this, tr("Save the model"), m_shown.name + u".rwmodel"_s, tr("Models (*.rwmodel)"),
                               [this, model = m_shown.model](const QString& path) {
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
        m_answer->explain(m_shown.model, {{m_typed->text().toStdString()}});
}

} // namespace rulewright::gui
