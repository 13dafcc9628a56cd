#pragma once

#include "core/dataset/columns.h"
#include "core/formats/csv_writer.h"

#include <memory>

namespace rulewright {

constexpr int mostClasses = 5000;

struct SkippedRow {
    int line = 0;
    QString text;
    QString label;
};

/// Where a dataset came from. A part of a dataset keeps the origin of the whole.
struct Origin {
    QString path;
    int firstLine = 1;
    ColumnRequest columns;
    int columnCount = 2;
    std::vector<SkippedRow> skipped; ///< Rows with no text or no label.
    QStringList warnings;
    QString idColumn; ///< The name of the one that tells the rows apart, if there is one.
};

enum class LabelSource : std::uint8_t { Person, Model };

/// Labelled documents. Every class has at least one.
struct Dataset {
    QString name;
    std::shared_ptr<const Origin> origin = std::make_shared<Origin>();
    Texts texts;
    std::vector<int> labels;
    std::vector<int> lines;
    QStringList classes;
    std::vector<LabelSource> sources; ///< It may be empty if people gave every label.
    Texts ids; ///< The cells of the user's id column. It may be empty if there is none.

    [[nodiscard]] int size() const { return texts.size(); }
    [[nodiscard]] LabelSource sourceOf(int document) const
    {
        return sources.empty() ? LabelSource::Person : sources[document];
    }
    [[nodiscard]] std::string_view idOf(int document) const
    {
        return ids.size() == 0 ? std::string_view() : ids[document];
    }
    [[nodiscard]] int modelLabelCount() const;
    /// A model's labels are no truth to score by, and would carry held-out labels back into training.
    /// Throws an Error if there are no others.
    [[nodiscard]] Dataset labelledByPeople() const;

    [[nodiscard]] std::vector<int> classSizes() const;
    /// The documents in the order given, with only the classes that they have.
    [[nodiscard]] Dataset select(std::span<const int> documents) const;
    /// The documents whose text or label holds `query`, whatever the letter case.
    [[nodiscard]] std::vector<int> search(const QString& query, const Work& work = {}) const;
    /// Gives each class a new name. Equal names merge, and an empty one drops the class's documents.
    [[nodiscard]] Dataset relabelled(const QStringList& names) const;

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
};

[[nodiscard]] Dataset makeDataset(const Sheet& sheet, const Columns& columns, const Work& work = {},
                                  Qt::CaseSensitivity labelCase = Qt::CaseInsensitive);
[[nodiscard]] Dataset readDataset(const QString& path, const ImportOptions& options = {}, const Work& work = {});

/// As `text,label` CSV, by default for programs. If a model gave any label, `label_source` says who gave each.
[[nodiscard]] QByteArray toCsv(const Dataset& dataset, CsvWriter::Cells cells = CsvWriter::Cells::Exact);

/// A file's name without its folder and endings such as ".csv.gz".
[[nodiscard]] QString datasetNameOf(const QString& path);

} // namespace rulewright
