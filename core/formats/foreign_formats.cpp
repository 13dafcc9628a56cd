#include "core/formats/foreign_formats.h"

namespace rulewright {
namespace {

QString withPandas(const char* reader)
{
    return Tr::tr("Convert it to CSV, such as with pandas: %1")
        .arg(u"pandas.read_%1(FILE).to_csv(\"data.csv\", index=False)"_s.arg(QLatin1StringView(reader)));
}

QString copyIntoTable()
{
    return Tr::tr("Copy its texts into a table, or save each as a plain text file.");
}

} // namespace

void refuseForeignFile(const QString& path, QByteArrayView bytes)
{
    constexpr qsizetype signatureBytes = 1024;
    const QByteArray start = bytes.first(std::min(bytes.size(), signatureBytes)).toByteArray();
    const auto named = [&](const char* name, const QString& remedy) {
        return foreignFile(path, Tr::tr("a file of %1").arg(QLatin1StringView(name)), remedy);
    };
    // Letters alone could open a table, so they count only in a file that is not text.
    const auto has = [&, isBinary = start.contains('\0') || !start.chopped(start.size() / 2).isValidUtf8()](
                         std::string_view signature, qsizetype at = 0) {
        return isBinary && start.mid(at).startsWith(QByteArrayView(signature));
    };
    for (const auto& [signature, name, reader] : {std::array{"PAR1", "Parquet", "parquet"},
                                                  {"ARROW1", "Arrow (Feather)", "feather"},
                                                  {"FEA1", "Feather", "feather"},
                                                  {"ORC", "ORC", "orc"},
                                                  {"\x89HDF", "HDF5", "hdf"},
                                                  {"\x80\x04\x95", "Python's pickle", "pickle"},
                                                  {"\x80\x05\x95", "Python's pickle", "pickle"},
                                                  {"$FL2", "SPSS", "spss"},
                                                  {"$FL3", "SPSS", "spss"},
                                                  {"<stata_dta>", "Stata", "stata"}}) {
        if (has(signature))
            throw named(name, withPandas(reader));
    }
    for (const auto& [signature, name] : {std::array{"BZh", "bzip2"},
                                          {"\3757zXZ", "xz"},
                                          {"\x28\xb5\x2f\xfd", "Zstandard"},
                                          {"7z\xbc\xaf", "7-Zip"},
                                          {"Rar!\x1a", "RAR"}}) {
        if (has(signature))
            throw named(name, Tr::tr("Unpack it first. Only gzip and zip are read as they are."));
    }
    if (has("ustar", 257))
        throw named("tar", Tr::tr("Unpack it first. Only gzip and zip are read as they are."));
    if (has("r\x02\x01") || has("q\x02\x01") || has("s\x02\x01"))
        throw named("Stata", withPandas("stata"));
    if (has("\xc2\xea\x81\x60", 12))
        throw named("SAS", withPandas("sas"));
    if (has("\xff\xff\xff\xff"))
        throw named("Arrow", Tr::tr("Export it as CSV from the program that made it."));
    for (const auto& [signature, name] :
         {std::array{"SQLite format 3", "SQLite"}, {"Obj\x01", "Avro"}, {"RDX", "R"}, {"X\n", "R"}}) {
        if (has(signature))
            throw named(name, Tr::tr("Export it as CSV from the program that made it."));
    }
    if (has("RWMODEL\n"))
        throw Error(path, Tr::tr("this is a Rulewright model, not a table."));
    if (start.startsWith("%PDF-") || start.startsWith("{\\rtf"))
        throw named(start.startsWith('%') ? "PDF" : "RTF", copyIntoTable());
    if (path.endsWith(".yaml"_L1, Qt::CaseInsensitive) || path.endsWith(".yml"_L1, Qt::CaseInsensitive))
        throw named("YAML", Tr::tr("Export it as CSV from the program that made it."));
    if (start.startsWith("MIME-Version:") && start.contains("multipart/related"))
        throw named("MHTML", saveAsXlsxOrCsv());
}

void refuseForeignArchive(const QString& path, const QStringList& entries)
{
    if (entries.contains("xl/workbook.bin"_L1))
        throw foreignFile(path, Tr::tr("a binary Excel workbook (.xlsb)"), saveAsXlsxOrCsv());
    if (entries.contains("Index/Document.iwa"_L1))
        throw foreignFile(path, Tr::tr("a document of Apple's Numbers or Pages"), saveAsXlsxOrCsv());
    if (entries.contains("[Content_Types].xml"_L1) || entries.contains("content.xml"_L1))
        throw foreignFile(path, Tr::tr("a document of Word, PowerPoint or Writer"), copyIntoTable());
}

Error foreignXml(const QString& path, std::string_view text)
{
    const bool isWorkbook = text.find("urn:schemas-microsoft-com:office:spreadsheet") != std::string_view::npos;
    return isWorkbook ? foreignFile(path, Tr::tr("a workbook in the XML of Excel 2003"), saveAsXlsxOrCsv())
                      : foreignFile(path, u"XML"_s, withPandas("xml"));
}

Error foreignFile(const QString& path, const QString& kind, const QString& remedy)
{
    return {path, Tr::tr("this is %1, which Rulewright does not read. %2").arg(kind, remedy)};
}

Error lockedFile(const QString& path)
{
    return {path, Tr::tr("it is protected by a password. Save a copy without one.")};
}

QString saveAsXlsxOrCsv()
{
    return Tr::tr("Open it in its own program, and save it as .xlsx or CSV.");
}

} // namespace rulewright
