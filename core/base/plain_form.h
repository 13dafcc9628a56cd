#pragma once

#include "core/base/texts.h"
#include "core/base/work.h"

namespace rulewright {

/// One spelling for texts that differ only in Unicode form, width or invisible characters: NFKC without the default
/// ignorable characters. Symbols stay as they are, since “Brand™” is not the word “BrandTM”.
[[nodiscard]] std::string plainForm(std::string_view utf8);
[[nodiscard]] Texts plainForms(Texts texts, const Work& work = {});

/// Without control characters that are not spaces, and without default ignorable ones.
[[nodiscard]] QString withoutInvisible(const QString& text);

[[nodiscard]] bool isAscii(std::string_view text);

} // namespace rulewright
