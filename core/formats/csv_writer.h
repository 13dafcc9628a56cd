#pragma once

#include <QStringList>

#include <string_view>

namespace rulewright {

/// Builds comma-separated UTF-8, as RFC 4180 describes it but with plain line feeds.
class CsvWriter {
public:
    enum class Cells {
        /// A cell that a spreadsheet would run as a formula gets a leading apostrophe. Numbers stay as they are.
        Guarded,
        Exact,
    };

    explicit CsvWriter(Cells cells = Cells::Guarded, char delimiter = ',');

    void add(std::string_view cell);
    void add(const QString& cell);
    /// In the shortest form that reads back the same, whatever the locale. NaN leaves the cell empty.
    void add(double number);
    /// One that exactNumber() has spelled.
    void addNumber(std::string_view spelled) { add(spelled); }
    void addRow(const QStringList& cells);
    void endRow();

    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }

private:
    Cells m_cells;
    char m_delimiter;
    QByteArray m_bytes;
    bool m_rowStarted = false;
};

/// Refuses a name that promises another format than comma-separated text.
void checkCsvName(const QString& path);

/// Excel takes CSV for UTF-8 only if it starts with a byte-order mark.
[[nodiscard]] QByteArray forExcel(QByteArray csv);

/// The text that a guarded cell was written from.
[[nodiscard]] std::string_view unguarded(std::string_view cell);

} // namespace rulewright
