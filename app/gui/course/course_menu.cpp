#include "app/gui/course/course_menu.h"

#include "app/gui/course/lesson_bar.h"
#include "app/gui/evolution/evolution_page.h"
#include "app/gui/widgets/standings_view.h"
#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/output.h"
#include "core/teach/marking.h"

#include <QDialog>
#include <QDir>

namespace rulewright::gui {
namespace {

void showMarks(Context& context, QWidget* parent, const Marks& marks)
{
    std::vector<std::vector<GridCell>> rows;
    for (const auto& [file, fault, rank, rules, train, test] : marks.answers) {
        const auto ifMarked = [&fault = fault](int number) {
            return fault.isEmpty() ? GridCell::count(number) : GridCell();
        };
        rows.push_back({ifMarked(rank),
                        {file},
                        scoreCell(test),
                        scoreCell(train),
                        ifMarked(rules),
                        {.text = fault, .toolTip = fault}});
    }
    auto* list = new GridView(context, "marks", CourseMenu::tr("Marks"));
    list->setGrid(Grid::of({{CourseMenu::tr("Rank")},
                            {CourseMenu::tr("File")},
                            {CourseMenu::tr("Hidden part")},
                            {CourseMenu::tr("Students' part")},
                            {CourseMenu::tr("Rules")},
                            {CourseMenu::tr("Fault"), {}, true}},
                           std::move(rows)));
    // The column has no room for a whole message.
    QLabel* wholeFault = withRole("warning", paragraph({}, "markFault"));
    const auto showFault = [=](int row) {
        if (row >= 0 && !marks.answers[row].fault.isEmpty())
            wholeFault->setText(marks.answers[row].fault);
        wholeFault->setVisible(!wholeFault->text().isEmpty());
    };
    QObject::connect(list, &GridView::cellChosen, wholeFault, showFault);
    QPushButton* exporter = withRole("primary", button(CourseMenu::tr("&Export…"), "exportMarks"));
    QPushButton* closer = button(CourseMenu::tr("Close"), "closeMarks");
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(CourseMenu::tr("Marks"));
    dialog->setLayout(vbox(
        {paragraph(marks.summary(), "marksSummary"), Growing{list}, wholeFault, hbox({Stretch(), exporter, closer})}));
    showFault(static_cast<int>(marks.answers.size()) - 1);
    dialog->resize(parent->size() * 0.8);
    QObject::connect(closer, &QPushButton::clicked, dialog, &QDialog::close);
    QObject::connect(exporter, &QPushButton::clicked, dialog, [=, &context] {
        context.saveCsvAs(dialog, CourseMenu::tr("marks"), [=](const Work&) { return marks.toCsv(); });
    });
    dialog->open();
}

} // namespace

CourseMenu::CourseMenu(Context& context, LessonBar& lessons, EvolutionPage& evolution, QWidget* window)
    : QMenu(tr("Course"), window)
    , m_context(context)
    , m_lessons(lessons)
    , m_evolution(evolution)
{
    for (int number = 1; const QString& path : shippedLessonPaths(spokenLanguage())) {
        addAction(u"&%1  %2"_s.arg(number).arg(readLesson(path).title), this, [=, this] {
            openLesson(path);
        })->setObjectName(u"lesson%1"_s.arg(number));
        ++number;
    }
    const auto add = [this](const QString& text, const char* name, const std::function<void()>& act) {
        addAction(text, this, act)->setObjectName(name);
    };
    addSeparator();
    add(tr("&Open a lesson…"), "openLesson", [=, this] {
        m_context.chooseFileToOpen(window, tr("Open a lesson"), tr("Lessons (*.md)"),
                                   std::bind_front(&CourseMenu::openLesson, this));
    });
    add(tr("&Copy the lessons to a folder…"), "copyLessons", [=, this] {
        m_context.chooseFolder(window, tr("Copy the lessons"), std::bind_front(&CourseMenu::copyLessons, this));
    });
    addSeparator();
    add(tr("&Set homework from the Evolution page…"), "setHomework", [this] { setHomework(); });
    add(tr("Open &homework…"), "openHomework", [=, this] {
        m_context.chooseFileToOpen(window, tr("Open homework"), tr("Homework (*.rwhomework *.rwkey)"),
                                   std::bind_front(&CourseMenu::openHomework, this));
    });
    add(tr("&Mark a folder of answers…"), "markHomework", [=, this] {
        m_context.chooseFileToOpen(window, tr("Choose the homework's key"), tr("Keys (*.rwkey)"),
                                   [=, this](const QString& key) {
                                       m_context.chooseFolder(window, tr("Choose the folder of answers"),
                                                              std::bind_front(&CourseMenu::mark, this, key));
                                   });
    });
}

void CourseMenu::openLesson(const QString& path)
{
    m_context.attempt([&] { m_lessons.start(readLesson(path)); });
}

void CourseMenu::openHomework(const QString& path)
{
    m_context.jobs.run(
        tr("Opening the homework"), this, [=](const Work& work) { return readHomework(path, work); },
        [=, this](const Homework& homework) {
            const EvolutionTask& task = homework.task;
            const auto begin = [=, this] {
                m_evolution.take(task);
                emit m_context.pageRequested(PageId::Evolution);
            };
            if (task.instances) {
                m_context.workspace.setInstances(task.instances, {task.instances->domain->term.id, {path}});
                return begin();
            }
            const auto make = [=](const Work&) {
                return std::make_shared<const NamedTable>(NamedTable{homework.title, *task.table, path});
            };
            m_context.adoptTable(tr("Opening the homework"), make, begin);
        });
}

void CourseMenu::copyLessons(const QString& folder)
{
    int kept = 0;
    for (const QString& path : shippedLessonPaths(spokenLanguage())) {
        const QString copy = QDir(folder).filePath(QFileInfo(path).fileName());
        if (QFileInfo::exists(copy))
            ++kept;
        else
            writeFile(copy, readBytes(path));
    }
    emit m_context.informed(tr("The lessons are in %1. Files that were there already and stay as they are: %2.")
                                .arg(QDir::toNativeSeparators(folder))
                                .arg(kept));
}

void CourseMenu::setHomework()
{
    emit m_context.pageRequested(PageId::Evolution);
    const auto write = [this, task = m_evolution.task()](const QString& path) {
        const auto run = [=](const Work& work) {
            writeHomework(rulewright::setHomework(QFileInfo(path).completeBaseName(), task, work), path);
            return QDir::toNativeSeparators(path);
        };
        m_context.jobs.run(tr("Writing the homework"), this, run, [this](const QString& saved) {
            emit m_context.informed(tr("Hand out %1, and keep %2 for marking.").arg(saved, keyPathFor(saved)));
        });
    };
    m_context.chooseFileToSave(parentWidget(), tr("Set homework"), tr("homework") + homeworkEnding,
                               tr("Homework (*.rwhomework)"), write);
}

void CourseMenu::mark(const QString& key, const QString& folder)
{
    const auto run = [=](const Work& work) {
        return markAnswers(readHomework(key, work.step(0.0, 0.3)), {folder}, work.step(0.3, 1.0));
    };
    m_context.jobs.run(tr("Marking"), this, run,
                       [this](const Marks& marks) { showMarks(m_context, m_lessons.parentWidget(), marks); });
}

} // namespace rulewright::gui
