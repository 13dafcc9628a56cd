#pragma once

#include "core/base/error.h"
#include "core/base/texts.h"

#include <QStringList>

#include <optional>

namespace rulewright {

/// How a cell holds labels. What is left empty is guessed.
struct LabelFormat {
    std::optional<bool> isMultiLabel;
    QString separator; ///< With one, a cell holds several labels.
};

/// A character stands in the label cells, and may either part several labels or belong to a name.
class UnclearSeparator : public Error {
public:
    UnclearSeparator(const QString& path, const QString& candidate, const QString& example);

    QString separator;
    QString cell;
};

struct LabelCells {
    Texts classes; ///< For each cell. It is empty for a document that has no label yet.
    bool isMultiLabel = false;
    QStringList warnings;
};

/// Reads lists and joined labels, and spells each set in one way. `path` is only for messages.
[[nodiscard]] LabelCells readLabelCells(Texts cells, const LabelFormat& format, Qt::CaseSensitivity letterCase,
                                        const QString& path);

} // namespace rulewright
