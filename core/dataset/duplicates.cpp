#include "core/dataset/duplicates.h"

#include "core/base/parallel.h"
#include "core/base/plain_form.h"

#include <algorithm>
#include <numeric>

namespace rulewright {
namespace {

/// FNV-1a over characters. A collision would only keep two texts on the same side of a split.
class Hash {
public:
    void add(char32_t character) { m_value = (m_value ^ character) * prime; }
    /// Has no branch, because where letters stand in a text cannot be predicted.
    void addIf(bool wanted, char32_t character)
    {
        const std::uint64_t mask = -static_cast<std::uint64_t>(wanted);
        m_value = (m_value ^ (character & mask)) * (((prime - 1) & mask) + 1);
    }
    [[nodiscard]] std::uint64_t value() const { return m_value; }
    [[nodiscard]] bool isEmpty() const { return m_value == Hash().m_value; }

private:
    static constexpr std::uint64_t prime = 0x100000001b3ULL;
    std::uint64_t m_value = 0xcbf29ce484222325ULL;
};

std::uint64_t fingerprintOf(std::string_view text)
{
    Hash letters;
    Hash symbols;
    unsigned highBits = 0;
    for (const char byte : text) {
        const auto lower = static_cast<unsigned char>(byte | 0x20);
        letters.addIf(isAsciiLetter(byte), lower);
        highBits |= lower;
    }
    if ((highBits & 0x80) == 0)
        return letters.value();

    letters = {};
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

constexpr bool isDigit(char byte)
{
    return static_cast<unsigned char>(byte - '0') < 10;
}

/// Such as a part number: it is one piece with a digit, or has at least as many digits as letters.
bool isCode(std::string_view text)
{
    constexpr std::size_t longestCode = 64;
    if (text.size() > longestCode)
        return false;
    const auto digits = std::ranges::count_if(text, isDigit);
    return digits > 0 && isAscii(text)
        && (text.find(' ') == std::string_view::npos || digits >= std::ranges::count_if(text, isAsciiLetter));
}

std::uint64_t plainFingerprintOf(std::string_view text)
{
    if (!isCode(text))
        return fingerprintOf(text);
    Hash hash;
    for (const char byte : text)
        hash.addIf(isAsciiLetter(byte) || isDigit(byte), static_cast<unsigned char>(byte | 0x20));
    return hash.value();
}

} // namespace

std::vector<std::uint64_t> fingerprints(const Texts& texts, const Work& work, Likeness likeness)
{
    std::vector<std::uint64_t> hashes(texts.size());
    parallelRanges(texts.size(), work, [&](int begin, int end) {
        for (int document = begin; document < end; ++document) {
            const std::string_view text = texts[document];
            hashes[document] = likeness == Likeness::Format1 ? fingerprintOf(text)
                : isAscii(text)                              ? plainFingerprintOf(text)
                                                             : plainFingerprintOf(plainForm(text));
        }
    });
    return hashes;
}

DuplicateGroups::DuplicateGroups(const Texts& texts, const Work& work)
{
    // Hashes are spread evenly, so their first bits deal them into small piles that sort quickly.
    constexpr int pileBits = 12;
    std::vector<std::vector<std::pair<std::uint64_t, int>>> piles(1 << pileBits);
    for (int document = 0; const std::uint64_t hash : fingerprints(texts, work))
        piles[hash >> (64 - pileBits)].emplace_back(hash, document++);
    parallelRanges(static_cast<int>(piles.size()), work.quiet(), [&](int begin, int end) {
        std::for_each(piles.begin() + begin, piles.begin() + end, std::ranges::sort);
    });
    for (const auto& pile : piles) {
        for (std::size_t at = 0; at < pile.size(); ++at) {
            if (at == 0 || pile[at].first != pile[at - 1].first)
                m_starts.push_back(static_cast<int>(m_documents.size()));
            m_documents.push_back(pile[at].second);
        }
    }
    m_starts.push_back(texts.size());
}

void DuplicateGroups::merge(std::span<const int> leaders)
{
    std::vector<int> starts(m_starts.size());
    for (int group = 0; group < size(); ++group)
        starts[leaders[group] + 1] += static_cast<int>((*this)[group].size());
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> next = starts;
    std::vector<int> documents(m_documents.size());
    for (int group = 0; group < size(); ++group) {
        for (const int document : (*this)[group])
            documents[next[leaders[group]]++] = document;
    }
    m_documents = std::move(documents);
    m_starts = std::move(starts);
}

} // namespace rulewright
