#include "app/gui/label/document_card.h"

#include "app/gui/widgets/forms.h"
#include "core/base/spelling.h"
#include "core/label/class_edits.h"

#include <QAbstractItemView>
#include <QPlainTextEdit>
#include <QShortcut>

namespace rulewright::gui {
namespace {

QString cellsOfRow(const Outlook& outlook, int document)
{
    constexpr int mostShown = 6;
    const DocumentTable& table = outlook.book.origin().table;
    QStringList cells;
    if (table.idColumn() < 0)
        cells.append(DocumentCard::tr("Line %1").arg(cellOf(outlook, document, Listing::Id)));
    for (int column = 0; column < table.columns().size() && cells.size() < mostShown; ++column) {
        if (const QString cell = cellOf(outlook, document, Listing::FirstColumn + column); !cell.isEmpty())
            cells.append(DocumentCard::tr("%1: %2").arg(excerpt(table.columns()[column]), excerpt(cell, 60)));
    }
    return cells.join(u"  ·  "_s);
}

} // namespace

DocumentCard::DocumentCard(LabelSession& session, Mode mode)
    : m_session(session)
    , m_mode(mode)
    , m_completer(&m_names)
    , m_text(new QPlainTextEdit)
    , m_cells(withRole("muted", paragraph({}, "documentCells")))
    , m_offer(heading({}, 1.15, "offeredLabel"))
    , m_typed(searchBox(tr("Or type a class, new or old (T)"), "typedLabel"))
    , m_accept(withRole("primary", button(tr("Accept (Enter)"), "acceptLabel")))
    , m_skip(button(tr("Skip (S)"), "skipDocument"))
{
    constexpr double enlargement = 1.4;
    m_text->setObjectName("documentText");
    m_text->setAccessibleName(tr("The document"));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->document()->setDocumentMargin(14);
    QFont large = m_text->font();
    large.setPointSizeF(enlargement * large.pointSizeF());
    m_text->setFont(large);
    m_completer.setCaseSensitivity(Qt::CaseInsensitive);
    m_completer.setFilterMode(Qt::MatchContains);
    m_typed->setCompleter(&m_completer);
    setFocusProxy(m_text);
    setLayout(vbox({m_cells, Growing{m_text}, m_offer, hbox({Growing{m_typed}, m_skip, m_accept})}));
    layout()->setContentsMargins({});
    m_skip->setVisible(mode == Mode::Assisted);

    addClassKeys(m_text, session);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, m_text, this, &DocumentCard::pressEnter);
    new QShortcut(Qt::Key_T, m_text, m_typed, qOverload<>(&QWidget::setFocus));
    if (mode == Mode::Assisted)
        new QShortcut(Qt::Key_S, m_text, m_skip, &QPushButton::click);
    connect(m_accept, &QPushButton::clicked, this, [this] { answer(m_offered.isEmpty() ? noLabels : m_offered); });
    connect(m_skip, &QPushButton::clicked, this, &DocumentCard::skipped);
    // Queued, since the completer writes into the field after it has passed the key on.
    connect(m_typed, &QLineEdit::returnPressed, this, &DocumentCard::takeTyped, Qt::QueuedConnection);
    connect(&session, &LabelSession::changed, this, [this] {
        const LabelBook& book = m_session.book();
        const auto isListed = [&](const QString& label) { return book.labels().contains(label); };
        if (m_names.stringList() != book.labels())
            m_names.setStringList(book.labels());
        if (!hasOffer() || !std::ranges::all_of(labelsIn(m_offered, book.isMultiLabel()), isListed))
            offer({}, {});
    });
}

void DocumentCard::setDocument(std::optional<int> document, const QString& whyNone)
{
    constexpr int longestShown = 50'000;
    m_document = document;
    m_text->setPlaceholderText(whyNone);
    m_text->setPlainText(document ? toQString(m_session.book().textOf(*document)).left(longestShown) : QString());
    m_cells->setText(document && m_mode == Mode::Assisted ? cellsOfRow(m_session.outlook(), *document) : QString());
    m_typed->setEnabled(document.has_value());
    m_skip->setEnabled(document.has_value());
    offer({}, {});
    if (isAncestorOf(window()->focusWidget()))
        m_text->setFocus();
}

void DocumentCard::offer(const QString& className, const QString& caption)
{
    const bool isMultiLabel = m_session.book().isMultiLabel();
    const QString hint = m_session.book().labels().isEmpty() ? tr("Type the name of a class, or add some on the right.")
        : isMultiLabel                                       ? tr("Press the key of each label that fits, then Enter.")
                                                             : tr("Press the key of a class, or click it.");
    m_offered = className;
    m_offer->setText(!caption.isEmpty() ? caption : m_document ? hint : QString());
    m_accept->setEnabled(m_document && (hasOffer() || isMultiLabel));
    m_accept->setVisible(m_mode == Mode::Assisted || isMultiLabel);
}

void DocumentCard::addNote(QWidget* note)
{
    auto* box = qobject_cast<QBoxLayout*>(layout());
    box->insertWidget(box->indexOf(m_offer) + 1, note);
}

void DocumentCard::give(const QString& label)
{
    if (!m_document)
        return;
    m_text->setFocus();
    if (!m_session.book().isMultiLabel())
        return emit answered(LabelChange::giving(label, {*m_document}));
    QStringList labels = labelsIn(m_offered, true);
    if (labels.removeAll(label) == 0)
        labels.append(label);
    offer(spellSet(labels), labels.isEmpty() ? tr("No label") : excerpt(labels.join(u", "_s), 200));
}

void DocumentCard::answer(const QString& typed)
{
    m_session.context().attempt([&] { emit answered(givingTyped(m_session.book(), typed, {*m_document})); });
}

void DocumentCard::pressEnter()
{
    if (m_typed->hasFocus())
        takeTyped();
    else
        m_accept->click();
}

void DocumentCard::takeTyped()
{
    const QString typed = m_typed->text().simplified();
    m_typed->clear();
    m_completer.popup()->hide();
    m_text->setFocus();
    if (typed.isEmpty() || !m_document)
        return;
    if (!m_session.book().isMultiLabel())
        return answer(typed);
    m_session.context().attempt([&] {
        const LabelChange named = givingTyped(m_session.book(), typed, {*m_document});
        if (named.scheme)
            m_session.change(tr("Add a class"), {.scheme = named.scheme});
        for (const QString& label : labelsIn(named.marks.front().label, true)) {
            if (!labelsIn(m_offered, true).contains(label)) // Only a key takes one away.
                give(label);
        }
    });
}

} // namespace rulewright::gui
