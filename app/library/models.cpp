#include "app/library/boundary.h"
#include "core/advise/overview.h"
#include "core/advise/text_columns.h"
#include "core/base/output.h"
#include "core/base/spelling.h"
#include "core/base/stopwatch.h"
#include "core/model/model_file.h"
#include "core/report/training_json.h"
#include "core/train/requests.h"

namespace rulewright::api {

struct Model::Contents {
    rulewright::Model model;
};

namespace {

Model holding(rulewright::Model model)
{
    return {std::make_shared<const Model::Contents>(Model::Contents{std::move(model)})};
}

std::vector<std::string> stringsOf(const QStringList& names)
{
    std::vector<std::string> strings(names.size());
    std::ranges::transform(names, strings.begin(), &QString::toStdString);
    return strings;
}

std::vector<const Column*> columnsOf(const std::vector<Column>& table)
{
    std::vector<const Column*> columns(table.size());
    std::ranges::transform(table, columns.begin(), [](const Column& column) { return &column; });
    return columns;
}

/// A lone column is the whole text, unless the model knows it as only a part.
std::vector<int> textColumnsOf(const rulewright::Model& model, const Sheet& sheet, const Work& work)
{
    const bool isWhole = sheet.columnCount() == 1 && !model.columns.text.contains(sheet.header.front());
    return isWhole ? std::vector{0} : textColumnsFor(model, sheet, work);
}

TrainingOptions trainingOptionsOf(const TrainOptions& asked)
{
    constexpr double longest = 1e6;
    if (!asked.rules.empty() && !asked.method.empty())
        throw Error("Give rules or a method, not both.");
    if (asked.timeBudget && !(*asked.timeBudget > 0 && *asked.timeBudget <= longest))
        throw Error("The time budget must be above 0 seconds, and at most a million.");
    return {.settings = settingsOf(asked.fit),
            .effort =
                static_cast<Effort>(choiceOf("effort", asked.effort.empty() ? "normal" : asked.effort, effortIds())),
            .objective = static_cast<Objective>(
                choiceOf("optimise", asked.optimise.empty() ? "macro-f1" : asked.optimise, objectiveIds())),
            .timeBudget = asked.timeBudget,
            .rules = asked.rules.empty() ? std::nullopt : std::optional(rulesNamed(toQString(asked.rules))),
            .recipe = asked.method.empty() ? std::nullopt : std::optional(recipeNamed(toQString(asked.method)))};
}

} // namespace

Trained train(const Dataset& dataset, const TrainOptions& options, const Control& control)
{
    return guarded(control, [&](const Work& work) {
        const Stopwatch stopwatch;
        const TrainingOptions chosen = trainingOptionsOf(options);
        const std::shared_ptr<const rulewright::Dataset> data(dataset.contents, &dataset.contents->dataset);
        data->requireClasses();
        QStringList notes = notesOn(*data, work.step(0.0, 0.02)).sentences();
        const auto prepared = prepare(data, chosen, work.step(0.02, 0.1));
        const TrainingPlan plan = planTraining(*prepared, chosen, work.step(0.1, 0.15));
        notes += prepared->holdout.warnings + (plan.advice ? plan.advice->warnings : QStringList());
        const Training training = rulewright::train(prepared, plan, work.step(0.15, 1.0), stopwatch.seconds());
        QJsonObject json = toJson(training, notes);
        json.insert(u"seconds"_s, stopwatch.seconds());
        return Trained{holding(training.model), reportOf(json)};
    });
}

Model Model::load(const std::string& path, const std::string& encoder, const Control& control)
{
    return guarded(control, [&](const Work& work) {
        rulewright::Model model = loadModel(toQString(path), work);
        if (!encoder.empty())
            model.useEncoder(toQString(encoder));
        return holding(std::move(model));
    });
}

Model Model::fromBytes(std::string_view bytes)
{
    return guarded({}, [&](const Work&) { return holding(decodeModel(QByteArrayView(bytes).toByteArray(), {})); });
}

void Model::save(const std::string& path) const
{
    runGuarded({}, [&](const Work&) {
        checkOutputPath(toQString(path), {});
        writeFile(toQString(path), encodeModel(contents->model));
    });
}

std::string Model::toBytes() const
{
    return guarded({}, [&](const Work&) { return encodeModel(contents->model).toStdString(); });
}

std::string Model::method() const
{
    return contents->model.recipe.id.toStdString();
}

std::vector<std::string> Model::classes() const
{
    return stringsOf(contents->model.classes);
}

bool Model::isMultiLabel() const
{
    return contents->model.isMultiLabel();
}

Answers Model::answer(const std::vector<Column>& table, AnswerOptions options, const Control& control) const
{
    return guarded(control, [&](const Work& work) {
        const rulewright::Model& model = contents->model;
        const Documents documents = [&] {
            const Sheet sheet = sheetOf(columnsOf(table), work);
            return documentsFor(model, sheet, textColumnsOf(model, sheet, work));
        }();
        const Wanted labels = options.guesses ? Wanted::Guesses : Wanted::Answers;
        const Wanted both = options.guesses ? Wanted::GuessesAndProbabilities : Wanted::Probabilities;
        rulewright::Answers given = model.answers(documents, options.probabilities ? both : labels, work);

        Answers answers{.probabilities = std::move(given.probabilities), .textRules = std::move(given.rules)};
        for (const QString& name : given.classes)
            answers.distinct.push_back(stringsOf(labelsIn(name, given.isMultiLabel)));
        for (const Prediction& prediction : given.predictions) {
            answers.chosen.push_back(prediction.hasLabel() ? prediction.label : Answers::none);
            answers.confidences.push_back(prediction.confidence);
        }
        return answers;
    });
}

std::string Model::check(const std::vector<Column>& table, const Column& labels, const LabelOptions& options,
                         const Control& control) const
{
    return guarded(control, [&](const Work& work) {
        const rulewright::Model& model = contents->model;
        std::vector<const Column*> columns = columnsOf(table);
        const std::vector<int> textColumns = textColumnsOf(model, sheetOf(columns, work), work);
        columns.push_back(&labels);
        const Sheet sheet = sheetOf(columns, work);
        ImportOptions import = importOptionsOf(options);
        if (options.multiLabel.empty())
            import.labelFormat.isMultiLabel = model.isMultiLabel();
        const rulewright::Dataset dataset =
            makeDataset(sheet, {textColumns, {sheet.columnCount() - 1}}, work.quiet(),
                        options.keepCase ? Qt::CaseSensitive : letterCaseOf(model.classes), import.labelFormat);
        if (dataset.size() == 0)
            dataset.requireClasses();
        const ClassFinder known(model.classes);
        if (std::ranges::none_of(dataset.labelNames(),
                                 [&](const QString& name) { return known.find(name, Qt::CaseInsensitive).has_value(); })
            && !dataset.labelNames().isEmpty())
            throw rulewright::Error(u"The model knows none of these labels, such as “%1”. Its own are like “%2”."_s.arg(
                excerpt(dataset.labelNames().front()), excerpt(model.classes.front())));
        return reportOf(toJson(model.scoreOn(dataset, work)));
    });
}

} // namespace rulewright::api
