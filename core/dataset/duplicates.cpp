#include "core/dataset/duplicates.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace rulewright {
namespace {

/// FNV-1a over characters. A collision would only keep two texts on the same side of a split.
class Hash {
public:
    void add(char32_t character) { m_value = (m_value ^ character) * 0x100000001b3ULL; }
    [[nodiscard]] std::uint64_t value() const { return m_value; }
    [[nodiscard]] bool isEmpty() const { return m_value == Hash().m_value; }

private:
    std::uint64_t m_value = 0xcbf29ce484222325ULL;
};

std::uint64_t fingerprintOf(std::string_view text)
{
    Hash letters;
    Hash symbols;
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        for (const char byte : text) {
            if (const char lower = static_cast<char>(byte | 0x20); lower >= 'a' && lower <= 'z')
                letters.add(lower);
        }
        return letters.value();
    }
    // Raising first lets "ß" meet "SS".
    const QString folded = toQString(text).toUpper().toCaseFolded().normalized(QString::NormalizationForm_C);
    for (const char32_t character : folded.toStdU32String()) {
        if (QChar::isLetter(character)
            || (QChar::isMark(character) && QChar::script(character) != QChar::Script_Inherited))
            letters.add(character);
        else if (QChar::category(character) == QChar::Symbol_Other)
            symbols.add(character);
    }
    return letters.isEmpty() ? symbols.value() : letters.value();
}

} // namespace

std::vector<std::uint64_t> fingerprints(const Texts& texts, const Work& work)
{
    std::vector<std::uint64_t> hashes(texts.size());
    parallelRanges(texts.size(), work, [&](int begin, int end) {
        for (int document = begin; document < end; ++document)
            hashes[document] = fingerprintOf(texts[document]);
    });
    return hashes;
}

DuplicateGroups::DuplicateGroups(const Texts& texts, const Work& work)
{
    std::vector<std::pair<std::uint64_t, int>> sorted;
    for (const std::uint64_t hash : fingerprints(texts, work))
        sorted.emplace_back(hash, static_cast<int>(sorted.size()));
    std::ranges::sort(sorted);
    for (int at = 0; at < texts.size(); ++at) {
        if (at == 0 || sorted[at].first != sorted[at - 1].first)
            m_starts.push_back(at);
        m_documents.push_back(sorted[at].second);
    }
    m_starts.push_back(texts.size());
}

} // namespace rulewright
