#pragma once

#include "core/formats/csv_writer.h"
#include "core/learn/model.h"

namespace rulewright {

/// A file's rows, every one with a prediction.
struct LabelledSheet {
    std::shared_ptr<const Sheet> sheet;
    QStringList classes;
    Predictions predictions;
    QStringList warnings;
    double threshold = 0.0; ///< Rows with a lower confidence are marked for review.

    /// The input's columns, then `predicted`, `confidence` and, if there is a threshold, `review`.
    [[nodiscard]] QStringList header() const;
    [[nodiscard]] QByteArray toCsv(CsvWriter::Cells cells = CsvWriter::Cells::Guarded) const;
    /// A workbook if the name ends in .xlsx, and else CSV.
    [[nodiscard]] QByteArray toFileNamed(const QString& path, CsvWriter::Cells cells = CsvWriter::Cells::Guarded,
                                         const Work& work = {}) const;
};

/// How to read a file that the model is to label.
[[nodiscard]] SheetOptions sheetOptionsFor(const Model& model, SheetOptions options = {});

/// The columns that the model remembers, or the sheet's only one.
[[nodiscard]] std::vector<int> textColumnsFor(const Model& model, const Sheet& sheet);

[[nodiscard]] LabelledSheet labelSheet(const Model& model, const std::shared_ptr<const Sheet>& sheet,
                                       const std::vector<int>& textColumns, const Work& work = {});

/// The options' text columns take the place of the model's. A label column is not needed.
[[nodiscard]] LabelledSheet labelFile(const Model& model, const QString& path, const ImportOptions& options = {},
                                      const Work& work = {});

} // namespace rulewright
