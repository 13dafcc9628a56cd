#pragma once

#include <QByteArray>

namespace rulewright::testing {

/// Gives bytes to the parser "rules", "arff", "xlsx", "json", "csv" or "model", and uses what it accepts.
/// Returns whether it did accept them. Anything but a clean refusal is a fault.
bool feedParser(const QByteArray& parser, const QByteArray& bytes);

} // namespace rulewright::testing
