#pragma once

#include "core/dataset/columns.h"

namespace rulewright {

/// Classes as the user names them, whether or not a document has them yet.
struct ClassList {
    QStringList names;
    QStringList descriptions; ///< One for each name. It may be empty.

    [[nodiscard]] QString descriptionOf(const QString& name) const { return descriptions.value(names.indexOf(name)); }
    /// A name that is empty or listed is passed over, but may bring a description.
    void add(const QString& name, const QString& description = {});
    bool operator==(const ClassList&) const = default;

    /// A class on each line, with an optional description after a colon.
    [[nodiscard]] static ClassList read(const QString& path);

    /// As chooseColumns(), but there is no label column unless one holds some of these classes, or is asked for and
    /// holds anything.
    [[nodiscard]] Columns columnsIn(const Sheet& sheet, const ColumnRequest& request) const;
};

} // namespace rulewright
