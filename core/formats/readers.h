#pragma once

#include "core/formats/sheet.h"

/// The reader of each format, behind readSheet(). `text` is valid UTF-8, and `path` is only for messages.
namespace rulewright {

/// It has no delimiter if none gives the text a table's shape.
[[nodiscard]] Dialect guessDialect(std::string_view text, const SheetOptions& options, const Work& work);

[[nodiscard]] Sheet readDelimited(const QString& path, std::string_view text, Dialect dialect,
                                  const SheetOptions& options, const Work& work);

/// As readDelimited(), for a file of any size. It is read more than once.
void streamDelimited(const QString& path, Dialect guessed, const SheetOptions& options, const Work& work,
                     const SheetSink& take);

/// Weka's dense form. A missing value, a bare "?", becomes an empty cell.
[[nodiscard]] Sheet readArff(const QString& path, std::string_view text, const Work& work);

/// JSON Lines, a list of records anywhere in a document, or columns as pandas writes them.
/// Nested objects become columns such as "meta.label".
[[nodiscard]] Sheet readJson(const QString& path, std::string_view text, const Work& work);

/// Lines with a word that starts with "__label__".
[[nodiscard]] Sheet readFastText(const QString& path, std::string_view text, const Work& work);

/// Lines of a label, a space and the text.
[[nodiscard]] Sheet readLabelledLines(const QString& path, std::string_view text, const Work& work);

/// A document on each line, with its label on the same line of another file.
[[nodiscard]] Sheet readPairedLines(const QString& path, std::string_view text, const QString& labelsPath,
                                    const Work& work);

/// A folder for each class with a file for each document, or one folder of documents with no labels.
[[nodiscard]] Sheet readFolders(const QString& path, const Work& work);

/// Gives the part of a workbook with a name such as "xl/workbook.xml", or nothing if it has none.
using PartReader = std::function<QByteArray(const QString& name)>;

/// Cells are read as a spreadsheet shows them where that matters: dates in ISO form, and codes with their zeros.
[[nodiscard]] Sheet readWorkbook(const QString& path, const PartReader& partOf, const SheetOptions& options,
                                 const Work& work);

} // namespace rulewright
