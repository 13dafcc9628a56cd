#include "core/formats/import.h"

#include "core/base/audience.h"
#include "core/base/decoding.h"
#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/formats/delimited_file.h"
#include "core/formats/foreign_formats.h"
#include "core/formats/layout.h"
#include "core/formats/readers.h"
#include "core/formats/zip.h"

#include <QRegularExpression>

#include <algorithm>

namespace rulewright {
namespace {

Format formatOfText(std::string_view text)
{
    constexpr std::size_t sampleBytes = 1 << 16;
    // Compiling a pattern takes as long as reading a small file, so each waits for a sign of its format.
    const std::string_view start = text.substr(0, sampleBytes);
    const auto matches = [&](const QString& pattern) { return toQString(start).contains(QRegularExpression(pattern)); };
    const auto opensWithOneOf = [&](std::string_view signs) {
        return start.find_first_of(signs) <= start.find_first_not_of(" \t\n\v\f\r");
    };
    if (opensWithOneOf("{[#/`")
        && matches(
            uR"(\A(\s*+(#|//|```).*+)*+\s*(\{\s*["}]|\[\s*(\{\s*["}]|\[\s*(["\d-]|null|true|false)|"[^"\n]*"\s*\]\s*\z|\]\s*\z|"[^"\n]*"\s*,\s*")))"_s))
        return Format::Json;
    if (opensWithOneOf("<")
        && matches(uR"((?i)\A\s*(<\?xml|<!doctype|<(html|head|meta|style|body)[\s>]|<table[^>]*>\s*<))"_s)
        && !matches(uR"(\A[^\n]*>[ "]*[,;\t|][^<\n]*\n)"_s)) // Markup may also be the first text of a table.
        return Format::Workbook;
    if (opensWithOneOf("%@") && matches(uR"((?i)\A(\s*+%.*+)*+\s*@(relation|attribute)\s)"_s))
        return Format::Arff;
    const bool isFastText = start.find("__label__") != std::string_view::npos
        && matches(uR"(\A\s*(__label__[^\s,;|"]+\s|[^\n]* __label__\S+[ \r]*\n))"_s);
    return isFastText ? Format::FastText : Format::Delimited;
}

/// Whether nearly every line starts with what looks like a label, rather than with a word of its sentence.
bool startsWithLabels(std::string_view text, const QStringList& expected, const Work& work)
{
    constexpr std::size_t sampleBytes = 1 << 20;
    // Questions, sentences and replies to @someone also start with only a few different words.
    static const QStringList openers =
        u"a an the i it is my we you this what who how why when where which can do please"_s.split(u' ');
    QHash<QString, int> uses;
    int lines = 0;
    bool headsTexts = false;
    forEachLine(text.substr(0, sampleBytes), work, [&](std::string_view line, int /*number*/) {
        headsTexts = headsTexts || (lines == 0 && usualTextNames().contains(nameKey(toQString(line))));
        lines += isBlank(line) ? 0 : 1;
        if (line.find(' ') != std::string_view::npos && !isBlank(line))
            ++uses[toQString(line.substr(0, line.find(' ')))];
    });
    int labelled = 0;
    for (const auto [word, count] : uses.asKeyValueRange()) {
        const bool opensText = openers.contains(word, Qt::CaseInsensitive) || word.contains(u'@');
        const bool recurs = count > 1 && uses.size() > 1 && !opensText;
        labelled += (expected.isEmpty() ? recurs : expected.contains(word, Qt::CaseInsensitive)) ? count : 0;
    }
    return labelled >= 0.9 * lines && lines > 0 && !headsTexts;
}

struct TextKind {
    Format format = Format::Delimited;
    Dialect dialect; ///< Of delimited text.
};

TextKind kindOf(std::string_view text, const SheetOptions& options, const Work& work)
{
    const bool isTold = options.format || options.delimiter || options.quote;
    const Format format = isTold ? options.format.value_or(Format::Delimited) : formatOfText(text);
    if (format != Format::Delimited)
        return {format};
    const Dialect dialect = guessDialect(text, options, work);
    const bool isLabelled = !isTold && options.expectedLabels && dialect.delimiter == Dialect::none
        && startsWithLabels(text, *options.expectedLabels, work);
    return {isLabelled ? Format::LabelledLines : format, dialect};
}

Sheet readMarkup(const QString& path, std::string_view text, const SheetOptions& options, const Work& work)
{
    constexpr std::size_t sampleBytes = 1 << 12;
    const std::string_view start = text.substr(0, sampleBytes);
    if (start.find("<office:document") != std::string_view::npos)
        return readOds(path, QByteArray::fromRawData(text.data(), std::ssize(text)), options, work);
    if (start.find("<?xml") != std::string_view::npos && !toQString(start).contains("<html"_L1, Qt::CaseInsensitive))
        throw foreignXml(path, start);
    return readHtml(path, text, options, work);
}

Sheet readAsText(const QString& path, std::string_view text, const SheetOptions& options, const Work& work)
{
    if (!options.labelsPath.isEmpty())
        return readPairedLines(path, text, options, work);

    const TextKind kind = kindOf(text, options, work);
    switch (kind.format) {
    case Format::Json:
        return readJson(path, text, options, work);
    case Format::Arff:
        return readArff(path, text, work);
    case Format::FastText:
        return readFastText(path, text, work);
    case Format::LabelledLines:
        break;
    case Format::Workbook:
        if (formatOfText(text) == Format::Workbook)
            return readMarkup(path, text, options, work);
        [[fallthrough]];
    case Format::Folders:
        throw Error(path,
                    Tr::tr("this is a text file, so it cannot be read as “%1”.")
                        .arg(formatIds()[static_cast<int>(*options.format)]));
    case Format::Delimited:
        return readDelimited(path, text, kind.dialect, options, work);
    }
    Sheet sheet = readLabelledLines(path, text, work);
    if (!options.format)
        sheet.warnings.append(Tr::tr("The first word of each line was taken as its label."));
    return sheet;
}

Sheet readContent(const QString& path, QByteArray bytes, const SheetOptions& options, const Work& work, bool isPacked);

/// A workbook, class folders, or one file of any format.
Sheet readZip(const QString& path, const QByteArray& bytes, const SheetOptions& options, const Work& work,
              bool isPacked)
{
    const ZipReader zip(path, bytes);
    const PartReader partOf = [&](const QString& name) { return zip.read(name, work); };
    QStringList files = zip.names();
    if (files.contains("xl/workbook.xml"_L1, Qt::CaseInsensitive))
        return readXlsx(path, partOf, options, work);
    if (files.contains("content.xml"_L1)) {
        if (const QByteArray content = partOf(u"content.xml"_s); content.contains(":spreadsheet"))
            return readOds(path, content, options, work);
    }
    refuseForeignArchive(path, files);
    files.removeIf(isLeftover);

    static const QRegularExpression tableName(uR"((?i)\.(csv|tsv|xlsx?|ods|jsonl?|arff|parquet)$)"_s);
    const QStringList tables = files.size() == 1 ? files : files.filter(tableName);
    // A table may come with a few notes, and class folders with a table about them.
    constexpr int mostNotes = 3;
    if (options.format == Format::Folders || tables.isEmpty() || files.size() > tables.size() + mostNotes)
        return readFileTree(path, files, partOf, options, work);
    if (tables.size() > 1 || isPacked)
        throw Error(path,
                    Tr::tr("this zip archive holds %1. Unpack it, and choose one file.")
                        .arg(excerpt(tables.join(u", "_s), 200)));
    return readContent(path, partOf(tables.front()), options, work, true);
}

/// `isPacked` if it came out of a zip archive.
Sheet readContent(const QString& path, QByteArray bytes, const SheetOptions& options, const Work& work, bool isPacked)
{
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06"))
        return readZip(path, bytes, options, work, isPacked);
    if (bytes.startsWith("\xd0\xcf\x11\xe0"))
        return readXls(path, bytes, options, work);
    refuseForeignFile(path, bytes);

    const DecodedText decoded = decodeText(path, std::move(bytes), options.encoding);
    if (const qsizetype at = decoded.utf8.indexOf('\0'); at >= 0) {
        throw Error(
            path, decoded.utf8.first(at).count('\n') + 1,
            byAudience(Tr::tr("this is not text: it holds a zero byte. Save the table as CSV in UTF-8, or if it is "
                              "UTF-16, say so with --encoding."),
                       u"this is not text: it holds a zero byte. Save the table as CSV in UTF-8."_s));
    }
    Sheet sheet = readAsText(path, {decoded.utf8.constData(), std::size_t(decoded.utf8.size())}, options, work);
    sheet.wasDecoded = true;
    if (!decoded.guessedEncoding.isEmpty()) {
        sheet.warnings.prepend(
            byAudience(Tr::tr("The file is not UTF-8. It was read as %1, which --encoding can change."),
                       u"The file is not UTF-8. It was read as %1."_s)
                .arg(decoded.guessedEncoding));
    }
    return sheet;
}

} // namespace

Sheet readSheet(const QString& path, const SheetOptions& options, const Work& work)
{
    if (isFolder(path))
        return readFolders(path, options, work.step(0.0, 1.0, Tr::tr("Reading the folders")));
    QByteArray bytes = readBytes(path, work.step(0.0, 0.3, Tr::tr("Reading the file")));
    return readContent(path, std::move(bytes), options, work.step(0.3, 1.0, Tr::tr("Reading the file")), false);
}

void streamSheet(const QString& path, const SheetOptions& options, const Work& work, const SheetSink& take)
{
    const bool mayBeUtf8 = options.encoding.isEmpty() || nameKey(options.encoding).remove(u'-') == "utf8"_L1;
    const std::string start = mayBeUtf8 ? startOfLargeText(path, work) : std::string();
    if (!start.empty() && options.labelsPath.isEmpty()) {
        if (const TextKind kind = kindOf(start, options, work); kind.format == Format::Delimited)
            return streamDelimited(path, kind.dialect, options, work, take);
    }
    Sheet whole = readSheet(path, options, work.step(0.0, 0.3));
    take(std::move(whole), work.step(0.3, 1.0));
}

} // namespace rulewright
