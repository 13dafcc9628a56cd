#pragma once

#include "core/dataset/dataset.h"

#include <QSet>

namespace rulewright {

/// Columns that Rulewright writes, and knows again when it reads them.
constexpr auto predictedColumn = "predicted"_L1;
constexpr auto correctedColumn = "corrected"_L1;
constexpr auto labelSourceColumn = "label_source"_L1;

/// As the column `label_source` spells it, and as people read it.
[[nodiscard]] QString idOf(LabelSource source);
[[nodiscard]] QString nameOf(LabelSource source);

/// Whether Rulewright labelled the file, and left a column for corrections.
[[nodiscard]] bool hasCorrections(const Sheet& sheet);

/// Tells who gave each row's label, and lets a person's correction take its place.
class LabelSources {
public:
    /// The sheet must outlive it.
    explicit LabelSources(const Sheet& sheet, std::optional<int> labelColumn = {});

    /// −1 if the sheet has none.
    [[nodiscard]] int correctionColumn() const { return m_corrected; }
    /// The label that a person typed or approved. It is empty if there is none.
    [[nodiscard]] std::string_view correctionOf(int row) const;
    /// On corrections that may be typing mistakes, since no row was predicted so.
    [[nodiscard]] QStringList warnings() const;

    /// `given` is what the label column holds.
    [[nodiscard]] std::pair<std::string_view, LabelSource> labelOf(int row, std::string_view given) const;

private:
    const Sheet& m_sheet;
    int m_predicted;
    int m_corrected;
    int m_source;
    bool m_labelsAreGuesses;
    bool m_labelsAreCorrections;
    QSet<QString> m_predictedClasses; ///< In nameKey() form.
};

/// What a user must know of a dataset with labels that a model gave.
[[nodiscard]] QString modelLabelsNote(int count);
/// The dataset's own warnings, and that note if it applies.
[[nodiscard]] QStringList warningsOnScoring(const Dataset& dataset);

} // namespace rulewright
