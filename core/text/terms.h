#pragma once

#include "core/base/texts.h"

#include <functional>

namespace rulewright {

/// The view lasts only for the call.
using TermSink = std::function<void(std::string_view)>;

/// What a document's columns count.
struct Terms {
    /// Model files name their terms by it, so a change to what they are needs a new one beside this.
    const char* id = nullptr;
    /// Cuts a text into pieces, such as words.
    void (*cut)(std::string_view text, const TermSink& take) = nullptr;
    /// Gives the terms of a piece: none, one or many. It is asked about a piece once, not at each use.
    void (*expand)(std::string_view piece, const TermSink& take) = nullptr;
    bool sublinear = false; ///< A count weighs 1 + ln(count).
    int fewestDocuments = 1; ///< Rarer terms are dropped.
    /// How much grounds for a label a known term gives, where 1 is enough and a comma gives none. Without this, each
    /// gives enough.
    double (*evidence)(std::string_view term) = nullptr;
};

/// The thesis's words, without stop words.
extern const Terms thesisWords;
/// EHHR's: lemmas in lower case, without HTML, numbers, punctuation and stop words. A piece is the inflected word.
extern const Terms lemmas;
/// Every word, number, punctuation mark and emoji in lower case, and each pair of neighbours.
extern const Terms wordsAndPairs;
/// Runs of 2 to 5 characters in lower case, within what lies between spaces.
extern const Terms characterRuns;
/// For texts with a cell on each line: its whole value and its tokens, all marked with the line's number.
extern const Terms cellsAndTheirWords;

/// Null if there are none of that id.
[[nodiscard]] const Terms* findTerms(const QString& id);

/// Each text as its terms in order, with a space after each.
[[nodiscard]] Texts spellOut(const Terms& terms, const Texts& texts);

} // namespace rulewright
