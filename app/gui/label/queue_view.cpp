#include "app/gui/label/queue_view.h"

#include "app/gui/train/reason_label.h"
#include "app/gui/widgets/parts.h"
#include "core/base/spelling.h"

namespace rulewright::gui {

QueueView::QueueView(LabelSession& session)
    : m_session(session)
    , m_kind(comboBox("queue", {tr("A random sample"), tr("The least sure"), tr("A rare class"), tr("Doubtful labels")},
                      16))
    , m_rareClass(comboBox("rareClass"))
    , m_card(new DocumentCard(session, DocumentCard::Mode::Assisted))
    , m_reason(withRole("muted", new ReasonLabel(m_explaining, "suggestionReason")))
{
    m_kind->setCurrentIndex(static_cast<int>(m_queue.kind));
    m_rareClass->setAccessibleName(tr("The class to look for"));
    m_reason->setAlignment(Qt::AlignTop);
    m_reason->setFixedHeight(2 * fontMetrics().lineSpacing() + 2); // The text above must not jump when it comes.
    m_card->addNote(m_reason);
    setFocusProxy(m_card);
    setLayout(vbox({hbox({labelFor(m_kind, tr("Ask &about")), m_kind, m_rareClass, Stretch()}), Growing{m_card}}));
    layout()->setContentsMargins(0, 6, 0, 0);
    m_rareClass->hide();

    for (const QComboBox* box : {m_kind, m_rareClass}) {
        connect(box, &QComboBox::activated, this, [this] {
            restart();
            m_card->setFocus();
        });
    }
    connect(&session, &LabelSession::opened, this, &QueueView::restart);
    connect(&session, &LabelSession::revisited, this, [this](int document) {
        if (isVisible())
            present(document);
    });
    connect(&session, &LabelSession::changed, this, [this] {
        const QStringList& labels = m_session.book().labels();
        refill(m_rareClass, labels, static_cast<int>(std::max<qsizetype>(labels.indexOf(m_queue.rareClass), 0)));
        const std::optional<int> shown = m_card->document();
        // It may have got its label elsewhere.
        if (!shown || (m_session.book().markOf(*shown).isPersons() && m_queue.kind != Queue::Kind::Doubtful))
            advance();
    });
    // An offer never changes under the user's finger.
    for (const auto news : {&Assistant::suggested, &Assistant::rulesApplied}) {
        connect(&session.assistant(), news, this, [this] {
            if (!m_card->document())
                advance();
            else if (!m_card->hasOffer())
                showSuggestion();
        });
    }
    connect(m_card, &DocumentCard::answered, this, [this](const LabelChange& change) {
        const int document = change.documents.front();
        const bool isDoubted = m_queue.kind == Queue::Kind::Doubtful;
        if (isDoubted)
            m_queue.passed.insert(document);
        m_session.change(tr("Give a label"), change);
        if (isDoubted)
            advance();
    });
    connect(m_card, &DocumentCard::skipped, this, [this] {
        m_queue.passed.insert(*m_card->document());
        advance();
    });
}

void QueueView::restart()
{
    m_queue = {static_cast<Queue::Kind>(m_kind->currentIndex())};
    m_rareClass->setVisible(m_queue.kind == Queue::Kind::RareClass);
    advance();
}

void QueueView::advance()
{
    m_queue.rareClass = m_rareClass->currentText();
    present(m_queue.next(m_session.book(), m_session.outlook().suggestions));
}

void QueueView::present(std::optional<int> document)
{
    m_card->setDocument(document,
                        m_queue.kind == Queue::Kind::Doubtful ? tr("The model doubts no other label.")
                            : m_queue.passed.isEmpty()
                            ? tr("Every document has a label. To review them, ask about doubtful labels.")
                            : tr("Only skipped documents are left. Choose a queue to see them again."));
    m_reason->showAdvice({});
    showSuggestion();
}

void QueueView::showSuggestion()
{
    const std::optional<int> document = m_card->document();
    const Outlook& outlook = m_session.outlook();
    if (!document)
        return;
    const auto [label, source, confidence] = outlook.proposalFor(*document);
    if (const Mark& mark = outlook.book.markOf(*document); mark.isPersons()) {
        m_card->offer(mark.label, tr("Labelled as %1").arg(excerpt(mark.label, 100)));
        if (const Suggestion& doubt = outlook.suggestions[*document]; !doubt.label.isEmpty()) {
            m_reason->showAdvice(tr("A model that had not seen it says %1, with a confidence of %2.")
                                     .arg(excerpt(doubt.label, 100), shownFixed(doubt.confidence, 2)));
        }
    } else if (!label.isEmpty()) {
        m_card->offer(label, tr("Suggestion: %1").arg(excerpt(label, 100)));
        if (const std::shared_ptr<const Model>& live = m_session.assistant().live().model) {
            const auto model = std::make_shared<Model>(*live);
            model->textRules = outlook.rules;
            model->ruleConfidences = outlook.ruleConfidences;
            m_reason->explain(model, outlook.book.documents(std::array{*document}, model->otherColumns()));
        }
    }
}

} // namespace rulewright::gui
