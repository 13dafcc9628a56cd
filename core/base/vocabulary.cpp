#include "core/base/vocabulary.h"

#include <QHash>
#include <QtEndian>

#include <bit>
#include <utility>

namespace rulewright {
namespace {

constexpr std::size_t longestInSlot = 11;

/// It differs between runs, so that no file can be made to crowd one place.
std::uint64_t hashSeed()
{
    static const std::uint64_t seed = QHashSeed::globalSeed();
    return seed;
}

} // namespace

/// Overlapping reads cover a short word without a loop, and with its length they tell it from all others.
inline Vocabulary::Slot Vocabulary::keyOf(std::string_view word)
{
    const std::size_t size = word.size();
    const auto four = [&](std::size_t at) { return qFromLittleEndian<std::uint32_t>(word.data() + at); };
    const auto one = [&](std::size_t at) { return std::uint64_t{static_cast<unsigned char>(word[at])}; };
    const auto length = static_cast<std::uint32_t>(size);
    if (size > longestInSlot)
        return {qHashBits(word.data(), size, hashSeed()), 0};
    if (size >= 4)
        return {four(0) | std::uint64_t{four(std::min<std::size_t>(4, size - 4))} << 32U,
                (four(size - 4) & ~0xffU) | length};
    return {size == 0 ? 0 : one(0) | one(size / 2) << 8U | one(size - 1) << 16U, length};
}

inline std::size_t Vocabulary::homeOf(Slot key) const
{
    const std::uint64_t mixed = (key.head ^ hashSeed()) * 0x9e3779b97f4a7c15ULL;
    return ((mixed ^ (mixed >> 32U) ^ key.tail) * 0xbf58476d1ce4e5b9ULL) >> (1 + std::countl_zero(m_slots.size()));
}

inline std::size_t Vocabulary::slotOf(std::string_view word, Slot key) const
{
    const auto holdsAnother = [&](const Slot& slot) {
        return slot.id != absent
            && (slot.head != key.head || slot.tail != key.tail || (key.tail == 0 && m_words[slot.id] != word));
    };
    std::size_t at = homeOf(key);
    while (holdsAnother(m_slots[at]))
        at = (at + 1) & (m_slots.size() - 1);
    return at;
}

int Vocabulary::find(std::string_view word) const
{
    return m_slots[slotOf(word, keyOf(word))].id;
}

int Vocabulary::add(std::string_view word)
{
    const Slot key = keyOf(word);
    Slot& slot = m_slots[slotOf(word, key)];
    if (slot.id != absent)
        return slot.id;

    slot = {key.head, key.tail, size()};
    m_words.append(word);
    if (size() > std::ssize(m_slots) / 2)
        grow();
    return size() - 1;
}

void Vocabulary::grow()
{
    const std::vector<Slot> old = std::exchange(m_slots, {});
    constexpr std::size_t small = 1 << 14; // Up to here, fewer moves are worth more than the room.
    const std::size_t size = (old.size() < small ? 4 : 2) * old.size();
    reserveInLargePages(m_slots, size);
    m_slots.resize(size);
    for (const Slot& slot : old) {
        if (slot.id == absent)
            continue;
        std::size_t at = homeOf(slot);
        while (m_slots[at].id != absent)
            at = (at + 1) & (m_slots.size() - 1);
        m_slots[at] = slot;
    }
}

} // namespace rulewright
