#pragma once

#include "core/audit/audit.h"
#include "core/formats/table_writer.h"
#include "core/label/label_book.h"
#include "core/train/options.h"

namespace rulewright {

/// Trains on the labels so far, and labels the rest.
[[nodiscard]] std::shared_ptr<const Delivery> deliver(const LabelBook& book, const TrainingOptions& options,
                                                      const Work& work = {});

/// These are for a book that is being audited. Its sample is the documents that were checked in their turn, so no
/// label that the user or the model chose can be part of it.
[[nodiscard]] int checkedCount(const LabelBook& book);
[[nodiscard]] std::optional<int> nextToCheck(const LabelBook& book);
/// Grouped by a column, unless that is empty.
[[nodiscard]] AuditedFile auditedFile(const LabelBook& book, const QString& column = {});

/// Every document with its other columns, its label, and who gave that: a person, a rule or the model.
[[nodiscard]] QByteArray exportLabels(const LabelBook& book, const Delivery& delivery, TableFormat format,
                                      const Work& work = {});

} // namespace rulewright
