#include "core/advise/labelling.h"
#include "core/base/files.h"
#include "core/base/output.h"
#include "core/dataset/append.h"
#include "core/formats/html_report.h"
#include "core/formats/zip.h"
#include "core/pool/pool.h"
#include "core/train/training.h"
#include "tests/fuzz/targets.h"
#include "tests/support/fixtures.h"

using namespace rulewright;
using namespace rulewright::testing;

namespace {

QStringList cellsOf(const Sheet& sheet, int row)
{
    QStringList cells;
    for (int column = 0; column < sheet.columnCount(); ++column)
        cells.append(toQString(sheet.cell(row, column)));
    return cells;
}

Model modelOf(const Dataset& dataset, const QString& method = u"cnb"_s)
{
    return Model::fit(requireRecipe(method), Corpus(dataset, {}), {});
}

QByteArray seedWorkbook()
{
    const QList<QByteArray> parts = readBytes(sourcePath(u"tests/fuzz/seed.xlsx-parts"_s)).split('\n');
    return zipped({{"xl/_rels/workbook.xml.rels", parts[0]},
                   {"xl/workbook.xml", parts[1]},
                   {"xl/styles.xml", parts[2]},
                   {"xl/sharedStrings.xml", parts[3]},
                   {"xl/sheet.xml", parts[4]}});
}

} // namespace

class TestFormats : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void tellsEachFormatByItsContent_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto rows = usualLines;
        const auto json = [](const QByteArray& text) { return QByteArray(text).replace('`', '"'); };
        QTest::newRow("JSON Lines") << rows("{`text`: `$T`, `n`: NaN, `label`: `$L`}", "\r\n\n");
        QTest::newRow("JSON Lines, pasted")
            << "// export\n```json\n" + rows("{`text`: `$T`, `label`: `$L`}", "\n") + "\n```\n";
        QTest::newRow("JSON list") << '[' + rows("{`label`: [`$L`], `text`: `$T`}", ",\n") + ']';
        QTest::newRow("JSON nested") << json("{`v`: [{}], `data`: {`rows`: ["
                                             + rows("{`text`: `$T`, `m`: {`kind`: `$L`}}", ",") + "]}}");
        QTest::newRow("JSON columns") << json("{`text`: {" + rows("`$N`: `$T`", ",") + "}, `label`: {"
                                              + rows("`$N`: `$L`", ",") + "}}");
        QTest::newRow("JSON lists") << json("{`text`: [" + rows("`$T`", ",") + "], `label`: [" + rows("`$L`", ",")
                                            + "]}");
        QTest::newRow("JSON by index") << '{' + rows("`$N`: {`text`: `$T`, `label`: `$L`}", ",") + '}';
        QTest::newRow("JSON split") << json("{`columns`: [`label`, `text`], `data`: [" + rows("[`$L`, `$T`]", ",")
                                            + "]}");
        QTest::newRow("ARFF") << "% c\n@relation r\n@attribute t string\n@attribute c {a}\n@data\n"
                + rows("`$T`,$L", "\n");
        QTest::newRow("fastText") << rows("__label__$L $T", "\n");
        QTest::newRow("fastText, label last") << rows("$T __label__$L", "\n");
        QTest::newRow("label, space, text") << rows("$L $T", "\n");
        QTest::newRow("single quotes") << "fruit;'red apple'\ndrink;'it''s tea'\nfruit;ripe pear\ndrink;hot milk\n"_ba;
    }
    void tellsEachFormatByItsContent()
    {
        QFETCH(QByteArray, bytes);
        verifyIsTheUsualDataset(readDataset(m_scratch.write("data", bytes)));
    }

    void readsFoldersAndPairedFiles()
    {
        const QString documents = m_scratch.write("documents", "red apple\nit's tea\n\nripe pear\nhot milk\n");
        verifyIsTheUsualDataset(readDataset(
            documents, {{.labelsPath = m_scratch.write("labels", "fruit\r\ndrink\r\nx\r\nfruit\r\ndrink")}}));
        VERIFY_CONTAINS(errorOf([&] {
                            std::ignore = readDataset(documents, {{.labelsPath = m_scratch.write("labels", "a\nb\n")}});
                        }),
                        "it has 2 lines, but the documents have 5");

        const Scratch folder;
        makeFolder(folder.path("fruit/more"));
        makeFolder(folder.path("drink"));
        for (const char* file : {"README", "fruit/a.txt", "fruit/more/b.txt", "fruit/.hidden", "drink/c"})
            std::ignore = folder.write(file, "some words");
        QCOMPARE(readDataset(folder.path("")).classSizes(), (std::vector{1, 2}));
    }

    void refusesWhatItCannotTell_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("message");
        QTest::newRow("plain questions") << "What is it\nWhat was it\nHow far\nHow long\n"_ba
                                         << "the label column is missing"_ba;
        QTest::newRow("replies") << "@a late\n@a lost\n@b kind\n@b quick\n"_ba
                                 << "the label column is missing"_ba;
        QTest::newRow("one named column")
            << "Text\n" + QByteArray("Dear bank\nHello there\n").repeated(10) << "the label column is missing"_ba;
        QTest::newRow("broken JSON") << "{\"text\": \"a\"}\n{\"text\": \n\n oops}"_ba
                                     << "line 4: this is not valid JSON"_ba;
        QTest::newRow("deep JSON") << "{\"a\":" + QByteArray(100'000, '[') + QByteArray(100'000, ']') + '}'
                                   << "nested deeper than the limit"_ba;
        QTest::newRow("cut workbook") << seedWorkbook().chopped(40) << "is damaged or cut short"_ba;
        QByteArray manyClasses = "text,label\n";
        for (int row = 0; row <= mostClasses; ++row)
            manyClasses += "words," + QByteArray::number(row) + '\n';
        QTest::newRow("too many classes") << manyClasses << "more than the limit of 5000 classes"_ba;
    }
    void refusesWhatItCannotTell()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, message);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = readDataset(m_scratch.write("data", bytes)); }), message);
    }

    void readsCellsAsASpreadsheetShowsThem()
    {
        const QString path = m_scratch.write("a.xlsx", seedWorkbook());
        const Sheet sheet = readSheet(path, {.worksheet = u"one"_s});
        QCOMPARE(cellsOf(sheet, 0), (QStringList{u"ripe\r apple"_s, u"TRUE"_s, u"2024-03-01"_s, u"00007"_s}));
        QCOMPARE(cellsOf(sheet, 1), (QStringList{u"tea"_s, u"0.3"_s, u"2024-03-01 12:00:00"_s, {}}));
        QCOMPARE(sheet.line(0), 3);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = readSheet(path, {.worksheet = u"2"_s}); }), "The sheets are: One");
    }

    void writesAWorkbookThatKeepsEveryCell()
    {
        const QString input =
            m_scratch.write("new.csv", "id,text,day\n007,\"=1+1 <b>&\x01 _x0041_\r\n\",01/02/2024\n008,,\n");
        const LabelledSheet labelled =
            labelSheet(modelOf(syntheticDataset(50, 2)), std::make_shared<Sheet>(readSheet(input)), {1});
        QByteArray workbook;
        LabelledWriter writer(u"out.XLSX"_s, CsvWriter::Cells::Guarded,
                              [&](QByteArrayView bytes) { workbook += bytes; });
        writer.add(labelled);
        writer.finish();
        const Sheet written = readSheet(m_scratch.write("out.xlsx", workbook));
        QCOMPARE(written.header, labelled.header());
        for (const int row : {0, 1})
            QCOMPARE(cellsOf(written, row).first(3), cellsOf(*labelled.sheet, row));
    }

    void findsAnUnnamedTextColumnWhenTheLabelsHaveGone()
    {
        const QString path = m_scratch.write("a.csv", "x,red apple,1\ny,hot tea,2\nx,ripe pear,3\ny,warm milk,4\n");
        const Model model = modelOf(readDataset(path));
        QCOMPARE(textColumnsFor(model, readSheet(path)), std::vector{1});
        QCOMPARE(textColumnsFor(model, readSheet(m_scratch.write("b.csv", "red pear,5\n"))), std::vector{0});
        VERIFY_CONTAINS(errorOf([&] {
                            std::ignore =
                                textColumnsFor(model, readSheet(m_scratch.write("c.csv", "1,2,3,red pear\n")));
                        }),
                        "not clear which column was “2”");
    }

    void trainsOnAwkwardText_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::newRow("Chinese") << "味道很好吃"_ba
                                 << "送餐太慢了"_ba;
        QTest::newRow("Hindi") << "खाना बहुत अच्छा"_ba
                               << "सेवा खराब थी"_ba;
        QTest::newRow("only emoji") << "😀👍🏽"_ba
                                    << "😡💔"_ba;
        QTest::newRow("a 10 MB field") << QByteArray("long words ").repeated(1'000'000) << "short text"_ba;
    }
    void trainsOnAwkwardText()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        const Dataset dataset =
            readDataset(m_scratch.write("a.csv", "text,label\n" + first + ",a\n" + second + ",b\n"));
        const Predictions predictions = modelOf(dataset).predict(dataset.texts);
        QCOMPARE((std::array{predictions[0].label, predictions[1].label}), (std::array{0, 1}));
    }

    void trainsWithMoreClassesThanTestRows()
    {
        const Dataset dataset =
            readDataset(m_scratch.write("a.csv", "text,label\none,a\ntwo,b\nthree,c\nfour,d\nfour five,d\n"));
        const Holdout holdout = holdOut(dataset, 0);
        QCOMPARE(holdout.scoring.size(), 1);
        for (const Recipe& recipe : availableAmong(allRecipes(), {})) {
            QCOMPARE(train(dataset, {.recipe = recipe}).model.classes.size(), 4);
            QCOMPARE(train(dataset, {.heldOutRows = HeldOutRows::Random, .recipe = recipe}).model.classes.size(), 4);
        }
    }

    void appendsWithoutRepeatingRows()
    {
        const Dataset old =
            readDataset(m_scratch.write("old.csv", "text,label\n@shop late,bad\nfine,good\nfine,good\nslow,odd\n"));
        const Dataset newer = readDataset(m_scratch.write(
            "new.csv", "text,predicted,label\n'@shop  late,good,BAD\nslow,odd,bad\nnew one,bad,good\n"));
        const Appended once = append(old, newer);
        QCOMPARE((std::array{once.added, once.corrected, once.known}), (std::array{1, 1, 1}));
        QCOMPARE(toCsv(once.dataset), "text,label\n@shop late,bad\nfine,good\nfine,good\nslow,bad\nnew one,good\n");
        QCOMPARE(toCsv(append(once.dataset, newer).dataset), toCsv(once.dataset));
    }

    void reportsKeepTextAsText()
    {
        const QString text = u"<script>\"%1&"_s;
        HtmlReport report(text);
        report.addList({text});
        report.addTable({text}, {{text}});
        report.addCode(text);
        report.addFigure(text, "<svg/>");
        QVERIFY(!report.bytes().contains("<script"));
        QCOMPARE(report.bytes().count("&lt;script&gt;&quot;%1&amp;"), 8);
    }

    void theFuzzersSeedsAreValidAndTheirPrefixesDoNoHarm()
    {
        for (const QFileInfo& seed : QDir(sourcePath(u"tests/fuzz"_s)).entryInfoList({u"seed.*"_s})) {
            const QByteArray parser = seed.suffix().section(u'-', 0, 0).toUtf8();
            const QByteArray bytes = readBytes(seed.filePath());
            QVERIFY2(feedParser(parser, bytes), parser.constData());
            for (qsizetype size = 0; size < bytes.size(); ++size)
                feedParser(parser, bytes.first(size));
        }
    }

    void readsOrdinaryExportsAsExpected()
    {
        SKIP_WITHOUT_SHARED();
        for (const auto& [file, documents, classes] :
             std::initializer_list<std::tuple<const char*, int, int>>{{"classes", 30, 3},
                                                                      {"train-test", 30, 3},
                                                                      {"folders.zip", 30, 3},
                                                                      {"sheet.ods", 90, 3},
                                                                      {"plain.xls", 90, 3},
                                                                      {"label-studio.json", 60, 3},
                                                                      {"qualtrics.csv", 90, 3},
                                                                      {"one-hot.csv", 90, 3},
                                                                      {"merged.xlsx", 90, 3},
                                                                      {"side-note.xlsx", 36, 2},
                                                                      {"error-cells.xlsx", 36, 2},
                                                                      {"quoted-tab.tsv", 2, 2},
                                                                      {"sep-line.csv", 36, 2},
                                                                      {"weights.arff", 36, 2},
                                                                      {"labels-invisible.csv", 90, 3}}) {
            const Dataset dataset = readDataset(sharedPath(u"cases/"_s + QString::fromUtf8(file)));
            QVERIFY2(dataset.size() == documents && dataset.classes.size() == classes, file);
        }
    }

    void readsPublishedFilesAsExpected()
    {
        SKIP_WITHOUT_SHARED();
        // Only these two have rival label columns, and so no one best reading.
        const QHash<QString, ColumnRequest> requests{
            {u"druglib-head.tsv"_s, {{u"benefitsReview"_s}, u"effectiveness"_s}},
            {u"germeval2018-test.txt"_s, {{}, u"2"_s}}};
        const Sheet expected = readSheet(sharedPath(u"inputs/expected-classes.tsv"_s));
        QMap<QString, QMap<QString, int>> classesOfFile;
        for (int row = 0; row < expected.rowCount(); ++row)
            classesOfFile[cellsOf(expected, row)[0]].insert(cellsOf(expected, row)[1],
                                                            cellsOf(expected, row)[2].toInt());
        QCOMPARE(classesOfFile.size(), 15);
        for (const auto [file, classes] : classesOfFile.asKeyValueRange()) {
            const Dataset dataset = readDataset(sharedPath(u"inputs/"_s + file), {.columns = requests.value(file)});
            QCOMPARE(dataset.classes, classes.keys());
            QVERIFY2(std::ranges::equal(dataset.classSizes(), classes), qUtf8Printable(file));
        }
    }
};

QTEST_GUILESS_MAIN(TestFormats)
#include "test_formats.moc"
