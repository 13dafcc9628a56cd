#pragma once

#include "core/advise/text_columns.h"
#include "core/base/output.h"
#include "core/formats/csv_writer.h"
#include "core/formats/workbook_writer.h"

namespace rulewright {

/// A file's rows, each with a label unless it gave the model nothing to go on.
struct LabelledSheet {
    std::shared_ptr<const Sheet> sheet;
    Answers answers;
    int unlabelled = 0;
    double threshold = 0.0; ///< Rows with a lower confidence are marked for review.
    QHash<int, QString> corrections; ///< That the user made in the window, by row.

    [[nodiscard]] bool hasReview() const { return threshold > 0.0 || unlabelled > 0; }
    /// Empty for a row without one.
    [[nodiscard]] QString labelOf(int row) const;
    /// The classes that it has probabilities for.
    [[nodiscard]] QStringList probableClasses() const;
    /// The input's columns, then `predicted`, `confidence`, `review` if rows can be marked, `label_source` if there are
    /// text rules, `p_CLASS` for each probability, and `corrected` unless the input has its corrections already.
    [[nodiscard]] QStringList header() const;
    [[nodiscard]] QStringList warnings() const;
    /// To six places.
    [[nodiscard]] double probabilityOf(int row, int label) const;
};

/// Writes labelled rows as they come: a workbook if `name` ends in .xlsx, with tabs if in .tsv, and else CSV.
class LabelledWriter {
public:
    LabelledWriter(const QString& name, CsvWriter::Cells cells, ByteSink write);

    void add(const LabelledSheet& labelled, const Work& work = {});
    void finish();
    [[nodiscard]] bool writesWorkbook() const { return m_workbook.has_value(); }

private:
    const CsvWriter::Cells m_cells;
    const ByteSink m_write;
    char m_delimiter = ',';
    std::optional<WorkbookWriter> m_workbook;
    std::optional<bool> m_hasReview; ///< The first rows settle the columns.
};

[[nodiscard]] LabelledSheet labelSheet(const Model& model, const std::shared_ptr<const Sheet>& sheet,
                                       const std::vector<int>& textColumns, const Work& work = {},
                                       Wanted wanted = Wanted::Answers);

/// Labels a file part by part, so that memory does not grow with it, and returns the warnings.
/// The options' text columns take the place of the model's. A label column is not needed.
QStringList labelFile(const Model& model, const QString& path, const ImportOptions& options, const Work& work,
                      const std::function<void(LabelledSheet part)>& take, Wanted wanted = Wanted::Answers);

} // namespace rulewright
