#pragma once

#include "core/encode/tokenise/normalisers.h"
#include "core/encode/tokenise/piece_model.h"
#include <memory>
#include <span>

namespace rulewright {

/// A token that is cut out of a text before its words are.
struct AddedToken {
    std::string spelling;
    int id = 0;
    bool takesSpaceBefore = false;
    bool takesSpaceAfter = false;
};

/// Turns a text into a model's token ids, in the steps of Hugging Face's `tokenizers` library.
struct Tokeniser {
    std::vector<AddedToken> rawTokens; ///< They are looked for before normalising.
    std::vector<Normaliser> normalisers;
    std::vector<AddedToken> normalisedTokens;
    std::unique_ptr<const PieceModel> model;
    int first = 0; ///< Such as [CLS].
    int last = 0;

    /// One above the highest id.
    [[nodiscard]] int idCount() const;
    [[nodiscard]] std::string normalised(std::string_view text) const;
    /// At most that many, without the first and the last token.
    [[nodiscard]] Tokens piecesOf(std::string_view text, std::size_t most) const;
    /// Whether the vocabulary has a word of the text or a good part of one, and does not just spell it out.
    [[nodiscard]] bool knowsAWordOf(std::string_view text) const;
};

} // namespace rulewright
