#include "core/advise/labelling.h"
#include "core/base/files.h"
#include "core/base/random.h"
#include "core/formats/cell_format.h"
#include "core/pool/pool.h"
#include "core/table/number_reader.h"
#include "tests/support/fixtures.h"

using namespace rulewright;
using namespace rulewright::testing;

class TestSpreadsheets : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    [[nodiscard]] static QString orders()
    {
        return sourcePath(u"tests/data/orders."_s + QString::fromUtf8(QTest::currentDataTag()));
    }

    static void addFormats()
    {
        QTest::addColumn<int>("unused");
        for (const char* ending : {"xlsx", "xls", "ods"})
            QTest::newRow(ending) << 0;
    }

private slots:
    void readsWhatLibreOfficeSaved_data() { addFormats(); }
    void readsWhatLibreOfficeSaved()
    {
        const Sheet sheet = readSheet(orders());
        QCOMPARE(sheet.worksheet, u"Orders"_s);
        QCOMPARE(sheet.header.join(u'|'), u"label|text|day|wait|postcode|share|card||"_s);
        QCOMPARE(rowOf(sheet, 0), u"fruit|red apple|2024-03-01|30:00:00|00007|25%|123456789012345000||"_s);
        QCOMPARE(rowOf(sheet, 1), u"fruit|ripe pear|2024-03-02 12:30:00||||0.25||"_s);
        QCOMPARE(rowOf(sheet, 2), u"drink|café\nau  lait|||||-3||ask again"_s);
        QCOMPARE(toQString(sheet.cell(5, 1)), u"tea "_s.repeated(2500) + u"绿茶"_s);
        VERIFY_CONTAINS(sheet.warnings.join(u' '), "read as empty: 1 (line 6)");
        QCOMPARE(NumberReader(sheet).number(0, 5), 0.25);

        const Dataset dataset = readDataset(orders());
        QCOMPARE(dataset.classes, (QStringList{u"#N/A"_s, u"drink"_s, u"fruit"_s}));
        QCOMPARE(dataset.classSizes(), (std::vector{1, 2, 2}));
        QCOMPARE(readSheet(orders(), {.worksheet = u"hidden"_s}).rowCount(), 400);
    }

    void givesDatesAndNumbersBackAsSuch_data() { addFormats(); }
    void givesDatesAndNumbersBackAsSuch()
    {
        const auto sheet = std::make_shared<const Sheet>(readSheet(orders()));
        const Model model = Model::fit(requireRecipe(u"cnb"_s), Corpus(readDataset(orders()), {}), {});
        QByteArray workbook;
        LabelledWriter writer(u"out.xlsx"_s, CsvWriter::Cells::Guarded, [&](QByteArrayView part) { workbook += part; });
        writer.add(labelSheet(model, sheet, {1}));
        writer.finish();

        const Sheet written = readSheet(m_scratch.write("out.xlsx", workbook));
        QVERIFY(rowOf(written, 0).startsWith(rowOf(*sheet, 0)));
        QStringList values;
        for (int column = 1; column < 6; ++column)
            values.append(toQString(written.number(0, column).value_or(StoredNumber{"text"}).value));
        QCOMPARE(values.join(u' '), u"text 45352 1.25 7 0.25"_s);
    }

    void refusesOrSurvivesDamage_data() { addFormats(); }
    void refusesOrSurvivesDamage()
    {
        const QByteArray whole = readBytes(orders());
        const auto refusal = [&](const QByteArray& bytes) {
            return errorOf([&] { std::ignore = readSheet(m_scratch.write("damaged", bytes)); });
        };
        Random random(1);
        for (int trial = 0; trial < 150; ++trial) {
            QByteArray bytes = whole;
            for (int flips = 0; flips < 5; ++flips)
                bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.below(256));
            const QString error = refusal(bytes);
            QVERIFY2(error == "no error"_L1 || error.contains("damaged"_L1), qUtf8Printable(error));
        }
        VERIFY_CONTAINS(refusal(whole.first(whole.size() / 2)), "cut short");
    }

    void showsNumbersAsASpreadsheetDoes_data()
    {
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QString>("shown");
        for (const auto& [code, stored, shown] : std::initializer_list<std::array<const char*, 3>>{
                 {"General", "0.30000000000000004", "0.3"},
                 {"0", "1.234567890123456e+17", "123456789012346000"},
                 {"@", "12345678901234567890", "12345678901234567890"},
                 {"0.00", "1.1", "1.10"},
                 {"0.0", "3.14159", "3.14159"},
                 {"0.0%", "0.07", "7.0%"},
                 {"#,##0.00;(#,##0.00)", "-1234567.5", "-1,234,567.50"},
                 {"#,##0.00 [$€-407]", "0", "0.00 €"},
                 {"0.00 USD", "12", "12.00 USD"},
                 {R"(0 "days")", "12", "12 days"},
                 {R"(00000\-0000)", "21340001", "02134-0001"},
                 {"0.00E+00", "1234", "1234"},
                 {"Standard", "12", "12"},
                 {"[h]:mm:ss", "1.25", "30:00:00"},
                 {"[$-409][h]:mm", "1.25", "30:00"},
                 {"[mm]:ss", "0.0625", "90:00"},
                 {"h:mm AM/PM", "0.5451388888888888", "13:05:00"},
                 {"[$-F800]dddd, mmmm dd, yyyy", "45352", "2024-03-01"},
                 {"d/m/yy hh:mm:ss.000", "45352.54521746527", "2024-03-01 13:05:06.789"}})
            QTest::newRow(code) << QString::fromUtf8(stored) << QString::fromUtf8(shown);
    }
    void showsNumbersAsASpreadsheetDoes()
    {
        QFETCH(QString, stored);
        QTEST(CellFormat(QString::fromUtf8(QTest::currentDataTag())).show(stored), "shown");
    }

    void readsHtmlThatIsCalledAWorkbook()
    {
        const Sheet sheet = readSheet(m_scratch.write(
            "export.xls",
            "<html xmlns:x=urn:excel><meta charset=windows-1252><style>td {}</style><table><tr><td>Menu</table>\n"
            "<TABLE><tr><td colspan=2>Orders<tr><th>label<th>text\n<tr><td rowspan=2>fruit<td>red &amp;\n <b>ripe</b>"
            "<tr><td>pe&ntilde;a<br>&lt;3<tr><td>drink<td>caf\xe9 con leche, se\xf1or&nbsp;</TABLE>"));
        QCOMPARE(sheet.rowCount(), 3);
        QCOMPARE(rowOf(sheet, 0), u"fruit|red & ripe"_s);
        QCOMPARE(rowOf(sheet, 1), u"fruit|peña\n<3"_s);
        QCOMPARE(rowOf(sheet, 2), u"drink|café con leche, señor"_s);
    }

    void refusesASmallFileThatRepeatsPastTheLimit()
    {
        const QString path = m_scratch.write(
            "a.fods",
            R"(<?xml version="1.0"?><office:document xmlns:office="o"><table><table-row number-rows-repeated="9999999">)"
            R"(<table-cell number-columns-repeated="999"><p>x</p></table-cell></table-row></table></office:document>)");
        VERIFY_CONTAINS(errorOf([&] { std::ignore = readSheet(path); }), "limit of 200");
    }
};

QTEST_GUILESS_MAIN(TestSpreadsheets)
#include "test_spreadsheets.moc"
