#include "core/study/study_plan.h"

#include "core/base/output.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/formats/import.h"
#include "core/train/costs.h"

#include <QDir>
#include <QRegularExpression>

namespace rulewright {

std::vector<Group> StudyPlan::groups() const
{
    return halves && !onlyHalf ? std::vector{Group::Train, Group::Test} : std::vector{onlyHalf.value_or(Group::Train)};
}

double StudyPlan::secondsForHalf(const Dataset& corpus, const Recipes& scored) const
{
    const double share = std::min(halves ? 0.5 : 1.0, limit ? 1.0 * *limit / corpus.size() : 1.0);
    const double measuring = 0.4 + 1e-7 * share * static_cast<double>(corpus.texts.byteCount());
    return measuring + repeats * CostModel(corpus, settings, share * (1 - scoringShare)).secondsToScore(scored);
}

double StudyPlan::seconds(const Work& work) const
{
    double total = 0.0;
    for (const StudyCorpus& corpus : corpora)
        total += secondsForHalf(*corpus.load(work.quiet()), methods) * static_cast<double>(groups().size());
    return total;
}

StudySplits::StudySplits(const Dataset& dataset, const StudyPlan& plan, const Work& work)
    : m_seed(plan.settings.seed)
    , m_scoringShare(plan.scoringShare)
    , m_fitOn(plan.fitOn)
{
    if (dataset.modelLabelCount() > 0) {
        *this = StudySplits(dataset.labelledByPeople(), plan, work);
        return;
    }
    dataset.requireClasses();
    if (plan.halves) {
        const Split halves = stratifiedSplit(dataset, 0.5, Random(m_seed, 1), work);
        m_train = dataset.select(halves.kept);
        m_test = dataset.select(halves.heldOut);
    } else {
        m_train = dataset;
    }
    for (Dataset* half : {&m_train, &m_test}) {
        if (plan.limit)
            *half = half->select(stratifiedSample(*half, *plan.limit, Random(m_seed, 2)));
    }
}

Holdout StudySplits::holdout(Group group, int repeat, const Work& work) const
{
    if (!m_fitOn)
        return holdOut(half(group), m_seed + repeat, work, m_scoringShare);
    Holdout halves = holdOut(half(group), m_seed + repeat, work, 0.5);
    const Dataset& pool = halves.fitting;
    const Random random(m_seed + repeat, 5);
    const std::vector<int> chosen = m_fitOn->ofEachClass ? balancedSample(pool, m_fitOn->documents, random)
                                                         : stratifiedSample(pool, m_fitOn->documents, random);
    return holdOut(pool.select(chosen), std::move(halves.scoring), work);
}

void forEachCorpus(const StudyPlan& plan, const Work& work,
                   const std::function<void(int, const Dataset&, const StudySplits&, const Work&)>& visit)
{
    const auto count = static_cast<double>(plan.corpora.size());
    for (const StudyCorpus& corpus : plan.corpora) {
        if (std::ranges::count(plan.corpora, corpus.name, &StudyCorpus::name) > 1)
            throw Error(Tr::tr("Two datasets are named “%1”. Rename one.").arg(excerpt(corpus.name)));
    }
    for (int index = 0; index < std::ssize(plan.corpora); ++index) {
        const StudyCorpus& corpus = plan.corpora[index];
        const Work part = work.step(index / count, (index + 1) / count, excerpt(corpus.name));
        const std::shared_ptr<const Dataset> dataset = corpus.load(part.quiet());
        visit(index, *dataset, StudySplits(*dataset, plan, part.quiet()), part);
    }
}

void exportSplits(const StudyPlan& plan, const QString& folder, const Work& work)
{
    static const QRegularExpression unsafe(u"^\\.|[/\\\\:]"_s);
    const auto write = [](const Dataset& dataset, const QString& path) {
        checkOutputPath(path, {dataset.origin->path});
        writeFile(path, toCsv(dataset));
    };
    forEachCorpus(plan, work, [&](int place, const Dataset&, const StudySplits& splits, const Work& part) {
        const QString name = QString(plan.corpora[place].name).replace(unsafe, u"_"_s);
        for (const Group group : plan.groups()) {
            for (int repeat = 0; repeat < plan.repeats; ++repeat) {
                const QDir target(u"%1/%2/%3-%4"_s.arg(folder, name, groupName(group), QString::number(repeat + 1)));
                makeFolder(target.path());
                const Holdout holdout = splits.holdout(group, repeat, part.quiet());
                write(holdout.fitting, target.filePath(u"train.csv"_s));
                write(holdout.scoring, target.filePath(u"test.csv"_s));
            }
        }
    });
}

QHash<QString, QString> readFamilies(const QString& path)
{
    const Sheet sheet = readSheet(path, {.hasHeader = true, .expectedNames = {u"dataset"_s, u"name"_s, u"family"_s}});
    const int datasets =
        findColumn(sheet, std::ranges::count(sheet.header, u"name"_s, nameKey) > 0 ? u"name"_s : u"dataset"_s);
    const int families = findColumn(sheet, u"family"_s);
    QHash<QString, QString> familyOf;
    for (int row = 0; row < sheet.rowCount(); ++row) {
        const auto cell = [&](int column) { return toQString(sheet.cell(row, column)).trimmed(); };
        familyOf.insert(nameKey(datasetNameOf(cell(datasets))), cell(families));
    }
    return familyOf;
}

} // namespace rulewright
