#pragma once

#include "core/base/texts.h"
#include "core/base/work.h"

#include <limits>
#include <optional>

namespace rulewright {

/// The rows of a delimited file that hold anything, of any lengths.
class Records {
public:
    [[nodiscard]] int size() const { return static_cast<int>(m_lines.size()); }
    [[nodiscard]] int width(int record) const { return m_starts[record + 1] - m_starts[record]; }
    /// Empty past the record's end.
    [[nodiscard]] std::string_view cell(int record, int column) const
    {
        return column < width(record) ? m_cells[m_starts[record] + column] : std::string_view();
    }
    /// Where the record starts in its file, from 1.
    [[nodiscard]] int line(int record) const { return m_lines[record]; }

    void reserve(std::size_t bytes) { m_cells.reserve(bytes); }
    /// Adds the records of a later part of the file, which were numbered from its own start.
    void append(const Records& later, int linesBefore);
    void addCell(std::string_view cell) { m_cells.append(cell); }
    /// Drops the record if all its cells are blank.
    void endRecord(int line);
    void keepRecord(int line)
    {
        m_starts.push_back(m_cells.size());
        m_lines.push_back(line);
    }

private:
    Texts m_cells;
    std::vector<int> m_starts{0};
    std::vector<int> m_lines;
};

struct Dialect {
    static constexpr char none = '\0';
    static constexpr char noQuote = '\xff'; ///< No byte of UTF-8 is this.

    char delimiter = ',';
    char quote = '"';
};

struct QuoteFault {
    int line = 0; ///< Where the quoted field opens.
    bool unclosed = false; ///< Otherwise text follows its closing quote.
    int recordLine = 0; ///< Where its record starts.
};

struct Parsed {
    Records records; ///< Those before the fault, if there is one.
    std::optional<QuoteFault> fault;
    int lineCount = 0;
    bool multiline = false; ///< Some field spans lines.
};

constexpr int everyRecord = std::numeric_limits<int>::max();

/// RFC 4180, except that a quote inside an unquoted field is plain text. `text` holds no NUL.
[[nodiscard]] Parsed parseDelimited(std::string_view text, Dialect dialect, const Work& work,
                                    int mostRecords = everyRecord);

/// A line feed, or in a text without one a carriage return.
[[nodiscard]] char lineEndOf(std::string_view text);

/// Calls `take` with each line of a text and its number from 1, empty ones too.
void forEachLine(std::string_view text, const Work& work,
                 const std::function<void(std::string_view line, int number)>& take);

void checkCellCount(qint64 cells);

/// Whether a UTF-8 text holds nothing but white space and invisible characters.
[[nodiscard]] bool isBlank(std::string_view text);

} // namespace rulewright
