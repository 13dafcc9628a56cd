#pragma once

#include "core/encode/tokenise/piece_model.h"

namespace rulewright {

/// SentencePiece's unigram model (Kudo, 2018): each word is cut into its likeliest pieces.
class Unigram final : public PieceModel {
public:
    /// Otherwise each space starts a word, and other white space is a character like any other.
    enum class Spaces { Collapsed, Kept };

    /// `scores` has each piece's log probability.
    Unigram(PieceList pieces, std::vector<double> scores, int unknown, Spaces spaces);

    void cut(std::string_view text, std::size_t enough, Tokens& ids) const override;
    [[nodiscard]] bool startsWord(std::string_view piece) const override { return piece.starts_with(wordMark); }

    static constexpr std::string_view wordMark = "▁";

private:
    void cutWord(std::string_view word, Tokens& ids) const;

    std::vector<double> m_scores;
    int m_unknown;
    double m_unknownScore;
    Spaces m_spaces;
};

} // namespace rulewright
