#pragma once

#include "core/label/label_book.h"

namespace rulewright {

/// `edited` has a name and a description for each of the book's labels in turn, and then for any new ones. Equal names
/// merge, and an empty one takes the label from its documents, which stay. Text rules and an audit follow.
/// Throws an Error if a name cannot be used, or if documents have several labels that are to have one.
[[nodiscard]] LabelChange editingClasses(const LabelBook& book, ClassList edited, bool isMultiLabel);

/// Gives the documents a class as it was typed, in any letter case. Labels that are new join the list.
[[nodiscard]] LabelChange givingTyped(const LabelBook& book, const QString& typed, std::vector<int> documents);

/// With several labels on a document: adds one to them all, or takes it away if they all have it.
[[nodiscard]] LabelChange toggling(const LabelBook& book, const QString& label, std::vector<int> documents);

} // namespace rulewright
