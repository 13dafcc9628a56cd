#include "app/gui/label/class_panel.h"

#include "app/gui/widgets/forms.h"
#include "core/label/class_edits.h"

#include <QHeaderView>
#include <QTableWidget>
#include <QTreeWidget>

namespace rulewright::gui {
namespace {

enum ClassColumn { NameColumn, DescriptionColumn, CountColumn };

void addClassRow(QTableWidget* table, const QString& name, const QString& description, int count)
{
    const int row = table->rowCount();
    table->insertRow(row);
    table->setItem(row, NameColumn, new QTableWidgetItem(name));
    table->setItem(row, DescriptionColumn, new QTableWidgetItem(description));
    table->setItem(row, CountColumn, new QTableWidgetItem(QLocale().toString(count)));
    table->item(row, CountColumn)->setFlags(Qt::ItemIsEnabled);
    table->item(row, CountColumn)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
}

} // namespace

ClassPanel::ClassPanel(LabelSession& session)
    : m_session(session)
    , m_count(heading({}, 1.0, "labelledCount"))
    , m_classes(new QTreeWidget)
    , m_learns(checkBox(tr("Learn from my &labels"), "learns", true))
    , m_status(withRole("muted", paragraph({}, "assistantStatus")))
    , m_getEncoder(button(tr("&Get an encoder…"), "encoderForLabels"))
    , m_curve(new ChartView(session.context(), "liveCurve", tr("Learning curve")))
    , m_verdict(withRole("muted", paragraph({}, "liveVerdict")))
{
    constexpr std::chrono::milliseconds pollInterval(250);
    m_classes->setObjectName("classKeys");
    m_classes->setAccessibleName(tr("Classes"));
    m_classes->setHeaderLabels({tr("Key"), tr("Class"), tr("Labels")});
    m_classes->setRootIsDecorated(false);
    m_classes->setSelectionMode(QAbstractItemView::NoSelection);
    m_classes->setFocusPolicy(Qt::NoFocus); // The keys and the typed name do all that it does.
    m_classes->header()->setStretchLastSection(false);
    m_classes->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_classes->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_status->setAlignment(Qt::AlignTop);
    m_status->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    m_getEncoder->setToolTip(tr("With one, suggestions are good after far fewer labels."));
    m_curve->setFixedHeight(11 * fontMetrics().height());
    QPushButton* editor = button(tr("Add or edit &classes…"), "editLabelClasses");
    setLayout(vbox({m_count, Growing{m_classes}, editor, m_learns, m_status, m_getEncoder, m_curve, m_verdict}));
    layout()->setContentsMargins({});
    layout()->setSpacing(4);
    setFixedWidth(17 * fontMetrics().height());

    m_poll.setInterval(pollInterval);
    connect(&m_poll, &QTimer::timeout, this, &ClassPanel::showStatus);
    connect(&session, &LabelSession::opened, this,
            [this] { m_session.assistant().setRunning(isVisible() && m_learns->isChecked()); });
    connect(&session, &LabelSession::changed, this, &ClassPanel::showClasses);
    connect(&session.assistant(), &Assistant::suggested, this, &ClassPanel::showStatus);
    connect(&session.assistant(), &Assistant::curveChanged, this, &ClassPanel::showCurve);
    connect(m_learns, &QCheckBox::toggled, &session.assistant(), &Assistant::setRunning);
    connect(m_classes, &QTreeWidget::itemClicked, this,
            [this](const QTreeWidgetItem* item) { emit classChosen(item->text(1)); });
    connect(editor, &QPushButton::clicked, this, &ClassPanel::editClasses);
    connect(m_getEncoder, &QPushButton::clicked, &session.context(), &Context::encodersRequested);
}

void ClassPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_session.assistant().setRunning(m_session.isOpen() && m_learns->isChecked());
    m_poll.start();
}

void ClassPanel::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    m_session.assistant().setRunning(false);
    m_poll.stop();
}

void ClassPanel::showClasses()
{
    const LabelBook& book = m_session.book();
    const QHash<QString, int> counts = book.labelCounts();
    m_count->setText(tr("Labelled: %L1 of %L2").arg(book.labelledCount()).arg(book.size()));
    while (m_classes->topLevelItemCount() > book.labels().size())
        delete m_classes->takeTopLevelItem(0);
    for (int place = 0; const QString& name : book.labels()) {
        QTreeWidgetItem* item =
            place < m_classes->topLevelItemCount() ? m_classes->topLevelItem(place) : new QTreeWidgetItem(m_classes);
        item->setText(0, keyOfClass(place));
        item->setText(1, name);
        item->setText(2, locale().toString(counts.value(name)));
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(1, plainToolTip((name + u'\n' + book.scheme().classes.descriptions[place++]).trimmed()));
    }
}

void ClassPanel::showStatus()
{
    if (!m_session.isOpen())
        return;
    const Assistant& assistant = m_session.assistant();
    m_status->setText(assistant.status());
    m_getEncoder->setVisible(!assistant.live().encoderToGet.isEmpty());
}

void ClassPanel::showCurve()
{
    const LearningCurve& curve = m_session.assistant().curve();
    Series line{Series::Kind::Line};
    for (const LearningCurve::Point& point : curve.points)
        line.points.append({static_cast<double>(point.documents), point.macroF1});
    m_curve->setPlot(
        {.xTitle = tr("Labels"), .yTitle = tr("Macro F1"), .series = {line, {Series::Kind::Dots, {}, 0, line.points}}});
    m_curve->setVisible(line.points.size() > 2);
    m_verdict->setText(curve.verdict);
}

void ClassPanel::editClasses()
{
    const LabelBook& book = m_session.book();
    auto* dialog = new FormDialog(this, tr("Classes"));
    dialog->addRow(
        paragraph(tr("Type a new class in the last row. Classes that get the same name merge. An empty name "
                     "takes the label from its documents, which stay. An encoder reads the descriptions too.")));
    auto* table = dialog->addRow(new QTableWidget(0, 3));
    table->setObjectName("classTable");
    table->setAccessibleName(tr("Classes"));
    table->setHorizontalHeaderLabels({tr("Name"), tr("Description"), tr("Labels")});
    table->horizontalHeader()->setSectionResizeMode(DescriptionColumn, QHeaderView::Stretch);
    table->setColumnWidth(NameColumn, 11 * fontMetrics().height());
    table->verticalHeader()->hide();
    table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    const QHash<QString, int> counts = book.labelCounts();
    for (int place = 0; const QString& name : book.labels())
        addClassRow(table, name, book.scheme().classes.descriptions[place++], counts.value(name));
    addClassRow(table, {}, {}, 0);
    connect(table, &QTableWidget::cellChanged, table, [table](int row, int column) {
        if (row + 1 == table->rowCount() && column == NameColumn && !table->item(row, column)->text().isEmpty())
            addClassRow(table, {}, {}, 0);
    });
    QCheckBox* several =
        dialog->addRow(checkBox(tr("A document can have &several labels"), "severalLabels", book.isMultiLabel()));
    dialog->resize(720, 480);
    table->setFocus();
    table->setCurrentCell(table->rowCount() - 1, NameColumn);
    dialog->openThen([=, this] {
        table->setCurrentItem(nullptr); // Commits a cell that is still being edited.
        ClassList edited;
        for (int row = 0; row < table->rowCount(); ++row) {
            edited.names.append(table->item(row, NameColumn)->text());
            edited.descriptions.append(table->item(row, DescriptionColumn)->text());
        }
        m_session.context().attempt([&] {
            m_session.change(tr("Edit the classes"), editingClasses(m_session.book(), edited, several->isChecked()));
        });
    });
}

} // namespace rulewright::gui
