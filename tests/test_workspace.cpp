#include "core/base/files.h"
#include "core/dataset/append.h"
#include "core/rules/rule_text.h"
#include "core/workspace/workspace.h"
#include "tests/support/fixtures.h"

#include <QProcess>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QThread>

#include <cstdio>

using namespace rulewright;
using namespace rulewright::testing;

namespace {

std::shared_ptr<Store> storeAt(const QString& path)
{
    return std::make_shared<Store>(path, QFileInfo::exists(path) ? Store::Mode::Open : Store::Mode::Create);
}

ModelEntry trainInto(Store& store, const Dataset& dataset, const QString& method)
{
    const Training training = train(dataset, {.heldOutRows = HeldOutRows::Random, .recipe = requireRecipe(method)});
    return storeModel(store, 0, training, Assessment::of(training, dataset.name));
}

qsizetype measuredCells(const ResultsTable& table)
{
    qsizetype cells = 0;
    for (const TableRow& row : table.rows)
        cells += std::ranges::count(row.cells, Cell::State::Measured, &Cell::state);
    return cells;
}

/// The process that is killed. It imports or studies without end, and prints each piece of work as it finishes.
[[noreturn]] void workUntilKilled(const QString& path, bool imports)
{
    const auto say = [](qsizetype finished) {
        std::printf("%lld\n", static_cast<long long>(finished));
        std::fflush(stdout);
    };
    const auto store = storeAt(path);
    say(0);
    for (int round = 1; imports && round <= 1000; ++round) {
        std::ignore = storeDataset(*store, syntheticDataset(3000, 3, round));
        say(round);
    }
    StudyPlan plan;
    for (int seed = 0; seed < 1000; ++seed)
        plan.corpora.push_back({QString::number(seed), {}, [=](const Work&) {
                                    return std::make_shared<Dataset>(syntheticDataset(400, 3, seed));
                                }});
    runStudy(plan, ledgerIn(store), {}, {.onSaved = [&](const ResultsTable& table) { say(measuredCells(table)); }});
    std::abort();
}

} // namespace

class TestWorkspace : public QObject {
    Q_OBJECT

    const Dataset m_dataset = syntheticDataset(300, 3);

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet("DOOMED_WORKSPACE"))
            workUntilKilled(qEnvironmentVariable("DOOMED_WORKSPACE"), qEnvironmentVariableIsSet("DOOMED_IMPORTS"));
    }

    void reopensWithAllThatWasDone()
    {
        const Scratch scratch;
        const QString path = qEnvironmentVariable("KEPT_WORKSPACE", scratch.path("a.rulewright"));
        {
            Workspace workspace;
            workspace.open(WorkspaceContents::of(storeAt(path)));
            Store& store = *workspace.store();
            for (const Dataset& dataset : {syntheticDataset(40, 2), syntheticDataset(60, 3), syntheticDataset(20, 2)})
                workspace.add(storeDataset(store, dataset));
            const DatasetPointer second = workspace.datasets()[1];
            workspace.rename(second, u"'; DROP TABLE items; --"_s);
            workspace.remove(second);
            workspace.undo();
            workspace.remove(workspace.datasets()[1]);
            workspace.addModel(trainInto(store, second->data, u"mnb"_s));
            workspace.useRules({u"mine"_s, parseRules(u"# Note\nelse bnb"_s)});
            workspace.addEvolution(storeEvolution(
                store, {.table = u"t"_s, .settings = "{}", .rules = parseRules(u"else cnb"_s), .trainScore = 0.5},
                {std::make_shared<ResultsTable>(workspace.teachingTable()->table)}));
            workspace.setTable(storeTable(store,
                                          workspace.teachingTable()->editedTo(workspace.teachingTable()->table.select(
                                              std::array{0, 1}, {u"merge-sort"_s}))));
            workspace.setSettings({.seed = 7, .memoryBudget = 1 << 30});
            runStudy({.corpora = {{u"s"_s, {}, [&](const Work&) { return std::make_shared<Dataset>(second->data); }}},
                      .methods = matchRecipes(u"mnb"_s)},
                     ledgerIn(workspace.store()));
        }
        verifyIsTheUsualWorkspace(path);
    }

    void opensAWorkspaceOfTheFirstFormat()
    {
        const Scratch scratch;
        verifyIsTheUsualWorkspace(
            scratch.write("a.rulewright", readBytes(sourcePath(u"tests/data/format-1/usual.rulewright"_s))));
    }

    void refusesOtherFilesAndLeavesThemAsTheyAre()
    {
        const Scratch scratch;
        const auto refusal = [](const QString& path) {
            const QByteArray before = readBytes(path);
            const QString error = errorOf([&] { const Store store(path, Store::Mode::Open); });
            return readBytes(path) == before ? error : u"changed"_s;
        };
        const QString path = scratch.path("a.rulewright");
        {
            const auto first = storeAt(path);
            VERIFY_CONTAINS(refusal(path), "another Rulewright window");
            VERIFY_CONTAINS(errorOf([&] { Store().copyTo(path); }), "has this workspace open");
        }
        VERIFY_CONTAINS(errorOf([&] { const Store store(path, Store::Mode::Create); }), "never replaces");
        {
            QSqlDatabase database = QSqlDatabase::addDatabase(u"QSQLITE"_s);
            database.setDatabaseName(path);
            QVERIFY(database.open() && QSqlQuery(database).exec(u"PRAGMA user_version = 3"_s));
            database.close();
        }
        VERIFY_CONTAINS(refusal(path), "a newer Rulewright");
        VERIFY_CONTAINS(refusal(scratch.write("b.rulewright", "text,label\n")), "not a Rulewright workspace");
    }

    void cachesFeaturesByDocumentsAndSeed()
    {
        Store store;
        int measured = 0;
        const auto featuresOf = [&](const Dataset& dataset, int seed) {
            const auto fitting = [&] {
                ++measured;
                return std::make_shared<const Corpus>(holdOut(dataset, seed).fitting, Work());
            };
            FeatureValues values =
                cachedFeatures(store, *storeDataset(store, dataset), seed, HeldOutRows::Random, fitting, {});
            values.removeIf([](const auto& entry) { return std::isnan(entry.value()); });
            return values;
        };
        const FeatureValues first = featuresOf(m_dataset, 0);
        QCOMPARE(featuresOf(m_dataset, 0), first);
        QCOMPARE(measured, 1);
        QVERIFY(featuresOf(m_dataset, 1) != first);
        QVERIFY(featuresOf(m_dataset.relabelled({u"a"_s, u"a"_s, u"b"_s}), 0) != first);
    }

    void comparesModelsOnlyWhereNoneAnswersFromMemory()
    {
        Store store;
        // A tree is right on nearly all that it was fitted on.
        const ModelEntry old = trainInto(store, m_dataset, u"dt-gini-all"_s);
        QCOMPARE(compareModels(store, std::array{old.id}, m_dataset).front().accuracy(), old.accuracy);

        const Dataset grown = append(m_dataset, syntheticDataset(900, 3, 2)).dataset;
        const ModelEntry fresh = trainInto(store, grown, u"cnb"_s);
        const std::vector<Scores> scores = compareModels(store, std::array{old.id, fresh.id}, grown);
        QCOMPARE(scores[0].documents, scores[1].documents);
        QVERIFY(scores[0].documents > 100 && scores[0].documents < holdOut(grown, 0).scoring.size());
        QVERIFY(scores[1].accuracy() > scores[0].accuracy());
    }

    void aFullDiskLosesNothing()
    {
        SKIP_ON_WINDOWS("limit on a file's size");
        const Scratch scratch;
        const QString path = scratch.path("a.rulewright");
        std::ignore = storeDataset(*storeAt(path), m_dataset);
        const Dataset large = syntheticDataset(30'000, 3);
        for (const qint64 room : {1000, 20'000, 70'000, 400'000}) {
            const QString error = withRoomFor(room, [&] { std::ignore = storeDataset(*storeAt(path), large); });
            VERIFY_CONTAINS(error, "If the disk is full");
            const std::vector<DatasetPointer> kept = loadDatasets(*storeAt(path));
            QVERIFY(kept.size() == 1 && kept.front()->data.texts == m_dataset.texts);
        }
    }

    void fiftyKillsLoseNoFinishedWork()
    {
        Random random(1);
        qsizetype allFinished = 0;
        for (int kill = 0; kill < 50; ++kill) {
            const Scratch scratch;
            const bool imports = kill % 2 == 0;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(u"DOOMED_WORKSPACE"_s, scratch.path("a.rulewright"));
            environment.insert(imports ? u"DOOMED_IMPORTS"_s : u"DOOMED_STUDY"_s, u"1"_s);
            QProcess doomed;
            doomed.setProcessEnvironment(environment);
            doomed.start(QCoreApplication::applicationFilePath(), {u"-o"_s, scratch.path("log") + u",txt"_s});
            QVERIFY(doomed.waitForReadyRead(60'000));
            QThread::usleep(random.below(150'000));
            doomed.kill();
            QVERIFY(doomed.waitForFinished());
            const qsizetype finished = doomed.readAllStandardOutput().trimmed().split('\n').back().toInt();
            allFinished += finished;

            const auto store = storeAt(scratch.path("a.rulewright"));
            const std::vector<DatasetPointer> datasets = WorkspaceContents::of(store).datasets;
            QVERIFY((imports ? std::ssize(datasets) : measuredCells(ledgerIn(store).read())) >= finished);
            for (std::size_t index = 0; index < datasets.size(); ++index)
                QVERIFY(datasets[index]->data.texts == syntheticDataset(3000, 3, index + 1).texts);
        }
        QVERIFY(allFinished > 0);
    }

private:
    static void verifyIsTheUsualWorkspace(const QString& path)
    {
        Workspace workspace;
        workspace.open(WorkspaceContents::of(storeAt(path)));
        QCOMPARE(workspace.datasets().size(), 2U);
        QCOMPARE(workspace.nameOf(workspace.datasets()[1]), u"'; DROP TABLE items; --"_s);
        QCOMPARE(toCsv(workspace.datasets()[1]->data), toCsv(syntheticDataset(60, 3)));
        QCOMPARE(loadModel(*workspace.store(), workspace.models().at(0).id).model.recipe.id, u"mnb"_s);
        QCOMPARE(toText(workspace.ruleSets()[workspace.activeRules()].rules), u"# Note\nelse bnb\n"_s);
        QCOMPARE(workspace.evolutions().at(0).trainScore, 0.5);
        QCOMPARE(workspace.table()->table.rowCount(), 2);
        QCOMPARE(workspace.settings().seed, 7U);
        QCOMPARE(measuredCells(ledgerIn(workspace.store()).read()), 2);
    }
};

QTEST_GUILESS_MAIN(TestWorkspace)
#include "test_workspace.moc"
