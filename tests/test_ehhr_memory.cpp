#include "core/base/parallel.h"
#include "core/ehhr/fitting.h"
#include "core/ehhr/fuzzy_means.h"
#include "core/ehhr/memory_file.h"
#include "core/table/table_csv.h"
#include "core/table/table_file.h"
#include "core/workspace/ehhr_results.h"
#include "core/workspace/workspace.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

using namespace rulewright;
using namespace rulewright::testing;

class TestEhhrMemory : public QObject {
    Q_OBJECT

    /// The mean score is 0.9 − 0.006 × hardExamples. The SVM leads above 0.6, and the network below.
    static ResultsTable plantedTable()
    {
        ResultsTable table{.features = {u"hardExamples"_s, u"ttr"_s}, .methods = ehhrMethodIds(EhhrInput::Tfidf)};
        Random random(1);
        for (int index = 0; index < 20; ++index) {
            TableRow& row = table.rows.emplace_back(table.blankRow(QString::number(index)));
            row.features = {index < 10 ? 2.0 * index : 60.0 + 2 * index, random.uniform()};
            const double mean = 0.9 - 0.006 * row.features[0];
            std::ranges::fill(row.cells, Cell::measured(mean));
            row.cells[index < 10 ? 4 : 3].score += 0.05;
            row.cells[0].score -= 0.05;
            row.notes.insert(settingsColumn(u"ehhr-tfidf-nn"_s), index % 3 == 0 ? u"relu,sgd"_s : u"tanh,adam"_s);
        }
        table.noteColumns = {settingsColumn(u"ehhr-tfidf-nn"_s)};
        return table;
    }

private slots:
    void hagaFindsTheMedianDespiteAnOutlier()
    {
        const WeightProblem problem{{{1, 1, 1, 1, 1}}, {0.1, 0.2, 0.3, 0.4, 90}, {0}};
        const WeightRun run = runHaga(problem, {}, Random(1));
        VERIFY_NEAR(run.weights[0], 0.3, 1e-4);
        QVERIFY(std::ranges::is_sorted(run.losses, std::greater()) && run.losses.size() < 100);
    }

    void hagaNearsTheExactFitAndBeatsThePlainGa()
    {
        constexpr double exact = 0.02277; // By linear programming, in benchmarks/ehhr_memory.py.
        ResultsTable table = readTable(shippedEhhrTablePath());
        for (TableRow& row : table.rows)
            row.family = u"one"_s;
        const MemoryFit fit = fitMemory(table, {.penalty = 0.0});
        for (const auto& [haga, plain] : fit.runs) {
            QVERIFY(haga.losses.back() > exact - 1e-5 && haga.losses.back() < exact + 0.002);
            QVERIFY(haga.losses.back() < plain.losses.back());
            QCOMPARE(plain.losses.size(), haga.losses.size());
        }
        QVERIFY(std::isnan(fit.unseen.error));
    }

    void fuzzyCentresSatisfyTheirEquation()
    {
        const std::array values{0.1, 0.15, 0.3, 0.55, 0.7, 0.72, 0.9};
        const std::vector<double> centres = fuzzyCentres(values, 2);
        for (const int own : {0, 1}) {
            double pull = 0.0;
            for (const double value : values) {
                const double membership = 1 / (1 + std::pow((value - centres[own]) / (value - centres[1 - own]), 2));
                VERIFY_NEAR(memberships(value, centres)[own], membership, 1e-12);
                pull += membership * membership * (value - centres[own]);
            }
            VERIFY_NEAR(pull, 0.0, 1e-8);
        }
        QVERIFY(centres[0] < 0.3 && centres[1] > 0.6);
    }

    void learnsAPlantedMemory()
    {
        const MemoryFit fit = fitMemory(plantedTable(), {});
        QVERIFY(fit.unseen.error < 0.001 && fit.unseen.constantError > 0.2 && fit.unseen.clusterAccuracy == 1.0);
        QCOMPARE(fit.memory.importance().front().first, u"hardExamples"_s);

        const EhhrAdvice hard = fit.memory.advise({{u"hardExamples"_s, 70}});
        VERIFY_NEAR(hard.predicted, 0.48, 0.001);
        QCOMPARE(hard.cluster, 0);
        QCOMPARE(hard.ranking.front().tunedId(), u"ehhr-tfidf-nn:tanh,adam"_s);
        VERIFY_CONTAINS(hard.warnings.join(u' '), "ttr");
        QCOMPARE(fit.memory.advise({{u"hardExamples"_s, 5}}).ranking.front().method, u"ehhr-tfidf-svm"_s);
        QVERIFY(fitMemory(plantedTable(), {.without = {u"hardExamples"_s}}).unseen.error > 0.15);
        QCOMPARE(fitMemory(plantedTable(), {.intercept = false}).memory.intercept, 0.0);
    }

    void neverPredictsAFamilyFromItself()
    {
        ResultsTable table = plantedTable();
        table.rows[3].family = table.rows[4].family;
        const double before = fitMemory(table, {}).unseen.predictions[3];
        std::ranges::fill(table.rows[4].cells, Cell::measured(0.0));
        QCOMPARE(fitMemory(table, {}).unseen.predictions[3], before);
    }

    void fitsAlikeOnAnyThreads()
    {
        setThreadCount(1);
        const QByteArray alone = encodeMemory(fitMemory(plantedTable(), {}).memory);
        setThreadCount(2);
        QCOMPARE(encodeMemory(fitMemory(plantedTable(), {}).memory), alone);
        QCOMPARE(encodeMemory(decodeMemory(alone, {})), alone);
        for (const char* field : {"\"weight\"", "\"centre\"", "ehhr-tfidf-gnb", "tanh", "rulewright_memory"})
            VERIFY_CONTAINS(
                errorOf([&] { std::ignore = decodeMemory(QByteArray(alone).replace(field, "\"x\""), u"m"_s); }),
                "damaged");
    }

    void shipsMemoriesThatMeetTheirTargets()
    {
        const MemoryFit fit = fitMemory(readTable(shippedEhhrTablePath()), {});
        QVERIFY(fit.unseen.error < 0.05 && fit.unseen.error < 0.4 * fit.unseen.constantError);
        const Memory shipped = readMemory(shippedMemoryPath(EhhrInput::Tfidf));
        VERIFY_NEAR(shipped.unseenError, fit.unseen.error, 0.002);
        QVERIFY(shipped.datasets.size() >= 40 && readMemory(shippedMemoryPath(EhhrInput::Bert)).datasets.size() >= 20);
    }

    void remembersAdviceButLearnsOnlyFromMeasurements()
    {
        const Scratch scratch;
        const auto store = std::make_shared<Store>(scratch.path("w.rulewright"), Store::Mode::Create);
        Workspace workspace;
        workspace.open(WorkspaceContents::of(store));
        const std::size_t shipped = workspace.memory().datasets.size();
        const DatasetPointer dataset = storeDataset(*store, syntheticDataset(150, 2));
        workspace.remember(dataset, {{u"hardExamples"_s, 20}});
        workspace.remember(dataset, {{u"hardExamples"_s, 30}});
        workspace.open(WorkspaceContents::of(store));
        QCOMPARE(workspace.memory().datasets.size(), shipped + 1);

        const MemorySettings brief{.runs = 1, .search = {20, 5}};
        workspace.setMemory(fitMemory(ehhrResults(store), brief).memory);
        QCOMPARE(fitMemory(ehhrResults(store), brief).memory.datasets.size(), shipped);
        QCOMPARE(workspace.memory().datasets.back().features[u"hardExamples"_s], 30.0);
        QVERIFY(std::isnan(workspace.memory().datasets.back().measured));

        measureForEhhr(store, {studyCorpus(dataset, workspace.nameOf(dataset))}, EhhrInput::Tfidf, {});
        workspace.setMemory(fitMemory(ehhrResults(store), brief).memory);
        QCOMPARE(workspace.memory().datasets.size(), shipped + 1);
        QVERIFY(workspace.memory().datasets.back().measured > 0.5);
    }

    void fitsAndRecommendsFromTheCommandLine()
    {
        const Scratch scratch;
        const QString memory = scratch.path("memory.json");
        const QString data = scratch.write("data.csv", toCsv(syntheticDataset(300, 2)));
        const QJsonObject fit = runCli({u"ehhr"_s, u"fit"_s, u"--table"_s,
                                        scratch.write("t.csv", toCsv(plantedTable())), u"-o"_s, memory, u"--json"_s})
                                    .json();
        QVERIFY(fit[u"loss"].toDouble(1) < 0.001 && fit[u"unseen"][u"cluster_accuracy"] == 1);

        const QJsonObject advice =
            runCli({u"ehhr"_s, u"recommend"_s, data, u"--memory"_s, memory, u"--remember"_s, u"--json"_s}).json();
        const RememberedDataset met = readMemory(memory).datasets.back();
        QCOMPARE(met.name, u"data"_s);
        VERIFY_NEAR(advice[u"predicted"].toDouble(), 0.9 - 0.006 * met.features[u"hardExamples"_s], 0.001);
        QCOMPARE(advice[u"ranking"].toArray().size(), 6);
        QCOMPARE(runCli({u"train"_s, data, u"-o"_s, scratch.path("m"), u"--method"_s, advice[u"method"].toString()})
                     .exitCode,
                 0);
        VERIFY_CONTAINS(runCli({u"ehhr"_s, u"fit"_s, u"--table"_s, shippedTablePath()}).errors, "study --pool ehhr");
    }
};

QTEST_GUILESS_MAIN(TestEhhrMemory)
#include "test_ehhr_memory.moc"
