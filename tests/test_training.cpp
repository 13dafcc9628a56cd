#include "core/advise/assessment.h"
#include "core/advise/explanation.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/formats/import.h"
#include "core/model/model_file.h"
#include "core/pool/pool.h"
#include "core/stats/summary.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

using namespace rulewright;
using namespace rulewright::testing;

class TestTraining : public QObject {
    Q_OBJECT

    const Dataset m_dataset = syntheticDataset(800, 3);
    const std::shared_ptr<const Preparation> m_prepared =
        prepare(std::make_shared<const Dataset>(m_dataset), {.heldOutRows = HeldOutRows::Random});
    const Holdout& m_holdout = m_prepared->holdout;

    [[nodiscard]] TrainingPlan plan(TrainingOptions options = {}, const QString& rules = u"else blend-fitted"_s) const
    {
        options.rules = parseRules(rules);
        return planTraining(*m_prepared, options);
    }

    [[nodiscard]] Training run(const TrainingPlan& planned, const Work& work = {}, double secondsSpent = 0.0) const
    {
        return train(m_prepared, planned, work, secondsSpent);
    }

private slots:
    void racesEveryRecipeOnlyIfThorough()
    {
        QCOMPARE(run(plan()).attempts.size(), 1U);
        const Training thorough = run(plan({.effort = Effort::Thorough}, u"else dt-gini-log2"_s));
        QCOMPARE(thorough.attempts.size(), availableAmong(allRecipes(), {}).size());
        QCOMPARE(thorough.attempts.front().id, thorough.model.recipe.id);
        QVERIFY(thorough.attempts.back().documents < m_holdout.fitting.size() / 3);
        QVERIFY(gapOfPick(thorough.attempts, Objective::MacroF1) > 0.1);
        VERIFY_CONTAINS(verdictOn(thorough.attempts, Objective::MacroF1), "pick, dt-gini-log2, was 0.");
        QVERIFY(thorough.scores.macroF1() > thorough.report.majorityMacroF1 + 0.3);
    }

    void aRivalMustLeadThePickByMoreThanChance()
    {
        const auto winner = [](double rival, int documents) {
            const std::array attempts{Attempt{u"pick"_s, Role::Pick, documents, 0.8},
                                      Attempt{u"rival"_s, Role::Rival, documents, rival},
                                      Attempt{u"reserve"_s, Role::Reserve, documents, 1.0}};
            return attempts[winnerOf(attempts, Objective::MacroF1)].id;
        };
        QCOMPARE(winner(0.83, 100), u"pick"_s);
        QCOMPARE(winner(0.86, 100), u"rival"_s);
        QCOMPARE(winner(0.83, 10'000), u"rival"_s);
    }

    void choosesWithoutTheScoredLabels_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::newRow("a fitted blend") << u"else blend-fitted"_s;
        QTest::newRow("a method that cannot be blended") << u"else svm-1-rbf"_s;
    }
    void choosesWithoutTheScoredLabels()
    {
        QFETCH(QString, rules);
        setThreadCount(1);
        const Training honest = run(plan({}, rules));
        setThreadCount(2);
        const auto falsified = std::make_shared<Preparation>(*m_prepared);
        Random(1).shuffle(falsified->holdout.truth);
        Random(2).shuffle(falsified->holdout.scoring.labels);
        QCOMPARE(encodeModel(train(falsified, plan({}, rules)).model), encodeModel(honest.model));
        QVERIFY(honest.scoredModel.predict(m_holdout.scoring.texts) == honest.predictions);
        QVERIFY(decodeModel(encodeModel(honest.model), {}).predict(m_dataset.texts)
                == honest.model.predict(m_dataset.texts));
    }

    void keepsTheBestSoFarWhenStopped()
    {
        for (const double stopAt : {0.1, 0.4, 0.8}) {
            std::stop_source source;
            const Work work(source.get_token(), [&](double done, const QString&) {
                if (done > stopAt)
                    source.request_stop();
            });
            const Training training = run(plan(), work);
            QCOMPARE(training.documents, m_holdout.fitting.size());
            QVERIFY(!training.warnings.isEmpty() && training.scores.accuracy() > 0.6);
            QVERIFY(training.model.predict(m_holdout.scoring.texts) == training.predictions);
        }
    }

    void plansByCostAndEndsAtTheDeadline()
    {
        const TrainingPlan tight = plan({.effort = Effort::Thorough, .timeBudget = 0.1});
        QVERIFY(tight.seconds <= 0.1 && !tight.warnings.isEmpty());
        QCOMPARE(run(plan({.timeBudget = 100}, u"else cnb"_s), {}, 100).model.recipe.id, u"words-svm"_s);
        const TrainingPlan named = plan({.timeBudget = 1, .recipe = requireRecipe(u"mnb"_s)});
        VERIFY_CONTAINS(errorOf([&] { std::ignore = run(named, {}, 2); }), "budget ran out");
    }

    void validatesAnewWhenTheHeldOutRowsBringAClass()
    {
        const Scratch scratch;
        const Dataset dataset =
            readDataset(scratch.write("a.csv", toCsv(m_dataset) + "quite new topic,new\nnew topic again,new\n"));
        const Training training =
            train(dataset, {.heldOutRows = HeldOutRows::Last, .recipe = requireRecipe(u"blend-fitted"_s)});
        QCOMPARE(training.scoredModel.classes.size(), 3);
        QCOMPARE(training.model.blender->biases.size(), 4U);
        QVERIFY(training.model.calibration.slope != training.scoredModel.calibration.slope);
    }

    void anAssessmentIsStoredWhole()
    {
        const Assessment made = Assessment::of(run(plan()), u"tickets"_s, u"mine"_s);
        const Assessment loaded = Assessment::load(Record::fromCbor(made.save().toCbor()));
        QCOMPARE(loaded.save().toCbor(), made.save().toCbor());
        QCOMPARE(describeScores(loaded.scores, loaded.report), describeScores(made.scores, made.report));
        QCOMPARE(loaded.rules, u"else blend-fitted\n"_s);
    }

    void confidenceIsTheChanceOfBeingRight_data()
    {
        QTest::addColumn<QString>("method");
        for (const char* id : {"blend-fitted", "mnb", "lsvm-10-hinge", "ehhr-tfidf-gnb"})
            QTest::newRow(id) << QString::fromUtf8(id);
    }
    void confidenceIsTheChanceOfBeingRight()
    {
        QFETCH(QString, method);
        const Dataset all = syntheticDataset(9000, 6);
        const Holdout holdout = holdOut(all, 0, {}, 0.6);
        const TrainingOptions options{.recipe = requireRecipe(method)};
        const auto prepared = prepare(std::make_shared<const Dataset>(holdout.fitting), options, {}, holdout.scoring);
        const Training training = train(prepared, planTraining(*prepared, options));
        for (const double threshold : {0.0, 0.6, 0.8}) {
            std::vector<double> promised;
            for (const Prediction& prediction : training.predictions)
                promised.push_back(prediction.needsReview(threshold) ? unknown : prediction.confidence);
            if (const Coverage coverage = coverageAt(threshold, training.predictions, holdout.truth);
                coverage.share > 0.1)
                VERIFY_NEAR(coverage.accuracy, meanOf(promised), 0.04);
        }
    }

    void intervalsHoldTheTruthMostOfTheTime()
    {
        // Two equal classes, each found 8 times in 10, have an accuracy and a macro F1 of 0.8.
        Random random(1);
        int held = 0;
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<int> truth;
            Predictions predictions;
            for (int document = 0; document < 150; ++document) {
                truth.push_back(random.below(2));
                predictions.push_back({random.uniform() < 0.8 ? truth.back() : 1 - truth.back()});
            }
            const Interval interval = reportOn(scorePredictions(truth, predictions, 2), std::array{1, 1}).macroF1;
            held += interval.low < 0.8 && interval.high > 0.8 ? 1 : 0;
        }
        VERIFY_NEAR(held, 190, 8);

        // Wilson's interval for 8 of 10, as tables give it.
        const std::array truth{0, 0, 0, 0, 0, 0, 0, 0, 1, 1};
        const ScoreReport report = reportOn(scorePredictions(truth, Predictions(10), 2), std::array{1, 5});
        VERIFY_NEAR(report.accuracy.low, 0.4902, 1e-4);
        VERIFY_NEAR(report.accuracy.high, 0.9433, 1e-4);
        QCOMPARE(report.majorityAccuracy, 0.2);
        QCOMPARE(report.majorityMacroF1, 1.0 / 6);
    }

    void findsPlantedMistakesAndTheWordsBehindAnAnswer()
    {
        Dataset dataset{.classes = {u"billing"_s, u"delivery"_s}};
        const Texts filler = syntheticDataset(300, 1).texts;
        for (int document = 0; document < filler.size(); ++document) {
            dataset.texts.append((document % 2 == 0 ? "Refund " : "Parcel ") + std::string(filler[document]));
            dataset.labels.push_back((document % 2) ^ (document % 99 == 7 ? 1 : 0));
        }
        const Training training = train(dataset, {.recipe = requireRecipe(u"blend-ngrams"_s)});
        QSet<int> lines;
        for (const Suspect& suspect : likeliestMistakes(training, 3))
            lines.insert(suspect.line);
        QCOMPARE(lines, (QSet{9, 108, 207})); // As in a file with a header.
        QCOMPARE(wordsBehind(training.model, "where is my PARCEL today").front(), u"PARCEL"_s);
    }

    void drawsALearningCurve()
    {
        const Training training = run(plan());
        const LearningCurve curve = learningCurve(training);
        QCOMPARE(curve.points.size(), 5U);
        VERIFY_NEAR(curve.points[3].documents, 320, 3);
        QVERIFY(curve.points.front().macroF1 < curve.points.back().macroF1 - 0.03);
        QCOMPARE(curve.points.back().macroF1, training.scores.macroF1());
    }

    void holdsOutTheNewestRowsAndMarksRowsForReview()
    {
        // The last rows bring a class of their own, as a new topic would.
        const Scratch scratch;
        const QString data =
            scratch.write("data.csv", toCsv(m_dataset) + QByteArray("quite new topic,new\n").repeated(200));
        const QString model = scratch.path("model.rwmodel");
        const auto trained = [&](const QString& rows) {
            return runCli({u"train"_s, data, u"-o"_s, model, u"--hold-out"_s, rows, u"--json"_s});
        };
        QVERIFY(trained(u"first"_s).json()[u"right"].toInt() > 100);
        const CliResult newest = trained(u"last"_s);
        QCOMPARE(newest.json()[u"right"].toInt(-1), 0);
        VERIFY_CONTAINS(newest.errors, "never sees");

        const Sheet labelled =
            readSheet(scratch.write("out.csv", runCli({u"predict"_s, model, data, u"--review-below=0.8"_s}).output));
        QCOMPARE(labelled.header.last(2), (QStringList{u"review"_s, u"corrected"_s}));
        QCOMPARE(labelled.cell(labelled.rowCount() - 1, 2), "new");
        for (int row = 0; row < labelled.rowCount(); ++row)
            QCOMPARE(labelled.cell(row, 4), toQString(labelled.cell(row, 3)).toDouble() < 0.8 ? "yes" : "no");
    }
};

QTEST_GUILESS_MAIN(TestTraining)
#include "test_training.moc"
