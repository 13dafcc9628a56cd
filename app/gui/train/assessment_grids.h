#pragma once

#include "app/gui/widgets/grid_model.h"
#include "core/advise/assessment.h"

/// What the window and the report both show of a model.
namespace rulewright::gui {

/// Its scores, how it came to be, and its warnings.
[[nodiscard]] QStringList describe(const Model& model, const Assessment& assessment);

[[nodiscard]] Grid classGrid(const Assessment& assessment);
[[nodiscard]] Grid suspectGrid(const Assessment& assessment);
[[nodiscard]] Grid attemptGrid(const Assessment& assessment);
/// A row for each of Scores::mistakes().
[[nodiscard]] Grid mistakeGrid(const Assessment& assessment);
[[nodiscard]] Grid confusionMatrix(const std::shared_ptr<const Assessment>& assessment);
/// Some of the scored documents.
[[nodiscard]] Grid documentGrid(const std::shared_ptr<const Assessment>& assessment, const std::vector<int>& documents);

} // namespace rulewright::gui
