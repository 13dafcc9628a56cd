#pragma once

#include "core/dataset/sheet.h"

namespace rulewright {

/// Reads Weka's dense ARFF format. A missing value, a bare "?", becomes an empty cell.
[[nodiscard]] Sheet readArff(const QString& path, const Work& work = {});

} // namespace rulewright
