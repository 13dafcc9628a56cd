#pragma once

#include "core/encode/tokenise/piece_model.h"
#include <QString>
#include <unordered_map>

namespace rulewright {

/// RoBERTa's byte-level byte-pair encoding (Sennrich and others, 2016): a word's bytes are merged in a learned order.
class BytePairs final : public PieceModel {
public:
    BytePairs(PieceList pieces, bool addsSpace);

    /// The bytes that a vocabulary spells with printable characters.
    [[nodiscard]] static std::string bytesOf(QStringView spelling);
    /// Earlier merges come first. Throws std::out_of_range unless both pieces and their sum are in the vocabulary.
    void addMerge(const std::string& left, const std::string& right);

    void cut(std::string_view text, std::size_t enough, Tokens& ids) const override;
    [[nodiscard]] bool startsWord(std::string_view piece) const override { return piece.starts_with(' '); }

private:
    struct Merge {
        int rank = 0;
        int id = 0;
    };

    [[nodiscard]] const Merge* mergeOf(int left, int right) const;
    void cutWord(std::string_view word, Tokens& ids) const;

    std::unordered_map<std::int64_t, Merge> m_merges;
    bool m_addsSpace;
};

} // namespace rulewright
