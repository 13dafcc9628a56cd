#include "app/gui/label/table_view.h"

#include "app/gui/widgets/forms.h"
#include "core/base/spelling.h"
#include "core/dataset/label_sources.h"
#include "core/label/class_edits.h"

#include <QHeaderView>
#include <QShortcut>

namespace rulewright::gui {
namespace {

/// The user's own id column stands first, and not again among the others.
std::vector<int> fieldsOf(const DocumentTable& table)
{
    constexpr qsizetype mostOthers = 30;
    std::vector<int> fields(Listing::FirstColumn + std::min(table.columns().size(), mostOthers));
    std::iota(fields.begin(), fields.end(), 0);
    if (table.idColumn() >= 0)
        std::erase(fields, Listing::FirstColumn + table.idColumn());
    return fields;
}

Grid gridOfDocuments(const Outlook& outlook, const std::shared_ptr<const std::vector<int>>& listed)
{
    const DocumentTable& table = outlook.book.origin().table;
    const QStringList titles =
        QStringList{table.columns().value(table.idColumn(), TableView::tr("Line")), TableView::tr("Text"),
                    TableView::tr("Label"), TableView::tr("Given by"), TableView::tr("Confidence")}
        + table.columns();
    const std::vector<int> fields = fieldsOf(table);
    std::vector<GridColumn> columns(fields.size());
    std::ranges::transform(fields, columns.begin(), [&](int field) {
        return GridColumn{excerpt(titles[field]), {}, field == Listing::Text, field == Listing::Text ? 24 : 0};
    });
    return {columns, static_cast<int>(listed->size()), [=](int row, int column) {
                const int document = (*listed)[row];
                if (column == Listing::Confidence)
                    return GridCell::fixed(outlook.standingOf(document).confidence, 2);
                return GridCell{.text = cellOf(outlook, document, fields[column]),
                                .strong = column == Listing::Label && outlook.book.markOf(document).isPersons()};
            }};
}

} // namespace

TableView::TableView(LabelSession& session)
    : m_session(session)
    , m_query(searchBox(tr("Search"), "labelSearch"))
    , m_column(comboBox("searchedColumn", {}, 8))
    , m_class(comboBox("listedClass", {}, 10))
    , m_source(comboBox(
          "listedSource",
          {tr("Given by anyone"), nameOf(LabelSource::Person), nameOf(LabelSource::Model), nameOf(LabelSource::Rule)},
          12))
    , m_confidence(new QDoubleSpinBox)
    , m_rows(new GridView(session.context(), "labelRows", tr("Documents"), GridView::Order::Fixed))
    , m_count(withRole("muted", paragraph({}, "listedCount")))
{
    m_column->setAccessibleName(tr("The column to search"));
    m_class->setAccessibleName(tr("Class"));
    m_source->setAccessibleName(tr("Given by"));
    m_confidence->setObjectName("mostConfidence");
    m_confidence->setAccessibleName(tr("Confidence"));
    m_confidence->setRange(0.0, 1.0);
    m_confidence->setSingleStep(0.05);
    m_confidence->setValue(1.0);
    m_confidence->setPrefix(tr("Confidence ≤ "));
    m_rows->setEmptyText(tr("No document passes these filters."));
    QHeaderView* header = m_rows->horizontalHeader();
    header->setSortIndicator(Listing::Id, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    header->disconnect(SIGNAL(sectionPressed(int)), m_rows); // A click sorts, and selects nothing.
    QPushButton* accepter = button(tr("Accept the suggestions (Enter)"), "acceptSuggestions");
    QPushButton* clearer = button(tr("Clear the labels (Del)"), "clearLabels");
    setFocusProxy(m_rows);
    setLayout(vbox({hbox({Growing{m_query}, m_column, m_class, m_source, m_confidence}), Growing{m_rows},
                    hbox({Growing{m_count}, clearer, accepter})}));
    layout()->setContentsMargins(0, 6, 0, 0);

    addClassKeys(m_rows, session);
    new QShortcut(Qt::Key_Return, m_rows, accepter, &QPushButton::click, Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Delete, m_rows, clearer, &QPushButton::click, Qt::WidgetShortcut);
    connect(accepter, &QPushButton::clicked, this, &TableView::acceptSuggestions);
    connect(clearer, &QPushButton::clicked, this, [this] {
        if (std::vector<int> documents = selectedDocuments(); !documents.empty())
            m_session.change(tr("Clear labels"), LabelChange::giving({}, std::move(documents)));
    });
    connect(m_query, &QLineEdit::textChanged, this, &TableView::relist);
    connect(m_confidence, &QDoubleSpinBox::valueChanged, this, &TableView::relist);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &TableView::relist);
    for (const QComboBox* box : {m_column, m_class, m_source})
        connect(box, &QComboBox::activated, this, &TableView::relist);
    connect(&session, &LabelSession::opened, this, [this] {
        m_listed.reset();
        m_rows->setGrid({});
        refill(m_column, QStringList{tr("Text")} + m_session.book().origin().table.columns(), 0);
        listChoices();
        relist();
    });
    connect(&session, &LabelSession::changed, this, &TableView::listChoices);
    connect(&session, &LabelSession::changed, this, &TableView::showRows);
    connect(&session.assistant(), &Assistant::suggested, this, &TableView::showRows);
    connect(&session.assistant(), &Assistant::rulesApplied, this, &TableView::showRows);
}

void TableView::give(const QString& label)
{
    const std::vector<int> documents = selectedDocuments();
    m_rows->setFocus();
    if (documents.empty())
        return;
    const bool isMultiLabel = m_session.book().isMultiLabel();
    m_session.change(tr("Give a label"),
                     isMultiLabel ? toggling(m_session.book(), label, documents)
                                  : LabelChange::giving(label, documents));
    if (const int next = m_rows->currentIndex().row() + 1;
        documents.size() == 1 && !isMultiLabel && next < m_rows->grid().rowCount)
        m_rows->selectGridRow(next);
}

void TableView::showEvent(QShowEvent* event)
{
    LabelTarget::showEvent(event);
    relist();
}

void TableView::listChoices()
{
    const QStringList& labels = m_session.book().labels();
    const qsizetype chosen = m_class->currentIndex() > 0 ? labels.indexOf(m_class->currentText()) : -1;
    refill(m_class, QStringList{tr("Any class")} + labels, static_cast<int>(chosen) + 1);
}

void TableView::relist()
{
    m_listing.abandon(m_job);
    if (!isVisible() || !m_session.isOpen())
        return;
    const QHeaderView* header = m_rows->horizontalHeader();
    const std::vector<int> fields = fieldsOf(m_session.book().origin().table);
    const int sorted = header->sortIndicatorSection();
    const Listing listing{
        .query = m_query->text(),
        .column = m_column->currentIndex() > 0 ? std::optional(m_column->currentIndex() - 1) : std::nullopt,
        .label = m_class->currentIndex() > 0 ? m_class->currentText() : QString(),
        .source = m_source->currentIndex() > 0 ? std::optional(static_cast<LabelSource>(m_source->currentIndex() - 1))
                                               : std::nullopt,
        .mostConfidence = m_confidence->value(),
        .sortField = sorted >= 0 && sorted < std::ssize(fields) ? fields[sorted] : Listing::Id,
        .order = header->sortIndicatorOrder()};
    const auto run = [listing, outlook = m_session.outlook()](const Work& work) {
        return std::make_shared<const std::vector<int>>(listDocuments(outlook, listing, work));
    };
    m_job = m_listing.run({}, this, run, [this](const std::shared_ptr<const std::vector<int>>& listed) {
        m_rows->clearSelection();
        m_listed = listed;
        showRows();
    });
}

void TableView::showRows()
{
    if (!isVisible() || !m_listed)
        return;
    m_rows->setGrid(gridOfDocuments(m_session.outlook(), m_listed));
    m_count->setText(tr("Rows: %L1. Select some, and press the key of a class.").arg(m_listed->size()));
}

void TableView::acceptSuggestions()
{
    LabelChange change;
    for (const int document : selectedDocuments()) {
        if (const auto standing = m_session.outlook().standingOf(document);
            standing.source != LabelSource::Person && !standing.label.isEmpty()) {
            change.documents.push_back(document);
            change.marks.append({standing.label});
        }
    }
    if (!change.documents.empty())
        m_session.change(tr("Accept suggestions"), std::move(change));
}

std::vector<int> TableView::selectedDocuments() const
{
    std::vector<int> documents = m_rows->selectedRows();
    for (int& row : documents)
        row = (*m_listed)[row];
    return documents;
}

} // namespace rulewright::gui
