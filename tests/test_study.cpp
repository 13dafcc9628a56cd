#include "core/base/output.h"
#include "core/study/study.h"
#include "core/table/table_csv.h"
#include "core/table/table_file.h"
#include "core/train/evaluation.h"
#include "tests/support/fixtures.h"

using namespace rulewright;
using namespace rulewright::testing;

namespace {

StudyPlan smallPlan()
{
    StudyPlan plan{.methods = matchRecipes(u"mnb|lsvm-1-hinge|svm-1-rbf"_s), .limit = 150};
    for (const int seed : {1, 2, 3}) {
        plan.corpora.push_back({u"corpus%1"_s.arg(seed), u"family%1"_s.arg(seed / 2), [=](const Work&) {
                                    return std::make_shared<const Dataset>(syntheticDataset(400, 3, seed));
                                }});
    }
    return plan;
}

std::vector<double> valuesOf(const ResultsTable& table, double Cell::*field)
{
    std::vector<double> values;
    for (const TableRow& row : table.rows) {
        for (const Cell& cell : row.cells)
            values.push_back(cell.*field);
    }
    return values;
}

} // namespace

class TestStudy : public QObject {
    Q_OBJECT
private slots:
    void keepsOnePoolsScoresWhenAnotherIsAdded()
    {
        const Scratch scratch;
        const QStringList study{u"study"_s, scratch.write("a.csv", toCsv(syntheticDataset(300, 2))), u"-o"_s,
                                scratch.path("t.csv")};
        const auto rowAfter = [&](const QString& options) {
            std::ignore = runCli(study + options.split(u' '));
            return readTable(scratch.path("t.csv")).rows.front();
        };
        const TableRow first = rowAfter(u"--methods mnb --set thesis"_s);
        QVERIFY(!std::isnan(rowAfter(u"--methods mnb"_s).features.back()));
        const TableRow quick = rowAfter(u"--pool ehhr --methods .*tfidf-knn"_s);
        const TableRow tuned = rowAfter(u"--pool ehhr --methods .*tfidf-knn --grid full"_s);
        QCOMPARE(tuned.cells[0].score, first.cells[0].score);
        QCOMPARE(quick.notes[u"settings_ehhr-tfidf-knn"_s], u"k=3"_s);
        QCOMPARE(tuned.notes[u"conditions_ehhr-tfidf-knn"_s], u"held-out=0.3 grid=full"_s);
        QVERIFY(tuned.cells[1].score != quick.cells[1].score && tuned.features.size() > first.features.size());
    }

    void averagesOverExactlyTheExportedSplits()
    {
        const Scratch scratch;
        StudyPlan plan = smallPlan();
        plan.repeats = 2;
        const ResultsTable table = runStudy(plan, StudyLedger::inFile(scratch.path("table.csv")));
        exportSplits(plan, scratch.path("splits"));
        QCOMPARE(table.rowCount(), 6);
        for (const TableRow& row : table.rows) {
            QCOMPARE(row.size, 150);
            double mean = 0.0;
            for (const int repeat : {1, 2}) {
                const QString folder =
                    u"%1/%2/%3-%4/"_s.arg(scratch.path("splits"), row.dataset, groupName(row.group)).arg(repeat);
                const Holdout holdout =
                    holdOut(readDataset(folder + u"train.csv"_s), readDataset(folder + u"test.csv"_s));
                QVERIFY(holdout.warnings.isEmpty());
                mean += evaluateRecipes(holdout, Corpus(holdout.fitting, {}), plan.methods, {})[2].macroF1 / 2;
            }
            VERIFY_NEAR(row.cells[2].score, mean, 1e-5);
            QVERIFY(row.cells[2].seconds > 0);
        }
    }

    void resumesWhereItWasStopped()
    {
        const Scratch scratch;
        const QString file = scratch.path("table.csv");
        std::stop_source source;
        const auto stopAtThirdRow = [&](const ResultsTable& table) {
            return table.rowCount() == 3 && source.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(
            Cancelled,
            runStudy(smallPlan(), StudyLedger::inFile(file), Work(source.get_token()), {.onSaved = stopAtThirdRow}));

        ResultsTable stopped = readTableCsv(file);
        QCOMPARE(stopped.rowCount(), 3);
        stopped.rows[0].cells[0].seconds = 123; // It would be replaced if the cell were computed again.
        writeFile(file, toCsv(stopped));
        const ResultsTable resumed = runStudy(smallPlan(), StudyLedger::inFile(file));
        QCOMPARE(resumed.rows[0].cells[0].seconds, 123);
        QCOMPARE(valuesOf(resumed, &Cell::score),
                 valuesOf(runStudy(smallPlan(), StudyLedger::inFile(scratch.path("whole.csv"))), &Cell::score));

        StudyPlan reseeded = smallPlan();
        reseeded.settings.seed = 1;
        reseeded.corpora.resize(1);
        QVERIFY(runStudy(reseeded, StudyLedger::inFile(file)).rows[0].cells[0].seconds != 123);
        QCOMPARE(readTableCsv(file).rowCount(), 6);
    }

    void theShippedTableIsWhatTheEngineGives()
    {
        SKIP_WITHOUT_SHARED();
        const Scratch scratch;
        const auto load = [](const Work&) {
            return std::make_shared<const Dataset>(readDataset(sharedPath(u"data/bbc-sport.csv.gz"_s)));
        };
        const StudyPlan plan{
            .corpora = {{u"bbc-sport"_s, {}, load}}, .methods = matchRecipes(u"mnb"_s), .limit = 4000, .repeats = 3};
        const TableRow fresh = runStudy(plan, StudyLedger::inFile(scratch.path("table.csv"))).rows.front();
        const ResultsTable shipped = readTable(shippedTablePath());
        const auto row = std::ranges::find(shipped.rows, fresh.key(), &TableRow::key);
        QVERIFY(row != shipped.rows.end());
        VERIFY_NEAR(row->cells.front().score, fresh.cells.front().score, 1e-4);
    }
};

QTEST_GUILESS_MAIN(TestStudy)
#include "test_study.moc"
