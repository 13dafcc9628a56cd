#pragma once

#include "core/text/corpus.h"

namespace rulewright {

/// For each class, the words that most set it apart from the others, by their smoothed log-odds over its
/// deviation. They describe the data, and so hold for any method.
[[nodiscard]] std::vector<QStringList> tellingWords(const Corpus& corpus, int count, const Work& work = {});

} // namespace rulewright
