#include "core/base/decoding.h"
#include "core/formats/readers.h"

namespace rulewright {
namespace {

constexpr std::string_view spaces = " \t";

std::string_view stripped(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

void addDocument(Records& records, std::string_view label, std::string_view text, int line)
{
    records.addCell(stripped(label));
    records.addCell(stripped(text));
    records.endRecord(line);
}

Sheet sheetOfDocuments(const QString& path, Format format, Records records)
{
    return Sheet::named(path, format, {u"label"_s, u"text"_s}, std::move(records));
}

Texts linesOf(std::string_view text, const Work& work)
{
    Texts lines;
    int filled = 0;
    forEachLine(text, work, [&](std::string_view line, int number) {
        lines.append(line);
        filled = isBlank(line) ? filled : number;
    });
    lines.truncate(filled);
    return lines;
}

} // namespace

Sheet readFastText(const QString& path, std::string_view text, const Work& work)
{
    constexpr std::string_view prefix = "__label__";
    Records records;
    forEachLine(text, work, [&](std::string_view line, int number) {
        QStringList labels;
        std::string words;
        for (std::size_t start = line.find(prefix); start != std::string_view::npos; start = line.find(prefix)) {
            const std::size_t end = std::min(line.find_first_of(spaces, start), line.size());
            labels.append(toQString(line.substr(start, end - start).substr(prefix.size())));
            words += line.substr(0, start);
            line.remove_prefix(end);
        }
        addDocument(records, cellOfLabels(labels), words.append(line), number);
    });
    return sheetOfDocuments(path, Format::FastText, std::move(records));
}

Sheet readLabelledLines(const QString& path, std::string_view text, const Work& work)
{
    Records records;
    forEachLine(text, work, [&](std::string_view line, int number) {
        line = stripped(line);
        const std::size_t end = std::min(line.find_first_of(spaces), line.size());
        addDocument(records, line.substr(0, end), line.substr(end), number);
    });
    return sheetOfDocuments(path, Format::LabelledLines, std::move(records));
}

Sheet readPairedLines(const QString& path, std::string_view text, const SheetOptions& options, const Work& work)
{
    const QString& labelsPath = options.labelsPath;
    const Texts documents = linesOf(text, work);
    const Texts labels = linesOf(readText(labelsPath, work.quiet(), options.encoding).utf8.toStdString(), work);
    if (labels.size() != documents.size()) {
        throw Error(labelsPath, std::min(labels.size(), documents.size()) + 1,
                    Tr::tr("it has %1 lines, but the documents have %2. Each line needs one label.")
                        .arg(labels.size())
                        .arg(documents.size()));
    }
    Records records;
    for (int line = 0; line < labels.size(); ++line)
        addDocument(records, labels[line], documents[line], line + 1);
    return sheetOfDocuments(path, Format::LabelledLines, std::move(records));
}

} // namespace rulewright
