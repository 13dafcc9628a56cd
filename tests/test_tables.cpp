#include "core/table/join.h"
#include "core/table/score_matrix.h"
#include "core/table/table_csv.h"
#include "core/table/table_file.h"
#include "tests/support/fixtures.h"

using namespace rulewright;
using namespace rulewright::testing;

class TestTables : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void takesCostsAsLowerIsBetter()
    {
        const ResultsTable table =
            readTableCsv(m_scratch.write("t.csv", "dataset,cost_a,cost_b,cost_c\np,3,1,\nq,4,timeout,9\n"));
        const ScoreMatrix scores(table);
        QCOMPARE(scores.at(1, 1), 9);
        QCOMPARE(scores.singleBest(table.rowsOf()), 0);
        QCOMPARE(scores.oracle(table.rowsOf()), 2.5);
    }

    void tablesRoundTripAndReadDecimalCommas()
    {
        const QByteArray text = "dataset,family,group,size,fold,feature_x,score_a,score_b,seconds_a,settings_a\n"
                                "'=p,f,train,10,1,0.25,0.5,failed,2,k=3\nq,q,test,,2,,timeout,,,\n";
        QCOMPARE(toCsv(readTableCsv(m_scratch.write("t.csv", text))), text);
        const QByteArray european = QByteArray(text).replace(',', ';').replace('.', ',');
        QCOMPARE(toCsv(readTableCsv(m_scratch.write("t.csv", "Results\n" + european))), text);
    }

    void refusesBadTables_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("message");
        QTest::newRow("word") << "dataset,score_a\np,high\n"_ba
                              << "line 2: the column “score_a” holds “high”"_ba;
        QTest::newRow("thousands") << "dataset,feature_n\np,\"1,203\"\n"_ba
                                   << "could mark decimals or thousands"_ba;
        QTest::newRow("twice") << "dataset,score_a\np,1\np,2\n"_ba
                               << "line 3: “p” already has a row"_ba;
        QTest::newRow("both kinds") << "dataset,score_a,cost_b\np,1,2\n"_ba
                                    << "both score_ and cost_"_ba;
        QTest::newRow("a total") << "dataset,score_a\np,1\nTotal,1\n"_ba
                                 << "line 3: “Total” looks like a summary"_ba;
        QTest::newRow("a corpus") << "text,label\nwords,x\n"_ba
                                  << "there is no column “dataset”"_ba;
    }
    void refusesBadTables()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, message);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = readTableCsv(m_scratch.write("t.csv", text)); }), message);
    }

    void joinsColumnsByDatasetAndGroup()
    {
        const ResultsTable table =
            readTableCsv(m_scratch.write("t.csv", "dataset,group,score_a\np,train,1\np,test,2\nq,train,3\n"));
        const JoinedTable features = joinColumns(table, m_scratch.write("f.csv", "dataset,feature_x\nP,7\nz,8\n"));
        QCOMPARE(features.warnings.size(), 2);
        const JoinedTable scores =
            joinColumns(features.table, m_scratch.write("s.csv", "dataset,group,score_b\np,test,5\n"));
        QCOMPARE(toCsv(scores.table),
                 "dataset,family,group,feature_x,score_a,score_b\np,p,train,7,1,\np,p,test,7,2,5\nq,q,train,,3,\n");
        VERIFY_CONTAINS(
            errorOf([&] { std::ignore = joinColumns(table, m_scratch.write("a.csv", "dataset,score_a\np,0\n")); }),
            "already has “a”");
    }

    void readsArff()
    {
        const Sheet sheet = readSheet(m_scratch.write(
            "a.arff",
            "% note\r\n@Relation r\r\n@attribute 'two words' string\r\n@ATTRIBUTE b{x,y}\r\n\r\n@data\r\n"
            "'it\\'s, ok\\n' , x % note\r\n\"?\",?\r\n"));
        QCOMPARE(sheet.header, (QStringList{u"two words"_s, u"b"_s}));
        QVERIFY(sheet.cell(0, 0) == "it's, ok\n" && sheet.cell(0, 1) == "x" && sheet.cell(1, 0) == "?"
                && sheet.cell(1, 1).empty());
        VERIFY_CONTAINS(
            errorOf([&] { std::ignore = readSheet(m_scratch.write("a.arff", "@attribute a string\n@data\n'open\n")); }),
            "line 3: a quoted value");
    }

    void readsAScenarioOfRunningTimes()
    {
        const Scratch folder;
        const QByteArray keys = "@attribute instance_id string\n@attribute repetition numeric\n";
        std::ignore = folder.write("description.txt",
                                   "algorithm_cutoff_time: 100\nnames: &all [runtime]\nperformance_measures: "
                                   "*all\nmaximize: [false]\nperformance_type: runtime\n");
        std::ignore =
            folder.write("algorithm_runs.arff",
                         keys
                             + "@attribute algorithm string\n@attribute runtime numeric\n@attribute runstatus "
                               "{ok,timeout,crash}\n@data\n"
                               "'p 1',1,a,2,ok\np 1,2,'a',4,ok\np 1,1,b,100,timeout\nq,1,a,0.1,crash\nq,1,b,7,ok\n");
        std::ignore =
            folder.write("feature_values.arff", keys + "@attribute size numeric\n@data\n\"p 1\",1,5\nq,1,?\n");
        std::ignore = folder.write("cv.arff", keys + "@attribute fold numeric\n@data\np 1,1,2\nq,1,1\nq,2,9\n");
        const QByteArray csv = toCsv(readTable(folder.path("")));
        VERIFY_CONTAINS(
            QString::fromUtf8(csv),
            "cost_a,cost_b,seconds_a,seconds_b,par10_cutoff,aslib_scenario\np 1,p 1,train,2,5,3,1000,3,100,100,");
        VERIFY_CONTAINS(QString::fromUtf8(csv), "\nq,q,train,1,,1000,7,100,7,100,\n");
        QCOMPARE(toCsv(tableFromCsv(csv, {})), csv);

        std::ignore = folder.write("description.txt", "maximize: [false\n");
        VERIFY_CONTAINS(errorOf([&] { std::ignore = readTable(folder.path("")); }), "description.txt, line");
    }

    void readsAScenarioOfQualitiesAndCategories()
    {
        const Scratch folder;
        const QByteArray keys = "@attribute instance_id string\n@attribute repetition numeric\n";
        std::ignore = folder.write(
            "description.txt", "performance_measures: [q]\nmaximize: [true]\nperformance_type: [solution_quality]\n");
        std::ignore =
            folder.write("algorithm_runs.arff",
                         keys
                             + "@attribute algorithm string\n@attribute q numeric\n@attribute runstatus "
                               "{ok,timeout}\n@data\np,1,a,9,timeout\np,1,b,1,ok\nq,1,a,?,timeout\nq,1,b,2,ok\n");
        std::ignore = folder.write("feature_values.arff",
                                   keys + "@attribute kind {x,y}\n@attribute level {1,5}\n@data\np,1,y,5\nq,1,?,1\n");
        ResultsTable table = readTable(folder.path(""));
        QCOMPARE(std::exchange(table.scenario.measure, {}), u"q"_s);
        QCOMPARE(toCsv(table),
                 "dataset,family,group,feature_kind:x,feature_kind:y,feature_level,score_a,score_b\n"
                 "p,p,train,0,1,5,9,1\nq,q,train,,,1,timeout,2\n");
    }

    void readsAPublishedScenario()
    {
        SKIP_WITHOUT_SHARED();
        const ResultsTable table = readTable(sharedPath(u"tables/OPENML-WEKA-2017"_s));
        QCOMPARE(table.rowCount(), 105);
        QCOMPARE(table.methods.size(), 30);
        QCOMPARE(table.features.size(), 103);
        QCOMPARE(table.rows[0].fold, 4);
        QCOMPARE(table.rows[0].cells[0].score, 0.883826);
        QVERIFY(std::isnan(table.rows[0].features[2]));
    }
};

QTEST_GUILESS_MAIN(TestTables)
#include "test_tables.moc"
