#include "core/study/study_table.h"

#include "core/base/files.h"
#include "core/base/output.h"
#include "core/base/tr.h"
#include "core/encode/catalogue.h"
#include "core/table/table_csv.h"
#include "core/table/table_file.h"

#include <QFileInfo>

#include <numeric>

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
    QString settings =
        u"%1 %2 %3"_s.arg(QLatin1StringView(RULEWRIGHT_VERSION)).arg(plan.settings.seed).arg(plan.repeats);
    if (plan.fitOn)
        settings += u" %1 %2"_s.arg(plan.fitOn->documents).arg(plan.fitOn->ofEachClass ? 1 : 0);
    return checksumOf(settings.toUtf8() + toCsv(half)).left(keptDigits);
}

/// The column that says what else a method's cell was computed with. A change there leaves the row's other cells.
QString conditionsColumn(const Recipe& method)
{
    return u"conditions_"_s + method.id;
}

/// Empty for the defaults.
QString conditionsOf(const Recipe& method, const StudyPlan& plan)
{
    QStringList conditions;
    if (plan.scoringShare != thesisScoringShare)
        conditions.append(u"held-out=%1"_s.arg(plan.scoringShare));
    if (plan.settings.fullGrid && method.as<TunedMethod>() != nullptr)
        conditions.append(u"grid=full"_s);
    if (method.needsEncoder() && !plan.settings.encoder.isEmpty() && plan.settings.encoder != noEncoder)
        conditions.append(u"encoder="_s + findEncoder(plan.settings.encoder).fingerprint());
    if (findRecipe(method.id) == nullptr)
        conditions.append(u"recipe="_s + method.definition());
    return conditions.join(u' ');
}

} // namespace

StudyLedger StudyLedger::inFile(const QString& path)
{
    const auto read = [path, lock = lockTable(path)] {
        return QFileInfo(path).size() > 0 ? readTableCsv(path) : ResultsTable();
    };
    return {path, read, [path](const QByteArray& bytes) { writeFile(path, bytes); }};
}

StudyTable::StudyTable(const StudyPlan& plan, const StudyLedger& ledger, const Work& work)
    : m_plan(plan)
    , m_ledger(ledger)
    , m_table(ledger.read())
{
    if (m_table.lowerIsBetter)
        throw Error(ledger.name, Tr::tr("it holds costs, so a study cannot add scores to it. Choose another file."));
    for (const QString& feature : plan.features)
        m_table.ensureFeature(feature);
    for (const Recipe& method : plan.methods) {
        m_table.ensureMethod(method.id);
        if (method.as<TunedMethod>() != nullptr)
            m_table.noteColumns.append(settingsColumn(method.id));
        if (findRecipe(method.id) == nullptr)
            m_table.noteColumns.append(recipeColumn(method.id));
        if (!(m_conditions[method.id] = conditionsOf(method, plan)).isEmpty())
            m_table.noteColumns.append(conditionsColumn(method));
    }
    m_table.noteColumns.append(inputsColumn());
    m_table.noteColumns.removeDuplicates();

    constexpr double keptShare = 0.05;
    double room = keptShare * static_cast<double>(plan.settings.memoryBudget);
    forEachCorpus(plan, work, [&](int corpus, const Dataset& dataset, const StudySplits& splits, const Work&) {
        for (const Group group : plan.groups()) {
            const int row = m_plannedRows.emplace_back(rowFor(plan.corpora[corpus], group, splits.half(group)));
            if (!isComplete(row))
                m_pieces.push_back({corpus, group, row, plan.secondsForHalf(dataset, missing(row))});
        }
        // Beside its texts, a document has its place, label and id, and the cells of other columns.
        const double bytes = 2.0 * static_cast<double>(dataset.texts.byteCount()) + 100.0 * dataset.size();
        if (!m_pieces.empty() && m_pieces.back().corpus == corpus && bytes <= room) {
            room -= bytes;
            m_keptSplits.emplace(corpus, splits);
        }
    });
}

double StudyTable::seconds() const
{
    return std::transform_reduce(m_pieces.begin(), m_pieces.end(), 0.0, std::plus(), std::mem_fn(&StudyPiece::seconds));
}

StudySplits StudyTable::takeSplits(int corpus, const Work& work)
{
    auto kept = m_keptSplits.extract(corpus);
    return kept ? std::move(kept.mapped()) : StudySplits(*m_plan.corpora[corpus].load(work), m_plan, work);
}

Recipes StudyTable::missing(int row) const
{
    Recipes methods = m_plan.methods;
    std::erase_if(methods, [&](const Recipe& method) {
        const Cell& cell = cellOf(row, method);
        const bool holds = cell.state == Cell::State::Measured
            || (cell.state == Cell::State::Timeout && cell.seconds >= m_plan.settings.timeLimit.value_or(INFINITY));
        return holds && m_table.rows[row].notes.value(conditionsColumn(method)) == m_conditions[method.id];
    });
    return methods;
}

/// A single unknown value may only be undefined for the dataset, but a whole set was never measured.
bool StudyTable::lacksFeatures(int row) const
{
    const auto isMissing = [&](const QString& id) {
        return m_plan.features.contains(id) && std::isnan(m_table.rows[row].features[m_table.features.indexOf(id)]);
    };
    return std::ranges::any_of(
        std::array{FeatureSet::Thesis, FeatureSet::Ehhr, FeatureSet::Extended, FeatureSet::Encoder},
        [&](FeatureSet set) { return std::ranges::all_of(featureIds(set), isMissing); });
}

bool StudyTable::isTried(int row) const
{
    const auto failed = [&](const Recipe& method) { return cellOf(row, method).state == Cell::State::Failed; };
    return !lacksFeatures(row) && std::ranges::all_of(missing(row), failed);
}

void StudyTable::describe(int row, const FeatureValues& values)
{
    m_untouched.remove(row);
    for (const auto [feature, value] : values.asKeyValueRange()) {
        if (m_plan.features.contains(feature))
            m_table.rows[row].features[m_table.features.indexOf(feature)] = roundedTo(value, 7);
    }
}

void StudyTable::record(int row, const Recipe& method, Cell cell, const QString& setting)
{
    m_untouched.remove(row);
    m_table.rows[row].cells[m_table.methods.indexOf(method.id)] = cell;
    m_table.rows[row].notes.insert(conditionsColumn(method), m_conditions[method.id]);
    m_table.rows[row].notes.insert(settingsColumn(method.id), setting);
    if (findRecipe(method.id) == nullptr)
        m_table.rows[row].notes.insert(recipeColumn(method.id), method.definition());
}

ResultsTable StudyTable::extract(int row) const
{
    ResultsTable part = m_table.select(std::array{row}, idsOf(m_plan.methods));
    for (const Recipe& method : missing(row))
        part.rows.front().cells[part.methods.indexOf(method.id)] = {};
    return part;
}

void StudyTable::merge(const ResultsTable& part)
{
    for (const TableRow& given : part.rows) {
        const auto row =
            std::ranges::find(m_plannedRows, given.key(), [this](int own) { return m_table.rows[own].key(); });
        if (row == m_plannedRows.end()
            || m_table.rows[*row].notes.value(inputsColumn()) != given.notes.value(inputsColumn()))
            continue;
        for (int feature = 0; feature < part.features.size(); ++feature) {
            if (!std::isnan(given.features[feature]))
                describe(*row, {{part.features[feature], given.features[feature]}});
        }
        for (const Recipe& method : missing(*row)) {
            const qsizetype place = part.methods.indexOf(method.id);
            if (place >= 0 && given.cells[place].state != Cell::State::Unknown
                && given.notes.value(conditionsColumn(method)) == m_conditions[method.id])
                record(*row, method, given.cells[place], given.notes.value(settingsColumn(method.id)));
        }
    }
}

ResultsTable StudyTable::planned() const
{
    std::vector<int> rows = m_plannedRows;
    std::erase_if(rows, [this](int row) { return m_untouched.contains(row); });
    return m_table.select(rows, idsOf(m_plan.methods));
}

void StudyTable::save() const
{
    ResultsTable saved = m_table;
    saved.rows.clear();
    for (int row = 0; row < m_table.rowCount(); ++row) {
        if (const std::optional<TableRow> kept = m_untouched.value(row, m_table.rows[row]))
            saved.rows.push_back(*kept);
    }
    if (saved.rowCount() > 0)
        m_ledger.write(toCsv(saved));
}

int StudyTable::rowFor(const StudyCorpus& corpus, Group group, const Dataset& half)
{
    TableRow fresh = m_table.blankRow(corpus.name);
    fresh.group = group;
    fresh.size = m_plan.fitOn ? m_plan.fitOn->inAll(half) : half.size();
    fresh.notes.insert(inputsColumn(), checksumOfInputs(half, m_plan));
    const auto row =
        static_cast<int>(std::ranges::find(m_table.rows, fresh.key(), &TableRow::key) - m_table.rows.begin());
    if (row == m_table.rowCount()) {
        m_table.rows.push_back(fresh);
        m_untouched.insert(row, std::nullopt);
    } else if (m_table.rows[row].notes.value(inputsColumn()) != fresh.notes.value(inputsColumn())) {
        m_untouched.insert(row, std::exchange(m_table.rows[row], fresh));
    }
    if (!corpus.family.isEmpty())
        m_table.rows[row].family = corpus.family;
    return row;
}

const Cell& StudyTable::cellOf(int row, const Recipe& method) const
{
    return m_table.rows[row].cells[m_table.methods.indexOf(method.id)];
}

} // namespace rulewright
