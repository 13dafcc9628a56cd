#include "app/gui/train/confusion_view.h"

#include "app/gui/train/assessment_grids.h"
#include "app/gui/train/reason_label.h"
#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/parts.h"
#include "core/base/spelling.h"

#include <QCheckBox>

namespace rulewright::gui {

ConfusionView::ConfusionView(Context& context)
    : m_commonest(new GridView(context, "commonestConfusions", tr("Commonest confusions")))
    , m_matrix(new GridView(context, "confusionMatrix", tr("Confusion matrix"), GridView::Order::Fixed))
    , m_caption(paragraph({}, "confusionCaption"))
    , m_documents(new DocumentGrid(context, "confusedDocuments", tr("Documents"), GridView::Order::Fixed,
                                   DocumentGrid::Labels::AsTheyWere))
    , m_reason(new ReasonLabel(context.jobs, "mistakeReason"))
{
    m_commonest->setEmptyText(tr("The model made no mistake."));
    m_matrix->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_matrix->setAlternatingRowColors(false);
    m_documents->setEmptyText(tr("No documents. Choose another cell."));
    QStackedWidget* views = stack();
    views->addWidget(m_commonest);
    views->addWidget(m_matrix);
    QCheckBox* whole = checkBox(tr("Whole matrix"), "wholeMatrix", false);
    setLayout(vbox({Growing{views}, hbox({Growing{m_caption}, whole}), Growing{m_documents}, m_reason}));
    layout()->setContentsMargins({});

    connect(whole, &QCheckBox::toggled, views, [views](bool isWhole) { views->setCurrentIndex(isWhole ? 1 : 0); });
    connect(m_documents, &GridView::cellChosen, this, &ConfusionView::explain);
    connect(m_commonest, &GridView::cellChosen, this, [this](int row) { showDocuments(m_mistakes[row]); });
    connect(m_matrix, &GridView::cellChosen, this, [this](int row, int column) {
        if (column > 0)
            showDocuments({row, column - 1});
    });
}

void ConfusionView::setModel(const ShownModel& shown)
{
    m_commonest->setGrid({});
    m_matrix->setGrid({});
    m_shown = shown;
    m_mistakes = shown.assessment->scores.mistakes();
    m_commonest->setGrid(mistakeGrid(*shown.assessment));
    m_matrix->setGrid(confusionMatrix(shown.assessment));
    if (!m_mistakes.empty())
        m_commonest->selectGridRow(0);
    showDocuments(m_mistakes.empty() ? std::pair(0, 0) : m_mistakes.front());
}

void ConfusionView::showDocuments(std::pair<int, int> confusion)
{
    const Assessment& assessment = *m_shown.assessment;
    m_documents->setGrid({});
    m_listed.clear();
    for (int document = 0; document < assessment.texts.size(); ++document) {
        if (std::pair(assessment.truth[document], assessment.predictions[document].label) == confusion)
            m_listed.push_back(document);
    }
    // Only the model that made a mistake can explain it, and the one that is kept has since learned the answer.
    m_reason->showAdvice(m_shown.training ? tr("Choose a document to see the words behind its prediction.")
                                          : QString());
    m_caption->setText(tr("Labelled “%1” and predicted as “%2”: %3")
                           .arg(excerpt(assessment.classes[confusion.first]),
                                excerpt(assessment.classes[confusion.second]),
                                locale().toString(std::ssize(m_listed))));
    m_documents->setDocuments(
        documentGrid(m_shown.assessment, m_listed), m_shown.datasetId,
        [scored = m_shown.assessment, listed = m_listed](int row) { return scored->documentIds[listed[row]]; });
}

void ConfusionView::explain(int row)
{
    if (!m_shown.training)
        return;
    const int document = m_listed[row];
    m_reason->explainScored(m_shown.training, document);
}

} // namespace rulewright::gui
