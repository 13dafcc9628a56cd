#pragma once

#include "core/base/texts.h"
#include "core/base/tr.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace rulewright {

/// Equal for labels that differ only in spaces, Unicode form or invisible characters, by a final full stop, or as 1 and
/// 1.0 do.
[[nodiscard]] QString labelKey(const QString& label, Qt::CaseSensitivity letterCase);

/// Sensitive if two of the classes differ only in letter case, which means that the user asked to keep them apart.
[[nodiscard]] Qt::CaseSensitivity letterCaseOf(const QStringList& classes);

/// Finds a class by any spelling of its name. One in the same letter case comes first.
class ClassFinder {
public:
    explicit ClassFinder(const QStringList& classes);
    void add(const QString& name, int place);
    [[nodiscard]] std::optional<int> find(const QString& name, Qt::CaseSensitivity letterCase) const;

private:
    QHash<QString, int> m_exact;
    QHash<QString, int> m_anyCase;
};

struct Classes {
    QStringList names; ///< Sorted, each in its commonest spelling.
    std::vector<int> ofDocument;
    QStringList warnings; ///< Which spellings were merged.
};

[[nodiscard]] Classes groupLabels(const Texts& labels, Qt::CaseSensitivity letterCase);

} // namespace rulewright
