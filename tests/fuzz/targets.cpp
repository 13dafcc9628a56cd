#include "tests/fuzz/targets.h"

#include "core/formats/readers.h"
#include "core/model/model_file.h"
#include "core/rules/rule_text.h"

#include <QtEndian>

#include <zlib.h>

namespace rulewright::testing {
namespace {

void feedRules(const QByteArray& bytes)
{
    const RuleSet rules = parseRules(QString::fromUtf8(bytes));
    std::ignore = rangesOf(rules);
    RuleSet again;
    try {
        again = parseRules(toText(rules));
    } catch (const Error&) {
    }
    if (again != rules)
        throw std::logic_error("The rules do not read back as they were written.");
}

/// With a checksum that fits, or the fuzzer would never get past it.
void feedModel(QByteArray bytes)
{
    constexpr int headerBytes = 16;
    if (bytes.size() > headerBytes) {
        const auto* content = reinterpret_cast<const Bytef*>(bytes.constData()) + headerBytes;
        const auto checksum = static_cast<quint32>(crc32_z(0, content, bytes.size() - headerBytes));
        qToLittleEndian(checksum, bytes.data() + headerBytes - sizeof(checksum));
    }
    const Model model = decodeModel(bytes, {});
    for (const Prediction& prediction : model.predict(Texts{"ripe apple", "green tea and rye bread", ""})) {
        if (prediction.label < 0 || prediction.label >= model.classes.size())
            throw std::logic_error("The model predicts a class that it does not have.");
    }
}

/// The input is a workbook's parts, one on each line, since the zip container around them is libzip's.
Sheet readParts(const QByteArray& bytes)
{
    const QStringList names{u"xl/_rels/workbook.xml.rels"_s, u"xl/workbook.xml"_s, u"xl/styles.xml"_s,
                            u"xl/sharedStrings.xml"_s, u"xl/sheet.xml"_s};
    return readXlsx({}, [&](const QString& name) { return bytes.split('\n').value(names.indexOf(name)); }, {}, {});
}

void feedTable(const QByteArray& parser, const QByteArray& bytes)
{
    const std::string text = QString::fromUtf8(bytes).remove(u'\0').toStdString(); // As readSheet() guarantees it.
    const Sheet sheet = parser == "xlsx" ? readParts(bytes)
        : parser == "arff"               ? readArff({}, text, {})
        : parser == "json"               ? readJson({}, text, {}, {})
                                         : readDelimited({}, text, guessDialect(text, {}, {}), {}, {});
    std::ignore = makeDataset(sheet, chooseColumns(sheet, {}));
}

} // namespace

bool feedParser(const QByteArray& parser, const QByteArray& bytes)
{
    try {
        if (parser == "rules")
            feedRules(bytes);
        else if (parser == "model")
            feedModel(bytes);
        else
            feedTable(parser, bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace rulewright::testing
