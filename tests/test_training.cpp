#include "core/advise/insight.h"
#include "core/advise/recommendation.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/formats/import.h"
#include "core/learn/model_file.h"
#include "core/stats/summary.h"
#include "core/table/table_file.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

using namespace rulewright;
using namespace rulewright::testing;

class TestTraining : public QObject {
    Q_OBJECT

    const ResultsTable m_knowledge = readTable(shippedTablePath());
    const Dataset m_dataset = syntheticDataset(800, 3);
    const Holdout m_holdout = holdOut(m_dataset, 0);

    [[nodiscard]] TrainingPlan plan(const TrainingWishes& wishes, const QString& pick = u"blend-light"_s,
                                    const Settings& settings = {}) const
    {
        return planTraining(requireMethod(pick), Chooser::Rules, m_knowledge, m_dataset, settings, wishes);
    }

    [[nodiscard]] Training run(const TrainingPlan& planned, const Work& work = {}, double secondsSpent = 0.0) const
    {
        return train(planned, m_dataset, m_holdout, Corpus(m_holdout.fitting, {}), {}, work, secondsSpent);
    }

private slots:
    void triesMoreWithMoreEffort()
    {
        const Training quick = run(plan({Effort::Quick}));
        QCOMPARE(quick.attempts.size(), 1U);
        QCOMPARE(quick.model.method->id, u"blend-light"_s);
        const Training normal = run(plan({Effort::Normal}));
        QVERIFY(normal.attempts.size() > 5 && normal.attempts.size() < 15);
        QCOMPARE(normal.attempts.front().candidate.method, normal.model.method);
        const Training thorough = run(plan({Effort::Thorough}));
        QCOMPARE(thorough.attempts.size(), availableAmong(allMethods(), {}).size() + 1);
        QVERIFY(thorough.attempts.back().documents < m_holdout.fitting.size() / 3);
        QVERIFY(thorough.scores.macroF1() > thorough.report.majorityMacroF1 + 0.3);
    }

    void choosesWithoutTheScoredLabels_data()
    {
        QTest::addColumn<QString>("pick");
        QTest::newRow("a blend") << u"blend-ngrams"_s;
        QTest::newRow("a method that cannot be blended") << u"svm-1-rbf"_s;
    }
    void choosesWithoutTheScoredLabels()
    {
        QFETCH(QString, pick);
        setThreadCount(1);
        const Training honest = run(plan({}, pick));
        setThreadCount(2);
        Holdout falsified = m_holdout;
        Random(1).shuffle(falsified.truth);
        Random(2).shuffle(falsified.scoring.labels);
        const Training other = train(plan({}, pick), m_dataset, falsified, Corpus(m_holdout.fitting, {}), {});
        QCOMPARE(encodeModel(other.model), encodeModel(honest.model));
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
            const Training training = run(plan({}), work);
            QCOMPARE(training.documents, m_holdout.fitting.size());
            QVERIFY(!training.warnings.isEmpty() && training.scores.accuracy() > 0.6);
            QVERIFY(training.model.predict(m_holdout.scoring.texts) == training.predictions);
        }
    }

    void plansByCostAndEndsAtTheDeadline()
    {
        const TrainingPlan tight = plan({.effort = Effort::Thorough, .timeBudget = 0.1});
        QVERIFY(tight.seconds <= 0.1 && !tight.warnings.isEmpty());
        QCOMPARE(run(plan({.timeBudget = 100}), {}, 100).model.method, &baselineMethod());
        const TrainingPlan named = planFor(requireMethod(u"mnb"_s), m_dataset, {}, {.timeBudget = 1});
        VERIFY_CONTAINS(errorOf([&] { std::ignore = run(named, {}, 2); }), "budget ran out");
    }

    void usesAnEncoderOnlyWhereThePickDoesAndTimeAllows()
    {
        const Settings settings{.encoder = tinyEncoder()};
        const auto encodes = [](const TrainingPlan& planned) {
            return std::ranges::any_of(planned.methods(), [](const Method* method) { return needsEncoder(*method); });
        };
        QVERIFY(encodes(plan({}, u"blend-sentence"_s, settings))
                && !encodes(plan({Effort::Thorough}, u"blend-light"_s, settings)));
        VERIFY_CONTAINS(run(plan({Effort::Quick}, u"blend-sentence"_s)).warnings.join(u' '),
                        "needs a sentence encoder");
        QString note;
        QVERIFY(!suitsEncoder(m_dataset, {}, {}, note) && note.isEmpty());
        QVERIFY(suitsEncoder(m_dataset, settings, {}, note));
        QVERIFY(!suitsEncoder(m_dataset, settings, {.timeBudget = 0.01}, note));
        VERIFY_CONTAINS(note, "time budget of");
        for (const Rule& rule : readRules(shippedRulesPath(false), trainableNames()).rules)
            QVERIFY(!needsEncoder(requireMethod(rule.method)));
    }

    void shortListsMethodsThatComplementEachOther()
    {
        ResultsTable table{.methods = {u"mnb"_s, u"cnb"_s, u"bnb"_s}};
        for (const std::array scores : {std::array{0.9, 0.89, 0.1}, {0.9, 0.89, 0.1}, {0.5, 0.5, 0.7}})
            std::ranges::transform(scores, table.rows.emplace_back(table.blankRow({})).cells.begin(),
                                   [](double score) { return Cell::measured(score); });
        QCOMPARE(idsOf(shortList(table, allMethods())), (QStringList{u"mnb"_s, u"bnb"_s, u"cnb"_s}));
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
        const Training training = train(planTraining(requireMethod(method), Chooser::User, m_knowledge, all, {}, {}),
                                        all, holdout, Corpus(holdout.fitting, {}), {});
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
            dataset.lines.push_back(document);
        }
        const Holdout holdout = holdOut(dataset, 0);
        const Training training = train(planFor(requireMethod(u"blend-ngrams"_s), dataset), dataset, holdout,
                                        Corpus(holdout.fitting, {}), {});
        QSet<int> lines;
        for (const Suspect& suspect : likeliestMistakes(holdout, training, 3))
            lines.insert(suspect.line);
        QCOMPARE(lines, (QSet{7, 106, 205}));
        QCOMPARE(wordsBehind(training.model, "where is my PARCEL today").front(), u"PARCEL"_s);
    }

    void drawsALearningCurve()
    {
        const Training training = run(plan({}));
        const LearningCurve curve = learningCurve(m_holdout, training, Objective::MacroF1, {});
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
        QCOMPARE(labelled.header.back(), u"review"_s);
        QCOMPARE(labelled.cell(labelled.rowCount() - 1, 2), "new");
        for (int row = 0; row < labelled.rowCount(); ++row)
            QCOMPARE(labelled.cell(row, 4), toQString(labelled.cell(row, 3)).toDouble() < 0.8 ? "yes" : "no");
    }
};

QTEST_GUILESS_MAIN(TestTraining)
#include "test_training.moc"
