#pragma once

#include "core/base/files.h"
#include "core/formats/csv_writer.h"
#include "core/formats/workbook_writer.h"
#include "core/learn/model.h"

namespace rulewright {

/// A file's rows, every one with a prediction.
struct LabelledSheet {
    std::shared_ptr<const Sheet> sheet;
    QStringList classes;
    Predictions predictions;
    int guesses = 0; ///< Rows with nothing in them that the model knows.
    double threshold = 0.0; ///< Rows with a lower confidence are marked for review.

    /// The input's columns, then `predicted`, `confidence` and, if there is a threshold, `review`.
    [[nodiscard]] QStringList header() const;
    [[nodiscard]] QStringList warnings() const;
};

/// Writes labelled rows as they come: a workbook if `name` ends in .xlsx, and else CSV.
class LabelledWriter {
public:
    LabelledWriter(const QString& name, CsvWriter::Cells cells, ByteSink write);

    void add(const LabelledSheet& labelled, const Work& work = {});
    void finish();

private:
    const CsvWriter::Cells m_cells;
    const ByteSink m_write;
    std::optional<WorkbookWriter> m_workbook;
    bool m_started = false;
};

/// How to read a file that the model is to label.
[[nodiscard]] SheetOptions sheetOptionsFor(const Model& model, SheetOptions options = {});

/// The columns that the model remembers, or the sheet's only one.
[[nodiscard]] std::vector<int> textColumnsFor(const Model& model, const Sheet& sheet);

[[nodiscard]] LabelledSheet labelSheet(const Model& model, const std::shared_ptr<const Sheet>& sheet,
                                       const std::vector<int>& textColumns, const Work& work = {});

/// Labels a file part by part, so that memory does not grow with it, and returns the warnings.
/// The options' text columns take the place of the model's. A label column is not needed.
QStringList labelFile(const Model& model, const QString& path, const ImportOptions& options, const Work& work,
                      const std::function<void(LabelledSheet part)>& take);

} // namespace rulewright
