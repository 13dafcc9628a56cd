#include "core/base/random.h"
#include "core/formats/csv_writer.h"
#include "tests/support/fixtures.h"

#include <QStringEncoder>

using namespace rulewright;
using namespace rulewright::testing;

namespace {

constexpr QByteArrayView cleanFile =
    "text,label\n\"red, ripe apple\",fruit\ncafé au lait,drink\nsweet pear,fruit\niced tea,drink\n";

} // namespace

class TestReading : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void readsAFileHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean = cleanFile.toByteArray();
        const auto with = [&](const char* from, const char* to) { return QByteArray(clean).replace(from, to); };
        const auto separatedBy = [&](const char* mark) { return with(",", mark).replace(mark + " "_ba, ", "); };
        QTest::newRow("CRLF") << with("\n", "\r\n");
        QTest::newRow("CR") << with("\n", "\r");
        QTest::newRow("no last line end") << clean.chopped(1);
        QTest::newRow("byte-order mark") << "\xef\xbb\xbf" + clean;
        QTest::newRow("Windows-1252") << with("é", "\xe9");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean)));
        QTest::newRow("semicolons") << separatedBy(";");
        QTest::newRow("bars") << separatedBy("|");
        QTest::newRow("tabs") << separatedBy("\t");
        QTest::newRow("tabs without quotes") << separatedBy("\t").replace("\"", "");
        QTest::newRow("a separator line") << "sep=;\n" + separatedBy(";");
        QTest::newRow("a title") << "Orders\n\n" + clean;
        QTest::newRow("a padded title") << "Orders,\n,\n" + clean;
        QTest::newRow("a title with a comma") << "Orders, March\n" + clean;
        QTest::newRow("blank rows") << with("drink\n", "drink\n\n , \n");
        QTest::newRow("header case and spaces") << with("text,label", " Text ,LABEL");
        QTest::newRow("other names") << with("text,label", "order,kind");
        QTest::newRow("no header") << with("text,label\n", "");
        QTest::newRow("a repeated header") << with("sweet", "text,label\nsweet");
        QTest::newRow("trailing separators") << with("\n", ",,\n");
        QTest::newRow("a label with a full stop") << with("pear,fruit", "pear,fruit.");
        QTest::newRow("label case and spaces") << with("pear,fruit", "pear, FRUIT ");
    }
    void readsAFileHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        const Dataset dataset = readDataset(m_scratch.write("data.csv", bytes));
        QVERIFY(dataset.texts == (Texts{"red, ripe apple", "café au lait", "sweet pear", "iced tea"}));
        QCOMPARE(dataset.classes, (QStringList{u"drink"_s, u"fruit"_s}));
        QCOMPARE(dataset.labels, (std::vector{1, 0, 1, 0}));
    }

    void namesTheFileLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("message");
        QTest::newRow("empty") << ""_ba
                               << "line 1: the file is empty"_ba;
        QTest::newRow("blank") << "\n ,\n"_ba
                               << "the file is empty"_ba;
        QTest::newRow("only a header") << "text,label\n"_ba
                                       << "line 1: the file is empty but for its header"_ba;
        QTest::newRow("one column") << "text\nsome words\n"_ba
                                    << "line 1: the label column is missing"_ba;
        QTest::newRow("cut short") << "text,label\n\"a\nb\",x\n\"never\nclosed,y\n"_ba
                                   << "line 4: a quoted field opens here and never"_ba;
        QTest::newRow("stray quote") << "text,label\n\"one,x\ntwo,y\n\"three\",x\n"_ba
                                     << "line 2: a quoted field opens here, and text"_ba;
        QTest::newRow("unquoted comma") << "text,label\none,x\ntwo, three,y\n"_ba
                                        << "line 3: this row has 3 fields"_ba;
        QTest::newRow("binary") << "text,label\na\0b,x\n"_ba
                                << "line 2: this is not text"_ba;
        QTest::newRow("cut gzip") << "\x1f\x8b\x08\0\0\0\0\0\0\3\x4b"_ba
                                  << "gzip data is damaged"_ba;
        QTest::newRow("rival labels") << "note,a,b\nsome words,x,y\nmore words,x,z\nnew words,w,y\nold words,w,z\n"_ba
                                      << "line 1: it is not clear which column holds the labels"_ba;
        QTest::newRow("only dates")
            << "id,day,text\n1,2024-03-01,aa\n2,2024-03-01,bb\n3,2024-03-02,cc\n4,2024-03-02,dd\n"_ba
            << "not clear which column"_ba;
        QTest::newRow("only a model's guesses") << "text,predicted\none,x\ntwo,y\n"_ba
                                                << "not clear which column"_ba;
    }
    void namesTheFileLineAndCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, message);
        const QString error = errorOf([&] { std::ignore = readDataset(m_scratch.write("bad.csv", bytes)); });
        VERIFY_CONTAINS(error, "bad.csv");
        VERIFY_CONTAINS(error, message);
    }

    void keepsQuotesThatAreText()
    {
        const Dataset commas =
            readDataset(m_scratch.write("a.csv", "text,label\na 5\" disk,x\n\"say \"\"hi\"\"\",y\n"));
        QVERIFY(commas.texts == (Texts{"a 5\" disk", "say \"hi\""}));
        const Dataset tabs = readDataset(m_scratch.write("a.tsv", "text\tlabel\n\"opens\tx\nplain\ty\ncloses\"\tx\n"));
        QVERIFY(tabs.texts == (Texts{"\"opens", "plain", "closes\""}));
    }

    void joinsColumnsByNameOrNumber()
    {
        const QString path = m_scratch.write("a.csv", "Title,body,kind\nHello,world,x\n,alone,y\n");
        const Dataset dataset = readDataset(path, {.columns = {{u"title"_s, u"2"_s}, u"3"_s}});
        QVERIFY(dataset.texts == (Texts{"Hello\nworld", "alone"}));
        QCOMPARE(dataset.origin->columns.text, (QStringList{u"Title"_s, u"body"_s}));
        VERIFY_CONTAINS(errorOf([&] { std::ignore = readDataset(path, {.columns = {{u"txt"_s}}}); }),
                        "line 1: there is no column “txt”. The columns are 1 “Title”, 2 “body”, 3 “kind”");
    }

    void countsSkippedRowsAndTakesLabelsAsText()
    {
        const Dataset dataset =
            readDataset(m_scratch.write("a.csv", "text,label\na,NA\nb,\n,x\nc,1\nd,1.0\ne,1\nf,01\ng,null\n"));
        QCOMPARE(dataset.classes, (QStringList{u"01"_s, u"1"_s, u"NA"_s, u"null"_s}));
        QCOMPARE(dataset.origin->skipped.size(), 1U);
        QCOMPARE(dataset.unlabelled->texts, Texts{"b"});
        VERIFY_CONTAINS(dataset.warnings().join(u' '), "no text: 1 (line 4). Documents with no label: 1 (line 3)");
    }

    void readsBackWhateverItWrites()
    {
        const std::array<std::string, 10> pieces{"word", " ", ",", "\"", "\n", "\r\n", ";", "\t", "é", "'"};
        Random random(1);
        Dataset dataset = syntheticDataset(300, 3);
        dataset.texts = {};
        for (std::size_t document = 0; document < dataset.labels.size(); ++document) {
            std::string text;
            for (int length = random.below(8); length > 0; --length)
                text += pieces[random.below(pieces.size())];
            dataset.texts.append(text + "x" + pieces[random.below(pieces.size())]);
        }
        const Dataset read = readDataset(m_scratch.write("a.csv", toCsv(dataset)));
        QVERIFY(read.texts == dataset.texts);
        QCOMPARE(read.labels, dataset.labels);
    }

    void numbersTheLinesOfALargeFile()
    {
        constexpr int rows = 60'000;
        const QByteArray plain = QByteArray("red apple,x\niced tea,y\n").repeated(rows / 2);
        const QByteArray longField = '"' + QByteArray("one,more\n").repeated(rows) + "\",x\n";
        const QByteArray bytes = "text,label\n" + plain + longField + plain;
        const Dataset dataset = readDataset(m_scratch.write("a.csv", bytes));
        QCOMPARE(dataset.size(), 2 * rows + 1);
        QCOMPARE(dataset.lineOf(rows), rows + 2);
        QCOMPARE(dataset.lineOf(dataset.size() - 1), 3 * rows + 2);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = readDataset(m_scratch.write("a.csv", bytes + "\"open,x\n")); }),
                        "line 180003: a quoted field opens here and never closes");
    }

    void guardsCellsThatASpreadsheetWouldRun()
    {
        CsvWriter csv;
        csv.addRow({u"=1+1"_s, u"@home"_s, u" -x"_s, u"-1.5"_s, u"+34"_s, u"a;=b"_s, u"007"_s});
        QCOMPARE(csv.bytes(), "'=1+1,'@home,' -x,-1.5,+34,\"a;=b\",007\n");
    }
};

QTEST_GUILESS_MAIN(TestReading)
#include "test_reading.moc"
