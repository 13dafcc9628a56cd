#include "core/table/table_csv.h"

#include "core/base/spelling.h"
#include "core/dataset/columns.h"
#include "core/formats/csv_writer.h"
#include "core/formats/import.h"
#include "core/formats/readers.h"
#include "core/table/number_reader.h"

#include <QJsonDocument>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace rulewright {
namespace {

constexpr auto featurePrefix = "feature_"_L1;
constexpr auto scorePrefix = "score_"_L1;
constexpr auto costPrefix = "cost_"_L1;
constexpr auto secondsPrefix = "seconds_"_L1;
constexpr auto cutoffColumn = "par10_cutoff"_L1;
constexpr auto scenarioColumn = "aslib_scenario"_L1;
constexpr auto stepPrefix = "stepseconds_"_L1;
constexpr auto presolvedColumn = "presolved_by"_L1;

/// A cost from the cutoff up is a timeout, unless fewer seconds show it to be a mean of repetitions.
void applyPenalty(TableRow& row, double cutoff)
{
    for (Cell& cell : row.cells) {
        if (cell.state != Cell::State::Measured || (cell.score >= cutoff && !(cell.seconds < cutoff)))
            cell = Cell::measured(Scenario::penalty * cutoff, cutoff);
    }
}

class TableReader {
public:
    explicit TableReader(const Sheet& sheet)
        : m_sheet(sheet)
        , m_numbers(sheet)
    {
    }

    ResultsTable read(const Work& work)
    {
        readHeader();
        QSet<QString> keys;
        for (int row = 0; row < m_sheet.rowCount(); ++row) {
            work.checkpoint();
            const TableRow& added = m_table.rows.emplace_back(readRow(row));
            if (keys.contains(added.key())) {
                throw Error(
                    m_sheet.path, m_sheet.line(row),
                    Tr::tr("“%1” already has a row in this group and at this size.").arg(excerpt(added.dataset)));
            }
            keys.insert(added.key());
        }
        m_numbers.finish();
        if (m_table.rows.empty())
            throw headerError(Tr::tr("the table has no rows."));
        const QString& last = m_table.rows.back().dataset;
        if (QStringList{u"total"_s, u"sum"_s, u"mean"_s, u"average"_s}.contains(last, Qt::CaseInsensitive)) {
            throw Error(m_sheet.path, m_sheet.line(m_sheet.rowCount() - 1),
                        Tr::tr("“%1” looks like a summary of the rows above. Remove the row, or rename the dataset.")
                            .arg(last));
        }
        return std::move(m_table);
    }

private:
    [[nodiscard]] Error headerError(const QString& cause) const { return {m_sheet.path, m_sheet.firstLine, cause}; }

    void readHeader()
    {
        m_dataset = findColumn(m_sheet, u"dataset"_s);
        QHash<QString, int> seen;
        std::vector<int> others;
        bool hasScores = false;
        for (int column = 0; column < m_sheet.columnCount(); ++column) {
            const QString name = m_sheet.header[column].trimmed();
            const QString key = nameKey(name);
            if (key.isEmpty())
                continue;
            if (seen.contains(key))
                throw headerError(Tr::tr("two columns are named “%1”.").arg(excerpt(name)));
            seen.insert(key, column);
            if (key.startsWith(featurePrefix)) {
                m_table.features.append(name.sliced(featurePrefix.size()));
                m_features.push_back(column);
            } else if (key.startsWith(scorePrefix) || key.startsWith(costPrefix)) {
                (key.startsWith(scorePrefix) ? hasScores : m_table.lowerIsBetter) = true;
                m_table.methods.append(name.section(u'_', 1));
                m_scores.push_back(column);
            } else if (column != m_dataset) {
                others.push_back(column);
            }
        }
        if (hasScores && m_table.lowerIsBetter)
            throw headerError(Tr::tr("it has both score_ and cost_ columns. Keep one kind."));
        if (m_features.empty() && m_scores.empty())
            throw headerError(Tr::tr("no column's name starts with feature_, score_ or cost_."));

        const auto take = [&](const QString& name) -> std::optional<int> {
            const int column = seen.value(nameKey(name), -1);
            return std::erase(others, column) > 0 ? std::optional(column) : std::nullopt;
        };
        m_family = take(u"family"_s);
        m_group = take(u"group"_s);
        m_size = take(u"size"_s);
        m_fold = take(u"fold"_s);
        for (const QString& method : m_table.methods)
            m_seconds.push_back(take(secondsPrefix + method));
        const std::optional<int> cutoff = take(cutoffColumn);
        readScenario(take(scenarioColumn), cutoff);
        for (const FeatureStep& step : m_table.scenario.steps)
            m_steps.push_back(take(stepPrefix + step.name));
        m_presolved = m_steps.empty() ? std::nullopt : take(presolvedColumn);
        m_notes = others;
        for (const int column : m_notes)
            m_table.noteColumns.append(m_sheet.header[column].trimmed());
    }

    /// From any row that has it, since rows may have been sorted.
    void readScenario(std::optional<int> description, std::optional<int> cutoffs)
    {
        std::optional<double> cutoff;
        for (int row = 0; row < m_sheet.rowCount(); ++row) {
            if (const QString json = text(row, description); !json.isEmpty())
                m_table.scenario = Scenario::from(QJsonDocument::fromJson(json.toUtf8()).object());
            const double seconds = cutoffs ? m_numbers.number(row, *cutoffs) : unknown;
            if (std::isnan(seconds))
                continue;
            if (seconds <= 0 || seconds != cutoff.value_or(seconds) || !m_table.lowerIsBetter)
                throw Error(m_sheet.path, m_sheet.line(row),
                            Tr::tr("%1 must be one number above 0, beside cost_ columns.").arg(cutoffColumn));
            cutoff = seconds;
        }
        m_table.scenario.cutoff = cutoff;
    }

    [[nodiscard]] QString text(int row, std::optional<int> column) const
    {
        return column ? toQString(unguarded(m_sheet.cell(row, *column))).trimmed() : QString();
    }

    TableRow readRow(int row)
    {
        TableRow result{.dataset = text(row, m_dataset), .family = text(row, m_family), .group = readGroup(row)};
        if (result.dataset.isEmpty())
            throw Error(m_sheet.path, m_sheet.line(row), Tr::tr("this row names no dataset."));
        if (result.family.isEmpty())
            result.family = result.dataset;
        result.size = m_size ? m_numbers.wholeNumber(row, *m_size) : std::nullopt;
        result.fold = m_fold ? m_numbers.wholeNumber(row, *m_fold) : std::nullopt;
        for (const int column : m_features)
            result.features.push_back(m_numbers.number(row, column));
        for (std::size_t method = 0; method < m_scores.size(); ++method)
            result.cells.push_back(readCell(row, m_scores[method], m_seconds[method]));
        if (const std::optional<double> cutoff = m_table.scenario.cutoff)
            applyPenalty(result, *cutoff);
        for (const std::optional<int> column : m_steps)
            result.stepSeconds.push_back(column ? std::fmax(m_numbers.number(row, *column), 0.0) : 0.0);
        result.presolvedBy = text(row, m_presolved).split(u';', Qt::SkipEmptyParts);
        for (int note = 0; note < m_table.noteColumns.size(); ++note)
            result.notes.insert(m_table.noteColumns[note], text(row, m_notes[note]));
        return result;
    }

    [[nodiscard]] Group readGroup(int row) const
    {
        const QString name = text(row, m_group).toLower();
        if (!name.isEmpty() && name != groupName(Group::Train) && name != groupName(Group::Test)) {
            throw Error(m_sheet.path, m_sheet.line(row),
                        Tr::tr("the group is “%1”, but it must be “train” or “test”.").arg(excerpt(name)));
        }
        return name == groupName(Group::Test) ? Group::Test : Group::Train;
    }

    Cell readCell(int row, int column, std::optional<int> secondsColumn)
    {
        const double seconds = secondsColumn ? m_numbers.number(row, *secondsColumn) : unknown;
        const QByteArrayView word = QByteArrayView(m_sheet.cell(row, column)).trimmed();
        if (word.compare("failed", Qt::CaseInsensitive) == 0)
            return {.state = Cell::State::Failed, .seconds = seconds};
        if (word.compare("timeout", Qt::CaseInsensitive) == 0)
            return {.state = Cell::State::Timeout, .seconds = seconds};
        const double score = m_numbers.number(row, column);
        return std::isnan(score) ? Cell{.seconds = seconds} : Cell::measured(score, seconds);
    }

    const Sheet& m_sheet;
    NumberReader m_numbers;
    ResultsTable m_table;
    int m_dataset = 0;
    std::optional<int> m_family;
    std::optional<int> m_group;
    std::optional<int> m_size;
    std::optional<int> m_fold;
    std::vector<int> m_features;
    std::vector<int> m_scores;
    std::vector<std::optional<int>> m_seconds;
    std::vector<std::optional<int>> m_steps;
    std::optional<int> m_presolved;
    std::vector<int> m_notes;
};

struct OutputColumn {
    QString name;
    std::function<QString(const TableRow&)> cell;
    bool optional = false;
};

QString numberCell(double number)
{
    return std::isnan(number) ? QString() : exactNumber(number);
}

QString scoreCell(const Cell& cell)
{
    if (cell.state == Cell::State::Failed)
        return u"failed"_s;
    return cell.state == Cell::State::Timeout ? u"timeout"_s : numberCell(cell.score);
}

std::vector<OutputColumn> outputColumns(const ResultsTable& table)
{
    const auto whole = [](std::optional<int> number) { return number ? QString::number(*number) : QString(); };
    std::vector<OutputColumn> columns{
        {u"dataset"_s, &TableRow::dataset},
        {u"family"_s, &TableRow::family},
        {u"group"_s, [](const TableRow& row) { return groupName(row.group); }},
        {u"size"_s, [=](const TableRow& row) { return whole(row.size); }, true},
        {u"fold"_s, [=](const TableRow& row) { return whole(row.fold); }, true},
    };
    for (int at = 0; at < table.features.size(); ++at)
        columns.push_back(
            {featurePrefix + table.features[at], [at](const TableRow& row) { return numberCell(row.features[at]); }});
    const QLatin1StringView prefix = table.lowerIsBetter ? costPrefix : scorePrefix;
    for (int at = 0; at < table.methods.size(); ++at)
        columns.push_back({prefix + table.methods[at], [at](const TableRow& row) { return scoreCell(row.cells[at]); }});
    for (int at = 0; at < table.methods.size(); ++at) {
        columns.push_back({secondsPrefix + table.methods[at],
                           [at](const TableRow& row) { return numberCell(row.cells[at].seconds); }, true});
    }
    const Scenario& scenario = table.scenario;
    columns.push_back(
        {cutoffColumn, [&](const TableRow&) { return numberCell(scenario.cutoff.value_or(unknown)); }, true});
    for (std::size_t at = 0; at < scenario.steps.size(); ++at)
        columns.push_back({stepPrefix + scenario.steps[at].name,
                           [at](const TableRow& row) { return numberCell(row.stepSeconds[at]); }});
    columns.push_back({presolvedColumn, [](const TableRow& row) { return row.presolvedBy.join(u';'); }, true});
    if (!scenario.measure.isEmpty()) {
        columns.push_back({scenarioColumn, [&](const TableRow& row) {
                               return &row == table.rows.data() ? QString::fromUtf8(
                                          QJsonDocument(scenario.toObject()).toJson(QJsonDocument::Compact))
                                                                : QString();
                           }});
    }
    for (const QString& name : table.noteColumns)
        columns.push_back({name, [name](const TableRow& row) { return row.notes.value(name); }});
    return columns;
}

} // namespace

ResultsTable readTableCsv(const QString& path, const Work& work)
{
    return tableOf(readTableSheet(path, work), work);
}

ResultsTable tableFromCsv(const QByteArray& bytes, const QString& path)
{
    const SheetOptions exactly{.delimiter = ',', .quote = '"', .hasHeader = true, .expectedNames = {u"dataset"_s}};
    const std::string text = bytes.toStdString();
    return tableOf(readDelimited(path, text, guessDialect(text, exactly, {}), exactly, {}));
}

Sheet readTableSheet(const QString& path, const Work& work)
{
    return readSheet(path, {.hasHeader = true, .expectedNames = {u"dataset"_s, u"group"_s, u"family"_s}}, work);
}

ResultsTable tableOf(const Sheet& sheet, const Work& work)
{
    return TableReader(sheet).read(work);
}

QByteArray toCsv(const ResultsTable& table)
{
    std::vector<OutputColumn> columns = outputColumns(table);
    std::erase_if(columns, [&](const OutputColumn& column) {
        return column.optional && std::ranges::all_of(table.rows, &QString::isEmpty, column.cell);
    });
    CsvWriter csv;
    for (const OutputColumn& column : columns)
        csv.add(column.name);
    csv.endRow();
    for (const TableRow& row : table.rows) {
        for (const OutputColumn& column : columns)
            csv.add(column.cell(row));
        csv.endRow();
    }
    return csv.bytes();
}

} // namespace rulewright
