#pragma once

#include "core/encode/tokenise/piece_model.h"

namespace rulewright {

/// BERT's: each word is covered from the left by the longest pieces that fit.
class WordPiece final : public PieceModel {
public:
    WordPiece(PieceList pieces, int unknown, bool isolatesIdeographs);

    void cut(std::string_view text, std::size_t enough, Tokens& ids) const override;
    [[nodiscard]] bool startsWord(std::string_view piece) const override { return !piece.starts_with("##"); }

private:
    void endWord(std::string& word, Tokens& ids) const;

    int m_unknown;
    bool m_isolatesIdeographs;
};

} // namespace rulewright
