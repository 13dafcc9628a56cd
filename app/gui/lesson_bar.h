#pragma once

#include "app/gui/widgets/context.h"
#include "core/evolve/lessons.h"

class QLabel;
class QPushButton;

namespace rulewright::gui {

class EvolutionPage;
class RulesPage;

/// Leads through a lesson: a few sentences above the real pages, which it sets up for each step.
class LessonBar final : public QWidget {
    Q_OBJECT
public:
    LessonBar(Context& context, EvolutionPage& evolution, RulesPage& rules);

    void start(const Lesson& lesson);

private:
    [[nodiscard]] std::shared_ptr<const NamedTable> tableOf(const Lesson& lesson) const;
    void goTo(const Lesson& lesson, int step);
    void present(const Lesson& lesson, int step);

    Context& m_context;
    EvolutionPage& m_evolution;
    RulesPage& m_rules;
    const Lesson* m_lesson = nullptr;
    int m_step = 0;
    QLabel* m_title;
    QLabel* m_text;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace rulewright::gui
