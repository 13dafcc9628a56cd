#pragma once

#include "core/formats/json_values.h"

#include <map>

namespace rulewright {

/// What people answered about a record that Label Studio, Argilla, doccano or Prodigy exported, by question.
/// It is the commonest answer, and nothing after a tie. A model's suggestions and discarded answers don't count.
[[nodiscard]] std::map<std::string, std::optional<std::string>> answersIn(const JsonValue& record);

/// Whether Prodigy showed the record, and the person rejected or skipped its `label`.
[[nodiscard]] bool isRejected(const JsonValue& record);

/// None if the votes, of which there is at least one, are tied.
[[nodiscard]] std::optional<std::string> commonestAnswer(const std::map<std::string, int>& votes);
[[nodiscard]] QString tiedAnswersWarning(const std::vector<int>& lines);

} // namespace rulewright
