#include "core/base/files.h"
#include "core/ehhr/memory_file.h"
#include "core/model/model_file.h"
#include "core/rules/rule_text.h"
#include "core/workspace/ehhr_results.h"
#include "core/workspace/workspace.h"
#include "tests/support/fixtures.h"

using namespace rulewright;
using namespace rulewright::testing;

namespace {

QString released(const QString& name)
{
    return sourcePath(u"tests/data/format-1/"_s + name);
}

/// `answers` is what release 0.1.0's `predict` wrote: id, text, label and confidence.
void verifyAnswersAsReleased(const Model& model, const QString& answers, double tolerance)
{
    const Sheet expected = readSheet(released(answers));
    QCOMPARE(expected.rowCount(), 30);
    for (int row = 0; row < expected.rowCount(); ++row) {
        const Prediction prediction = model.predict({expected.cell(row, 1)}).front();
        QCOMPARE(model.classes[prediction.label], toQString(expected.cell(row, 2)));
        VERIFY_NEAR(prediction.confidence, toQString(expected.cell(row, 3)).toDouble(), tolerance);
    }
}

} // namespace

/// Release 0.1.0 saved these files, and they are never made again.
class TestReleasedFiles : public QObject {
    Q_OBJECT
private slots:
    void opensModelsOfTheThesissMethods()
    {
        for (const QString& method : {u"mnb"_s, u"knn-1-cosine"_s, u"dt-gini-all"_s, u"svm-10-rbf"_s}) {
            const Model model = loadModel(released(method + u".rwmodel"_s));
            QStringList labels;
            for (const Prediction& prediction : model.predict(Texts{"ripe apple", "green tea", "rye bread"}))
                labels.append(model.classes[prediction.label]);
            QCOMPARE(labels, (QStringList{u"fruit"_s, u"drink"_s, u"bakery"_s}));
        }
    }

    void theDefaultBlendAnswersAsItDid()
    {
        const Model model = loadModel(released(u"default.rwmodel"_s));
        verifyAnswersAsReleased(model, u"default.csv"_s, 1e-4);
        verifyAnswersAsReleased(decodeModel(encodeModel(model), {}), u"default.csv"_s, 1e-4);
    }

    void theBlendOnAnEncoderAnswersAsItDid()
    {
        Model model = loadModel(released(u"encoder.rwmodel"_s));
        VERIFY_CONTAINS(errorOf([&] { std::ignore = model.predict({"tea"}); }), "no longer in /old/place/tiny-bert");
        model.useEncoder(tinyEncoder());
        // Vector instructions round differently from one kind of processor to the next.
        verifyAnswersAsReleased(model, u"encoder.csv"_s, 5e-3);
        verifyAnswersAsReleased(decodeModel(encodeModel(model), {}), u"encoder.csv"_s, 5e-3);
    }

    void theMemoryAdvisesAsItDid()
    {
        const Memory memory = readMemory(released(u"memory.json"_s));
        QCOMPARE(memory.datasets.back().name, u"orders"_s);
        const EhhrAdvice advice = memory.advise(memory.datasets.back().features);
        VERIFY_NEAR(advice.predicted, 0.932213, 1e-5);
        QCOMPARE(advice.cluster, 1);
        QCOMPARE(advice.ranking[1].tunedId(), u"ehhr-tfidf-nn:tanh,lbfgs"_s);
    }

    void theWorkspaceOpensWithEveryKindOfItem()
    {
        const Scratch scratch;
        const auto store = std::make_shared<Store>(
            scratch.write("a.rulewright", readBytes(released(u"everything.rulewright"_s))), Store::Mode::Open);
        Workspace workspace;
        workspace.open(WorkspaceContents::of(store));

        const Dataset& dataset = workspace.datasets().at(0)->data;
        QCOMPARE(workspace.nameOf(workspace.current()), u"Orders"_s);
        QCOMPARE(toCsv(dataset), toCsv(readDataset(released(u"orders.csv"_s))));
        QCOMPARE(dataset.unlabelled->texts[0], "no label yet");

        const ModelEntry entry = workspace.models().at(0);
        QCOMPARE(entry.method, u"blend-fitted"_s);
        verifyAnswersAsReleased(loadModel(*store, entry.id).model, u"default.csv"_s, 1e-4);
        const Scores scores = compareModels(*store, std::array{entry.id}, dataset).front();
        QCOMPARE((std::array{scores.right, scores.documents}), (std::array{14, 18}));

        QCOMPARE(toText(workspace.ruleSets()[workspace.activeRules()].rules),
                 u"# By size\nif nDocs > 500 then cnb\nelse blend-light\n"_s);
        QCOMPARE(workspace.choice(u"draft"_s)[u"text"].toString(), u"else bnb\n"_s);
        QCOMPARE(workspace.evolutions().at(0).trainScore, 0.625);
        QCOMPARE(workspace.evolutions().at(0).rules.size(), 2);
        QCOMPARE(workspace.table()->table.rowCount(), 3);
        QCOMPARE(workspace.settings().seed, 7U);
        QCOMPARE(workspace.memory().datasets.back().name, u"Orders"_s);
        QCOMPARE(ledgerIn(store).read().methods, (QStringList{u"mnb"_s, u"cnb"_s}));
        QVERIFY(ehhrResults(store).rows.back().dataset == "Orders"_L1 && ehhrResults(store).rows.back().isScored());
    }
};

QTEST_GUILESS_MAIN(TestReleasedFiles)
#include "test_released_files.moc"
