#include "core/advise/labelling.h"

#include "core/base/numbers.h"
#include "core/formats/import.h"
#include "core/formats/workbook_writer.h"

#include <algorithm>

namespace rulewright {

namespace {

template <typename Writer>
QByteArray written(const LabelledSheet& labelled, Writer writer, const Work& work)
{
    constexpr int confidencePlace = -4;
    const Sheet& sheet = *labelled.sheet;
    for (const QString& name : labelled.header())
        writer.add(name);
    writer.endRow();
    for (int row = 0; row < sheet.rowCount(); ++row) {
        work.checkpoint();
        for (int column = 0; column < sheet.columnCount(); ++column)
            writer.add(sheet.cell(row, column));
        writer.add(labelled.classes[labelled.predictions[row].label]);
        writer.add(roundedAt(labelled.predictions[row].confidence, confidencePlace));
        if (labelled.threshold > 0.0)
            writer.add(labelled.predictions[row].needsReview(labelled.threshold) ? u"yes"_s : u"no"_s);
        writer.endRow();
    }
    return writer.bytes();
}

/// A column that had no name is known by its number, which moves if the label column before it has gone.
QStringList referencesIn(const Sheet& sheet, const Model& model)
{
    QStringList references = model.columns.text;
    for (QString& reference : references) {
        const int number = reference.toInt();
        if (number == 0 || sheet.header.contains(reference) || sheet.columnCount() == model.columnCount)
            continue;
        const int labels = model.columns.label.toInt();
        if (labels == 0 || sheet.columnCount() != model.columnCount - 1) {
            throw Error(sheet.path, sheet.firstLine,
                        Tr::tr("it has %1 columns, so it is not clear which was column %2 of %3.")
                            .arg(sheet.columnCount())
                            .arg(number)
                            .arg(model.columnCount));
        }
        reference = QString::number(labels < number ? number - 1 : number);
    }
    return references;
}

} // namespace

QStringList LabelledSheet::header() const
{
    QStringList names = sheet->header;
    for (int column = 0; column < names.size() && !sheet->hasHeader; ++column)
        names[column] = u"column_%1"_s.arg(column + 1);
    const QStringList answers{u"predicted"_s, u"confidence"_s, u"review"_s};
    for (const QString& added : answers.first(threshold > 0.0 ? 3 : 2)) {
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
    return written(*this, CsvWriter(cells), {});
}

QByteArray LabelledSheet::toFileNamed(const QString& path, CsvWriter::Cells cells, const Work& work) const
{
    return path.endsWith(".xlsx"_L1, Qt::CaseInsensitive) ? written(*this, WorkbookWriter(), work)
                                                          : written(*this, CsvWriter(cells), work);
}

SheetOptions sheetOptionsFor(const Model& model, SheetOptions options)
{
    options.expectedNames += model.columns.text;
    options.expectedLabels = model.classes;
    return options;
}

std::vector<int> textColumnsFor(const Model& model, const Sheet& sheet)
{
    if (sheet.columnCount() == 1 && model.columns.text.size() == 1)
        return {0};
    // These formats have one text, whatever the model's file called it.
    if (sheet.format == Format::FastText || sheet.format == Format::LabelledLines || sheet.format == Format::Folders)
        return {findColumn(sheet, u"text"_s)};
    try {
        return findColumns(sheet, referencesIn(sheet, model));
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
    auto [predictions, wordless] = model.answer(texts, work.step(0.0, 1.0, Tr::tr("Labelling")));
    LabelledSheet labelled{sheet, model.classes, std::move(predictions), sheet->warnings};
    if (wordless > 0) {
        labelled.warnings.append(
            Tr::tr("Rows with no word that the model knows, whose label is only a guess: %L1 of %L2.")
                .arg(wordless)
                .arg(texts.size()));
    }
    return labelled;
}

LabelledSheet labelFile(const Model& model, const QString& path, const ImportOptions& options, const Work& work)
{
    const QStringList& asked = options.columns.text;
    SheetOptions sheetOptions = sheetOptionsFor(model, options.sheet);
    sheetOptions.expectedNames += asked;
    const auto sheet = std::make_shared<const Sheet>(readSheet(path, sheetOptions, work.step(0.0, 0.3)));
    const std::vector<int> columns = asked.isEmpty() ? textColumnsFor(model, *sheet) : findColumns(*sheet, asked);
    return labelSheet(model, sheet, columns, work.step(0.3, 1.0));
}

} // namespace rulewright
