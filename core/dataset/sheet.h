#pragma once

#include "core/dataset/delimited.h"

#include <QStringList>

namespace rulewright {

/// The rows and columns of a file, before any column has a meaning.
struct Sheet {
    QString path;
    Records records;
    std::vector<int> rows; ///< The records that hold data.
    QStringList header; ///< A name for every column, each empty if the file has no header.
    bool hasHeader = false;
    int firstLine = 1; ///< Of the header, or else of the first row.
    char delimiter = ',';
    QStringList warnings;

    [[nodiscard]] int rowCount() const { return static_cast<int>(rows.size()); }
    [[nodiscard]] int columnCount() const { return static_cast<int>(header.size()); }
    [[nodiscard]] std::string_view cell(int row, int column) const { return records.cell(rows[row], column); }
    [[nodiscard]] int line(int row) const { return records.line(rows[row]); }
    /// How to ask for the column: its name if that is unique, or else its number from 1.
    [[nodiscard]] QString reference(int column) const;
};

/// What is left empty is guessed.
struct SheetOptions {
    std::optional<char> delimiter;
    std::optional<bool> hasHeader;
    QStringList expectedNames; ///< A row with one of these is likely the header.
};

/// Reads CSV or TSV, plain or gzipped. Blank rows, repeats of the header and titles above it are left out.
[[nodiscard]] Sheet readSheet(const QString& path, const SheetOptions& options = {}, const Work& work = {});

/// The form in which names of columns are compared.
[[nodiscard]] QString nameKey(const QString& name);

} // namespace rulewright
