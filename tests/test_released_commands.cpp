#include "tests/support/fixtures.h"
#include "tests/support/mock_hub.h"

#include <QJsonArray>
#include <QProcess>

using namespace rulewright;
using namespace rulewright::testing;

/// Every command, option and JSON key in the manual of release 0.1.0. The rows run in order, in one folder.
class TestReleasedCommands : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const MockHub m_hub{tinyEncoder()};

private slots:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", m_scratch.path("data").toUtf8());
        qputenv("XDG_CACHE_HOME", m_scratch.path("cache").toUtf8());
        for (std::uint64_t seed = 0; const char* name : {"a.csv", "b.csv", "c.csv", "new.csv"})
            std::ignore = m_scratch.write(name, toCsv(syntheticDataset(120, 3, ++seed)));
        std::ignore = m_scratch.write("texts.txt", QByteArray("red apple\ngreen tea\nripe pear\nblack tea\n"));
        std::ignore = m_scratch.write("labels.txt", "fruit\ndrink\nfruit\ndrink\n");
        std::ignore = m_scratch.write("families.csv", "dataset,family\na,one\nb,two\n");
        std::ignore = m_scratch.write("columns.csv", "dataset,group,score_other\na,train,0.5\n");
        QVERIFY(QFile::copy(sourcePath(u"tests/data/orders.xlsx"_s), m_scratch.path("orders.xlsx")));
    }

    void stillWorks_data()
    {
        QTest::addColumn<QString>("keys");
        const auto add = [](const char* command, const char* keys) {
            QTest::newRow(command) << QString::fromLatin1(keys);
        };
        add("inspect a.csv --text 1 --label label --delimiter , --quote double --header yes --format csv",
            "documents classes skipped warnings");
        add("inspect orders.xlsx --sheet 2 --rename-class x=y --drop-class z --threads 1", "documents");
        add("features a.csv --set all", "nDocs ttr");
        add("words a.csv -o words.csv --pool ehhr", "documents");
        add("evaluate a.csv --test b.csv --pool ehhr --methods .*tfidf-knn --grid full --time-limit 600",
            "seconds methods.id methods.state methods.macro_f1 methods.accuracy methods.seconds");
        add("evaluate texts.txt --labels labels.txt --test texts.txt --test-labels labels.txt --methods mnb",
            "methods");
        add("recommend a.csv --rules thesis --hold-out last --encoder none", "method rule reasons warnings");
        add("train a.csv -o a.rwmodel --effort quick --optimise accuracy --curve --time-budget 600 --seed 3",
            "method pick right macro_f1 accuracy macro_f1_interval accuracy_interval majority thresholds tried verdict "
            "seconds");
        add("train a.csv -o mnb.rwmodel --test b.csv --method mnb --memory-budget 500M", "method");
        add("predict a.rwmodel new.csv -o labelled.xlsx --raw --review-below 0.5", "predictions");
        add("check a.rwmodel b.csv", "documents accuracy macro_f1");
        add("append a.csv b.csv -o both.csv", "documents added corrected");
        add("study a.csv b.csv -o table.csv --families families.csv --limit 50 --repeats 2 --half train --splits "
            "splits",
            "datasets methods seconds");
        add("join columns.csv -o joined.csv --table table.csv", "rows features methods");
        add("evolve -o a.rules --preset robust --runs 2 --validate --time --ignore svm.*",
            "train test seconds front unseen.rules unseen.single_best unseen.oracle unseen.p_value");
        add("evolve --preset thesis --runs 5 --without block-crossover -o b.rules", "train");
        add("score a.rules --group test", "mean single_best oracle datasets");
        add("score a.rules b.rules", "files");
        add("study a.csv b.csv c.csv --pool ehhr --no-halves -o mine.csv", "datasets");
        add("ehhr fit --table mine.csv --input tfidf --penalty 0.01 -o memory.json",
            "loss importance clusters runs unseen.error unseen.constant_error unseen.cluster_accuracy");
        add("ehhr recommend new.csv --memory memory.json --remember", "predicted cluster ranking settings method");
        add("encoder get test/tiny", "encoders");
        add("encoder list", "encoders.name encoders.path encoders.bytes");
        add("encoder embed a.csv -o a.jsonl --precision float --encoder test/tiny", "documents encoding_seconds");
        add("encoder forget", "encoders");
        add("encoder remove test/tiny", "encoders");
        add("samples .", "files");
    }

    void stillWorks()
    {
        const QFETCH(QString, keys);
        const QStringList arguments = QProcess::splitCommand(QString::fromLatin1(QTest::currentDataTag()));
        const CliResult result = runCli(arguments + QStringList{u"--json"_s}, m_scratch.path(""));
        QVERIFY2(result.exitCode == 0, qUtf8Printable(result.errors));
        for (const QString& key : keys.split(u' ')) {
            QJsonValue value = result.json();
            for (const QString& part : key.split(u'.'))
                value = value.isArray() ? value.toArray().at(0)[part] : std::as_const(value)[part];
            QVERIFY2(!value.isUndefined(), qUtf8Printable(key));
        }
    }
};

QTEST_GUILESS_MAIN(TestReleasedCommands)
#include "test_released_commands.moc"
