#pragma once

#include "core/evolve/evolution.h"

#include <QVariant>

namespace rulewright {

struct AnalysisTable {
    enum class Chart { None, Bars, Lines, Histogram, Heatmap };

    QString id; ///< The name of its CSV file.
    QString title;
    QStringList columns; ///< The first one names the rows.
    std::vector<QVariantList> rows; ///< Texts, whole numbers and doubles.
    Chart chart = Chart::Bars;
    std::vector<int> charted{1}; ///< The columns that the chart shows. A heatmap shows them all.

    [[nodiscard]] std::vector<double> numbers(int column) const;
    [[nodiscard]] QByteArray toCsv() const;
};

/// Section 3.6 of the thesis. A rule counts as used if it claims a row of the table.
[[nodiscard]] std::vector<AnalysisTable> analyse(const Evolution& evolution, const Work& work = {});

} // namespace rulewright
