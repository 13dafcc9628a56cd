#pragma once

#include "core/base/pages.h"

#include <QString>

#include <numeric>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rulewright {

[[nodiscard]] inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

[[nodiscard]] constexpr bool isAsciiLetter(char byte)
{
    return static_cast<unsigned char>((byte | 0x20) - 'a') < 26;
}

/// A list of UTF-8 texts in one buffer, so that a million of them cost two allocations.
class Texts {
public:
    Texts() = default;
    Texts(std::initializer_list<std::string_view> texts)
    {
        for (const std::string_view text : texts)
            append(text);
    }

    [[nodiscard]] int size() const { return static_cast<int>(m_starts.size()) - 1; }
    [[nodiscard]] std::size_t byteCount() const { return m_bytes.size(); }
    /// All of them, end to end.
    [[nodiscard]] std::string_view bytes() const { return m_bytes; }
    [[nodiscard]] std::string_view operator[](int index) const
    {
        return {m_bytes.data() + m_starts[index], m_starts[index + 1] - m_starts[index]};
    }

    void append(std::string_view text)
    {
        m_bytes.append(text);
        m_starts.push_back(m_bytes.size());
    }

    void append(const Texts& others)
    {
        for (const std::size_t start : std::span(others.m_starts).subspan(1))
            m_starts.push_back(m_bytes.size() + start);
        m_bytes.append(others.m_bytes);
    }

    void reserve(std::size_t bytes) { reserveInLargePages(m_bytes, bytes); }
    void truncate(int count)
    {
        m_bytes.resize(m_starts[count]);
        m_starts.resize(count + 1);
    }

    [[nodiscard]] Texts select(std::span<const int> indices) const
    {
        Texts selected;
        selected.reserve(std::transform_reduce(indices.begin(), indices.end(), std::size_t{0}, std::plus(),
                                               [this](int index) { return (*this)[index].size(); }));
        for (const int index : indices)
            selected.append((*this)[index]);
        return selected;
    }

    bool operator==(const Texts&) const = default;

private:
    std::string m_bytes;
    std::vector<std::size_t> m_starts{0};
};

} // namespace rulewright
