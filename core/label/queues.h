#pragma once

#include "core/label/suggestions.h"

#include <QSet>

namespace rulewright {

/// Which document to ask about next.
struct Queue {
    enum class Kind { Random, LeastSure, RareClass, Doubtful };

    Kind kind = Kind::LeastSure;
    QString rareClass;
    QSet<int> passed; ///< That were skipped, or answered since they were doubted.

    /// Until there are suggestions, those for unlabelled documents go in random order. Nothing if none is left.
    [[nodiscard]] std::optional<int> next(const LabelBook& book, const QList<Suggestion>& suggestions) const;
};

} // namespace rulewright
