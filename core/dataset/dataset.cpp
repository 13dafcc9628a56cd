#include "core/dataset/dataset.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/spelling.h"
#include "core/dataset/indicators.h"
#include "core/dataset/label_sources.h"
#include "core/dataset/labels.h"
#include "core/dataset/votes.h"
#include "core/formats/import.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QStringMatcher>

namespace rulewright {
namespace {

QString skippedRowsWarning(const std::vector<SkippedRow>& skipped)
{
    std::vector<int> lines;
    std::ranges::transform(skipped, std::back_inserter(lines), &SkippedRow::line);
    return Tr::tr("Rows skipped for having no text or no label: %L1 (line %2).")
        .arg(lines.size())
        .arg(someLines(lines));
}

QString labelColumnOf(const Origin& origin)
{
    return excerpt(origin.columns.labelNames().join(u", "_s));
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
    Dataset part{.name = name, .origin = origin, .texts = texts.select(documents)};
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
        part.lines.push_back(lines[document]);
        if (!sources.empty())
            part.sources.push_back(sources[document]);
    }
    if (ids.size() > 0)
        part.ids = ids.select(documents);
    return part;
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

Dataset makeDataset(const Sheet& sheet, const Columns& columns, const Work& work, Qt::CaseSensitivity labelCase)
{
    auto origin = std::make_shared<Origin>(
        Origin{.path = sheet.path, .firstLine = sheet.firstLine, .columnCount = sheet.columnCount()});
    for (const int column : columns.text)
        origin->columns.text.append(sheet.reference(column));
    std::optional<IndicatorColumns> indicators;
    if (columns.label.size() == 1) {
        origin->columns.label = sheet.reference(columns.label.front());
    } else {
        indicators.emplace(sheet, columns.label);
        for (const int column : columns.label)
            origin->columns.indicators.append(sheet.reference(column));
    }

    Dataset dataset{.name = datasetNameOf(sheet.path), .origin = origin};
    std::size_t textBytes = 0;
    for (int row = 0; row < sheet.rowCount(); ++row) {
        for (const int column : columns.text)
            textBytes += sheet.cell(row, column).size() + 1;
    }
    dataset.texts.reserve(textBytes);
    const LabelSources sources(sheet, columns.label.front());
    const std::optional<int> idColumn = guessIdColumn(sheet, columns);
    origin->idColumn = idColumn ? sheet.header[*idColumn] : QString();
    Texts labels;
    std::string text;
    origin->warnings = sheet.warnings;
    for (const int row : decidingRows(sheet, columns.label.front(), origin->warnings)) {
        work.checkpoint();
        joinText(sheet, row, columns.text, text);
        const auto [label, source] = sources.labelOf(
            row, indicators ? indicators->labelOf(row) : unguarded(sheet.cell(row, columns.label.front())));
        if (isBlank(text) || isBlank(label)) {
            origin->skipped.push_back({sheet.line(row), toQString(text), toQString(label)});
            continue;
        }
        dataset.texts.append(text);
        dataset.lines.push_back(sheet.line(row));
        dataset.sources.push_back(source);
        if (idColumn)
            dataset.ids.append(sheet.cell(row, *idColumn));
        labels.append(label);
    }
    if (dataset.size() == 0) {
        throw dataset.error(sheet.rowCount() == 0 ? Tr::tr("the file is empty but for its header.")
                                                  : Tr::tr("no row has both a text and a label."));
    }

    Classes classes = groupLabels(labels, labelCase);
    if (classes.names.size() > mostClasses) {
        throw dataset.error(
            Tr::tr("the column “%1” has %2 different values, more than the limit of %3 classes. Is it "
                   "an id, and not the label?")
                .arg(labelColumnOf(*origin), QString::number(classes.names.size()), QString::number(mostClasses)));
    }
    dataset.labels = std::move(classes.ofDocument);
    dataset.classes = std::move(classes.names);
    origin->warnings += classes.warnings + sources.warnings();
    if (!origin->skipped.empty())
        origin->warnings.append(skippedRowsWarning(origin->skipped));
    return dataset;
}

Dataset readDataset(const QString& path, const ImportOptions& options, const Work& work)
{
    SheetOptions sheetOptions = options.sheet;
    sheetOptions.expectedNames += options.columns.names();
    sheetOptions.expectedLabels = sheetOptions.expectedLabels.value_or(QStringList());
    const Sheet sheet = readSheet(path, sheetOptions, work);
    Dataset dataset = makeDataset(sheet, chooseColumns(sheet, options.columns), work, options.labelCase);
    if (options.renamings.isEmpty())
        return dataset;

    QStringList names = dataset.classes;
    const ClassFinder finder(names);
    auto origin = std::make_shared<Origin>(*dataset.origin);
    for (const auto& [from, to] : options.renamings) {
        if (const std::optional<int> place = finder.find(from, options.labelCase))
            names[*place] = to;
        else
            origin->warnings.append(Tr::tr("There is no class “%1”. Did you mean “%2”?")
                                        .arg(excerpt(from), excerpt(nearestName(from, dataset.classes))));
    }
    dataset.origin = origin;
    return dataset.relabelled(names);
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
