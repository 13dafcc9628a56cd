#include "core/advise/text_columns.h"

#include "core/base/audience.h"

#include <algorithm>

namespace rulewright {
namespace {

bool isPlace(const QString& reference, const Sheet& sheet)
{
    return reference.toInt() > 0 && !sheet.header.contains(reference);
}

/// A column that had no name is known by its number, which moves if the label column before it has gone.
std::optional<int> placeIn(const Sheet& sheet, const Model& model, const QString& reference)
{
    const int number = reference.toInt();
    const int labels = model.columns.label.toInt();
    if (!isPlace(reference, sheet))
        return std::nullopt;
    if (sheet.columnCount() == model.columnCount && number <= sheet.columnCount())
        return number - 1;
    if (labels > 0 && sheet.columnCount() == model.columnCount - 1 && number <= model.columnCount)
        return labels < number ? number - 2 : number - 1;
    return std::nullopt;
}

bool knowsMostOf(const Model& model, const Sheet& sheet, int column, const Work& work)
{
    constexpr int sampled = 30;
    Texts cells;
    for (int row = 0; row < sheet.rowCount() && cells.size() < sampled; ++row) {
        if (!isBlank(sheet.cell(row, column)))
            cells.append(sheet.cell(row, column));
    }
    return 2
        * std::ranges::count_if(model.answers({cells}, Wanted::Answers, work.quiet()).predictions,
                                &Prediction::hasLabel)
        > cells.size();
}

std::optional<int> onlyTextColumn(const Model& model, const Sheet& sheet, const Work& work)
{
    const std::optional<int> place = placeIn(sheet, model, model.columns.text.front());
    const std::vector<int> prose = proseColumns(sheet);
    if (place && (prose.empty() || std::ranges::count(prose, *place) > 0))
        return place;
    // The model may have learned from short texts beside the long ones, such as names of products.
    const bool hasMoved = prose.size() == 1 && (!place || !knowsMostOf(model, sheet, *place, work));
    return hasMoved ? std::optional(prose.front()) : std::nullopt;
}

std::vector<int> rememberedColumns(const Model& model, const Sheet& sheet, const Work& work)
{
    const QStringList& remembered = model.columns.text;
    // Labelling a file without a header gives its columns numbers for names.
    const bool isNamed =
        sheet.hasHeader && (sheet.header.front() != "column_1"_L1 || remembered.front().startsWith("column_"_L1));
    std::vector<int> columns;
    for (const QString& reference : remembered) {
        if (isNamed && !isPlace(reference, sheet)) {
            columns.push_back(findColumn(sheet, reference));
        } else if (const auto column =
                       remembered.size() == 1 ? onlyTextColumn(model, sheet, work) : placeIn(sheet, model, reference)) {
            columns.push_back(*column);
        } else {
            throw UnclearColumn(sheet.path, sheet.firstLine,
                                Tr::tr("it is not clear which column was “%1” in the model's file. The columns are %2.")
                                    .arg(reference, listColumns(sheet)));
        }
    }
    return columns;
}

} // namespace

SheetOptions sheetOptionsFor(const Model& model, SheetOptions options)
{
    options.expectedNames += model.columns.text + model.otherColumns();
    options.expectedLabels = model.classes;
    return options;
}

std::vector<int> textColumnsFor(const Model& model, const Sheet& sheet, const Work& work)
{
    if (sheet.columnCount() == 1 && model.columns.text.size() == 1)
        return {0};
    // These formats have one text, whatever the model's file called it.
    if (sheet.format == Format::FastText || sheet.format == Format::LabelledLines || sheet.format == Format::Folders)
        return {findColumn(sheet, u"text"_s)};
    try {
        return rememberedColumns(model, sheet, work);
    } catch (const UnclearColumn& unclear) {
        throw UnclearColumn(byAudience(Tr::tr("%1 The model learned from that column. Choose another with --text."),
                                       u"%1 The model learned from that column. To read another, pass only that one."_s)
                                .arg(unclear.message()));
    }
}

Documents documentsFor(const Model& model, const Sheet& sheet, const std::vector<int>& textColumns)
{
    try {
        return Documents::of(sheet, textColumns, model.otherColumns());
    } catch (const UnclearColumn& unclear) {
        throw Error(
            byAudience(
                Tr::tr("%1 The model reads that column beside the text. Add it to the file, even if it is empty."),
                u"%1 The model reads that column beside the text. Pass a table that has it, even if it is empty."_s)
                .arg(unclear.message()));
    }
}

} // namespace rulewright
