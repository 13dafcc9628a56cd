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

    [[nodiscard]] int find(std::string_view word) const;
    /// The word's number, which is the old size() if the word is new.
    int add(std::string_view word);

private:
    /// Most words fit in their slot, so that finding one waits for memory only once. A longer one leaves its hash.
    struct Slot {
        std::uint64_t head = 0;
        std::uint32_t tail = 0;
        int id = absent;
    };

    [[nodiscard]] static Slot keyOf(std::string_view word);
    [[nodiscard]] std::size_t homeOf(Slot key) const;
    [[nodiscard]] std::size_t slotOf(std::string_view word, Slot key) const;
    void grow();

    Texts m_words;
    std::vector<Slot> m_slots = std::vector<Slot>(64);
};

} // namespace rulewright
