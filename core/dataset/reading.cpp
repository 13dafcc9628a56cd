#include "core/base/spelling.h"
#include "core/dataset/dataset.h"
#include "core/dataset/indicators.h"
#include "core/dataset/label_sources.h"
#include "core/dataset/votes.h"
#include "core/formats/import.h"

namespace rulewright {
namespace {

std::shared_ptr<Origin> originOf(const Sheet& sheet, const Columns& columns)
{
    std::vector<int> taken = columns.text;
    taken.insert(taken.end(), columns.label.begin(), columns.label.end());
    auto origin = std::make_shared<Origin>(Origin{.path = sheet.path,
                                                  .firstLine = sheet.firstLine,
                                                  .columnCount = sheet.columnCount(),
                                                  .warnings = sheet.warnings,
                                                  .table = {sheet, taken, guessIdColumn(sheet, columns)}});
    for (const int column : columns.text)
        origin->columns.text.append(sheet.reference(column));
    for (const int column : columns.label)
        origin->columns.indicators.append(sheet.reference(column));
    if (columns.label.size() == 1)
        origin->columns.label = origin->columns.indicators.takeFirst();
    return origin;
}

void renameClasses(Dataset& dataset, const ImportOptions& options, QStringList& warnings)
{
    QStringList names = dataset.labelNames();
    const ClassFinder finder(names);
    for (const auto& [from, to] : options.renamings) {
        if (const std::optional<int> place = finder.find(from, options.labelCase))
            names[*place] = to;
        else
            warnings.append(Tr::tr("There is no class “%1”. Did you mean “%2”?")
                                .arg(excerpt(from), excerpt(nearestName(from, dataset.labelNames()))));
    }
    if (!options.renamings.isEmpty())
        dataset = dataset.relabelled(names);
}

void describeClasses(Dataset& dataset, const ImportOptions& options, QStringList& warnings)
{
    const ClassFinder finder(dataset.labelNames());
    QStringList absent;
    dataset.scheme.classes = options.classes;
    for (QString& name : dataset.scheme.classes.names) {
        if (const std::optional<int> place = finder.find(name, options.labelCase))
            name = dataset.labelNames()[*place];
        else
            absent.append(name);
    }
    if (!absent.isEmpty() && dataset.size() > 0) {
        warnings.append(Tr::tr("No document has these classes, so no model will give them. Label one of each: %1.")
                            .arg(excerpt(absent.join(u", "_s), 200)));
    }
}

} // namespace

Dataset makeDataset(const Sheet& sheet, const Columns& columns, const Work& work, Qt::CaseSensitivity labelCase,
                    const LabelFormat& labelFormat)
{
    const std::shared_ptr<Origin> origin = originOf(sheet, columns);
    const IndicatorColumns indicators(sheet, columns.label);
    const auto unlabelled = std::make_shared<UnlabelledDocuments>();
    Dataset dataset{.name = datasetNameOf(sheet.path), .origin = origin, .unlabelled = unlabelled};
    std::size_t textBytes = 0;
    for (int row = 0; row < sheet.rowCount(); ++row) {
        for (const int column : columns.text)
            textBytes += sheet.cell(row, column).size() + 1;
    }
    dataset.texts.reserve(textBytes);
    const int labelColumn = columns.label.empty() ? sheet.columnCount() : columns.label.front(); // Or past all cells.
    const LabelSources sources(sheet, columns.label.empty() ? std::nullopt : std::optional(labelColumn));
    const std::vector<int> rows = decidingRows(sheet, labelColumn, origin->warnings);
    Texts given;
    std::vector<LabelSource> givenBy;
    givenBy.reserve(rows.size());
    for (const int row : rows) {
        const std::string cell(columns.label.size() > 1 ? indicators.labelOf(row)
                                                        : unguarded(sheet.cell(row, labelColumn)));
        const auto [label, source] = sources.labelOf(row, cell);
        given.append(columns.label.empty() ? std::string_view() : label);
        givenBy.push_back(source);
    }
    const LabelCells cells = readLabelCells(std::move(given), labelFormat, labelCase, sheet.path);
    dataset.isMultiLabel = cells.isMultiLabel;

    Texts labels;
    std::string text;
    for (int place = 0; place < std::ssize(rows); ++place) {
        work.checkpoint();
        const int row = rows[place];
        const std::string_view label = cells.classes[place];
        joinText(sheet, row, columns.text, text);
        if (isBlank(text)) {
            origin->skipped.push_back({sheet.line(row), toQString(label)});
        } else if (isBlank(label)) {
            unlabelled->texts.append(text);
            unlabelled->ids.push_back(origin->table.add(sheet, row));
        } else {
            dataset.texts.append(text);
            dataset.ids.push_back(origin->table.add(sheet, row));
            dataset.sources.push_back(givenBy[place]);
            labels.append(label);
        }
    }
    if (dataset.size() == 0 && unlabelled->ids.empty()) {
        throw dataset.error(sheet.rowCount() == 0 ? Tr::tr("the file is empty but for its header.")
                                                  : Tr::tr("no row has both a text and a label."));
    }

    origin->warnings += cells.warnings + dataset.assignClasses(labels, labelCase);
    if (const qsizetype count = dataset.labelNames().size(); count > mostClasses) {
        throw dataset.error(Tr::tr("the column “%1” has %2 different values, more than the limit of %3 classes. Is it "
                                   "an id, and not the label?")
                                .arg(excerpt(origin->columns.labelNames().join(u", "_s)), QString::number(count),
                                     QString::number(mostClasses)));
    }
    origin->warnings += sources.warnings();
    std::vector<int> lines(origin->skipped.size());
    std::ranges::transform(origin->skipped, lines.begin(), &SkippedRow::line);
    if (!lines.empty())
        origin->warnings.append(
            Tr::tr("Rows skipped for having no text: %L1 (line %2).").arg(lines.size()).arg(someLines(lines)));
    return dataset;
}

Dataset readDataset(const QString& path, const ImportOptions& options, const Work& work)
{
    SheetOptions sheetOptions = options.sheet;
    sheetOptions.expectedNames += options.columns.names();
    sheetOptions.expectedLabels = sheetOptions.expectedLabels.value_or(options.classes.names);
    const Sheet sheet = readSheet(path, sheetOptions, work);
    const Columns columns = options.classes.names.isEmpty() ? chooseColumns(sheet, options.columns)
                                                            : options.classes.columnsIn(sheet, options.columns);
    Dataset dataset = makeDataset(sheet, columns, work, options.labelCase, options.labelFormat);
    if (dataset.size() == 0 && options.classes.names.isEmpty())
        throw dataset.error(Tr::tr("no row has both a text and a label."));
    if (options.renamings.isEmpty() && options.classes.names.isEmpty())
        return dataset;
    const auto origin = std::make_shared<Origin>(*dataset.origin);
    dataset.origin = origin;
    if (dataset.size() > 0)
        renameClasses(dataset, options, origin->warnings);
    describeClasses(dataset, options, origin->warnings);
    return dataset;
}

} // namespace rulewright
