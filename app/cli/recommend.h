#pragma once

#include "core/advise/recommendation.h"

#include <QJsonObject>

namespace rulewright::cli {

/// `train` shows the recommendation too.
[[nodiscard]] QJsonObject toJson(const Recommendation& advice);
void printRecommendation(const Recommendation& advice, int allDocuments);

} // namespace rulewright::cli
