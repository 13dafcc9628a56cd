#pragma once

#include "core/solve/online_selection.h"

#include <QJsonObject>

#include <optional>

namespace rulewright {

/// How a step sets up the window. docs/teaching.md lists the keys.
struct Scene {
    enum class Page { Rules, Evolution, Solve, Search, Ehhr };

    Page page = Page::Rules;
    // What is worked on. These and the page last until a later step changes them.
    QString table; ///< A built-in one's id, or a path.
    QString problem;
    QString instances; ///< A family's id, or a path.

    QString rules;
    QJsonObject evolution;
    bool validates = false;
    bool stepsOperators = false;
    int instance = 0;
    QString rival;
    bool byHand = false;
    SearchSettings search;
    bool comparesPairs = false;

    [[nodiscard]] bool isOnInstances() const { return !problem.isEmpty(); }
};

struct LessonStep {
    QString title;
    QString text; ///< Markdown.
    std::optional<Scene> scene; ///< Without one, the window stays as the step before left it.
};

struct Lesson {
    QString title;
    QString path;
    std::vector<LessonStep> steps;
};

/// Throws an Error that names the line. Paths in it start from its folder.
[[nodiscard]] Lesson readLesson(const QString& path);

/// In the order of the course.
[[nodiscard]] QStringList shippedLessonPaths(const QString& language);

} // namespace rulewright
