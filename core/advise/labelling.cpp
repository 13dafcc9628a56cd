#include "core/advise/labelling.h"

#include <algorithm>

namespace rulewright {

QStringList LabelledSheet::header() const
{
    QStringList names = sheet->header;
    for (int column = 0; column < names.size() && !sheet->hasHeader; ++column)
        names[column] = u"column_%1"_s.arg(column + 1);
    for (const QString& added : {u"predicted"_s, u"confidence"_s}) {
        // A file that was labelled before keeps its old answers, under other names.
        QString spare = added;
        while (std::ranges::count(names, spare, nameKey) > 0)
            spare.prepend("previous_"_L1);
        std::ranges::replace(names, added, spare, nameKey);
        names.append(added);
    }
    return names;
}

QByteArray LabelledSheet::toCsv(CsvWriter::Cells cells) const
{
    constexpr double confidenceSteps = 10'000;
    CsvWriter csv(cells);
    csv.addRow(header());
    for (int row = 0; row < sheet->rowCount(); ++row) {
        for (int column = 0; column < sheet->columnCount(); ++column)
            csv.add(sheet->cell(row, column));
        csv.add(classes[predictions[row].label]);
        csv.add(std::round(predictions[row].confidence * confidenceSteps) / confidenceSteps);
        csv.endRow();
    }
    return csv.bytes();
}

std::vector<int> textColumnsFor(const Model& model, const Sheet& sheet)
{
    if (sheet.columnCount() == 1 && model.textColumns.size() == 1)
        return {0};
    try {
        return findColumns(sheet, model.textColumns);
    } catch (const Error& missing) {
        throw Error(
            Tr::tr("%1 The model learned from that column. Choose another with --text.").arg(missing.message()));
    }
}

LabelledSheet labelSheet(const Model& model, const std::shared_ptr<const Sheet>& sheet,
                         const std::vector<int>& textColumns, const Work& work)
{
    if (sheet->rowCount() == 0)
        throw Error(sheet->path, sheet->firstLine, Tr::tr("the file is empty but for its header."));
    Texts texts;
    std::string text;
    for (int row = 0; row < sheet->rowCount(); ++row) {
        work.checkpoint();
        joinText(*sheet, row, textColumns, text);
        texts.append(text);
    }
    const SparseMatrix documents = model.tfidf.transform(texts, work.step(0.0, 0.5, Tr::tr("Counting words")));
    LabelledSheet labelled{.sheet = sheet, .classes = model.classes, .warnings = sheet->warnings};
    labelled.predictions = model.predict(documents, work.step(0.5, 1.0, Tr::tr("Labelling")));

    int wordless = 0;
    for (int row = 0; row < documents.rowCount(); ++row)
        wordless += documents.row(row).size == 0 ? 1 : 0;
    if (wordless > 0) {
        labelled.warnings.append(
            Tr::tr("Rows with no word that the model knows, whose label is only a guess: %L1 of %L2.")
                .arg(wordless)
                .arg(documents.rowCount()));
    }
    return labelled;
}

LabelledSheet labelFile(const Model& model, const QString& path, const ImportOptions& options, const Work& work)
{
    const QStringList& asked = options.columns.text;
    SheetOptions sheetOptions = options.sheet;
    sheetOptions.expectedNames += asked.isEmpty() ? model.textColumns : asked;
    const auto sheet = std::make_shared<const Sheet>(readSheet(path, sheetOptions, work.step(0.0, 0.3)));
    const std::vector<int> columns = asked.isEmpty() ? textColumnsFor(model, *sheet) : findColumns(*sheet, asked);
    return labelSheet(model, sheet, columns, work.step(0.3, 1.0));
}

} // namespace rulewright
