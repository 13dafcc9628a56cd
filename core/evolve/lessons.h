#pragma once

#include "core/evolve/evolution_settings.h"
#include "core/table/results_table.h"

#include <variant>
#include <vector>

namespace rulewright {

struct LessonStep {
    QString text;
    /// The text of rules to open in the editor, or the settings of an evolution to run.
    std::variant<QString, EvolutionSettings> subject;
    bool validates = false;
};

struct Lesson {
    QString title;
    bool onTextCorpora = false; ///< On thesisPartOf(), and otherwise on sortingTable().
    std::vector<LessonStep> steps;
};

/// The shipped table with only the thesis's meta-features and methods, among which there is little to choose.
[[nodiscard]] ResultsTable thesisPartOf(const ResultsTable& shipped);

/// How rules pick a method, what each operator adds, and overfitting. Their seeds are fixed.
[[nodiscard]] const std::vector<Lesson>& lessons();

} // namespace rulewright
