#pragma once

#include "core/base/settings.h"
#include "core/dataset/split.h"
#include "core/features/meta_features.h"
#include "core/learn/pool.h"
#include "core/table/results_table.h"

namespace rulewright {

struct StudyCorpus {
    QString name;
    QString family; ///< Empty keeps what the table has, which is at first the name.
    /// Corpora are loaded one at a time, so that a study's memory does not grow with their number.
    std::function<std::shared_ptr<const Dataset>(const Work&)> load;
};

struct StudyPlan {
    std::vector<StudyCorpus> corpora;
    Methods methods = methodsOf(Pool::Thesis);
    QStringList features = featureIds();
    bool halves = true; ///< Otherwise a corpus is one row of the train group, scored as `evaluate` scores it.
    std::optional<int> limit; ///< Documents in each half.
    double scoringShare = thesisScoringShare;
    int repeats = 1; ///< Splits of each half, whose scores and times are averaged.
    Settings settings;
};

/// The thesis's protocol: two stratified halves, the train and test groups, each split once per repeat.
class StudySplits {
public:
    StudySplits(const Dataset& dataset, const StudyPlan& plan, const Work& work);

    [[nodiscard]] const Dataset& half(Group group) const { return group == Group::Train ? m_train : m_test; }
    [[nodiscard]] Holdout holdout(Group group, int repeat, const Work& work) const;

private:
    std::uint64_t m_seed;
    double m_scoringShare;
    Dataset m_train;
    Dataset m_test;
};

/// Where a study keeps its table, as CSV.
struct StudyLedger {
    QString name; ///< For messages.
    std::function<ResultsTable()> read; ///< Gives an empty table if there is none yet.
    std::function<void(const QByteArray&)> write;

    [[nodiscard]] static StudyLedger inFile(const QString& path);
};

/// Adds the rows of each corpus to the ledger's table, which is saved as they come in, and however the study ends.
/// Cells that it holds for the same documents and settings are not computed again. Its other rows and columns stay.
/// Returns only what the plan covers, and `onProgress` hears as much of that as is saved, one call at a time.
ResultsTable runStudy(const StudyPlan& plan, const StudyLedger& ledger, const Work& work = {},
                      const std::function<void(const ResultsTable&)>& onProgress = {});

/// Writes FOLDER/CORPUS/GROUP-REPEAT/train.csv and test.csv: exactly what runStudy() fits and scores on.
void exportSplits(const StudyPlan& plan, const QString& folder, const Work& work = {});

/// Reads the columns `dataset` (or `name`) and `family`. The keys are in nameKey() form.
[[nodiscard]] QHash<QString, QString> readFamilies(const QString& path);

} // namespace rulewright
