#pragma once

#include "core/base/vocabulary.h"
#include <QtGlobal>
#include <vector>

namespace rulewright {

using Tokens = std::vector<int>;

/// Pieces by their ids, which may have gaps. Of two with one spelling, the later is found.
class PieceList {
public:
    /// Throws std::out_of_range unless the id is that of some model's piece.
    void add(std::string_view spelling, int id);
    [[nodiscard]] int size() const { return static_cast<int>(m_entryOfId.size()); }
    [[nodiscard]] std::size_t longest() const { return m_longest; }
    /// Vocabulary::absent if there is none.
    [[nodiscard]] int idOf(std::string_view spelling) const;
    [[nodiscard]] std::string_view operator[](int id) const;

    static constexpr int mostPieces = 1'000'000;

private:
    Vocabulary m_spellings;
    std::vector<int> m_idOfEntry;
    std::vector<int> m_entryOfId;
    std::size_t m_longest = 0;
};

/// Cuts normalised text into words, and those into the pieces of a vocabulary.
class PieceModel {
public:
    explicit PieceModel(PieceList pieces)
        : m_pieces(std::move(pieces))
    {
    }
    virtual ~PieceModel() = default;
    Q_DISABLE_COPY_MOVE(PieceModel)

    [[nodiscard]] const PieceList& pieces() const { return m_pieces; }
    /// It may stop once there are `enough` ids.
    virtual void cut(std::string_view text, std::size_t enough, Tokens& ids) const = 0;
    [[nodiscard]] virtual bool startsWord(std::string_view piece) const = 0;

private:
    PieceList m_pieces;
};

} // namespace rulewright
