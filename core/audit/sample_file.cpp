#include "core/audit/sample_file.h"

#include "core/advise/text_columns.h"
#include "core/base/spelling.h"
#include "core/dataset/append.h"
#include "core/dataset/label_sources.h"
#include "core/formats/import.h"
#include "core/stats/summary.h"

#include <QRegularExpression>

namespace rulewright {
namespace {

bool holdsAnswers(const Sheet& sheet, int column)
{
    static const QRegularExpression names(
        u"^(previous_)*(predicted|confidence|needs_review|label_source|corrected|p_.*)$"_s);
    const QString name = nameKey(sheet.header[column]);
    return name.contains(names) || (name == "review"_L1 && nameKey(sheet.header.value(column - 1)) == "confidence"_L1);
}

QString labelColumnFor(const Model& model)
{
    const QString& own = model.columns.label;
    return own.isEmpty() || own.toInt() > 0 || nameKey(own) == predictedColumn ? u"label"_s : own;
}

Dataset readSample(const Model& model, const QString& path, const ImportOptions& options, const Work& work)
{
    SheetOptions sheetOptions = sheetOptionsFor(model);
    sheetOptions.expectedNames += options.columns.names();
    const Sheet sheet = readSheet(path, sheetOptions, work);
    Columns columns{options.columns.text.isEmpty() ? textColumnsFor(model, sheet, work)
                                                   : findColumns(sheet, options.columns.text),
                    findColumns(sheet, options.columns.labelNames())};
    if (columns.label.empty())
        columns.label = guessLabelColumns(sheet, columns.text, {labelColumnFor(model)});
    if (columns.label.empty()) {
        throw Error(path, sheet.firstLine,
                    Tr::tr("it is not clear which column holds the labels. Choose them with --text and --label: %1.")
                        .arg(listColumns(sheet)));
    }
    return makeDataset(sheet, columns, work, letterCaseOf(model.classes),
                       {model.isMultiLabel(), options.labelFormat.separator});
}

/// The last rows may wait for their turn. Others that were passed over are likely the hard ones.
QStringList warningsOnPassedOver(const Dataset& sample, const Dataset& checked)
{
    constexpr double mostPassedOver = 0.1;
    const int passedOver = checked.idOf(checked.size() - 1) + 1 - checked.size();
    const QString note =
        Tr::tr("Rows with no label of a person's, above the last that has one: %L1. Rows that are left "
               "out for being hard make an audit flatter.")
            .arg(passedOver);
    if (passedOver > mostPassedOver * checked.size())
        throw sample.error(note + u' ' + Tr::tr("Label them, and audit again."));
    return passedOver > 0 ? QStringList{note} : QStringList();
}

/// Of each checked document, or −1. Copies of a text are alike to the model, so any will do.
std::vector<int> rowsOfSample(const Texts& texts, const Texts& checked)
{
    std::unordered_multimap<std::string, int> waiting;
    for (int document = 0; document < checked.size(); ++document)
        waiting.emplace(sameTextKey(checked[document]), document);
    std::vector<int> rows(checked.size(), -1);
    for (const int row : Random(0).permutation(texts.size())) {
        const auto [first, last] = waiting.equal_range(sameTextKey(texts[row]));
        if (const auto earliest = std::ranges::min_element(first, last, {}, &decltype(waiting)::value_type::second);
            earliest != last) {
            rows[earliest->second] = row;
            waiting.erase(earliest);
        }
    }
    return rows;
}

/// By Wilcoxon's test on the model's confidence, at a level that chance reaches once in millions.
bool wasChosenByConfidence(const Predictions& predictions, const std::vector<AuditedRow>& rows)
{
    constexpr double standardErrors = 5.0;
    std::vector<double> confidences(predictions.size());
    std::ranges::transform(predictions, confidences.begin(), &Prediction::confidence);
    const std::vector<double> ranks = ranksOf(confidences);
    const auto all = static_cast<double>(rows.size());
    double checked = 0.0;
    double excess = 0.0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].truth != Prediction::noLabel) {
            ++checked;
            excess += ranks[row] - (all + 1) / 2;
        }
    }
    return std::abs(excess) > standardErrors * std::sqrt(checked * (all - checked) * (all + 1) / 12) + 0.5;
}

} // namespace

FileToAudit FileToAudit::read(const Model& model, const QString& path, const ImportOptions& options, const Work& work)
{
    SheetOptions sheetOptions = sheetOptionsFor(model, options.sheet);
    sheetOptions.expectedNames += options.columns.text;
    Sheet sheet = readSheet(path, sheetOptions, work);
    const std::vector<int> columns =
        options.columns.text.isEmpty() ? textColumnsFor(model, sheet, work) : findColumns(sheet, options.columns.text);
    std::erase_if(sheet.rows, [&](int record) {
        return std::ranges::all_of(columns, [&](int column) { return isBlank(sheet.records.cell(record, column)); });
    });
    if (sheet.rowCount() == 0)
        throw Error(path, sheet.firstLine, Tr::tr("no row has a text."));
    return {std::make_shared<const Sheet>(std::move(sheet)), columns};
}

QList<QStringList> drawSample(const Model& model, const FileToAudit& file, int count, std::uint64_t seed)
{
    const Sheet& sheet = *file.sheet;
    const QString labelName = labelColumnFor(model);
    std::optional<int> labelColumn;
    std::vector<int> kept;
    QStringList header;
    for (int column = 0; column < sheet.columnCount(); ++column) {
        const bool isText = std::ranges::count(file.textColumns, column) > 0;
        if (!isText && nameKey(sheet.header[column]) == nameKey(labelName)) {
            labelColumn = column;
        } else if (isText || !holdsAnswers(sheet, column)) {
            kept.push_back(column);
            header.append(sheet.hasHeader ? sheet.header[column] : u"column_%1"_s.arg(column + 1));
        }
    }
    const LabelSources sources(sheet, labelColumn);
    std::vector<int> rows = Random(seed, 5).permutation(sheet.rowCount());
    rows.resize(std::min(count, sheet.rowCount()));
    QList<QStringList> table{header << labelName};
    for (const int row : rows) {
        QStringList& cells = table.emplace_back();
        for (const int column : kept)
            cells.append(toQString(sheet.cell(row, column)));
        const auto [label, source] =
            sources.labelOf(row, labelColumn ? sheet.cell(row, *labelColumn) : std::string_view());
        cells.append(source == LabelSource::Person ? toQString(label) : QString());
    }
    return table;
}

CheckedFile checkAgainst(const Model& model, const FileToAudit& file, const QString& samplePath,
                         const ImportOptions& options, const Work& work)
{
    constexpr double mostStrays = 0.05; // A spreadsheet may change a text that looks like a number or a formula.
    const Dataset sample = readSample(model, samplePath, options, work.quiet());
    if (sample.size() == 0)
        throw sample.error(
            Tr::tr("no row has a label yet. Fill in the column “%1”.").arg(excerpt(sample.origin->columns.label)));
    const Dataset checked = sample.labelledByPeople();
    CheckedFile result{.warnings = file.sheet->warnings + warningsOnPassedOver(sample, checked)};

    const Documents documents = documentsFor(model, *file.sheet, file.textColumns);
    const std::vector<int> rows = rowsOfSample(documents.texts, checked.texts);
    if (const auto strays = std::ranges::count(rows, -1); strays > 0) {
        const QString note =
            Tr::tr("Checked rows that are not in the audited file, or that repeat another: %L1.").arg(strays);
        if (static_cast<double>(strays) > mostStrays * checked.size())
            throw sample.error(note + u' ' + Tr::tr("Draw the sample from that file with --draw."));
        result.warnings.append(note);
    }

    const Answers answers = model.answers(documents, Wanted::Answers, work.step(0.0, 1.0, Tr::tr("Labelling")));
    const SharedLabels shared = shareLabels(answers.classes, answers.isMultiLabel, checked);
    result.file = {shared.classes, answers.isMultiLabel};
    for (const Prediction& prediction : answers.predictions)
        result.file.rows.push_back({prediction.label});
    for (int document = 0; document < checked.size(); ++document) {
        if (rows[document] >= 0)
            result.file.rows[rows[document]].truth = shared.truth[document];
    }
    if (wasChosenByConfidence(answers.predictions, result.file.rows)) {
        throw sample.error(Tr::tr("these rows are not a random sample: the model is far more or far less sure of them "
                                  "than of the others. Draw one with --draw."));
    }
    const QStringList known = LabelSets::of(answers.classes, answers.isMultiLabel).labels;
    if (const QStringList others = LabelSets::of(shared.classes, answers.isMultiLabel).labels.sliced(known.size());
        !others.isEmpty()) {
        result.warnings.append(
            Tr::tr("The sample has classes that the model never gives. Check them for typing mistakes: %1.")
                .arg(excerpt(others.join(u", "_s), 200)));
    }
    return result;
}

} // namespace rulewright
