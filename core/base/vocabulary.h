#pragma once

#include "core/base/texts.h"

#include <cstdint>

namespace rulewright {

/// Numbers distinct words in the order of their first appearance.
class Vocabulary {
public:
    static constexpr int absent = -1;

    [[nodiscard]] int size() const { return m_words.size(); }
    [[nodiscard]] std::string_view operator[](int id) const { return m_words[id]; }

    [[nodiscard]] int find(std::string_view word) const { return m_slots[slotOf(word, hashOf(word))].id; }
    /// The word's number, which is the old size() if the word is new.
    int add(std::string_view word);

private:
    struct Slot {
        std::uint32_t hash = 0;
        int id = absent;
    };

    [[nodiscard]] static std::uint32_t hashOf(std::string_view word);
    [[nodiscard]] std::size_t slotOf(std::string_view word, std::uint32_t hash) const;
    void grow();

    // The slots hold numbers, not strings, which keeps a large table in the processor's cache.
    Texts m_words;
    std::vector<Slot> m_slots = std::vector<Slot>(64);
};

} // namespace rulewright
