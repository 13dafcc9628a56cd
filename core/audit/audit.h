#pragma once

#include "core/train/trust.h"

namespace rulewright {

/// One row of an audited file. Its classes are places in a list, or Prediction::noLabel.
struct AuditedRow {
    int answer = Prediction::noLabel;
    int truth = Prediction::noLabel; ///< If it is known.
    /// People had labelled it before the sample was drawn from the others. It counts in shares, and not in accuracy.
    bool wasLabelled = false;
    int group = 0;
};

/// The rows that have a truth and were not labelled before must be a simple random sample of all such rows.
struct AuditedFile {
    QStringList classes;
    bool isMultiLabel = false;
    std::vector<AuditedRow> rows;
    QStringList groups; ///< Such as months. It may be empty.
};

struct Estimate {
    double value = 0.0;
    Interval interval;
};

struct ClassShare {
    QString name;
    Estimate share;
    double counted = 0.0; ///< What counting the file's labels would give.
};

struct GroupShares {
    QString name;
    int rows = 0;
    int checked = 0;
    std::vector<ClassShare> shares;
};

struct Audit {
    int answered = 0; ///< Rows that the sample was drawn from.
    int right = 0;
    Estimate accuracy;
    GroupShares whole;
    std::vector<GroupShares> groups;

    [[nodiscard]] QString describeAccuracy() const;
};

/// For each class, the rows that were given it and the others are two strata, and each one's checks tell how much of
/// it truly has the class. That is prediction-powered inference (Angelopoulos and others, 2023) at its best weight. The
/// strata's Wilson intervals are combined as by Zou and Donner (2008), which holds for rare classes too.
[[nodiscard]] Audit auditOf(const AuditedFile& file);

constexpr double usualPrecision = 0.02;

/// How many more checks it would take, at the error rates so far, for no share's interval to be wider than
/// ± `precision`.
[[nodiscard]] int checksNeeded(const AuditedFile& file, double precision);
[[nodiscard]] QString describeChecksNeeded(int checks, double precision);

/// Such as "14.2%".
[[nodiscard]] QString shownShare(double share);

} // namespace rulewright
