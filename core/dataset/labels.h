#pragma once

#include "core/base/texts.h"

#include <QStringList>

namespace rulewright {

/// Equal for labels that differ only in letter case or spaces, by a final full stop, or as 1 and 1.0 do.
[[nodiscard]] QString labelKey(const QString& label);

struct Classes {
    QStringList names; ///< Sorted, each in its commonest spelling.
    std::vector<int> ofDocument;
    QStringList warnings; ///< Which spellings were merged.
};

[[nodiscard]] Classes groupLabels(const Texts& labels);

} // namespace rulewright
