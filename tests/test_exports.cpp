#include "core/base/files.h"
#include "core/base/output.h"
#include "core/dataset/append.h"
#include "core/dataset/split.h"
#include "core/formats/zip.h"
#include "tests/support/fixtures.h"

#include <QJsonDocument>

using namespace rulewright;
using namespace rulewright::testing;

namespace {

constexpr std::array<std::pair<const char*, const char*>, 4> usualRows{
    {{"red apple", "fruit"}, {"it's tea", "drink"}, {"ripe pear", "fruit"}, {"hot milk", "drink"}}};

} // namespace

/// Files as other tools write them.
class TestExports : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void readsTheUsualDataset_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QJsonObject layouts =
            QJsonDocument::fromJson(readBytes(sourcePath(u"tests/data/pandas.json"_s))).object();
        for (const QString& name : layouts.keys())
            QTest::addRow("pandas: %s", qUtf8Printable(name)) << layouts[name].toString().toUtf8();

        QTest::newRow("Qualtrics")
            << "StartDate,Q1,Q2\nStart Date,Tell us more,Area\n"
               R"("{""ImportId"":""startDate""}","{""ImportId"":""QID1""}","{""ImportId"":""QID2""}")"
               "\n"
                + usualLines("2024-03-0$N,$T,$L");
        QTest::newRow("Qualtrics without ids")
            << "StartDate,ResponseId,Q1,Q2\nStart Date,Response ID,Tell us more,Area\n"
                + usualLines("2024-03-0$N,R_$N,$T,$L");
        QTest::newRow("SurveyMonkey") << "Respondent ID,Tell us more,Area\n,Open-Ended Response,Response\n"
                + usualLines("10$N,$T,$L");
        QTest::newRow("SurveyMonkey, a column for each choice")
            << "Respondent ID,Tell us more,Area,\n,Open-Ended Response,drink,fruit\n"
                + usualLines("10$N,$T,$L").replace("drink", "drink,").replace("fruit", ",fruit");
        QTest::newRow("Qualtrics with a name repeated below")
            << "StartDate,Progress,Q1,Q2\nStart Date,Progress,Tell us more,Area\n"
                + usualLines("2024-03-0$N,100,$T,$L");
        QTest::newRow("a row for each annotator") << "text,id,label,annotator,annotation_id\n"
                + usualLines("$T,$N,x,1,1\n$T,$N,$L,2,2\n$T,$N,$L,3,3")
                + "\nsplit vote,9,fruit,1,1\nsplit vote,9,drink,2,2";
        QTest::newRow("lists for training and testing")
            << QByteArray("{`train`: [" + usualLines("{`text`: `$T`, `label`: `$L`}", ",") + "]}")
                   .replace('"', '`')
                   .replace(",{`text`: `hot", "], `test`: [{`text`: `hot")
                   .replace('`', '"');
        QTest::newRow("pages of records") << usualLines("{`page`: $N, `results`: [{`text`: `$T`, `label`: `$L`}]}");
        QTest::newRow("questions below names")
            << "text,label\nWhat did you have?,Which kind was it?\n" + usualLines("$T,$L");
        QTest::newRow("Markdown") << "|said        |kind|\n|:---|---:|\n" + usualLines("|$T|$L|");
        QTest::newRow("a stated separator") << "sep=^\r\ntext^label\r\n" + usualLines("$T^$L");
        QTest::newRow("columns of 0 and 1")
            << "text,drink,fruit\n" + usualLines("$T,$L").replace("drink", "1,0").replace("fruit", "0.0,1.0");

        const QByteArray vote = "{`completed_by`: $N, `was_cancelled`: $C, `result`: [{`from_name`: `q`, `value`: "
                                "{`choices`: [`$V`]}}]}";
        const auto voteFor = [&](const char* label, const char* cancelled = "false") {
            return QByteArray(vote).replace("$V", label).replace("$C", cancelled).replace('`', '"');
        };
        QTest::newRow("Label Studio") << '['
                + usualLines("{`id`: $N, `updated_by`: 1, `data`: {`text`: `$T`}, `predictions`: [" + voteFor("x")
                                 + "], `annotations`: ["
                                 + QByteArrayList{voteFor("x"), voteFor("x", "true"), voteFor("$L"), voteFor("$L")}
                                       .join(',')
                                 + "]}",
                             ",")
                + ']';
        QTest::newRow("Label Studio, flat") << usualLines("{`text`: `$T`, `annotator`: `x$L`, `kind`: `$L`, `id`: $N}");
        QTest::newRow("Argilla") << usualLines("{`fields`: {`text`: `$T`}, `suggestions`: {`q`: {`value`: `x`}}, "
                                               "`responses`: {`q`: [{`value`: `$L`, `user_id`: `u`}]}}");
        QTest::newRow("Prodigy") << usualLines("{`text`: `$T`, `label`: `$L`, `answer`: `accept`, `_input_hash`: 1}")
                + "\n"
                  R"({"text": "a stone", "label": "fruit", "answer": "reject", "_input_hash": 1})";
        QTest::newRow("spaCy") << usualLines("{`text`: `$T`, `cats`: $L}")
                                      .replace("drink", R"({"drink": 1, "F": 0})")
                                      .replace("fruit", R"({"drink": 0, "F": 1})")
                                      .replace("F", "fruit");
        QTest::newRow("keys in either case")
            << usualLines("{`text`: `$T`, `label`: `$L`}").replace(R"("text": "hot)", R"("Text": "hot)");

        const QByteArray arff = "@RELATION r\n@attribute t string\n@attribute c {fruit, 'drink'}\n@data\n";
        QTest::newRow("ARFF with weights") << arff + usualLines("`$T`, $L, {2.5} % note");
        QTest::newRow("ARFF with tabs") << arff + usualLines("`$T`\t$L");
        QTest::newRow("sparse ARFF") << arff + usualLines("{0 `$T`, 1 $L}").replace(", 1 fruit", "");
        QTest::newRow("relational ARFF") << QByteArray(arff).replace(
                                                "@data", "@attribute b relational\n@attribute x real\n@end b\n@data")
                + usualLines("`$T`,$L,'1\\n$N'");
        QTest::newRow("a zipped table") << zipped(
            {{"README.txt", "Notes"}, {"d/a.csv", "text,label\n" + usualLines("$T,$L")}});
    }
    void readsTheUsualDataset()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(errorOf([&] { verifyIsTheUsualDataset(readDataset(m_scratch.write("data", bytes))); }), u"no error"_s);
    }

    void keepsAFirstRowThatOnlyLooksOdd()
    {
        const QByteArray rows = usualLines("$N,2024-03-0$N,$T,$L");
        for (const char* first :
             {"7,2024-02-01,Is it ripe?,nut\n", "n/a,unknown,some nuts,fruit\n", "TBD,unknown,some nuts,nut\n"})
            QCOMPARE(readDataset(m_scratch.write("a.csv", "id,day,text,label\n" + (first + rows))).size(), 5);
    }

    void keepsTheFirstRowsOfAFileWithoutHeader()
    {
        for (const QByteArray& rows :
             {"Who was it ?,rare\nHow far ?,a\nHow near ?,a\nWhy so ?,b\nWhy not ?,b\n"_ba,
              "one more,a\ntwo more,b\nthree more,a,x,1\nfour more,b,y,2\nfive more,a,z,3\n"_ba,
              "<table> was dirty,a\ntwo more,b\nthree more,a\nfour more,b\nfive more,a\n"_ba})
            QCOMPARE(readSheet(m_scratch.write("a.csv", rows)).rowCount(), 5);
    }

    void saysWhereItMayHaveMisreadRows()
    {
        const auto warningsOf = [&](const QByteArray& bytes) {
            return readSheet(m_scratch.write("a.txt", bytes)).warnings.join(u' ');
        };
        VERIFY_CONTAINS(warningsOf("The soup was cold,rare\n" + usualLines("$T,$L")), "--header no");
        VERIFY_CONTAINS(warningsOf("\"Best in town\nCold soup\nOnly 12\"\n"), "--quote none");
    }

    void refusesToSaveCsvUnderAnotherFormatsName()
    {
        const QString path = m_scratch.write("a.csv", "text,label\n" + usualLines("$T,$L"));
        VERIFY_CONTAINS(runCli({u"append"_s, path, path, u"-o"_s, m_scratch.path("b.xlsx")}).errors, "not .xlsx");
        QVERIFY(!QFile::exists(m_scratch.path("b.xlsx")));
    }

    void readsValuesAsTheirFormatDefinesThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cells");
        QTest::newRow("ARFF's escapes") << R"(@attribute t string
@data
'50\% \'x\'\t\u00e9\ud83d\ude00 \101\\')"_ba
                                        << u"t\n50% 'x'\té😀 A\\"_s;
        QTest::newRow("half a character")
            << R"({"text": "a\ud83d", "b": "\ude00\\ud83d\ud83d\ude00"})"_ba << u"text|b\na\ufffd|\ufffd\\ud83d😀"_s;
        QTest::newRow("long numbers") << R"({"text": "a", "id": 123456789012345678901234, "x": [1.10, null]})"_ba
                                      << u"text|id|x\na|123456789012345678901234|[1.10,null]"_s;
        QTest::newRow("keys by case") << R"({"id": 2, "ID": "abc", "text": "a"})"_ba << u"id|ID|text\n2|abc|a"_s;
        QTest::newRow("a named index") << R"({"text": {"t1": "a", "t2": "b"}})"_ba << u"index|text\nt1|a"_s;
        QTest::newRow("a list for each class")
            << "{`x`: [`a b`, `c d`], `y`: [`e f`]}"_ba.replace('`', '"') << u"key|text\nx|a b"_s;
        QTest::newRow("references as Windows has them")
            << "<table><tr><th>text<th>label<tr><td>It&#146;s &#128;5<td>x</table>"_ba << u"text|label\nIt’s €5|x"_s;
        QTest::newRow("a series") << R"({"0": "a b", "1": "c d"})"_ba << u"text\na b"_s;
        QTest::newRow("a tab and a line in quotes")
            << "text\tlabel\n\"Name:\tAna\ngood\"\tpos\nbad\tneg\n"_ba << u"text|label\nName:\tAna\ngood|pos"_s;
        QTest::newRow("quotes that happen to match")
            << "id\ttext\n1\t\"opens\n2\tcloses\"\n3\tplain\n"_ba << u"id|text\n1|\"opens"_s;
    }
    void readsValuesAsTheirFormatDefinesThem()
    {
        QFETCH(QByteArray, bytes);
        const Sheet sheet = readSheet(m_scratch.write("data", bytes));
        QTEST(sheet.header.join(u'|') + u'\n' + rowOf(sheet, 0), "cells");
    }

    void findsTheClassesAmongNestedFolders_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::newRow("plain") << "$L/$N.txt"_ba;
        QTest::newRow("in a folder") << "all/texts/$L/$N.txt"_ba;
        QTest::newRow("split") << "all/news-$S/$L/$N.txt"_ba;
        QTest::newRow("with folders below") << "$L/$S/$N.txt"_ba;
    }
    void findsTheClassesAmongNestedFolders()
    {
        QFETCH(QByteArray, pattern);
        const Scratch scratch;
        const QByteArrayList names = usualLines(pattern).split('\n');
        std::vector<std::pair<const char*, QByteArray>> files{{"README", "Notes"}, {"__MACOSX/a/._b", "\0"_ba}};
        std::array<QByteArray, 4> paths;
        for (int row = 0; row < 4; ++row) {
            paths[row] = QByteArray(names[row]).replace("$S", row < 2 ? "train" : "test");
            files.emplace_back(paths[row].constData(), usualRows[row].first);
        }
        for (const auto& [name, text] : files) {
            const QString path = scratch.path("corpus/") + QString::fromUtf8(name);
            makeFolder(QFileInfo(path).path());
            writeFile(path, text);
        }
        std::ignore = scratch.write("corpus.zip", zipped(files));
        for (const QString& relative : {u"corpus"_s, u"./corpus/"_s, u"corpus/../corpus"_s, u"corpus.zip"_s}) {
            QCOMPARE(runCli({u"inspect"_s, relative, u"--json"_s}, scratch.path("")).json().value(u"classes"),
                     (QJsonObject{{u"drink"_s, 2}, {u"fruit"_s, 2}}));
        }
    }

    void namesAFormatThatItDoesNotRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("pandas.read_parquet") << "PAR1\x15\x04\0"_ba;
        QTest::newRow("pandas.read_feather") << "ARROW1\0\0"_ba;
        QTest::newRow("pandas.read_xml") << "<?xml version='1.0'?>\n<data><row/></data>"_ba;
        QTest::newRow("xz, which Rulewright does not read. Unpack") << "\3757zXZ\0"_ba;
        QTest::newRow("SQLite") << "SQLite format 3\0"_ba;
        QTest::newRow("PDF") << "%PDF-1.7\n"_ba;
        QTest::newRow("Word") << zipped({{"[Content_Types].xml", "x"}, {"word/document.xml", "x"}});
        QTest::newRow(".xlsb") << zipped({{"[Content_Types].xml", "x"}, {"xl/workbook.bin", "x"}});
        QTest::newRow("holds a.csv, b.csv. Unpack it") << zipped({{"a.csv", "x"}, {"b.csv", "x"}});
    }
    void namesAFormatThatItDoesNotRead()
    {
        QFETCH(QByteArray, bytes);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = readSheet(m_scratch.write("data", bytes)); }),
                        QTest::currentDataTag());
    }

    void neverGarblesTheAccentsOfAFileWithOneBadByte()
    {
        const QString path = m_scratch.write("a.csv", "text,label\nniño,a\npagó,b\nca\xff,a\n");
        VERIFY_CONTAINS(errorOf([&] { std::ignore = readSheet(path); }), "line 4: this line is not UTF-8");
        QVERIFY(readDataset(path, {{.encoding = u"utf-8"_s}}).texts == (Texts{"niño", "pagó", "ca\ufffd"}));
        const QString cyrillic = m_scratch.write("b.csv", "text,label\n\xe4\xe0,a\n");
        QVERIFY(readDataset(cyrillic, {{.encoding = u"cp1251"_s}}).texts == Texts{"да"});
    }

    void readsWindowsQuotesThatComeLate()
    {
        const Sheet sheet = readSheet(
            m_scratch.write("a.txt", "the food was good and so was the rest\n"_ba.repeated(500) + "It\x92s caf\xe9"));
        QCOMPARE(rowOf(sheet, 500), u"It’s café"_s);
    }

    void mergesLabelsThatLookAlike()
    {
        const Dataset dataset = readDataset(m_scratch.write(
            "a.csv", "text,label\na,caf\u200bé\nb,cafe\u0301\nc,ｃａｆé\nd,\ufeffcafé\u200e\ne,\u200b\nf,tea\n"));
        QCOMPARE(dataset.classes, (QStringList{u"café"_s, u"tea"_s}));
        QCOMPARE(dataset.classSizes(), (std::vector{4, 1}));
    }

    void keepsLetterCaseOnRequest()
    {
        const QString path = m_scratch.write("a.csv", "text,label\none,A\ntwo,a\nthree,B\nfour,A\n");
        QCOMPARE(readDataset(path).classes, (QStringList{u"A"_s, u"B"_s}));
        const Dataset dataset = readDataset(path, {.renamings = {{u"B"_s, u"C"_s}}, .labelCase = Qt::CaseSensitive});
        QCOMPARE(dataset.classes, (QStringList{u"A"_s, u"C"_s, u"a"_s}));
        QCOMPARE(shareLabels(dataset.classes, false, dataset).truth, dataset.labels);
        QCOMPARE(toCsv(append(dataset, dataset).dataset), toCsv(dataset));
    }

    void saysWhatIsWrongWithColumnsOfZeroAndOne()
    {
        const QString path = m_scratch.write("a.csv", "text,a,b,c\none,1,0,2\ntwo,0,1,0\nthree,1,1,0\n");
        const auto refusal = [&](const QStringList& columns) {
            return errorOf([&] { std::ignore = readDataset(path, {.columns = {.indicators = columns}}); });
        };
        VERIFY_CONTAINS(refusal({u"b"_s, u"c"_s}), "line 2: the column “c” holds “2”");
    }
};

QTEST_GUILESS_MAIN(TestExports)
#include "test_exports.moc"
