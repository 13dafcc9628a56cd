#pragma once

#include "core/learn/classifier.h"

namespace rulewright {

/// Reads no label. Each class's centre starts at its name, and moves towards the unlabelled documents nearest to it.
[[nodiscard]] std::shared_ptr<const Learner> nearestNameLearner();

} // namespace rulewright
