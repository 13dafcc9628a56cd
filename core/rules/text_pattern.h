#pragma once

#include "core/rules/rule_set.h"

#include <memory>

namespace re2 {
class RE2;
}

namespace rulewright {

/// Words, patterns or whole values, any of which a text may fit, whatever its letter case. RE2 never backtracks, so
/// no pattern takes more than linear time.
class TextPattern {
public:
    /// Throws an Error if they are too large together.
    TextPattern(TextTest::Kind kind, const QStringList& values);

    /// Empty if there is nothing wrong with the value.
    [[nodiscard]] static QString faultOf(TextTest::Kind kind, const QString& value);

    /// The text must be in its plain form.
    [[nodiscard]] bool fits(std::string_view text) const;

private:
    std::shared_ptr<const re2::RE2> m_expression;
};

} // namespace rulewright
