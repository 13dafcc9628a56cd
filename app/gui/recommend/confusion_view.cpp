#include "app/gui/recommend/confusion_view.h"

#include "app/gui/recommend/reason_label.h"
#include "app/gui/widgets/parts.h"
#include "core/base/spelling.h"

namespace rulewright::gui {

ConfusionView::ConfusionView(Context& context)
    : m_matrix(new GridView(context, "confusionMatrix", tr("Confusion matrix"), GridView::Order::Fixed))
    , m_caption(paragraph({}, "confusionCaption"))
    , m_documents(new GridView(context, "confusedDocuments", tr("Documents"), GridView::Order::Fixed))
    , m_reason(new ReasonLabel(context, "mistakeReason"))
{
    m_matrix->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_matrix->setAlternatingRowColors(false);
    m_documents->setEmptyText(tr("No documents. Choose another cell."));
    setLayout(vbox({Growing{m_matrix}, m_caption, Growing{m_documents}, m_reason}));
    layout()->setContentsMargins({});
    connect(m_documents, &GridView::cellChosen, this, [this](int row) {
        m_reason->explain({m_training, &m_training->scoredModel},
                          std::string(m_holdout->scoring.texts[(*m_listed)[row]]));
    });
    connect(m_matrix, &GridView::cellChosen, this, [this](int row, int column) {
        if (column > 0)
            showDocuments(row, column - 1);
    });
}

void ConfusionView::setResult(std::shared_ptr<const Holdout> holdout, std::shared_ptr<const Training> training)
{
    m_holdout = std::move(holdout);
    m_training = std::move(training);
    constexpr int longestTitle = 14;
    std::vector<GridColumn> columns{{tr("True ↓  Predicted →")}};
    for (const QString& name : m_holdout->classes)
        columns.push_back({excerpt(name, longestTitle), name});
    const auto cell = [classes = m_holdout->classes, result = m_training](int actual, int column) {
        if (column == 0)
            return GridCell{classes[actual]};
        const int count = result->scores.confusions.value({actual, column - 1});
        const double share = count == 0 ? 0.0 : static_cast<double>(count) / result->scores.classes[actual].actual;
        GridCell content = GridCell::count(count);
        content.heat = actual == column - 1 ? share : -std::sqrt(2 * share); // Even a few mistakes should show.
        return content;
    };
    m_matrix->setGrid({columns, static_cast<int>(m_holdout->classes.size()), cell});

    const auto [actual, predicted] = m_training->scores.commonestMistake().value_or(std::pair(0, 0));
    m_matrix->setCurrentIndex(m_matrix->model()->index(actual, predicted + 1));
    showDocuments(actual, predicted);
}

void ConfusionView::showDocuments(int actual, int predicted)
{
    auto documents = std::make_shared<std::vector<int>>();
    for (int document = 0; document < m_holdout->scoring.size(); ++document) {
        if (m_holdout->truth[document] == actual && m_training->predictions[document].label == predicted)
            documents->push_back(document);
    }
    m_listed = documents;
    m_reason->showAdvice(tr("Choose a document to see the words behind its prediction."));
    m_caption->setText(tr("Labelled “%1” and predicted as “%2”: %3")
                           .arg(excerpt(m_holdout->classes[actual]), excerpt(m_holdout->classes[predicted]),
                                locale().toString(std::ssize(*documents))));
    const auto cell = [documents, holdout = m_holdout, result = m_training](int row, int column) {
        const int document = (*documents)[row];
        if (column == 0)
            return GridCell::count(holdout->scoring.lines[document]);
        return column == 1 ? GridCell::fixed(result->predictions[document].confidence, 2)
                           : GridCell{toQString(holdout->scoring.texts[document])};
    };
    m_documents->setGrid(
        {{{tr("Line")}, {tr("Confidence")}, {tr("Text"), {}, true}}, static_cast<int>(documents->size()), cell});
}

} // namespace rulewright::gui
