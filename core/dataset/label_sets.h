#pragma once

#include "core/base/texts.h"
#include <QStringList>

namespace rulewright {

/// Between the labels of a document that has several.
constexpr QChar labelJoiner = u';';

/// If any cell is a JSON list of labels, or has the separator, spells each set of labels in one way and returns true.
/// Throws an Error if the name of one of several labels holds the joiner.
bool spellLabelSets(Texts& cells, const QString& separator, Qt::CaseSensitivity letterCase);

} // namespace rulewright
