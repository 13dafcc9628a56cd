#pragma once

#include "core/base/texts.h"
#include "core/base/work.h"

#include <cstdint>

namespace rulewright {

/// Which texts count as one.
enum class Likeness {
    Plain,
    Format1, ///< For what was stored with a model of that format: Unicode forms count, and digits never do.
};

/// A hash of each text's letters in one case and in their plain form, so that texts that differ only in case, digits,
/// spaces or punctuation get the same. A text with no letters is known by its emoji, and a code by its digits too.
[[nodiscard]] std::vector<std::uint64_t> fingerprints(const Texts& texts, const Work& work,
                                                      Likeness likeness = Likeness::Plain);

/// Documents with equal fingerprints.
class DuplicateGroups {
public:
    DuplicateGroups(const Texts& texts, const Work& work);

    [[nodiscard]] int size() const { return static_cast<int>(m_starts.size()) - 1; }
    [[nodiscard]] std::span<const int> operator[](int group) const
    {
        return {m_documents.data() + m_starts[group], m_documents.data() + m_starts[group + 1]};
    }

    /// Moves each group's documents to its leader. Groups keep their numbers, and so some are left empty.
    void merge(std::span<const int> leaders);

private:
    std::vector<int> m_documents;
    std::vector<int> m_starts;
};

} // namespace rulewright
