#pragma once

#include "core/dataset/columns.h"

namespace rulewright {

/// Classes as the user names them, whether or not a document has them yet.
struct ClassList {
    QStringList names;
    QStringList descriptions; ///< One for each name. It may be empty.

    /// A class on each line, with an optional description after a colon.
    [[nodiscard]] static ClassList read(const QString& path);

    /// As chooseColumns(), but there is no label column unless one holds some of these classes, or is asked for and
    /// holds anything.
    [[nodiscard]] Columns columnsIn(const Sheet& sheet, const ColumnRequest& request) const;
};

} // namespace rulewright
