#include "app/gui/train/assessment_grids.h"

#include "app/gui/widgets/parts.h"
#include "core/base/spelling.h"

#include <QLocale>

namespace rulewright::gui {
namespace {

/// The user's own id, or else the line, tells which row a text is.
GridColumn columnOfIds(const Assessment& assessment)
{
    return {assessment.idColumn.isEmpty() ? Tr::tr("Line") : excerpt(assessment.idColumn)};
}

GridCell cellOfId(const Assessment& assessment, const QString& id, int line)
{
    return assessment.idColumn.isEmpty() ? GridCell::count(line) : GridCell{id};
}

} // namespace

QStringList describe(const Model& model, const Assessment& assessment)
{
    QStringList origin{
        Tr::tr("%1, fitted on %2 documents of “%3”.")
            .arg(methodLabel(model.recipe.id), QLocale().toString(assessment.documents), excerpt(assessment.name))};
    if (!assessment.rulesName.isEmpty())
        origin.append(Tr::tr("Rules: %1.").arg(excerpt(assessment.rulesName)));
    if (!assessment.encoder.isEmpty())
        origin.append(Tr::tr("Encoder: %1.").arg(assessment.encoder));
    return describeScores(assessment.scores, assessment.report)
        << (origin + assessment.textRules.mid(0, 1) + assessment.warnings).join(u' ');
}

Grid classGrid(const Assessment& assessment)
{
    std::vector<std::vector<GridCell>> rows;
    for (int index = 0; index < assessment.labels.size(); ++index) {
        const ClassScore& score = assessment.scores.classes[index];
        const auto cell = [&](double value, double heat) {
            return GridCell::fixed(score.actual > 0 ? value : unknown, 2, heat);
        };
        rows.push_back({{assessment.labels[index]},
                        GridCell::count(score.actual),
                        cell(score.precision(), 0),
                        cell(score.recall(), 0),
                        cell(score.f1(), 0.8 * score.f1()),
                        {assessment.tellingWords[index].join(u", "_s)}});
    }
    return Grid::of(
        {{Tr::tr("Class")},
         {Tr::tr("Held out")},
         {Tr::tr("Precision"), Tr::tr("Of the documents given this label, the share that really have it")},
         {Tr::tr("Recall"), Tr::tr("Of the documents that have this label, the share that were found")},
         {Tr::tr("F1"), Tr::tr("The harmonic mean of precision and recall")},
         {Tr::tr("Most telling words"), Tr::tr("The words that most set this class apart in your data"), true}},
        std::move(rows));
}

Grid suspectGrid(const Assessment& assessment)
{
    std::vector<std::vector<GridCell>> rows;
    rows.reserve(assessment.suspects.size());
    for (const auto& [line, id, text, given, predicted, confidence, documentId] : assessment.suspects)
        rows.push_back({cellOfId(assessment, id, line), {text}, {given}, {predicted}, GridCell::fixed(confidence, 2)});
    return Grid::of({columnOfIds(assessment),
                     {Tr::tr("Text"), {}, true},
                     {Tr::tr("Label")},
                     {Tr::tr("Predicted")},
                     {Tr::tr("Confidence")}},
                    std::move(rows));
}

Grid attemptGrid(const Assessment& assessment)
{
    std::vector<std::vector<GridCell>> rows;
    rows.reserve(assessment.attempts.size());
    for (const Attempt& attempt : assessment.attempts) {
        rows.push_back({{.text = methodLabel(attempt.id), .strong = rows.empty()},
                        GridCell::fixed(attempt.macroF1, 3),
                        GridCell::fixed(attempt.accuracy, 3),
                        GridCell::count(attempt.documents),
                        {roleName(attempt.role)}});
    }
    return Grid::of({{Tr::tr("Method"), {}, true},
                     {Tr::tr("Macro F1")},
                     {Tr::tr("Accuracy")},
                     {Tr::tr("Validated on"),
                      Tr::tr("Documents of the fitting part. A method that falls behind in a race gets fewer.")},
                     {Tr::tr("Why")}},
                    std::move(rows));
}

Grid mistakeGrid(const Assessment& assessment)
{
    constexpr std::size_t mostRows = 500;
    std::vector<std::pair<int, int>> mistakes = assessment.scores.mistakes();
    mistakes.resize(std::min(mistakes.size(), mostRows));
    std::vector<std::vector<GridCell>> rows;
    rows.reserve(mistakes.size());
    for (const auto& [actual, predicted] : mistakes) {
        const int count = assessment.scores.confusions[{actual, predicted}];
        const double share = 1.0 * count / assessment.scores.documentsOf(actual);
        rows.push_back({{assessment.classes[actual]},
                        {assessment.classes[predicted]},
                        GridCell::count(count),
                        GridCell::fixed(100 * share, 0, -share)});
    }
    return Grid::of({{Tr::tr("Label"), {}, true},
                     {Tr::tr("Predicted"), {}, true},
                     {Tr::tr("Documents")},
                     {Tr::tr("% of the label")}},
                    std::move(rows));
}

Grid confusionMatrix(const std::shared_ptr<const Assessment>& assessment)
{
    constexpr int longestTitle = 14;
    std::vector<GridColumn> columns{{Tr::tr("True ↓  Predicted →")}};
    for (const QString& name : assessment->classes)
        columns.push_back({excerpt(name, longestTitle), name});
    const auto cell = [assessment](int actual, int column) {
        if (column == 0)
            return GridCell{assessment->classes[actual]};
        const int count = assessment->scores.confusions.value({actual, column - 1});
        const double share = count == 0 ? 0.0 : static_cast<double>(count) / assessment->scores.documentsOf(actual);
        GridCell content = GridCell::count(count);
        content.heat = actual == column - 1 ? share : -std::sqrt(2 * share); // Even a few mistakes should show.
        return content;
    };
    return {columns, static_cast<int>(assessment->classes.size()), cell};
}

Grid documentGrid(const std::shared_ptr<const Assessment>& assessment, const std::vector<int>& documents)
{
    const auto cell = [assessment, documents](int row, int column) {
        const int document = documents[row];
        if (column == 0)
            return cellOfId(*assessment, assessment->ids.size() > 0 ? toQString(assessment->ids[document]) : QString(),
                            assessment->lines[document]);
        return column == 1 ? GridCell{toQString(assessment->texts[document])}
                           : GridCell::fixed(assessment->predictions[document].confidence, 2);
    };
    return {{columnOfIds(*assessment), {Tr::tr("Text"), {}, true}, {Tr::tr("Confidence")}},
            static_cast<int>(documents.size()),
            cell};
}

} // namespace rulewright::gui
