#pragma once

#include "core/base/work.h"

#include <vector>

namespace rulewright {

/// Returns the value at the present point, and writes the gradient there.
using Landscape = std::function<double(std::vector<float>& gradient)>;

/// Moves `point` downhill by limited-memory BFGS (Liu and Nocedal, 1989), until no slope is above 0.0001, the value
/// stops falling, or the steps run out.
void minimiseByLbfgs(std::vector<float>& point, const Landscape& objective, int steps, const Work& work);

} // namespace rulewright
