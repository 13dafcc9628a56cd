#include "core/dataset/dataset.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/spelling.h"
#include "core/dataset/indicators.h"
#include "core/dataset/label_sources.h"
#include "core/dataset/labels.h"
#include "core/dataset/votes.h"
#include "core/formats/import.h"

#include "core/dataset/label_sets.h"
#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QStringMatcher>

namespace rulewright {
namespace {

QStringList warningsOnGaps(const Dataset& dataset)
{
    QStringList warnings;
    std::vector<int> lines;
    std::ranges::transform(dataset.origin->skipped, std::back_inserter(lines), &SkippedRow::line);
    if (!lines.empty())
        warnings.append(
            Tr::tr("Rows skipped for having no text: %L1 (line %2).").arg(lines.size()).arg(someLines(lines)));
    lines = dataset.unlabelled->ids;
    for (int& line : lines)
        line = dataset.origin->table.lineOf(line);
    if (!lines.empty() && dataset.size() > 0)
        warnings.append(Tr::tr("Documents with no label: %L1 (line %2).").arg(lines.size()).arg(someLines(lines)));
    return warnings;
}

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

QString labelColumnOf(const Origin& origin)
{
    return excerpt(origin.columns.labelNames().join(u", "_s));
}

void renameClasses(Dataset& dataset, const ImportOptions& options, QStringList& warnings)
{
    QStringList names = dataset.classes;
    const ClassFinder finder(names);
    for (const auto& [from, to] : options.renamings) {
        if (const std::optional<int> place = finder.find(from, options.labelCase))
            names[*place] = to;
        else
            warnings.append(Tr::tr("There is no class “%1”. Did you mean “%2”?")
                                .arg(excerpt(from), excerpt(nearestName(from, dataset.classes))));
    }
    if (!options.renamings.isEmpty())
        dataset = dataset.relabelled(names);
}

void describeClasses(Dataset& dataset, const ImportOptions& options, QStringList& warnings)
{
    const ClassFinder finder(dataset.classes);
    QStringList absent;
    for (int listed = 0; const QString& name : options.classes.names) {
        if (const std::optional<int> place = finder.find(name, options.labelCase))
            dataset.descriptions.insert(dataset.classes[*place], options.classes.descriptions[listed]);
        else
            absent.append(name);
        ++listed;
    }
    if (!absent.isEmpty()) {
        warnings.append(Tr::tr("No document has these classes, so no model will give them. Label one of each: %1.")
                            .arg(excerpt(absent.join(u", "_s), 200)));
    }
}

} // namespace

std::vector<int> Dataset::classSizes() const
{
    std::vector<int> sizes(classes.size());
    for (const int label : labels)
        ++sizes[label];
    return sizes;
}

Dataset Dataset::select(std::span<const int> documents) const
{
    Dataset part{.name = name,
                 .origin = origin,
                 .texts = texts.select(documents),
                 .isMultiLabel = isMultiLabel,
                 .unlabelled = unlabelled,
                 .descriptions = descriptions};
    std::vector<int> newLabels(classes.size(), -1);
    for (const int document : documents)
        newLabels[labels[document]] = 0;
    for (int label = 0; label < classes.size(); ++label) {
        if (newLabels[label] == 0) {
            newLabels[label] = static_cast<int>(part.classes.size());
            part.classes.append(classes[label]);
        }
    }
    for (const int document : documents) {
        part.labels.push_back(newLabels[labels[document]]);
        part.ids.push_back(idOf(document));
        if (!sources.empty())
            part.sources.push_back(sources[document]);
    }
    return part;
}

QStringList Dataset::labelsOfClass(int label) const
{
    return isMultiLabel ? classes[label].split(labelJoiner) : QStringList{classes[label]};
}

QMap<QString, int> Dataset::labelCounts() const
{
    QMap<QString, int> counts;
    for (int label = 0; const int size : classSizes()) {
        for (const QString& own : labelsOfClass(label++))
            counts[own] += size;
    }
    return counts;
}

int Dataset::modelLabelCount() const
{
    return static_cast<int>(std::ranges::count(sources, LabelSource::Model));
}

Dataset Dataset::labelledByPeople() const
{
    std::vector<int> documents;
    for (int document = 0; document < size(); ++document) {
        if (sourceOf(document) == LabelSource::Person)
            documents.push_back(document);
    }
    if (documents.empty())
        throw error(Tr::tr("no label here is a person's. %1").arg(modelLabelsNote(size())));
    return select(documents);
}

std::vector<int> Dataset::search(const QString& query, const Work& work) const
{
    const QStringMatcher matcher(query, Qt::CaseInsensitive);
    std::vector<char> matches(size());
    parallelRanges(size(), work, [&](int begin, int end) {
        for (int document = begin; document < end; ++document) {
            const bool found =
                matcher.indexIn(classes[labels[document]]) >= 0 || matcher.indexIn(toQString(texts[document])) >= 0;
            matches[document] = found ? 1 : 0;
        }
    });
    std::vector<int> documents;
    for (int document = 0; document < size(); ++document) {
        if (matches[document] != 0)
            documents.push_back(document);
    }
    return documents;
}

Dataset Dataset::relabelled(const QStringList& names) const
{
    std::vector<std::string> spellings;
    for (const QString& newName : names)
        spellings.push_back(newName.trimmed().toStdString());
    std::vector<int> kept;
    Texts newLabels;
    for (int document = 0; document < size(); ++document) {
        if (const std::string& label = spellings[labels[document]]; !label.empty()) {
            kept.push_back(document);
            newLabels.append(label);
        }
    }
    Dataset result = select(kept);
    Classes grouped = groupLabels(newLabels, letterCaseOf(classes));
    result.labels = std::move(grouped.ofDocument);
    result.classes = std::move(grouped.names);
    return result;
}

Error Dataset::error(const QString& cause) const
{
    return origin->path.isEmpty() ? Error(name, cause) : Error(origin->path, origin->firstLine, cause);
}

void Dataset::requireClasses() const
{
    if (classes.isEmpty())
        throw error(Tr::tr("no document is left."));
    if (classes.size() == 1) {
        throw error(Tr::tr("there is only one class, “%1”, in the column “%2”. A classifier needs at least two.")
                        .arg(excerpt(classes.front()), labelColumnOf(*origin)));
    }
}

QString Dataset::idLabelsNote() const
{
    constexpr int fewestToTell = 5;
    if (size() < fewestToTell || 10 * classes.size() < qsizetype{9} * size())
        return {};
    return Tr::tr("the column “%1” has %2 different values in %3 rows, so it looks like an id and not like a label. "
                  "Choose the column that holds the classes.")
        .arg(labelColumnOf(*origin), QLocale().toString(classes.size()), QLocale().toString(size()));
}

Dataset makeDataset(const Sheet& sheet, const Columns& columns, const Work& work, Qt::CaseSensitivity labelCase,
                    const QString& labelSeparator)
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
    Texts labels;
    std::string text;
    for (const int row : decidingRows(sheet, labelColumn, origin->warnings)) {
        work.checkpoint();
        joinText(sheet, row, columns.text, text);
        const std::string given(columns.label.size() > 1 ? indicators.labelOf(row)
                                                         : unguarded(sheet.cell(row, labelColumn)));
        const auto [label, source] = sources.labelOf(row, given);
        if (isBlank(text)) {
            origin->skipped.push_back({sheet.line(row), toQString(label)});
        } else if (isBlank(label) || columns.label.empty()) {
            unlabelled->texts.append(text);
            unlabelled->ids.push_back(origin->table.add(sheet, row));
        } else {
            dataset.texts.append(text);
            dataset.ids.push_back(origin->table.add(sheet, row));
            dataset.sources.push_back(source);
            labels.append(label);
        }
    }
    if (dataset.size() == 0 && (!columns.label.empty() || unlabelled->ids.empty())) {
        throw dataset.error(sheet.rowCount() == 0 ? Tr::tr("the file is empty but for its header.")
                                                  : Tr::tr("no row has both a text and a label."));
    }

    dataset.isMultiLabel = spellLabelSets(labels, labelSeparator, labelCase);
    Classes classes = groupLabels(labels, labelCase);
    if (classes.names.size() > mostClasses) {
        throw dataset.error(
            Tr::tr("the column “%1” has %2 different values, more than the limit of %3 classes. Is it "
                   "an id, and not the label?")
                .arg(labelColumnOf(*origin), QString::number(classes.names.size()), QString::number(mostClasses)));
    }
    dataset.labels = std::move(classes.ofDocument);
    dataset.classes = std::move(classes.names);
    origin->warnings += classes.warnings + sources.warnings() + warningsOnGaps(dataset);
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
    Dataset dataset = makeDataset(sheet, columns, work, options.labelCase, options.labelSeparator);
    if (options.renamings.isEmpty() && options.classes.names.isEmpty())
        return dataset;
    const auto origin = std::make_shared<Origin>(*dataset.origin);
    dataset.origin = origin;
    if (dataset.size() == 0) {
        origin->listedClasses = options.classes;
    } else {
        renameClasses(dataset, options, origin->warnings);
        describeClasses(dataset, options, origin->warnings);
    }
    return dataset;
}

QByteArray toCsv(const Dataset& dataset, CsvWriter::Cells cells)
{
    CsvWriter csv(cells);
    const bool hasSources = dataset.modelLabelCount() > 0;
    csv.addRow(QStringList{u"text"_s, u"label"_s, labelSourceColumn}.first(hasSources ? 3 : 2));
    for (int document = 0; document < dataset.size(); ++document) {
        csv.add(dataset.texts[document]);
        csv.add(dataset.classes[dataset.labels[document]]);
        if (hasSources)
            csv.add(dataset.sourceOf(document) == LabelSource::Model ? u"model"_s : u"person"_s);
        csv.endRow();
    }
    return csv.bytes();
}

QString datasetNameOf(const QString& path)
{
    static const QRegularExpression endings(
        u"(?<=.)(\\.(csv|tsv|tab|txt|xlsx?|ods|html?|jsonl?|ndjson|arff))?(\\.gz|\\.zip)?$"_s,
        QRegularExpression::CaseInsensitiveOption);
    return path == standardStream ? u"stdin"_s : QFileInfo(QDir(path).absolutePath()).fileName().remove(endings);
}

} // namespace rulewright
