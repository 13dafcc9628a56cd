#include "app/gui/main_window.h"

#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/course/course_menu.h"
#include "app/gui/course/lesson_bar.h"
#include "app/gui/datasets/datasets_page.h"
#include "app/gui/ehhr/ehhr_page.h"
#include "app/gui/encoders_dialog.h"
#include "app/gui/evolution/evolution_page.h"
#include "app/gui/features/features_page.h"
#include "app/gui/job_bar.h"
#include "app/gui/label/label_page.h"
#include "app/gui/manual_window.h"
#include "app/gui/message_bar.h"
#include "app/gui/models/models_page.h"
#include "app/gui/preferences.h"
#include "app/gui/rules/rules_page.h"
#include "app/gui/solve/solve_page.h"
#include "app/gui/train/train_page.h"
#include "app/gui/widgets/focus_ring.h"
#include "app/gui/workspace_menu.h"
#include "core/teach/homework.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace rulewright::gui {
namespace {

constexpr int iconNameRole = Qt::UserRole;

QStringList localFilesOf(const QMimeData& mime)
{
    QStringList paths;
    for (const QUrl& url : mime.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : m_sidebar(new QListWidget)
    , m_pages(stack())
    , m_datasets(new DatasetsPage(m_context))
{
    setWindowIcon(QIcon(u":/rulewright/icons/rulewright.svg"_s));
    setAcceptDrops(true);
    outlineKeyboardFocus(this);
    m_sidebar->setObjectName("sidebar");
    m_sidebar->setAccessibleName(tr("Pages"));
    m_sidebar->setIconSize({20, 20});
    m_sidebar->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // Large type must not grow the window.
    m_pages->setMinimumSize(900, 440);

    // In the order of PageId.
    addGroup(tr("Classify"));
    addPage(m_datasets, u"datasets"_s);
    addPage(new LabelPage(m_context), u"label"_s);
    addPage(new TrainPage(m_context), u"train"_s);
    addPage(new ModelsPage(m_context), u"models"_s);
    addGroup(tr("Study rules"));
    addPage(new FeaturesPage(m_context), u"features"_s);
    addPage(new BenchmarkPage(m_context), u"benchmark"_s);
    auto* evolution = new EvolutionPage(m_context);
    auto* rules = new RulesPage(m_context);
    addPage(evolution, u"evolution"_s);
    addPage(rules, u"rules"_s);
    auto* solve = new SolvePage(m_context);
    addPage(solve, u"solve"_s);
    addPage(new EhhrPage(m_context), u"ehhr"_s);

    auto* lesson = new LessonBar(m_context, *evolution, *rules, *solve);
    m_course = new CourseMenu(m_context, *lesson, *evolution, this);
    auto* messages = new MessageBar;
    QBoxLayout* content = vbox({lesson, Growing{m_pages}, messages, new JobBar(m_context.jobs)});
    QBoxLayout* all = hbox({m_sidebar, Growing{content}});
    content->setSpacing(0);
    all->setSpacing(0);
    setCentralWidget(panel(all));
    addMenus();

    connect(m_sidebar, &QListWidget::currentItemChanged, this,
            [this](QListWidgetItem* entry) { m_pages->setCurrentIndex(static_cast<int>(m_entries.indexOf(entry))); });
    connect(&m_context, &Context::pageRequested, this, &MainWindow::showPage);
    connect(&m_context, &Context::encodersRequested, this,
            [this] { (new EncodersDialog(m_context, centralWidget()))->open(); });
    connect(&m_context, &Context::failed, messages, &MessageBar::showFailure);
    connect(&m_context.workspace, &Workspace::saveFailed, messages, &MessageBar::showFailure);
    connect(&m_context.workspace, &Workspace::opened, this, &MainWindow::showTitle);
    connect(&m_context, &Context::informed, messages, &MessageBar::showNews);
    connect(&m_context.jobs, &JobQueue::failed, messages, [messages](const QString& title, const QString& message) {
        messages->showFailure(tr("%1 failed. %2").arg(title, message));
    });

    showPage(PageId::Datasets);
    showTitle();
    restyle();
    if (!restoreLayout(*this))
        resize(QSize(1320, 700).boundedTo(screen()->availableSize()));
}

MainWindow::~MainWindow()
{
    // The pages refer to the context, and so must go before it.
    m_context.jobs.cancelAll();
    delete takeCentralWidget();
    QApplication::setFont(m_normalFont);
}

void MainWindow::start(const QStringList& paths)
{
    QStringList files = paths;
    const auto named = std::ranges::find_if(paths, [](const QString& path) { return path.endsWith(".rulewright"_L1); });
    if (named == paths.end())
        return m_workspaces->reopenLast([=, this] { openFiles(files); });
    files.removeAll(*named);
    m_workspaces->open(*named, Store::Mode::Open, [=, this] { openFiles(files); });
}

void MainWindow::openSamples()
{
    m_workspaces->addSamples();
}

void MainWindow::openFiles(const QStringList& paths)
{
    QStringList datasets;
    for (const QString& path : paths) {
        if (path.endsWith(".rules"_L1, Qt::CaseInsensitive))
            emit m_context.rulesFileRequested(path);
        else if (path.endsWith(".rwmodel"_L1, Qt::CaseInsensitive))
            emit m_context.modelFileRequested(path);
        else if (path.endsWith(homeworkEnding) || path.endsWith(keyEnding))
            m_course->openHomework(path);
        else if (path.endsWith(".md"_L1, Qt::CaseInsensitive))
            m_course->openLesson(path);
        else
            datasets.append(path);
    }
    if (!datasets.isEmpty()) {
        showPage(PageId::Datasets);
        m_datasets->importFiles(datasets);
    }
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ApplicationPaletteChange)
        QMetaObject::invokeMethod(this, &MainWindow::restyle, Qt::QueuedConnection);
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    for (int index = std::exchange(m_pagesConfirmed, 0); index < m_pages->count(); ++index) {
        if (auto* page = qobject_cast<Page*>(m_pages->widget(index)); page->hasUnsavedWork()) {
            event->ignore();
            showPage(static_cast<PageId>(index));
            page->confirmDiscard([this, index, restarts = m_restarts] {
                m_pagesConfirmed = index + 1;
                m_restarts = restarts;
                QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
            });
            return;
        }
    }
    saveLayout(*this);
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFilesOf(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // A move would let the file manager delete the file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QStringList paths = localFilesOf(*event->mimeData());
    if (paths.size() == 1 && paths.front().endsWith(".rulewright"_L1))
        return start(paths);
    openFiles(paths);
}

void MainWindow::addGroup(const QString& title)
{
    (new QListWidgetItem(title, m_sidebar))->setFlags(Qt::NoItemFlags);
}

void MainWindow::addPage(Page* page, const QString& icon)
{
    auto* item = new QListWidgetItem(page->accessibleName(), m_sidebar);
    item->setData(iconNameRole, icon);
    m_entries.append(item);
    m_pages->addWidget(page);
}

void MainWindow::showPage(PageId page)
{
    m_sidebar->setCurrentItem(entryOf(page));
}

void MainWindow::showTitle()
{
    const Store& store = *m_context.workspace.store();
    setWindowTitle(
        tr("%1 – Rulewright").arg(store.isTemporary() ? tr("Not kept") : QFileInfo(store.path()).completeBaseName()));
}

void MainWindow::addMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Import a dataset…"), QKeySequence::Open, m_datasets, [this] {
        showPage(PageId::Datasets);
        m_datasets->chooseFile();
    });
    file->addAction(tr("Import a &folder…"), m_datasets, &DatasetsPage::chooseFolder);
    file->addAction(tr("Add the sa&mples"), this, &MainWindow::openSamples);
    file->addSeparator();
    m_workspaces = new WorkspaceMenu(m_context, this, file);
    file->addSeparator();
    file->addAction(tr("&Encoders…"), &m_context, &Context::encodersRequested)->setObjectName("encoders");
    file->addAction(tr("&Settings…"), this, [this] { editSettings(m_context.workspace, this); })
        ->setObjectName("settings");
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), this, &QWidget::close);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int page = 0; page < m_pages->count(); ++page) {
        view->addAction(m_entries[page]->text(), QKeySequence(tr("Ctrl+%1").arg((page + 1) % 10)), this,
                        [this, page] { showPage(static_cast<PageId>(page)); });
    }
    view->addSeparator();
    addThemeMenu(view);
    addLanguageMenu(view, this, [this] {
        m_restarts = true;
        m_restarts = close(); // The user may still have edits to save.
    });
    QAction* projector =
        view->addAction(tr("&Projector mode"), QKeySequence(Qt::Key_F11), this, &MainWindow::setProjecting);
    projector->setObjectName("projector");
    projector->setCheckable(true);

    menuBar()->addMenu(m_course);
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), QKeySequence(Qt::Key_F1), this, &MainWindow::showManual);
    help->addSeparator();
    help->addAction(tr("&About Rulewright"), this, &MainWindow::showAbout);
}

void MainWindow::setProjecting(bool projecting)
{
    constexpr double enlargement = 1.5;
    m_projecting = projecting;
    QFont type = m_normalFont;
    type.setPointSizeF(type.pointSizeF() * (projecting ? enlargement : 1.0));
    QApplication::setFont(type);
    restyleHeadings(this);
    restyle();
    for (Page* page : findChildren<Page*>())
        page->setProjecting(projecting);
}

void MainWindow::showManual()
{
    // In the order of PageId.
    static const QStringList topics{u"first-steps.md"_s,
                                    u"labelling.md"_s,
                                    u"training.md"_s,
                                    u"first-steps.md#next-month"_s,
                                    u"selection.md#the-meta-features-page"_s,
                                    u"evolution.md#results-tables"_s,
                                    u"evolution.md#running"_s,
                                    u"rules.md"_s,
                                    u"solving.md"_s,
                                    u"ehhr.md"_s};
    if (m_manual == nullptr)
        m_manual = new ManualWindow(this);
    m_manual->open(topics[m_pages->currentIndex()]);
}

void MainWindow::showAbout()
{
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, tr("About Rulewright"),
                        tr("Rulewright %1 picks, explains and trains a classifier for labelled text.\n\nIt is "
                           "free software under the GNU General Public License, version 3, and comes with no "
                           "warranty.\n\nIt follows the thesis of J. Estrella Ramírez (Universidad de Guanajuato, "
                           "2023), and EHHR by Almas, Mujtaba and Khan (2022). The samples are made from WordNet 3.0, "
                           "© 2006 Princeton University.\n\nThe Spanish text is model-translated.")
                            .arg(QLatin1StringView(RULEWRIGHT_VERSION)),
                        QMessageBox::Close, this);
    box->setIconPixmap(windowIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::restyle()
{
    const QPalette colours = QApplication::palette();
    setStyleSheet(styleSheetFor(colours));
    for (int row = 0; row < m_sidebar->count(); ++row)
        m_sidebar->item(row)->setHidden(m_projecting && !m_entries.contains(m_sidebar->item(row)));
    for (int row = 0; row < m_entries.size(); ++row) {
        QListWidgetItem* item = m_entries[row];
        const QString title = m_pages->widget(row)->accessibleName();
        item->setIcon(lineIcon(item->data(iconNameRole).toString(), colours));
        item->setText(m_projecting ? QString() : title);
        item->setToolTip(m_projecting ? title : QString());
        item->setData(Qt::AccessibleTextRole, title);
    }
    m_sidebar->setFixedWidth(m_projecting ? 60 : m_sidebar->sizeHintForColumn(0) + 28);
}

} // namespace rulewright::gui
