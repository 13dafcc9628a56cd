#pragma once

#include "core/dataset/dataset.h"

namespace rulewright {

/// Names the words that give the labels away, as a tag in a subject line does. It is empty if there are none.
[[nodiscard]] QString giveawayNote(const Dataset& dataset);

/// One for each input column that does so, as one that is filled in after the label does.
[[nodiscard]] QStringList giveawayColumnNotes(const Dataset& dataset);

} // namespace rulewright
