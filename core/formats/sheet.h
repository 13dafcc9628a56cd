#pragma once

#include "core/formats/delimited.h"

#include <QHash>
#include <QStringList>

namespace rulewright {

enum class Format { Delimited, Workbook, Json, Arff, FastText, LabelledLines, Folders };

/// As the command line spells them, in the order of the enumeration.
[[nodiscard]] const QStringList& formatIds();

/// Of JSON, XML and HTML.
constexpr int mostNestingLevels = 100;

/// What a workbook stores for the cells that show a number or a date.
struct StoredNumbers {
    struct Cell {
        std::pair<int, int> place; ///< Its line and column.
        int format = 0;
    };

    QStringList formats; ///< Their codes.
    std::vector<Cell> cells; ///< In the order of their places.
    Texts values;

    void add(int line, int column, std::string_view value, int format)
    {
        cells.push_back({{line, column}, format});
        values.append(value);
    }
};

struct StoredNumber {
    std::string_view value;
    QString format;
};

/// The rows and columns of a file, before any column has a meaning.
struct Sheet {
    QString path;
    Format format = Format::Delimited;
    Records records;
    std::vector<int> rows; ///< The records that hold data.
    QStringList header; ///< A name for every column, each empty if the file has no header.
    bool hasHeader = false;
    bool wasDecoded = false; ///< It is text, whose encoding can be chosen.
    int firstLine = 1; ///< Of the header, or else of the first row.
    QStringList worksheets; ///< All that a workbook has.
    QString worksheet; ///< The one that was read.
    StoredNumbers numbers;
    QHash<int, QStringList> nominalValues; ///< Of each column whose values the file declares.
    QStringList warnings;

    [[nodiscard]] int rowCount() const { return static_cast<int>(rows.size()); }
    [[nodiscard]] int columnCount() const { return static_cast<int>(header.size()); }
    [[nodiscard]] std::string_view cell(int row, int column) const { return records.cell(rows[row], column); }
    [[nodiscard]] int line(int row) const { return records.line(rows[row]); }
    [[nodiscard]] std::optional<StoredNumber> number(int row, int column) const;
    /// How to ask for the column: its name if that is unique, or else its number from 1.
    [[nodiscard]] QString reference(int column) const;

    /// For formats that name their columns apart from their rows, so that every record is data.
    [[nodiscard]] static Sheet named(const QString& path, Format format, const QStringList& header, Records records);
};

/// What is left empty is guessed.
struct SheetOptions {
    std::optional<Format> format;
    std::optional<char> delimiter;
    std::optional<char> quote;
    std::optional<bool> hasHeader;
    QString encoding;
    QString worksheet; ///< A name, or a number from 1.
    QString labelsPath; ///< A file with a label on each line, for a file with a document on each line.
    QStringList expectedNames; ///< A row with one of these is likely the header.
    /// Lines of plain text are cut after their first word only where that is likely a label: one of these, or if
    /// there are none, one of a few recurring words.
    std::optional<QStringList> expectedLabels;
};

/// Receives some consecutive rows of a file, and the work in which to deal with them.
using SheetSink = std::function<void(Sheet rows, const Work& work)>;

/// The form in which names of columns are compared.
[[nodiscard]] QString nameKey(const QString& name);
/// The same, but in its own letter case.
[[nodiscard]] QString spellingKey(const QString& name);

/// A JSON list, unless there is only one.
[[nodiscard]] std::string cellOfLabels(const QStringList& labels);

/// The first few, for a message.
[[nodiscard]] QString someLines(const std::vector<int>& lines);

} // namespace rulewright
