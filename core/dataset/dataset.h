#pragma once

#include "core/dataset/class_list.h"
#include "core/dataset/document_table.h"
#include "core/dataset/documents.h"
#include "core/dataset/label_cells.h"
#include "core/dataset/label_sets.h"
#include "core/formats/csv_writer.h"

#include <memory>

namespace rulewright {

constexpr int mostClasses = 5000;

struct SkippedRow {
    int line = 0;
    QString label;
};

/// Where a dataset came from. A part of a dataset keeps the origin of the whole.
struct Origin {
    QString path;
    int firstLine = 1;
    ColumnRequest columns;
    int columnCount = 2;
    std::vector<SkippedRow> skipped; ///< Rows with no text.
    QStringList warnings;
    DocumentTable table;
};

enum class LabelSource : std::uint8_t { Person, Model, Rule };

/// What the user has said of a dataset beside its labels. A part of a dataset keeps that of the whole.
struct Scheme {
    ClassList classes; ///< Those that were named or described, whether or not a document has them.
    QString textRules;
    QStringList inputColumns; ///< That a model is to read beside the text.

    bool operator==(const Scheme&) const = default;
};

struct UnlabelledDocuments {
    Texts texts;
    std::vector<int> ids;
};

/// Labelled documents, beside those that have no label yet. Every class has at least one.
struct Dataset {
    QString name;
    std::shared_ptr<const Origin> origin = std::make_shared<Origin>();
    Texts texts;
    std::vector<int> labels;
    QStringList classes;
    std::vector<LabelSource> sources; ///< It may be empty if people gave every label.
    std::vector<int> ids; ///< In the origin's table. It may be empty if each is its document's place.
    bool isMultiLabel = false; ///< Then a class is a set of labels.
    /// With several labels on a document: all that the whole has, so that the models of its parts have the same.
    QStringList allLabels;
    /// A part of a dataset keeps those of the whole.
    std::shared_ptr<const UnlabelledDocuments> unlabelled = std::make_shared<UnlabelledDocuments>();
    Scheme scheme;

    [[nodiscard]] int size() const { return texts.size(); }
    [[nodiscard]] LabelSource sourceOf(int document) const
    {
        return sources.empty() ? LabelSource::Person : sources[document];
    }
    [[nodiscard]] int idOf(int document) const { return ids.empty() ? document : ids[document]; }
    [[nodiscard]] int lineOf(int document) const { return origin->table.lineOf(idOf(document)); }
    /// What the user's own id column holds, if there is one.
    [[nodiscard]] std::string_view usersIdOf(int document) const
    {
        return origin->table.cell(idOf(document), origin->table.idColumn());
    }
    /// With the cells of some columns.
    [[nodiscard]] Documents documents(const QStringList& columns) const;

    /// What a model has a score for.
    [[nodiscard]] const QStringList& labelNames() const { return isMultiLabel ? allLabels : classes; }
    [[nodiscard]] LabelSets labelSets() const { return LabelSets::of(classes, isMultiLabel, labelNames()); }
    /// Each document with only its rarest label: what splits keep in proportion, and meta-features describe.
    [[nodiscard]] Dataset withOneLabel() const;
    /// How many documents have each label.
    [[nodiscard]] QMap<QString, int> labelCounts() const;
    /// Those of text rules count too.
    [[nodiscard]] int modelLabelCount() const;
    /// A model's labels are no truth to score by, and would carry held-out labels back into training.
    /// Throws an Error if there are no others.
    [[nodiscard]] Dataset labelledByPeople() const;

    [[nodiscard]] std::vector<int> classSizes() const;
    /// The documents in the order given, with only the classes that they have.
    [[nodiscard]] Dataset select(std::span<const int> documents) const;
    /// The documents whose text or label holds `query`, whatever the letter case.
    [[nodiscard]] std::vector<int> search(const QString& query, const Work& work = {}) const;
    /// Gives each of labelNames() a new name. Equal names merge. An empty one drops the label, and the documents that
    /// have no other.
    [[nodiscard]] Dataset relabelled(const QStringList& names) const;
    /// Sets `labels`, `classes` and `allLabels` from each document's class. Returns the warnings on merged spellings.
    QStringList assignClasses(const Texts& ofDocuments, Qt::CaseSensitivity letterCase);

    /// Those of reading it, and one on the documents that still have no label.
    [[nodiscard]] QStringList warnings() const;
    /// An Error about the dataset as a whole, which names its file.
    [[nodiscard]] Error error(const QString& cause) const;
    /// Throws unless there are classes to tell apart.
    void requireClasses() const;
    /// Says so if nearly every document has a label of its own, and is empty otherwise.
    [[nodiscard]] QString idLabelsNote() const;
};

struct ImportOptions {
    SheetOptions sheet;
    ColumnRequest columns;
    /// Pairs of a class and its new name. An empty one drops the class, and a class that is absent is passed over.
    QList<std::pair<QString, QString>> renamings;
    Qt::CaseSensitivity labelCase = Qt::CaseInsensitive;
    LabelFormat labelFormat;
    ClassList classes; ///< With these, a file needs no labels.
};

/// Without a label column, all documents are unlabelled.
[[nodiscard]] Dataset makeDataset(const Sheet& sheet, const Columns& columns, const Work& work = {},
                                  Qt::CaseSensitivity labelCase = Qt::CaseInsensitive,
                                  const LabelFormat& labelFormat = {});
[[nodiscard]] Dataset readDataset(const QString& path, const ImportOptions& options = {}, const Work& work = {});

/// As `text,label` CSV, by default for programs. If a model gave any label, `label_source` says who gave each.
[[nodiscard]] QByteArray toCsv(const Dataset& dataset, CsvWriter::Cells cells = CsvWriter::Cells::Exact);

/// A file's name without its folder and endings such as ".csv.gz".
[[nodiscard]] QString datasetNameOf(const QString& path);

} // namespace rulewright
