#pragma once

#include "core/advise/insight.h"

namespace rulewright::gui {

/// All that a training job hands to the window.
struct TrainingOutcome {
    QString dataset;
    std::shared_ptr<const Holdout> holdout;
    std::shared_ptr<const Training> training;
    Settings settings;
    Objective objective = Objective::MacroF1;
    std::vector<QStringList> tellingWords;
    std::vector<Suspect> suspects;
    std::shared_ptr<const Dataset> sample; ///< The whole dataset if it is a sample, and else null.
};

} // namespace rulewright::gui
