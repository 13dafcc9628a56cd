#pragma once

#include "app/gui/widgets/context.h"
#include "core/teach/lesson.h"

class QLabel;
class QPushButton;
class QTextBrowser;

namespace rulewright::gui {

class EvolutionPage;
class RulesPage;
class SolvePage;

/// Leads through a lesson: a few sentences above the real pages, which it sets up for each step.
class LessonBar final : public QWidget {
    Q_OBJECT
public:
    LessonBar(Context& context, EvolutionPage& evolution, RulesPage& rules, SolvePage& solve);

    void start(Lesson lesson);

private:
    void goTo(int step);
    /// Opens what the scene works on, and then presents it.
    void prepare(const Scene& scene, bool isFirst);
    void present(const Scene& scene, bool isFirst);
    void noteDetour();

    Context& m_context;
    EvolutionPage& m_evolution;
    RulesPage& m_rules;
    SolvePage& m_solve;
    Lesson m_lesson;
    int m_step = 0;
    int m_staged = -1; ///< The step whose scene is on screen.
    /// What that scene shows. Both are null while it is being set up.
    TablePointer m_table;
    InstancesPointer m_instances;
    QLabel* m_title;
    QTextBrowser* m_text;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace rulewright::gui
