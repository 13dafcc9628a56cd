#include "core/encode/tokenise/piece_model.h"
#include <stdexcept>

namespace rulewright {

void PieceList::add(std::string_view spelling, int id)
{
    if (id < 0 || id >= mostPieces)
        throw std::out_of_range("PieceList: no such id");
    const int entry = m_spellings.add(spelling);
    m_idOfEntry.resize(m_spellings.size());
    m_idOfEntry[entry] = id;
    m_entryOfId.resize(std::max(size(), id + 1), Vocabulary::absent);
    m_entryOfId[id] = entry;
    m_longest = std::max(m_longest, spelling.size());
}

int PieceList::idOf(std::string_view spelling) const
{
    const int entry = m_spellings.find(spelling);
    return entry == Vocabulary::absent ? entry : m_idOfEntry[entry];
}

std::string_view PieceList::operator[](int id) const
{
    return id >= size() || m_entryOfId[id] == Vocabulary::absent ? std::string_view() : m_spellings[m_entryOfId[id]];
}

} // namespace rulewright
