#pragma once

#include <span>
#include <vector>

namespace rulewright {

/// How strongly a model speaks for each class in each document. They are about 1 for the class and −1 against.
class Margins {
public:
    Margins() = default;
    Margins(int documents, int classes)
        : m_classes(classes)
        , m_values(static_cast<std::size_t>(documents) * classes)
    {
    }

    [[nodiscard]] int documents() const { return static_cast<int>(m_values.size() / m_classes); }
    [[nodiscard]] int classes() const { return m_classes; }
    [[nodiscard]] std::span<const float> of(int document) const
    {
        return std::span(m_values).subspan(static_cast<std::size_t>(document) * m_classes, m_classes);
    }

    /// Of two classes, each has the opposite of the other's margin.
    void set(int document, int label, float margin)
    {
        float* row = &m_values[static_cast<std::size_t>(document) * m_classes];
        row[label] = margin;
        if (m_classes == 2)
            row[1 - label] = -margin;
    }

    [[nodiscard]] Margins select(std::span<const int> kept) const;
    /// Empty margins count as zeros.
    void add(const Margins& other, float weight);

private:
    int m_classes = 1;
    std::vector<float> m_values;
};

} // namespace rulewright
