#pragma once

#include "app/gui/train/shown_model.h"
#include "app/gui/widgets/context.h"
#include "core/formats/html_report.h"

namespace rulewright::gui {

/// Of the model if it has an assessment, and else of what the plan would train.
[[nodiscard]] HtmlReport trainingReport(Context& context, const DatasetPointer& dataset, const TrainingPlan& plan,
                                        const ShownModel& shown);

} // namespace rulewright::gui
