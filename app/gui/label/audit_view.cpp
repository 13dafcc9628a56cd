#include "app/gui/label/audit_view.h"

#include "app/gui/widgets/forms.h"
#include "core/label/delivery.h"

namespace rulewright::gui {

AuditView::AuditView(LabelSession& session)
    : m_session(session)
    , m_stack(stack())
    , m_progress(paragraph({}, "auditProgress"))
    , m_card(new DocumentCard(session, DocumentCard::Mode::Blind))
{
    QPushButton* starter = withRole("primary", button(tr("&Start an audit"), "startAudit"));
    QPushButton* ender = button(tr("En&d the audit…"), "endAudit");
    m_stack->addWidget(placeholder(
        tr("How right is the result?"),
        tr("The model labels all that you have not, and its answers are then kept as they are. You check a random "
           "sample without seeing them. That gives their accuracy, and each class's true share of the file."),
        starter));
    m_stack->addWidget(panel(vbox({hbox({Growing{m_progress}, ender}), Growing{m_card}})));
    setLayout(vbox({m_stack}));
    layout()->setContentsMargins(0, 6, 0, 0);

    connect(starter, &QPushButton::clicked, this, &AuditView::start);
    connect(ender, &QPushButton::clicked, this, [this] {
        auto* dialog = new FormDialog(this, tr("End the audit"));
        dialog->addRow(paragraph(
            tr("Its checks stay as labels, and its figures go. An export will then come from a newer model.")));
        dialog->openThen([this] { m_session.change(tr("End the audit"), {.audited = nullptr}); });
    });
    connect(m_card, &DocumentCard::answered, this, [this](LabelChange change) {
        change.marks.front().isCheck = true;
        m_session.change(tr("Check a document"), change);
    });
    connect(&session, &LabelSession::opened, this, [this] { m_card->setDocument({}); });
    connect(&session, &LabelSession::changed, this, &AuditView::follow);
}

void AuditView::give(const QString& label)
{
    if (m_session.book().audited())
        m_card->give(label);
}

void AuditView::showEvent(QShowEvent* event)
{
    LabelTarget::showEvent(event);
    follow();
}

void AuditView::start()
{
    Context& context = m_session.context();
    const auto run = [book = m_session.book(), options = context.workspace.trainingOptions()](const Work& work) {
        if (book.labelledCount() == book.size())
            throw Error(tr("People have labelled every document, so there is nothing to audit."));
        return deliver(book, options, work);
    };
    context.jobs.run(tr("Labelling for the audit"), this, run,
                     [this, dataset = m_session.dataset(),
                      labels = m_session.book().labels()](const std::shared_ptr<const Delivery>& delivery) {
                         if (m_session.dataset() != dataset || m_session.book().audited()
                             || m_session.book().labels().mid(0, labels.size()) != labels)
                             return;
                         m_session.change(tr("Start an audit"), {.audited = delivery});
                         m_card->setFocus();
                     });
}

void AuditView::follow()
{
    if (!isVisible() || !m_session.isOpen())
        return;
    const LabelBook& book = m_session.book();
    m_stack->setCurrentIndex(book.audited() ? 1 : 0);
    setFocusProxy(book.audited() ? m_card : nullptr);
    if (!book.audited())
        return m_card->setDocument({});
    m_progress->setText(
        tr("Checked: %L1, at random among %L2. The Shares tab has the figures, and says how many more you need.")
            .arg(checkedCount(book))
            .arg(book.audited()->documents.size()));
    if (const std::optional<int> next = nextToCheck(book); !next || next != m_card->document())
        m_card->setDocument(next, tr("Every document is checked."));
}

} // namespace rulewright::gui
