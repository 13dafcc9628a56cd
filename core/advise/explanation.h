#pragma once

#include "core/model/model.h"

namespace rulewright {

/// The words of the text whose removal most weakens the model's answer, the strongest first.
[[nodiscard]] QStringList wordsBehind(const Model& model, std::string_view text, const Work& work = {});

/// The answer to one document, its confidence, and the text rule or the words behind each of its labels.
/// A `confidence` takes the place of the model's own.
[[nodiscard]] QString explainAnswer(const Model& model, const Documents& document, const Work& work = {},
                                    std::optional<float> confidence = {});

} // namespace rulewright
