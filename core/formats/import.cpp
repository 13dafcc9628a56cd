#include "core/formats/import.h"

#include "core/base/files.h"
#include "core/formats/delimited_file.h"
#include "core/formats/layout.h"
#include "core/formats/readers.h"
#include "core/formats/zip.h"

#include <QFileInfo>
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
        && matches(uR"(\A(\s*+(#|//|```).*+)*+\s*(\{\s*["}]|\[\s*(\{\s*["}]|\[\s*["\d]|\]\s*\z|"[^"\n]*"\s*,\s*")))"_s))
        return Format::Json;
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

Sheet readAsText(const QString& path, std::string_view text, const SheetOptions& options, const Work& work)
{
    if (!options.labelsPath.isEmpty())
        return readPairedLines(path, text, options.labelsPath, work);

    const TextKind kind = kindOf(text, options, work);
    switch (kind.format) {
    case Format::Json:
        return readJson(path, text, work);
    case Format::Arff:
        return readArff(path, text, work);
    case Format::FastText:
        return readFastText(path, text, work);
    case Format::LabelledLines:
        break;
    case Format::Workbook:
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

} // namespace

Sheet readSheet(const QString& path, const SheetOptions& options, const Work& work)
{
    if (QFileInfo(path).isDir())
        return readFolders(path, work.step(0.0, 1.0, Tr::tr("Reading the folders")));
    QByteArray bytes = readBytes(path, work.step(0.0, 0.3, Tr::tr("Reading the file")));
    const Work parsing = work.step(0.3, 1.0, Tr::tr("Reading the file"));
    if (bytes.startsWith("PK\x03\x04")) {
        const ZipReader zip(path, bytes);
        return readWorkbook(
            path, [&](const QString& name) { return zip.read(name, work); }, options, parsing);
    }
    if (bytes.startsWith("\xd0\xcf\x11\xe0"))
        throw Error(path, Tr::tr("this is an old .xls workbook, or one with a password. Save it as plain .xlsx."));

    const DecodedText decoded = decodeText(path, std::move(bytes));
    if (const qsizetype at = decoded.utf8.indexOf('\0'); at >= 0) {
        throw Error(path, decoded.utf8.first(at).count('\n') + 1,
                    Tr::tr("this is not text: it holds a zero byte. Save the table as CSV in UTF-8."));
    }
    Sheet sheet = readAsText(path, {decoded.utf8.constData(), std::size_t(decoded.utf8.size())}, options, parsing);
    if (!decoded.encoding.isEmpty())
        sheet.warnings.prepend(Tr::tr("The file is not UTF-8. It was read as %1.").arg(decoded.encoding));
    return sheet;
}

void streamSheet(const QString& path, const SheetOptions& options, const Work& work, const SheetSink& take)
{
    const std::string start = startOfLargeText(path, work);
    if (!start.empty() && options.labelsPath.isEmpty()) {
        if (const TextKind kind = kindOf(start, options, work); kind.format == Format::Delimited)
            return streamDelimited(path, kind.dialect, options, work, take);
    }
    Sheet whole = readSheet(path, options, work.step(0.0, 0.3));
    take(std::move(whole), work.step(0.3, 1.0));
}

} // namespace rulewright
