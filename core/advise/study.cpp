#include "core/advise/study.h"

#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/base/stopwatch.h"
#include "core/encode/catalogue.h"
#include "core/formats/import.h"
#include "core/learn/evaluation.h"
#include "core/table/table_csv.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace rulewright {
namespace {

/// The column that says which documents and settings a row was computed from.
QString inputsColumn()
{
    return u"inputs"_s;
}

QString checksumOfInputs(const Dataset& half, const StudyPlan& plan)
{
    constexpr int keptDigits = 12;
    const QString settings =
        u"%1 %2 %3"_s.arg(QLatin1StringView(RULEWRIGHT_VERSION)).arg(plan.settings.seed).arg(plan.repeats);
    return checksumOf(settings.toUtf8() + toCsv(half)).left(keptDigits);
}

/// The column that says what else a method's cell was computed with. A change there leaves the row's other cells.
QString conditionsColumn(const Method& method)
{
    return u"conditions_"_s + method.id;
}

/// Empty for the defaults.
QString conditionsOf(const Method& method, const StudyPlan& plan)
{
    QStringList conditions;
    if (plan.scoringShare != thesisScoringShare)
        conditions.append(u"held-out=%1"_s.arg(plan.scoringShare));
    if (plan.settings.fullGrid && !method.grid.empty())
        conditions.append(u"grid=full"_s);
    if (needsEncoder(method) && !plan.settings.encoder.isEmpty() && plan.settings.encoder != noEncoder)
        conditions.append(u"encoder="_s + findEncoder(plan.settings.encoder).fingerprint);
    return conditions.join(u' ');
}

class Study {
public:
    Study(const StudyPlan& plan, const StudyLedger& ledger, const std::function<void(const ResultsTable&)>& onProgress)
        : m_plan(plan)
        , m_ledger(ledger)
        , m_onProgress(onProgress)
        , m_table(ledger.read())
    {
        if (m_table.lowerIsBetter)
            throw Error(ledger.name,
                        Tr::tr("it holds costs, so a study cannot add scores to it. Choose another file."));
        for (const QString& feature : plan.features)
            m_table.ensureFeature(feature);
        for (const Method* method : plan.methods) {
            m_table.ensureMethod(method->id);
            if (!method->grid.empty())
                m_table.noteColumns.append(settingsColumn(method->id));
            if (!(m_conditions[method] = conditionsOf(*method, plan)).isEmpty())
                m_table.noteColumns.append(conditionsColumn(*method));
        }
        m_table.noteColumns.append(inputsColumn());
        m_table.noteColumns.removeDuplicates();
    }

    [[nodiscard]] ResultsTable planned() const { return m_table.select(m_plannedRows, idsOf(m_plan.methods)); }

    void save()
    {
        const Stopwatch stopwatch;
        if (!m_plannedRows.empty())
            m_ledger.write(toCsv(m_table));
        m_secondsPerSave = stopwatch.seconds();
        m_unsavedSeconds = 0.0;
        if (m_onProgress && !m_plannedRows.empty())
            m_onProgress(planned());
    }

    void complete(const StudyCorpus& corpus, const StudySplits& splits, Group group, const Work& work)
    {
        TableRow& row = rowFor(corpus, group, splits.half(group));
        Methods missing = m_plan.methods;
        std::erase_if(missing, [&](const Method* method) {
            return cellOf(row, method).state == Cell::State::Measured
                && row.notes.value(conditionsColumn(*method)) == m_conditions[method];
        });

        QHash<const Method*, Cell> totals;
        const int repeats = !missing.empty() ? m_plan.repeats : lacksFeatures(row) ? 1 : 0;
        for (int repeat = 0; repeat < repeats; ++repeat) {
            const Work part = work.step(repeat / double(m_plan.repeats), (repeat + 1.0) / m_plan.repeats);
            const Holdout holdout = splits.holdout(group, repeat, part.quiet());
            const Corpus fitting(holdout.fitting, part.quiet());
            if (repeat == 0)
                describe(row, measureFeatures(fitting, part.quiet(), m_plan.features));
            const Work fitWork = part.reportingTo([&](double done, const QString&) { part.report(done); });
            evaluateMethods(holdout, fitting, missing, m_plan.settings, fitWork, [&](const MethodResult& result) {
                const Cell before = totals.value(result.method, Cell::measured(0.0, 0.0));
                const Cell& total = totals[result.method] =
                    Cell::measured(before.score + result.macroF1, before.seconds + result.seconds);
                if (repeat + 1 == m_plan.repeats) {
                    cellOf(row, result.method) = Cell::measured(roundedTo(total.score / m_plan.repeats, 5),
                                                                roundedTo(total.seconds / m_plan.repeats, 3));
                    row.notes.insert(conditionsColumn(*result.method), m_conditions[result.method]);
                    row.notes.insert(settingsColumn(result.method->id), result.setting);
                    saveIfWorthIt(total.seconds);
                }
            });
        }
        if (!missing.empty())
            save();
    }

private:
    TableRow& rowFor(const StudyCorpus& corpus, Group group, const Dataset& half)
    {
        TableRow fresh = m_table.blankRow(corpus.name);
        fresh.group = group;
        fresh.size = half.size();
        fresh.notes.insert(inputsColumn(), checksumOfInputs(half, m_plan));
        auto row = std::ranges::find(m_table.rows, fresh.key(), &TableRow::key);
        if (row == m_table.rows.end())
            row = m_table.rows.insert(row, fresh);
        if (row->notes.value(inputsColumn()) != fresh.notes.value(inputsColumn()))
            *row = fresh;
        if (!corpus.family.isEmpty())
            row->family = corpus.family;
        m_plannedRows.push_back(static_cast<int>(row - m_table.rows.begin()));
        return *row;
    }

    Cell& cellOf(TableRow& row, const Method* method) const { return row.cells[m_table.methods.indexOf(method->id)]; }

    /// A single unknown value may only be undefined for the dataset, but a whole set was never measured.
    [[nodiscard]] bool lacksFeatures(const TableRow& row) const
    {
        const auto isMissing = [&](const QString& id) {
            return m_plan.features.contains(id) && std::isnan(row.features[m_table.features.indexOf(id)]);
        };
        return std::ranges::any_of(std::array{FeatureSet::Thesis, FeatureSet::Ehhr, FeatureSet::Extended},
                                   [&](FeatureSet set) { return std::ranges::all_of(featureIds(set), isMissing); });
    }

    void describe(TableRow& row, const FeatureValues& values) const
    {
        for (const QString& feature : m_plan.features)
            row.features[m_table.features.indexOf(feature)] = roundedTo(values[feature], 7);
    }

    /// Each save writes the whole table, so it waits until the work at stake is worth several times its own cost.
    void saveIfWorthIt(double seconds)
    {
        constexpr double worth = 10.0;
        m_unsavedSeconds += seconds;
        if (m_unsavedSeconds > worth * m_secondsPerSave)
            save();
    }

    const StudyPlan& m_plan;
    const StudyLedger& m_ledger;
    const std::function<void(const ResultsTable&)>& m_onProgress;
    ResultsTable m_table;
    QHash<const Method*, QString> m_conditions;
    std::vector<int> m_plannedRows;
    double m_secondsPerSave = 0.0;
    double m_unsavedSeconds = 0.0;
};

void forEachHalf(const StudyPlan& plan, const Work& work,
                 const std::function<void(const StudyCorpus&, const StudySplits&, Group, const Work&)>& visit)
{
    const auto count = static_cast<double>(plan.corpora.size());
    for (const StudyCorpus& corpus : plan.corpora) {
        if (std::ranges::count(plan.corpora, corpus.name, &StudyCorpus::name) > 1)
            throw Error(Tr::tr("Two datasets are named “%1”. Rename one.").arg(excerpt(corpus.name)));
    }
    for (int index = 0; index < std::ssize(plan.corpora); ++index) {
        const StudyCorpus& corpus = plan.corpora[index];
        const Work part = work.step(index / count, (index + 1) / count, excerpt(corpus.name));
        const StudySplits splits(*corpus.load(part.quiet()), plan, part.quiet());
        visit(corpus, splits, Group::Train, part.step(0.0, plan.halves ? 0.5 : 1.0));
        if (plan.halves)
            visit(corpus, splits, Group::Test, part.step(0.5, 1.0));
    }
}

} // namespace

StudyLedger StudyLedger::inFile(const QString& path)
{
    return {path, [path] { return QFileInfo(path).size() > 0 ? readTableCsv(path) : ResultsTable(); },
            [path](const QByteArray& bytes) { writeFile(path, bytes); }};
}

StudySplits::StudySplits(const Dataset& dataset, const StudyPlan& plan, const Work& work)
    : m_seed(plan.settings.seed)
    , m_scoringShare(plan.scoringShare)
{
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
    return holdOut(half(group), m_seed + repeat, work, m_scoringShare);
}

ResultsTable runStudy(const StudyPlan& plan, const StudyLedger& ledger, const Work& work,
                      const std::function<void(const ResultsTable&)>& onProgress)
{
    Study study(plan, ledger, onProgress);
    try {
        forEachHalf(plan, work, std::bind_front(&Study::complete, &study));
    } catch (...) {
        study.save();
        throw;
    }
    study.save();
    return study.planned();
}

void exportSplits(const StudyPlan& plan, const QString& folder, const Work& work)
{
    static const QRegularExpression unsafe(u"^\\.|[/\\\\:]"_s);
    forEachHalf(plan, work, [&](const StudyCorpus& corpus, const StudySplits& splits, Group group, const Work& part) {
        for (int repeat = 0; repeat < plan.repeats; ++repeat) {
            const QDir target(u"%1/%2/%3-%4"_s.arg(folder, QString(corpus.name).replace(unsafe, u"_"_s),
                                                   groupName(group), QString::number(repeat + 1)));
            makeFolder(target.path());
            const Holdout holdout = splits.holdout(group, repeat, part.quiet());
            for (const auto& [file, dataset] :
                 {std::pair{u"train.csv"_s, &holdout.fitting}, {u"test.csv"_s, &holdout.scoring}}) {
                checkOutputPath(target.filePath(file), {dataset->origin->path});
                writeFile(target.filePath(file), toCsv(*dataset));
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
