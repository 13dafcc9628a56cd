#pragma once

#include "core/base/work.h"
#include "core/rules/table_scoring.h"

namespace rulewright {

struct Flaw {
    enum class Kind {
        None,
        Contradictory, ///< No value can meet all its conditions.
        Shadowed, ///< It holds for some datasets, but earlier rules take them all.
        Unused, ///< It holds for no dataset of the table.
        InReserve, ///< It decides only where an earlier rule is passed over, which no table shows.
    };

    Kind kind = Kind::None;
    QString explanation;
};

/// One for each rule. `choices` must be the scorer's for these rules.
[[nodiscard]] std::vector<Flaw> findFlaws(const RuleSet& rules, const TableScorer& scorer,
                                          std::span<const Choice> choices);

/// Without the rules and conditions that change no row's method. Locked rules, and those in reserve, stay as they are.
[[nodiscard]] RuleSet simplified(RuleSet rules, const TableScorer& scorer, const Work& work = {});

} // namespace rulewright
