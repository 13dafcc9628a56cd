#include "core/base/parallel.h"
#include "core/model/model_file.h"
#include "core/train/evaluation.h"
#include "tests/fuzz/targets.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

using namespace rulewright;
using namespace rulewright::testing;

class TestModels : public QObject {
    Q_OBJECT

    const Holdout m_holdout = holdOut(syntheticDataset(500, 4), 0);
    const Corpus m_corpus{m_holdout.fitting, {}};

    [[nodiscard]] Model fit(Settings settings = {}) const
    {
        settings.encoder = tinyEncoder();
        return Model::fit(requireRecipe(QString::fromUtf8(QTest::currentDataTag())), m_corpus, settings);
    }

    static void addRows(const QString& pattern = u".*"_s)
    {
        QTest::addColumn<int>("unused");
        for (const Recipe& method : matchRecipes(pattern))
            QTest::newRow(qUtf8Printable(method.id)) << 0;
    }

private slots:
    void predictsAlikeInANewProcess_data() { addRows(); }
    void predictsAlikeInANewProcess()
    {
        const Scratch scratch;
        const Model model = fit();
        const Predictions expected = model.answer(m_holdout.scoring.texts);
        const QString file = scratch.write("model.rwmodel", encodeModel(model));
        QVERIFY(loadModel(file).answer(m_holdout.scoring.texts) == expected);

        const QJsonArray answers =
            runCli({u"predict"_s, file, scratch.write("new.csv", toCsv(m_holdout.scoring)), u"--json"_s})
                .json()[u"predictions"]
                .toArray();
        QCOMPARE(answers.size(), std::ssize(expected));
        for (int document = 0; document < answers.size(); ++document) {
            QCOMPARE(answers[document][u"predicted"].toString(), model.classes.value(expected[document].label));
            VERIFY_NEAR(answers[document][u"confidence"].toDouble(), expected[document].confidence, 1e-4);
            QVERIFY((expected[document].confidence > 0) == expected[document].hasLabel()
                    && expected[document].confidence <= 1);
        }
    }

    void predictsAlikeInAnyBatch_data() { addRows(); }
    void predictsAlikeInAnyBatch()
    {
        const Model model = fit();
        const Predictions together = model.predict(m_holdout.scoring.texts);
        for (int document = 0; document < m_holdout.scoring.size(); ++document) {
            const Prediction alone = model.predict(Texts{m_holdout.scoring.texts[document]}).front();
            QCOMPARE(alone.label, together[document].label);
            VERIFY_NEAR(alone.confidence, together[document].confidence, model.recipe.needsEncoder() ? 1e-4 : 0.0);
        }
    }

    void fitsAlikeOnAnyThreadsAndBudget_data() { addRows(); }
    void fitsAlikeOnAnyThreadsAndBudget()
    {
        setThreadCount(1);
        const QByteArray alone = encodeModel(fit());
        setThreadCount(3);
        QCOMPARE(encodeModel(fit({.memoryBudget = 30'000})), alone);
        setThreadCount(2);
    }

    void scoresAlikeAloneAndInThePool()
    {
        const Settings settings{.encoder = tinyEncoder()};
        int heard = 0;
        const auto results =
            evaluateRecipes(m_holdout, m_corpus, allRecipes(), settings, {}, [&](const RecipeResult&) { ++heard; });
        QCOMPARE(heard, std::ssize(allRecipes()));
        for (const RecipeResult& result : results) {
            if (result.recipe.as<FittedBlend>() != nullptr) // It needs validation, and so a training.
                continue;
            const Model model = Model::fit(result.recipe, m_corpus, settings);
            QCOMPARE(scorePredictions(m_holdout.truth, model.predict(m_holdout.scoring.texts), 4).macroF1(),
                     result.macroF1);
            QVERIFY(result.converged);
        }
    }

    void fitsTinyAndDegenerateData()
    {
        for (const Texts& texts : {Texts{"apple", "pear"}, Texts{"twin", "twin"}, Texts{"word", "the"}}) {
            const Dataset dataset{.texts = texts, .labels = {0, 1}, .classes = {u"a"_s, u"b"_s}};
            for (const Recipe& method : allRecipes()) {
                for (const Prediction& prediction :
                     Model::fit(method, Corpus(dataset, {}), {.encoder = tinyEncoder()}).predict(texts))
                    QVERIFY2(prediction.confidence >= 0.5F && prediction.confidence <= 1, qUtf8Printable(method.id));
            }
        }
    }

    void refusesOrSurvivesDamage_data()
    {
        addRows(u"bnb|knn-5-manhattan|dt-gini-all|svm-1-rbf|ehhr-tfidf-(rf|nn|gnb)|blend-sentence"_s);
    }
    void refusesOrSurvivesDamage()
    {
        const QByteArray whole = encodeModel(fit());
        const auto use = [this](const QByteArray& bytes) {
            return errorOf([&] { std::ignore = decodeModel(bytes, u"m.rwmodel"_s).predict(m_holdout.scoring.texts); });
        };
        Random random(1);
        int refusedByFields = 0;
        for (int trial = 0; trial < 300; ++trial) {
            QByteArray bytes = whole;
            const int place = random.below(static_cast<int>(bytes.size()));
            VERIFY_CONTAINS(use(bytes.first(place)), "m.rwmodel: ");
            bytes[place] = static_cast<char>(bytes[place] ^ (1 + random.below(255)));
            VERIFY_CONTAINS(use(bytes), "m.rwmodel: ");

            // With a checksum that fits, only the checks of the fields stand between the damage and a crash.
            refusedByFields += feedParser("model", bytes) ? 0 : 1;
        }
        QVERIFY(refusedByFields > 0);
    }
};

QTEST_GUILESS_MAIN(TestModels)
#include "test_models.moc"
