#pragma once

#include "app/gui/widgets/context.h"

#include <QMenu>

namespace rulewright::gui {

class EvolutionPage;
class LessonBar;

/// Lessons and homework.
class CourseMenu final : public QMenu {
    Q_OBJECT
public:
    CourseMenu(Context& context, LessonBar& lessons, EvolutionPage& evolution, QWidget* window);

    void openLesson(const QString& path);
    void openHomework(const QString& path);

private:
    void copyLessons(const QString& folder);
    void setHomework();
    void mark(const QString& key, const QString& folder);

    Context& m_context;
    LessonBar& m_lessons;
    EvolutionPage& m_evolution;
};

} // namespace rulewright::gui
