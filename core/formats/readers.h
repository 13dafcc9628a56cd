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

/// Weka's format, dense or sparse. A missing value, a bare "?", becomes an empty cell.
[[nodiscard]] Sheet readArff(const QString& path, std::string_view text, const Work& work);

/// JSON Lines, a list of records anywhere in a document, or any layout that pandas writes.
/// Nested objects become columns such as "meta.label".
[[nodiscard]] Sheet readJson(const QString& path, std::string_view text, const SheetOptions& options, const Work& work);

/// Lines with a word that starts with "__label__".
[[nodiscard]] Sheet readFastText(const QString& path, std::string_view text, const Work& work);

/// Lines of a label, a space and the text.
[[nodiscard]] Sheet readLabelledLines(const QString& path, std::string_view text, const Work& work);

/// A document on each line, with its label on the same line of another file.
[[nodiscard]] Sheet readPairedLines(const QString& path, std::string_view text, const SheetOptions& options,
                                    const Work& work);

/// Gives the content of a file in a folder or an archive, such as "xl/workbook.xml", or nothing if there is none.
using PartReader = std::function<QByteArray(const QString& name)>;

/// A folder for each class with a file for each document, or one folder of documents with no labels.
[[nodiscard]] Sheet readFolders(const QString& path, const SheetOptions& options, const Work& work);
/// The same, for `files` by their relative paths.
[[nodiscard]] Sheet readFileTree(const QString& path, QStringList files, const PartReader& contentOf,
                                 const SheetOptions& options, const Work& work);
/// Whether a relative path is that of a hidden file, or of one that systems leave behind.
[[nodiscard]] bool isLeftover(const QString& file);

// Cells are read as a spreadsheet shows them, but with dates in ISO form.
[[nodiscard]] Sheet readXlsx(const QString& path, const PartReader& partOf, const SheetOptions& options,
                             const Work& work);
[[nodiscard]] Sheet readOds(const QString& path, const QByteArray& content, const SheetOptions& options,
                            const Work& work);
[[nodiscard]] Sheet readXls(const QString& path, const QByteArray& bytes, const SheetOptions& options,
                            const Work& work);
/// For the stream "Workbook" of such a file.
[[nodiscard]] Sheet readXlsRecords(const QString& path, QByteArrayView records, const SheetOptions& options,
                                   const Work& work);
[[nodiscard]] Sheet readHtml(const QString& path, std::string_view text, const SheetOptions& options, const Work& work);

} // namespace rulewright
