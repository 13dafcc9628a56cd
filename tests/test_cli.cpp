#include "core/model/model_file.h"
#include "core/rules/rule_text.h"
#include "core/text/corpus.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace rulewright;
using namespace rulewright::testing;

class TestCli : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const Dataset m_dataset = syntheticDataset(400, 3);

    [[nodiscard]] CliResult run(const char* line) const
    {
        return runCli(QString::fromUtf8(line).split(u' ', Qt::SkipEmptyParts), m_scratch.path(""));
    }

private slots:
    void initTestCase()
    {
        for (const auto& [name, bytes] : std::initializer_list<std::pair<const char*, QByteArray>>{
                 {"data.csv", toCsv(m_dataset)},
                 {"test.csv", toCsv(syntheticDataset(90, 3, 2))},
                 {"empty.csv", ""},
                 {"mine.csv", "dataset,score_mine\nr8,0.9\n"},
                 {"one.csv", "text,label\nsome words,a\nmore words,a\n"},
                 {"stop.csv", "text,label\nthe,a\nand,a\nit is,b\nof it,b\n"},
                 {"cut.csv", "text,label\nfine,a\n\"cut sho"},
                 {"cut.rwmodel", "RWMODEL\n\1"},
                 {"typo.rules", "else mnbb\n"},
                 {"bnb.rules", "if nTops > 2 then bnb\nelse mnb\n"},
             })
            std::ignore = m_scratch.write(name, bytes);
        QCOMPARE(run("train data.csv -o model.rwmodel").exitCode, 0);
    }

    void printsItsKeysAsJsonAndTextOtherwise_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("inspect data.csv") << "documents classes skipped warnings"_ba;
        QTest::newRow("features data.csv --set thesis") << "nDocs wpdEnt pca30 cmxWds"_ba;
        QTest::newRow("evaluate data.csv --pool thesis --methods mnb|svm-1-.* --memory-budget 1M")
            << "seconds methods"_ba;
        QTest::newRow("recommend data.csv --seed 3 --threads 1") << "method rule reasons"_ba;
        QTest::newRow("train data.csv -o other.rwmodel --test test.csv") << "method macro_f1 accuracy seconds"_ba;
        QTest::newRow("study data.csv test.csv -o table.csv --methods .*nb") << "datasets methods seconds"_ba;
        QTest::newRow("evolve -o new.rules --runs 2 --validate --time --analysis stats")
            << "train test seconds unseen front"_ba;
        QTest::newRow("join mine.csv -o joined.csv") << "rows features methods"_ba;
        QTest::newRow("check model.rwmodel test.csv") << "documents accuracy macro_f1"_ba;
        QTest::newRow("append data.csv test.csv -o all.csv --drop-class class00") << "documents added corrected"_ba;
        QTest::newRow("score bnb.rules --group test") << "mean single_best oracle datasets"_ba;
    }
    void printsItsKeysAsJsonAndTextOtherwise()
    {
        QFETCH(QByteArray, keys);
        const CliResult plain = run(QTest::currentDataTag());
        QVERIFY2(plain.exitCode == 0 && !plain.output.isEmpty(), qUtf8Printable(plain.errors));
        const QJsonObject json = run(QByteArray(QTest::currentDataTag()).append(" --json").constData()).json();
        for (const QByteArray& key : keys.split(' '))
            QVERIFY2(!json[QString::fromUtf8(key)].isUndefined() && !json[QString::fromUtf8(key)].isNull(),
                     key.constData());
    }

    void failsWithACauseAndAnExitCode_data()
    {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QByteArray>("message");
        QTest::newRow("inspect absent.csv") << 1 << "absent.csv: there is no such file"_ba;
        QTest::newRow("predict . data.csv") << 1 << "this is a folder"_ba;
        QTest::newRow("features empty.csv") << 1 << "empty.csv, line 1: the file is empty"_ba;
        QTest::newRow("recommend data.csv --label kind") << 1 << "data.csv, line 1: there is no column “kind”"_ba;
        QTest::newRow("evaluate one.csv") << 1 << "one.csv, line 1: there is only one class, “a”"_ba;
        QTest::newRow("train stop.csv -o x --method mnb") << 1 << "stop.csv, line 1: the texts have no usable words"_ba;
        QTest::newRow("train cut.csv -o x") << 1 << "cut.csv, line 3: a quoted field"_ba;
        QTest::newRow("predict cut.rwmodel data.csv") << 1 << "cut.rwmodel: the model is damaged"_ba;
        QTest::newRow("recommend data.csv --rules typo.rules") << 1 << "typo.rules, line 1"_ba;
        QTest::newRow("train data.csv -o ./data.csv") << 1 << "this file is an input"_ba;
        QTest::newRow("train data.csv --test test.csv -o test.csv") << 1 << "this file is an input"_ba;
        QTest::newRow("predict model.rwmodel test.csv -o test.csv") << 1 << "this file is an input"_ba;
        QTest::newRow("study data.csv -o test.csv") << 1 << "there is no column “dataset”"_ba;
        QTest::newRow("") << 2 << "Usage"_ba;
        QTest::newRow("trian") << 2 << "Did you mean “train”?"_ba;
        QTest::newRow("train data.csv") << 2 << "needs -o"_ba;
        QTest::newRow("predict model.rwmodel") << 2 << "needs MODEL FILE"_ba;
        QTest::newRow("inspect data.csv --nonsense") << 2 << "nonsense"_ba;
        QTest::newRow("evaluate data.csv --methods (") << 2 << "not a regular expression"_ba;
        QTest::newRow("inspect data.csv --encoding elvish") << 2 << "--encoding takes"_ba;
        QTest::newRow("append - - -o x") << 2 << "only one file can be “-”"_ba;
        QTest::newRow("evaluate data.csv --threads 0") << 2 << "--threads takes"_ba;
        QTest::newRow("train data.csv -o x --method svm-1-rfb") << 2 << "Did you mean “svm-1-rbf”?"_ba;
    }
    void failsWithACauseAndAnExitCode()
    {
        QFETCH(QByteArray, message);
        const CliResult result = run(QTest::currentDataTag());
        VERIFY_CONTAINS(result.errors, message);
        QTEST(result.exitCode, "exitCode");
        QVERIFY(result.output.isEmpty());
    }

    void trainsWhatItRecommendsAndScoresAsEvaluateDoes()
    {
        const QJsonObject advice = run("recommend data.csv --rules bnb.rules --hold-out random --seed 4 --json").json();
        const QJsonObject trained =
            run("train data.csv --rules bnb.rules --hold-out random --seed 4 -o bnb.rwmodel --json").json();
        QCOMPARE(trained[u"method"], u"bnb"_s);
        QCOMPARE(trained[u"reasons"], advice[u"reasons"]);
        QCOMPARE(trained[u"macro_f1"],
                 run("evaluate data.csv --methods bnb --seed 4 --json").json().value(u"methods")[0][u"macro_f1"]);

        const Model model = loadModel(m_scratch.path("bnb.rwmodel"));
        QCOMPARE(encodeModel(model.refitted(Corpus(m_dataset, {}), {})), encodeModel(model));
    }

    void labelsEveryRowFromTheColumnsThatTheModelRemembers()
    {
        std::ignore = m_scratch.write(
            "two.csv", "kind,subject,body\nfruit,ripe,apple\nfruit,sweet,pear\ndrink,iced,tea\ndrink,hot,milk\n");
        std::ignore =
            m_scratch.write("new.csv", "Body;id;Subject;predicted\napple;007;=ripe;old\n;008;;\ntea;009;iced;\n");
        QCOMPARE(run("train two.csv --text subject --text body --method knn-1-cosine -o two.rwmodel").exitCode, 0);
        const CliResult result = run("predict two.rwmodel new.csv");
        QCOMPARE(QString::fromUtf8(result.output).replace(QRegularExpression(uR"(0\.\d+)"_s), u"P"_s),
                 u"Body,id,Subject,previous_predicted,predicted,confidence,review,corrected\n"
                 "apple,007,'=ripe,old,fruit,P,no,\n,008,,,,0,yes,\ntea,009,iced,,drink,P,no,\n"_s);
        VERIFY_CONTAINS(result.errors, "need review: 1 of 3");
        QVERIFY(run("predict two.rwmodel new.csv --raw").output.contains(",=ripe,"));
        VERIFY_CONTAINS(run("predict two.rwmodel data.csv").errors, "there is no column “subject”");
    }

    void marksManyRuleFilesPastABrokenOne()
    {
        const CliResult result = run("score typo.rules bnb.rules --json");
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.json().value(u"files")[0][u"error"].toString(), "Did you mean “mnb”?");
        QVERIFY(result.json().value(u"files")[1][u"mean"].toDouble() > 0.3);
    }

    void firesThePublishedRuleOnEveryTestDataset()
    {
        SKIP_WITHOUT_SHARED();
        const QString published = sharedPath(u"published/thesis.rules"_s);
        QVERIFY(readRules(published).rules == readRules(thesisRulesPath()).rules);
        const QJsonArray fired =
            runCli({u"score"_s, published, u"--table"_s, sharedPath(u"published/thesis-meta-features.csv"_s),
                    u"--group"_s, u"test"_s, u"--json"_s})
                .json()[u"datasets"]
                .toArray();
        const Sheet expected = readSheet(sharedPath(u"published/thesis-results.csv"_s));
        QCOMPARE(fired.size(), 34);
        for (int row = 0; row < fired.size(); ++row) {
            QCOMPARE(fired[row][u"dataset"].toString(), toQString(expected.cell(row, 0)));
            QCOMPARE(fired[row][u"rule"].toInt(), toQString(expected.cell(row, 1)).toInt());
        }
    }
};

QTEST_GUILESS_MAIN(TestCli)
#include "test_cli.moc"
