#pragma once

#include "core/dataset/split.h"
#include "core/features/meta_features.h"
#include "core/pool/pool.h"
#include "core/table/results_table.h"

namespace rulewright {

struct StudyCorpus {
    QString name;
    QString family; ///< Empty keeps what the table has, which is at first the name.
    /// Only a twentieth of the memory budget keeps corpora that wait their turn. The others are loaded again.
    std::function<std::shared_ptr<const Dataset>(const Work&)> load;
};

/// To study small data without a small test: so many documents are fitted on, and half of all are scored.
struct FittingSize {
    int documents = 0;
    bool ofEachClass = false;

    [[nodiscard]] int inAll(const Dataset& dataset) const
    {
        return static_cast<int>(
            std::min<qint64>(documents * (ofEachClass ? dataset.labelNames().size() : 1), dataset.size() / 2));
    }
};

struct StudyPlan {
    std::vector<StudyCorpus> corpora;
    Recipes methods = recipesOf(Pool::Thesis);
    QStringList features = featureIds();
    bool halves = true; ///< Otherwise a corpus is one row of the train group, scored as `evaluate` scores it.
    std::optional<Group> onlyHalf;
    std::optional<int> limit; ///< Documents in each half.
    std::optional<FittingSize> fitOn;
    double scoringShare = thesisScoringShare;
    int repeats = 1; ///< Splits of each half, whose scores and times are averaged.
    Settings settings;

    [[nodiscard]] std::vector<Group> groups() const;
    /// To score some methods on one half of a corpus, on two cores.
    [[nodiscard]] double secondsForHalf(const Dataset& corpus, const Recipes& scored) const;
    /// For all of it, if nothing is done yet.
    [[nodiscard]] double seconds(const Work& work) const;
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
    std::optional<FittingSize> m_fitOn;
    Dataset m_train;
    Dataset m_test;
};

/// Loads and splits each corpus in turn. Throws an Error if two have one name.
void forEachCorpus(const StudyPlan& plan, const Work& work,
                   const std::function<void(int place, const Dataset&, const StudySplits&, const Work&)>& visit);

/// Writes FOLDER/CORPUS/GROUP-REPEAT/train.csv and test.csv: exactly what a study fits and scores on.
void exportSplits(const StudyPlan& plan, const QString& folder, const Work& work = {});

/// Reads the columns `dataset` (or `name`) and `family`. The keys are in nameKey() form.
[[nodiscard]] QHash<QString, QString> readFamilies(const QString& path);

} // namespace rulewright
