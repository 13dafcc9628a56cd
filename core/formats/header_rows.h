#pragma once

#include "core/formats/delimited.h"

/// Tells names from data by how a row compares with those below it.
namespace rulewright {

/// Whether a cell's value comes again in its column, as a label does and a name does not.
[[nodiscard]] bool recurs(const Records& records, int record, int column);

[[nodiscard]] bool looksLikeData(const Records& records, int record);

/// Whether a cell is a sentence that asks nothing, which makes its row a doubtful header.
[[nodiscard]] bool holdsStatement(const Records& records, int record);

/// How many rows below a header go on with it, as the questions and ids of a survey tool's export do.
[[nodiscard]] int furtherHeaderRows(const Records& records, int header);

/// Each run of digits as "9" and of letters as "a", so that ids and dates of one kind are equal.
/// It is empty for a cell that has no digit, or is a sentence.
[[nodiscard]] std::string codeShapeOf(std::string_view cell);

constexpr int sampledRecords = 2000;
constexpr std::size_t longestName = 200;

} // namespace rulewright
