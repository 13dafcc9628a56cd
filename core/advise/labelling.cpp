#include "core/advise/labelling.h"

#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/dataset/label_sources.h"
#include "core/formats/import.h"
#include "core/formats/table_writer.h"

#include <algorithm>

namespace rulewright {

namespace {

constexpr int confidenceSteps = 10'000;

void addCell(CsvWriter& writer, const Sheet& sheet, int row, int column)
{
    writer.add(sheet.cell(row, column));
}

void addCell(WorkbookWriter& writer, const Sheet& sheet, int row, int column)
{
    if (const std::optional<StoredNumber> number = sheet.number(row, column))
        writer.addNumber(number->value, number->format);
    else
        writer.add(sheet.cell(row, column));
}

template <typename Writer>
void addAnswer(Writer& writer, const LabelledSheet& labelled, int row, bool hasReview)
{
    // Spelling a number takes longer than the rest of its row, and there are only so many.
    static const std::vector<std::string> confidences = [] {
        std::vector<std::string> spelled;
        for (int steps = 0; steps <= confidenceSteps; ++steps)
            spelled.push_back(exactNumber(1.0 * steps / confidenceSteps).toStdString());
        return spelled;
    }();
    const Answers& answers = labelled.answers;
    const Prediction& prediction = answers.predictions[row];
    writer.add(labelled.labelOf(row));
    writer.addNumber(
        confidences[std::clamp<long>(std::lround(1.0 * prediction.confidence * confidenceSteps), 0, confidenceSteps)]);
    if (hasReview)
        writer.add(prediction.needsReview(labelled.threshold) ? u"yes"_s : u"no"_s);
    if (!answers.rules.empty())
        writer.add(prediction.hasLabel() ? idOf(answers.sourceOf(row)) : QString());
    for (int label = 0; label < std::ssize(answers.probabilitiesOf(row)); ++label) {
        if (prediction.hasLabel())
            writer.addNumber(QByteArray::number(labelled.probabilityOf(row, label), 'f', 6).toStdString());
        else
            writer.add(std::string_view());
    }
}

template <typename Writer>
void addRows(Writer& writer, const LabelledSheet& labelled, const LabelSources& earlier, bool hasReview, int begin,
             int end)
{
    const Sheet& sheet = *labelled.sheet;
    for (int row = begin; row < end; ++row) {
        // An “ok” approved the earlier answer, and must not pass to the new one.
        const QString correction = labelled.corrections.value(row, toQString(earlier.correctionOf(row)));
        for (int column = 0; column < sheet.columnCount(); ++column) {
            if (column == earlier.correctionColumn() && !correction.isEmpty())
                writer.add(correction);
            else
                addCell(writer, sheet, row, column);
        }
        addAnswer(writer, labelled, row, hasReview);
        if (earlier.correctionColumn() < 0)
            writer.add(correction);
        writer.endRow();
    }
}

QStringList withUnlabelled(QStringList warnings, qint64 unlabelled, qint64 rows)
{
    if (unlabelled > 0)
        warnings.append(Tr::tr("Rows with nothing in them that the model knows, which have no label and need review: "
                               "%L1 of %L2.")
                            .arg(unlabelled)
                            .arg(rows));
    return warnings;
}

} // namespace

QString LabelledSheet::labelOf(int row) const
{
    const QString label = answers.labelOf(row);
    return answers.isMultiLabel && label == noLabels ? QString() : label;
}

QStringList LabelledSheet::probableClasses() const
{
    return answers.classes.first(std::ssize(answers.probabilitiesOf(0)));
}

QStringList LabelledSheet::header() const
{
    QStringList names = sheet->header;
    for (int column = 0; column < names.size() && !sheet->hasHeader; ++column)
        names[column] = u"column_%1"_s.arg(column + 1);
    // A review is as often the user's own text, which keeps its name.
    const qsizetype review = std::ranges::find(names, u"review"_s, nameKey) - names.begin();
    const bool isUsersOwn = review < names.size() && names.value(review - 1) != "confidence"_L1;
    QStringList added{predictedColumn, u"confidence"_s};
    if (hasReview())
        added.append(isUsersOwn ? u"needs_review"_s : u"review"_s);
    if (!answers.rules.empty())
        added.append(labelSourceColumn);
    for (const QString& name : probableClasses())
        added.append(u"p_"_s + name);
    if (!hasCorrections(*sheet))
        added.append(correctedColumn);
    for (const QString& column : added) {
        // A file that was labelled before keeps its old answers, under other names.
        QString spare = column;
        while (std::ranges::count(names, nameKey(spare), nameKey) > 0)
            spare.prepend("previous_"_L1);
        std::ranges::replace(names.begin(), names.begin() + sheet->columnCount(), nameKey(column), spare, nameKey);
        names.append(column);
    }
    return names;
}

double LabelledSheet::probabilityOf(int row, int label) const
{
    return std::round(1e6 * answers.probabilitiesOf(row)[label]) / 1e6;
}

QStringList LabelledSheet::warnings() const
{
    return withUnlabelled(sheet->warnings, unlabelled, sheet->rowCount());
}

LabelledWriter::LabelledWriter(const QString& name, CsvWriter::Cells cells, ByteSink write)
    : m_cells(cells)
    , m_write(std::move(write))
{
    if (const TableFormat format = tableFormatOf(name); format == TableFormat::Workbook)
        m_workbook.emplace();
    else if (format == TableFormat::Tsv)
        m_delimiter = '\t';
}

void LabelledWriter::add(const LabelledSheet& labelled, const Work& work)
{
    constexpr int rowsPerPiece = 2048;
    const int rows = labelled.sheet->rowCount();
    const int pieceCount = (rows + rowsPerPiece - 1) / rowsPerPiece;
    const bool starts = !m_hasReview && rows > 0;
    if (starts)
        m_hasReview = labelled.hasReview();
    const LabelSources earlier(*labelled.sheet);
    const auto addPiece = [&](auto& writer, int piece) {
        if (piece == 0 && starts) {
            for (const QString& name : labelled.header())
                writer.add(name);
            writer.endRow();
        }
        addRows(writer, labelled, earlier, *m_hasReview, piece * rowsPerPiece,
                std::min(rows, (piece + 1) * rowsPerPiece));
    };

    if (m_workbook) {
        for (int piece = 0; piece < pieceCount; work.report(1.0 * ++piece / pieceCount))
            addPiece(*m_workbook, piece);
    } else {
        std::vector<CsvWriter> pieces(pieceCount, CsvWriter(m_cells, m_delimiter));
        parallelFor(pieceCount, work, [&](int piece) { addPiece(pieces[piece], piece); });
        for (const CsvWriter& piece : pieces)
            m_write(piece.bytes());
    }
}

void LabelledWriter::finish()
{
    if (m_workbook)
        m_write(m_workbook->bytes());
}

LabelledSheet labelSheet(const Model& model, const std::shared_ptr<const Sheet>& sheet,
                         const std::vector<int>& textColumns, const Work& work, Wanted wanted)
{
    if (sheet->rowCount() == 0)
        throw Error(sheet->path, sheet->firstLine, Tr::tr("the file is empty but for its header."));
    Answers answers =
        model.answers(documentsFor(model, *sheet, textColumns), wanted, work.step(0.0, 1.0, Tr::tr("Labelling")));
    const auto unlabelled =
        static_cast<int>(std::ranges::count(answers.predictions, Prediction::noLabel, &Prediction::label));
    return {sheet, std::move(answers), unlabelled};
}

QStringList labelFile(const Model& model, const QString& path, const ImportOptions& options, const Work& work,
                      const std::function<void(LabelledSheet)>& take, Wanted wanted)
{
    const QStringList& asked = options.columns.text;
    SheetOptions sheetOptions = sheetOptionsFor(model, options.sheet);
    sheetOptions.expectedNames += asked;
    QStringList warnings;
    std::vector<int> columns;
    qint64 unlabelled = 0;
    qint64 rows = 0;
    streamSheet(path, sheetOptions, work, [&](Sheet part, const Work& step) {
        if (rows > 0 && part.rowCount() == 0)
            return;
        const auto sheet = std::make_shared<const Sheet>(std::move(part));
        if (columns.empty())
            columns = asked.isEmpty() ? textColumnsFor(model, *sheet, step) : findColumns(*sheet, asked);
        LabelledSheet labelled = labelSheet(model, sheet, columns, step, wanted);
        warnings += sheet->warnings;
        unlabelled += labelled.unlabelled;
        rows += sheet->rowCount();
        take(std::move(labelled));
    });
    return withUnlabelled(warnings, unlabelled, rows);
}

} // namespace rulewright
