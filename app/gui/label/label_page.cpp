#include "app/gui/label/label_page.h"

#include "app/gui/label/audit_view.h"
#include "app/gui/label/class_panel.h"
#include "app/gui/label/queue_view.h"
#include "app/gui/label/shares_view.h"
#include "app/gui/label/table_view.h"
#include "app/gui/label/text_rules_view.h"
#include "core/label/delivery.h"

#include <QHideEvent>
#include <QShortcut>
#include <QTabWidget>

namespace rulewright::gui {

LabelPage::LabelPage(Context& context)
    : Page(context, tr("Label"), tr("Label some documents, let the model do the rest, and audit the result."))
    , m_session(context)
    , m_dataset(comboBox("labelDataset", {}, 18))
    , m_export(withRole("primary", button(tr("E&xport…"), "exportLabels")))
    , m_stack(stack())
    , m_tabs(new QTabWidget)
{
    m_dataset->setAccessibleName(tr("Dataset"));
    m_export->setToolTip(tr("Save every document with its label, and who gave that: a person, a rule or the model."));
    m_tabs->setObjectName("labelTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(new QueueView(m_session), tr("One at a time"));
    m_tabs->addTab(new TableView(m_session), tr("Table"));
    m_tabs->addTab(new TextRulesView(m_session), tr("Text rules"));
    m_tabs->addTab(new AuditView(m_session), tr("Audit"));
    m_tabs->addTab(new SharesView(m_session), tr("Shares"));
    auto* classes = new ClassPanel(m_session);
    m_stack->addWidget(
        placeholder(tr("No dataset"), tr("Import a file on the Datasets page first. It needs no labels.")));
    m_stack->addWidget(panel(hbox({Growing{m_tabs}, classes})));
    setBody(hbox({m_dataset, historyButton(tr("Undo"), "undoLabel", true),
                  historyButton(tr("Redo"), "redoLabel", false), m_export}),
            vbox({m_stack}));

    connect(m_dataset, &QComboBox::currentIndexChanged, this,
            [this](int index) { workspace().setCurrent(workspace().datasets()[index]); });
    connect(m_export, &QPushButton::clicked, this, &LabelPage::exportLabels);
    connect(
        m_tabs, &QTabWidget::tabBarClicked, this, [this] { m_tabs->currentWidget()->setFocus(); },
        Qt::QueuedConnection);
    connect(classes, &ClassPanel::classChosen, this, [this](const QString& label) {
        if (auto* target = qobject_cast<LabelTarget*>(m_tabs->currentWidget()))
            target->give(label);
    });
    for (const auto change : {&Workspace::datasetsChanged, &Workspace::currentChanged})
        connect(&workspace(), change, this, &LabelPage::markStale);
    for (const auto change : {&Workspace::rulesChanged, &Workspace::settingsChanged})
        connect(&workspace(), change, this,
                [this] { m_session.assistant().setOptions(workspace().trainingOptions()); });
    // An audit's answers may come while another page is in view.
    connect(
        &m_session, &LabelSession::changed, this,
        [this] {
            if (!isVisible())
                workspace().settleLabels();
        },
        Qt::QueuedConnection);
}

LabelPage::~LabelPage()
{
    delete m_stack; // Its views refer to the session.
}

void LabelPage::refresh()
{
    const DatasetPointer dataset = workspace().current();
    listDatasets(m_dataset);
    if (dataset)
        m_session.open(dataset);
    else
        m_session.close();
    m_export->setEnabled(dataset != nullptr);
    m_stack->setCurrentIndex(dataset ? 1 : 0);
    // The stack gives the focus to a page's first field, where the keys of the classes would only be typed.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (isAncestorOf(window()->focusWidget()))
                m_tabs->currentWidget()->setFocus();
        },
        Qt::QueuedConnection);
}

void LabelPage::hideEvent(QHideEvent* event)
{
    Page::hideEvent(event);
    refreshWhenNextShown();
    if (!event->spontaneous())
        workspace().settleLabels();
}

QPushButton* LabelPage::historyButton(const QString& text, const char* name, bool undoes)
{
    QUndoStack* history = &m_session.history();
    QPushButton* result = button(text, name);
    result->setEnabled(false);
    result->setFocusPolicy(Qt::TabFocus); // The keys go on labelling after a click.
    new QShortcut(undoes ? QKeySequence::Undo : QKeySequence::Redo, result, result, &QPushButton::click);
    connect(history, undoes ? &QUndoStack::canUndoChanged : &QUndoStack::canRedoChanged, result, &QWidget::setEnabled);
    connect(history, undoes ? &QUndoStack::undoTextChanged : &QUndoStack::redoTextChanged, result,
            &QWidget::setToolTip);
    connect(result, &QPushButton::clicked, history, undoes ? &QUndoStack::undo : &QUndoStack::redo);
    return result;
}

void LabelPage::exportLabels()
{
    const auto write = [this](const QString& path) {
        context().save(path,
                       [format = tableFormatOf(path), book = m_session.book(),
                        options = workspace().trainingOptions()](const Work& work) {
                           const auto delivery =
                               book.audited() ? book.audited() : deliver(book, options, work.step(0.0, 0.9));
                           return rulewright::exportLabels(book, *delivery, format, work.step(0.9, 1.0));
                       });
    };
    const bool cameAsWorkbook = m_session.book().origin().path.contains(".xls"_L1, Qt::CaseInsensitive);
    context().chooseTableToSave(this, tr("%1-labelled").arg(m_session.name()), cameAsWorkbook, write);
}

} // namespace rulewright::gui
