#include "core/table/aslib.h"

#include "core/base/decoding.h"
#include "core/dataset/columns.h"
#include "core/formats/import.h"
#include "core/formats/layout.h"
#include "core/stats/summary.h"
#include "core/table/number_reader.h"

#include <QDir>

#include <yaml-cpp/yaml.h>

#include <cmath>
#include <map>

namespace rulewright {
namespace {

struct Description {
    QString measure;
    bool maximise = true;
    bool isRuntime = false;
    double cutoff = unknown;
    std::vector<FeatureStep> steps;
};

/// Older scenarios separate them by commas.
QStringList namesIn(const YAML::Node& node)
{
    QStringList names;
    if (node && node.IsScalar())
        names = QString::fromStdString(node.Scalar()).split(u',');
    for (std::size_t index = 0; node && node.IsSequence() && index < node.size(); ++index)
        names.append(QString::fromStdString(node[index].as<std::string>()));
    std::ranges::transform(names, names.begin(), [](const QString& name) { return name.trimmed(); });
    return names;
}

std::vector<FeatureStep> stepsIn(const YAML::Node& root)
{
    const QStringList defaults = namesIn(root["default_steps"]);
    std::vector<FeatureStep> steps;
    for (const auto& entry : root["feature_steps"]) {
        const QString name = QString::fromStdString(entry.first.as<std::string>());
        steps.push_back({name, namesIn(entry.second["provides"]), namesIn(entry.second["requires"]),
                         defaults.isEmpty() || defaults.contains(name)});
    }
    return steps;
}

Description readDescription(const QString& path)
{
    try {
        const YAML::Node root = YAML::Load(readText(path).utf8.toStdString());
        // Older scenarios give a plain value where newer ones give a list.
        const auto first = [&](const char* key) {
            if (!root.IsMap() || !root[key])
                throw Error(path, Tr::tr("the key “%1” is missing.").arg(QLatin1StringView(key)));
            return root[key].IsSequence() ? root[key][0] : root[key];
        };
        return {QString::fromStdString(first("performance_measures").as<std::string>()), first("maximize").as<bool>(),
                first("performance_type").as<std::string>() == "runtime",
                root["algorithm_cutoff_time"].as<double>(unknown), stepsIn(root)};
    } catch (const YAML::Exception& exception) {
        throw Error(path, std::max(exception.mark.line, 0) + 1,
                    Tr::tr("this is not a scenario's description (%1).").arg(QString::fromStdString(exception.msg)));
    }
}

/// Rules compare numbers, so each of these becomes a feature of 0 and 1. There are none if all of them are numbers.
QStringList categoriesOf(const Sheet& sheet, int column)
{
    const QStringList values = sheet.nominalValues.value(column);
    const bool areNumbers = std::ranges::all_of(values, [](const QString& value) {
        bool isNumber = false;
        std::ignore = value.toDouble(&isNumber);
        return isNumber;
    });
    return areNumbers ? QStringList() : values;
}

class ScenarioReader {
public:
    ScenarioReader(const QString& folder, const Work& work)
        : m_folder(folder)
        , m_work(work)
        , m_description(readDescription(m_folder.filePath(u"description.txt"_s)))
    {
        m_table.lowerIsBetter = !m_description.maximise;
        m_table.scenario.measure = m_description.measure;
        if (m_description.isRuntime && m_description.cutoff > 0 && m_table.lowerIsBetter) {
            m_table.scenario.cutoff = m_description.cutoff;
            m_table.scenario.steps = m_description.steps;
        }
        readRuns();
        readFeatures();
        if (!m_table.scenario.steps.empty())
            readSteps();
        if (m_folder.exists(u"cv.arff"_s))
            readFolds();
    }

    [[nodiscard]] ResultsTable take() { return std::move(m_table); }

private:
    [[nodiscard]] Sheet read(const QString& file) const
    {
        return readSheet(m_folder.filePath(file), {.format = Format::Arff}, m_work.quiet());
    }

    /// The rows of the sheet with the rows of the table that they are about.
    std::vector<std::pair<int, int>> match(const Sheet& sheet, bool addsInstances)
    {
        const int names = findColumn(sheet, u"instance_id"_s);
        std::vector<std::pair<int, int>> pairs;
        for (int row = 0; row < sheet.rowCount(); ++row) {
            const QString name = toQString(sheet.cell(row, names));
            if (addsInstances && !m_rowOfInstance.contains(name)) {
                m_rowOfInstance.insert(name, m_table.rowCount());
                m_table.rows.push_back(m_table.blankRow(name));
            }
            if (m_rowOfInstance.contains(name))
                pairs.emplace_back(row, m_rowOfInstance[name]);
        }
        return pairs;
    }

    /// The seconds are unknown for a run that did not end well.
    [[nodiscard]] double par10Of(double seconds, const Sheet& sheet, int row) const
    {
        const std::optional<double> cutoff = m_table.scenario.cutoff;
        if (seconds < 0)
            throw Error(sheet.path, sheet.line(row), Tr::tr("a running time cannot be below 0."));
        if (!cutoff && std::isnan(seconds))
            throw Error(m_folder.filePath(u"description.txt"_s),
                        Tr::tr("some runs did not end, so “algorithm_cutoff_time” must be a number."));
        return !cutoff || seconds < *cutoff ? seconds : Scenario::penalty * *cutoff;
    }

    void readRuns()
    {
        const Sheet sheet = read(u"algorithm_runs.arff"_s);
        const int algorithms = findColumn(sheet, u"algorithm"_s);
        const int values = findColumn(sheet, m_description.measure);
        const int statuses = findColumn(sheet, u"runstatus"_s);
        NumberReader numbers(sheet);
        const std::optional<double> cutoff = m_table.scenario.cutoff;
        std::map<std::pair<int, int>, std::vector<double>> repetitions;
        for (const auto& [row, instance] : match(sheet, true)) {
            m_work.checkpoint();
            const int method = m_table.ensureMethod(toQString(sheet.cell(row, algorithms)));
            const QString status = toQString(sheet.cell(row, statuses)).toLower();
            double value = numbers.number(row, values);
            // A quality stands whatever ended the run, since the scenario's author must impute a missing one.
            if (m_description.isRuntime)
                value = par10Of(status == "ok"_L1 ? value : unknown, sheet, row);
            if (status != "ok"_L1)
                m_table.rows[instance].cells[method].state =
                    status == "timeout"_L1 ? Cell::State::Timeout : Cell::State::Failed;
            repetitions[{instance, method}].push_back(value);
        }
        if (repetitions.empty())
            throw Error(sheet.path, Tr::tr("the table has no rows."));
        for (const auto& [place, measured] : repetitions) {
            std::vector<double> seconds = measured;
            std::ranges::replace_if(
                seconds, [&](double value) { return value > cutoff.value_or(value); }, cutoff.value_or(0.0));
            if (const double mean = meanOf(measured); !std::isnan(mean))
                m_table.rows[place.first].cells[place.second] =
                    Cell::measured(mean, m_description.isRuntime ? meanOf(seconds) : unknown);
        }
        for (TableRow& row : m_table.rows) {
            for (Cell& cell : row.cells)
                cell = cutoff && std::isnan(cell.score) ? Cell::measured(Scenario::penalty * *cutoff, *cutoff) : cell;
        }
    }

    void readFeatures()
    {
        const Sheet sheet = read(u"feature_values.arff"_s);
        const std::array keys{findColumn(sheet, u"instance_id"_s), findColumn(sheet, u"repetition"_s)};
        const auto pairs = match(sheet, false);
        NumberReader numbers(sheet);
        for (int column = 0; column < sheet.columnCount(); ++column) {
            m_work.checkpoint();
            if (std::ranges::count(keys, column) > 0)
                continue;
            const QStringList categories = categoriesOf(sheet, column);
            if (categories.isEmpty())
                addFeature(sheet.header[column], pairs, [&](int row) { return numbers.number(row, column); });
            for (const QString& category : categories) {
                for (FeatureStep& step : m_table.scenario.steps) {
                    if (step.provides.contains(sheet.header[column]))
                        step.provides.append(sheet.header[column] + u':' + category);
                }
                addFeature(sheet.header[column] + u':' + category, pairs, [&](int row) {
                    const QString cell = toQString(sheet.cell(row, column));
                    return cell.isEmpty() ? unknown : cell == category ? 1.0 : 0.0;
                });
            }
        }
    }

    void addFeature(const QString& name, const std::vector<std::pair<int, int>>& pairs,
                    const std::function<double(int row)>& valueOf)
    {
        checkColumnCount(m_folder.path(), 1, m_table.features.size());
        std::vector<std::vector<double>> repetitions(m_table.rows.size());
        for (const auto& [row, instance] : pairs)
            repetitions[instance].push_back(valueOf(row));
        const int feature = m_table.ensureFeature(name);
        for (int instance = 0; instance < m_table.rowCount(); ++instance)
            m_table.rows[instance].features[feature] = meanOf(repetitions[instance]);
    }

    /// A step that has no file or column is free.
    void readSteps()
    {
        const std::vector<FeatureStep>& steps = m_table.scenario.steps;
        forEachStepCell(u"feature_runstatus.arff"_s,
                        [&](const Sheet& sheet, int row, int column, int instance, int step) {
                            if (toQString(sheet.cell(row, column)).toLower() == "presolved"_L1)
                                m_table.rows[instance].presolvedBy.append(steps[step].name);
                        });
        std::map<std::pair<int, int>, std::vector<double>> repetitions;
        forEachStepCell(u"feature_costs.arff"_s, [&](const Sheet& sheet, int row, int column, int instance, int step) {
            repetitions[{instance, step}].push_back(NumberReader(sheet).number(row, column));
        });
        for (const auto& [place, seconds] : repetitions)
            m_table.rows[place.first].stepSeconds[place.second] = std::fmax(meanOf(seconds), 0.0);
    }

    void forEachStepCell(const QString& file,
                         const std::function<void(const Sheet&, int row, int column, int instance, int step)>& visit)
    {
        if (!m_folder.exists(file))
            return;
        const Sheet sheet = read(file);
        const auto pairs = match(sheet, false);
        for (int step = 0; step < std::ssize(m_table.scenario.steps); ++step) {
            const auto column = static_cast<int>(sheet.header.indexOf(m_table.scenario.steps[step].name));
            for (const auto& [row, instance] : column < 0 ? decltype(pairs)() : pairs)
                visit(sheet, row, column, instance, step);
        }
    }

    void readFolds()
    {
        const Sheet sheet = read(u"cv.arff"_s);
        const int repetitions = findColumn(sheet, u"repetition"_s);
        const int folds = findColumn(sheet, u"fold"_s);
        NumberReader numbers(sheet);
        for (const auto& [row, instance] : match(sheet, false)) {
            if (numbers.wholeNumber(row, repetitions) == 1)
                m_table.rows[instance].fold = numbers.wholeNumber(row, folds);
        }
    }

    const QDir m_folder;
    const Work& m_work;
    const Description m_description;
    ResultsTable m_table;
    QHash<QString, int> m_rowOfInstance;
};

} // namespace

ResultsTable readAslib(const QString& folder, const Work& work)
{
    return ScenarioReader(folder, work).take();
}

} // namespace rulewright
