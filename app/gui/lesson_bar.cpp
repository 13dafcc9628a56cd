#include "app/gui/lesson_bar.h"

#include "app/gui/evolution/evolution_page.h"
#include "app/gui/rules/rules_page.h"

namespace rulewright::gui {

LessonBar::LessonBar(Context& context, EvolutionPage& evolution, RulesPage& rules)
    : m_context(context)
    , m_evolution(evolution)
    , m_rules(rules)
    , m_title(heading({}, 1.0, "lessonTitle"))
    , m_text(paragraph({}, "lessonText"))
    , m_back(button(tr("Back"), "lessonBack"))
    , m_next(withRole("primary", button(tr("Next"), "lessonNext")))
{
    QPushButton* closer = button(tr("Close"), "lessonClose");
    for (const auto& [step, keys] :
         {std::pair{m_back, QKeySequence::Back}, {m_next, QKeySequence::Forward}, {closer, QKeySequence::Close}}) {
        step->setShortcut(keys);
        step->setToolTip(step->shortcut().toString(QKeySequence::NativeText));
    }
    QBoxLayout* words = vbox({m_title, m_text});
    words->setSpacing(2);
    setLayout(hbox({withRole("news", panel(hbox({Growing{words}, m_back, m_next, closer})))}));
    layout()->setContentsMargins(14, 8, 14, 0);
    connect(m_back, &QPushButton::clicked, this, [this] { goTo(*m_lesson, m_step - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { goTo(*m_lesson, m_step + 1); });
    connect(closer, &QPushButton::clicked, this, &QWidget::hide);
    connect(&context.workspace, &Workspace::tableChanged, this, [this] {
        if (m_lesson != nullptr && m_context.workspace.table() != tableOf(*m_lesson))
            hide(); // Its words are no longer true of what is shown.
    });
    hide();
}

std::shared_ptr<const NamedTable> LessonBar::tableOf(const Lesson& lesson) const
{
    return lesson.onTextCorpora ? m_context.workspace.thesisTable() : m_context.workspace.teachingTable();
}

void LessonBar::start(const Lesson& lesson)
{
    goTo(lesson, 0);
}

void LessonBar::goTo(const Lesson& lesson, int step)
{
    if (!std::holds_alternative<QString>(lesson.steps[step].subject))
        return present(lesson, step);
    emit m_context.pageRequested(PageId::Rules);
    m_rules.confirmDiscard([this, &lesson, step] { present(lesson, step); });
}

void LessonBar::present(const Lesson& lesson, int step)
{
    m_lesson = &lesson;
    m_step = step;
    const LessonStep& shown = lesson.steps[step];
    m_title->setText(tr("%1, step %2 of %3").arg(lesson.title).arg(step + 1).arg(lesson.steps.size()));
    m_text->setText(shown.text);
    m_back->setEnabled(step > 0);
    m_next->setEnabled(step + 1 < std::ssize(lesson.steps));
    show();

    m_context.workspace.setTable(tableOf(lesson));
    if (const auto* text = std::get_if<QString>(&shown.subject))
        return m_rules.load(tr("Lesson"), *text);
    emit m_context.pageRequested(PageId::Evolution);
    m_evolution.demonstrate(std::get<EvolutionSettings>(shown.subject), shown.validates, step == 0);
}

} // namespace rulewright::gui
