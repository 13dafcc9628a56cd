#include "app/gui/course/lesson_bar.h"

#include "app/gui/evolution/evolution_page.h"
#include "app/gui/rules/rules_page.h"
#include "app/gui/solve/solve_page.h"
#include "core/teach/built_in_tables.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBrowser>

namespace rulewright::gui {

LessonBar::LessonBar(Context& context, EvolutionPage& evolution, RulesPage& rules, SolvePage& solve)
    : m_context(context)
    , m_evolution(evolution)
    , m_rules(rules)
    , m_solve(solve)
    , m_title(heading({}, 1.0, "lessonTitle"))
    , m_text(new QTextBrowser)
    , m_back(button(tr("Back"), "lessonBack"))
    , m_next(withRole("primary", button(tr("Next"), "lessonNext")))
{
    QPushButton* closer = button(tr("Close"), "lessonClose");
    for (const auto& [step, keys] :
         {std::pair{m_back, QKeySequence::Back}, {m_next, QKeySequence::Forward}, {closer, QKeySequence::Close}}) {
        step->setShortcut(keys);
        step->setToolTip(step->shortcut().toString(QKeySequence::NativeText));
    }
    m_title->setMinimumWidth(1);
    m_text->setObjectName("lessonText");
    m_text->setAccessibleName(tr("The lesson"));
    m_text->setOpenLinks(false);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setStyleSheet(u"QTextBrowser { background: transparent; }"_s);
    m_text->document()->setDocumentMargin(0);
    QBoxLayout* words = vbox({hbox({Growing{m_title}, m_back, m_next, closer}), m_text});
    words->setSpacing(0);
    setLayout(hbox({withRole("news", panel(words))}));
    layout()->setContentsMargins(14, 4, 14, 0);

    connect(m_text->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) { m_text->setFixedHeight(std::min(qCeil(size.height()), window()->height() / 4)); });
    connect(m_back, &QPushButton::clicked, this, [this] { goTo(m_step - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { goTo(m_step + 1); });
    connect(closer, &QPushButton::clicked, this, &QWidget::hide);
    for (const auto change : {&Workspace::tableChanged, &Workspace::instancesChanged})
        connect(&context.workspace, change, this, &LessonBar::noteDetour);
    hide();
}

void LessonBar::start(Lesson lesson)
{
    m_lesson = std::move(lesson);
    m_staged = -1;
    goTo(0);
}

void LessonBar::goTo(int step)
{
    m_step = step;
    const LessonStep& shown = m_lesson.steps[step];
    m_title->setText(
        tr("%1 (%2/%3): %4")
            .arg(m_lesson.title, QString::number(step + 1), QString::number(m_lesson.steps.size()), shown.title));
    m_text->document()->setMarkdown(shown.text, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    m_back->setEnabled(step > 0);
    m_next->setEnabled(step + 1 < std::ssize(m_lesson.steps));
    show();

    while (step >= 0 && !m_lesson.steps[step].scene)
        --step;
    if (step < 0 || step == m_staged)
        return;
    const auto stage = [this, step, scene = *m_lesson.steps[step].scene] {
        prepare(scene, std::exchange(m_staged, step) < 0);
    };
    if (m_lesson.steps[step].scene->page != Scene::Page::Rules)
        return stage();
    emit m_context.pageRequested(PageId::Rules);
    m_rules.confirmDiscard(stage);
}

void LessonBar::prepare(const Scene& scene, bool isFirst)
{
    m_table = nullptr;
    m_instances = nullptr;
    const auto proceed = [=, this, step = m_staged, path = m_lesson.path] {
        if (step == m_staged && path == m_lesson.path)
            m_context.attempt([&] { present(scene, isFirst); });
    };
    if (scene.page == Scene::Page::Ehhr)
        return emit m_context.pageRequested(PageId::Ehhr);
    if (scene.isOnInstances())
        return m_context.openInstances({scene.problem, {scene.instances}}, proceed);
    if (builtInTableIds().contains(scene.table))
        m_context.workspace.setTable(m_context.workspace.builtInTable(scene.table));
    else if (m_context.workspace.table()->path != scene.table)
        return m_context.openTable(scene.table, proceed);
    proceed();
}

void LessonBar::present(const Scene& scene, bool isFirst)
{
    if (scene.isOnInstances())
        m_instances = m_context.workspace.instances();
    else
        m_table = m_context.workspace.table();
    if (scene.page == Scene::Page::Rules) {
        if (!scene.rules.isEmpty())
            m_rules.load(tr("Lesson"), scene.rules);
    } else if (scene.page == Scene::Page::Evolution) {
        m_evolution.demonstrate(scene, isFirst);
        emit m_context.pageRequested(PageId::Evolution);
    } else {
        emit m_context.pageRequested(PageId::Solve);
        m_solve.demonstrate(scene);
    }
}

void LessonBar::noteDetour()
{
    const Workspace& workspace = m_context.workspace;
    if ((m_table && m_table != workspace.table()) || (m_instances && m_instances != workspace.instances()))
        m_staged = -1; // The next step sets up its scene again.
}

} // namespace rulewright::gui
