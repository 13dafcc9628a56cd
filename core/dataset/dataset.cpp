#include "core/dataset/dataset.h"

#include "core/base/audience.h"
#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/spelling.h"
#include "core/dataset/label_sources.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QStringMatcher>

namespace rulewright {
namespace {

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
    Dataset part{.name = name,
                 .origin = origin,
                 .texts = texts.select(documents),
                 .isMultiLabel = isMultiLabel,
                 .allLabels = allLabels,
                 .unlabelled = unlabelled,
                 .scheme = scheme};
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

Documents Dataset::documents(const QStringList& columns) const
{
    std::vector<int> all(size());
    std::ranges::generate(all, [this, document = 0]() mutable { return idOf(document++); });
    Documents read{texts};
    read.addCells(columns, origin->table, all);
    return read;
}

Dataset Dataset::withOneLabel() const
{
    const QStringList names = labelNames() + QStringList{noLabels};
    const std::vector<int> rarest = labelSets().rarestLabels(classSizes());
    Texts ofDocuments;
    for (const int label : labels)
        ofDocuments.append(names[rarest[label]].toStdString());
    Dataset single = *this;
    single.isMultiLabel = false;
    single.assignClasses(ofDocuments, Qt::CaseSensitive);
    return single;
}

QMap<QString, int> Dataset::labelCounts() const
{
    QMap<QString, int> counts;
    for (int label = 0; const int size : classSizes()) {
        for (const QString& own : labelsIn(classes[label++], isMultiLabel))
            counts[own] += size;
    }
    return counts;
}

int Dataset::modelLabelCount() const
{
    return static_cast<int>(std::ssize(sources) - std::ranges::count(sources, LabelSource::Person));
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
    const Qt::CaseSensitivity letterCase = letterCaseOf(labelNames());
    std::vector<std::string> spellings;
    ClassIndex merged({}, isMultiLabel);
    for (const std::vector<int>& set : labelSets().ofClass) {
        QStringList renamed;
        for (const int label : set)
            renamed.append(names[label].trimmed());
        renamed.removeAll(QString());
        const bool isDropped = renamed.isEmpty() && !set.empty();
        const int place = isMultiLabel && !isDropped ? merged.add(spellSet(renamed), letterCase) : -1;
        spellings.push_back(merged.classes().value(place, renamed.value(0)).toStdString());
    }
    std::vector<int> kept;
    Texts newLabels;
    for (int document = 0; document < size(); ++document) {
        if (const std::string& label = spellings[labels[document]]; !label.empty()) {
            kept.push_back(document);
            newLabels.append(label);
        }
    }
    Dataset result = select(kept);
    result.assignClasses(newLabels, letterCase);
    result.scheme.classes = {};
    for (const QString& listed : scheme.classes.names)
        result.scheme.classes.add(names.value(labelNames().indexOf(listed), listed).trimmed(),
                                  scheme.classes.descriptionOf(listed));
    return result;
}

QStringList Dataset::assignClasses(const Texts& ofDocuments, Qt::CaseSensitivity letterCase)
{
    Classes grouped = groupLabels(ofDocuments, letterCase);
    labels = std::move(grouped.ofDocument);
    classes = std::move(grouped.names);
    allLabels = isMultiLabel ? LabelSets::of(classes, true).labels : QStringList();
    allLabels.sort();
    return grouped.warnings;
}

QStringList Dataset::warnings() const
{
    std::vector<int> lines = unlabelled->ids;
    for (int& line : lines)
        line = origin->table.lineOf(line);
    if (lines.empty() || size() == 0)
        return origin->warnings;
    return origin->warnings
        + QStringList{Tr::tr("Documents with no label: %L1 (line %2).").arg(lines.size()).arg(someLines(lines))};
}

Error Dataset::error(const QString& cause) const
{
    return origin->path.isEmpty() ? Error(name, cause) : Error(origin->path, origin->firstLine, cause);
}

void Dataset::requireClasses() const
{
    if (classes.isEmpty() && unlabelled->texts.size() > 0)
        throw error(byAudience(Tr::tr("no document has a label yet. Give some on the Label page."),
                               u"no document has a label."_s));
    if (classes.isEmpty())
        throw error(Tr::tr("no document is left."));
    if (classes.size() == 1 || labelNames().size() < 2) {
        throw error(Tr::tr("there is only one class, “%1”, in the column “%2”. A classifier needs at least two.")
                        .arg(excerpt(classes.back()), labelColumnOf(*origin)));
    }
}

QString Dataset::idLabelsNote() const
{
    constexpr int fewestToTell = 5;
    if (size() < fewestToTell || isMultiLabel || scheme.classes.names.size() >= classes.size()
        || 10 * classes.size() < qsizetype{9} * size())
        return {};
    return Tr::tr("the column “%1” has %2 different values in %3 rows, so it looks like an id and not like a label. "
                  "Choose the column that holds the classes.")
        .arg(labelColumnOf(*origin), QLocale().toString(classes.size()), QLocale().toString(size()));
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
            csv.add(idOf(dataset.sourceOf(document)));
        csv.endRow();
    }
    return csv.bytes();
}

QString datasetNameOf(const QString& path)
{
    static const QRegularExpression endings(
        u"(?<=.)(\\.(csv|tsv|tab|txt|xlsx?|ods|html?|jsonl?|ndjson|arff))?(\\.gz|\\.zip)?$"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (path.isEmpty())
        return {};
    return path == standardStream ? u"stdin"_s : QFileInfo(QDir(path).absolutePath()).fileName().remove(endings);
}

} // namespace rulewright
