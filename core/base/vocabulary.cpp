#include "core/base/vocabulary.h"

#include <QHashFunctions>

namespace rulewright {

int Vocabulary::add(std::string_view word)
{
    const std::uint32_t hash = hashOf(word);
    Slot& slot = m_slots[slotOf(word, hash)];
    if (slot.id != absent)
        return slot.id;
    slot = {hash, size()};
    m_words.append(word);
    if (size() > std::ssize(m_slots) / 2)
        grow();
    return size() - 1;
}

std::uint32_t Vocabulary::hashOf(std::string_view word)
{
    static const std::size_t seed = QHashSeed::globalSeed();
    return static_cast<std::uint32_t>(qHashBits(word.data(), word.size(), seed));
}

std::size_t Vocabulary::slotOf(std::string_view word, std::uint32_t hash) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t at = hash & mask;
    while (m_slots[at].id != absent && (m_slots[at].hash != hash || m_words[m_slots[at].id] != word))
        at = (at + 1) & mask;
    return at;
}

void Vocabulary::grow()
{
    for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 4))) {
        if (slot.id != absent)
            m_slots[slotOf(m_words[slot.id], slot.hash)] = slot;
    }
}

} // namespace rulewright
