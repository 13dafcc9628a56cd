#include "core/advise/labelling.h"

#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/formats/import.h"

#include <algorithm>

namespace rulewright {

namespace {

constexpr int confidenceSteps = 10'000;

template <typename Writer>
void addRows(Writer& writer, const LabelledSheet& labelled, int begin, int end)
{
    // Spelling a number takes longer than the rest of its row, and there are only so many.
    static const std::vector<std::string> confidences = [] {
        std::vector<std::string> spelled;
        for (int steps = 0; steps <= confidenceSteps; ++steps)
            spelled.push_back(exactNumber(1.0 * steps / confidenceSteps).toStdString());
        return spelled;
    }();
    const Sheet& sheet = *labelled.sheet;
    for (int row = begin; row < end; ++row) {
        const Prediction& prediction = labelled.predictions[row];
        for (int column = 0; column < sheet.columnCount(); ++column)
            writer.add(sheet.cell(row, column));
        writer.add(labelled.classes[prediction.label]);
        writer.addNumber(confidences[std::clamp<long>(std::lround(1.0 * prediction.confidence * confidenceSteps), 0,
                                                      confidenceSteps)]);
        if (labelled.threshold > 0.0)
            writer.add(prediction.needsReview(labelled.threshold) ? u"yes"_s : u"no"_s);
        writer.endRow();
    }
}

QStringList withGuesses(QStringList warnings, qint64 guesses, qint64 rows)
{
    if (guesses > 0)
        warnings.append(Tr::tr("Rows with no word that the model knows, whose label is only a guess: %L1 of %L2.")
                            .arg(guesses)
                            .arg(rows));
    return warnings;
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

QStringList LabelledSheet::warnings() const
{
    return withGuesses(sheet->warnings, guesses, sheet->rowCount());
}

LabelledWriter::LabelledWriter(const QString& name, CsvWriter::Cells cells, ByteSink write)
    : m_cells(cells)
    , m_write(std::move(write))
{
    if (name.endsWith(".xlsx"_L1, Qt::CaseInsensitive))
        m_workbook.emplace();
}

void LabelledWriter::add(const LabelledSheet& labelled, const Work& work)
{
    constexpr int rowsPerPiece = 2048;
    const int rows = labelled.sheet->rowCount();
    const int pieceCount = (rows + rowsPerPiece - 1) / rowsPerPiece;
    const auto addPiece = [&](auto& writer, int piece) {
        if (piece == 0 && !m_started) {
            for (const QString& name : labelled.header())
                writer.add(name);
            writer.endRow();
        }
        addRows(writer, labelled, piece * rowsPerPiece, std::min(rows, (piece + 1) * rowsPerPiece));
    };

    if (m_workbook) {
        for (int piece = 0; piece < pieceCount; work.report(1.0 * ++piece / pieceCount))
            addPiece(*m_workbook, piece);
    } else {
        std::vector<CsvWriter> pieces(pieceCount, CsvWriter(m_cells));
        parallelFor(pieceCount, work, [&](int piece) { addPiece(pieces[piece], piece); });
        for (const CsvWriter& piece : pieces)
            m_write(piece.bytes());
    }
    m_started = m_started || rows > 0;
}

void LabelledWriter::finish()
{
    if (m_workbook)
        m_write(m_workbook->bytes());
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
    auto [predictions, guesses] = model.answer(texts, work.step(0.0, 1.0, Tr::tr("Labelling")));
    return {sheet, model.classes, std::move(predictions), guesses};
}

QStringList labelFile(const Model& model, const QString& path, const ImportOptions& options, const Work& work,
                      const std::function<void(LabelledSheet)>& take)
{
    const QStringList& asked = options.columns.text;
    SheetOptions sheetOptions = sheetOptionsFor(model, options.sheet);
    sheetOptions.expectedNames += asked;
    QStringList warnings;
    qint64 guesses = 0;
    qint64 rows = 0;
    streamSheet(path, sheetOptions, work, [&](Sheet part, const Work& step) {
        if (rows > 0 && part.rowCount() == 0)
            return;
        const auto sheet = std::make_shared<const Sheet>(std::move(part));
        const std::vector<int> columns = asked.isEmpty() ? textColumnsFor(model, *sheet) : findColumns(*sheet, asked);
        LabelledSheet labelled = labelSheet(model, sheet, columns, step);
        warnings += sheet->warnings;
        guesses += labelled.guesses;
        rows += sheet->rowCount();
        take(std::move(labelled));
    });
    return withGuesses(warnings, guesses, rows);
}

} // namespace rulewright
