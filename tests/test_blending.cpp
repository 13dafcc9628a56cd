#include "core/dataset/split.h"
#include "core/learn/kernel/kernel_methods.h"
#include "core/learn/linear/linear_learner.h"
#include "core/learn/training_set.h"
#include "core/model/blender.h"
#include "core/model/calibration.h"
#include "core/pool/pool.h"
#include "tests/support/fixtures.h"

#include <QFloat16>

using namespace rulewright;
using namespace rulewright::testing;

class TestBlending : public QObject {
    Q_OBJECT

    /// Margins of two classes, which are 1 for the truth plus noise of this size.
    static Margins marginsAround(const std::vector<int>& truth, double noise, Random& random)
    {
        Margins margins(static_cast<int>(truth.size()), 2);
        for (int document = 0; document < std::ssize(truth); ++document)
            margins.set(document, truth[document],
                        static_cast<float>(1 + noise * (random.uniform() + random.uniform() - 1)));
        return margins;
    }

private slots:
    void crossFitsAsSeparateFitsDo_data()
    {
        QTest::addColumn<int>("classes");
        QTest::newRow("2 classes") << 2;
        QTest::newRow("5 classes") << 5;
    }
    void crossFitsAsSeparateFitsDo()
    {
        QFETCH(int, classes);
        const Dataset dataset = syntheticDataset(300, classes);
        const SparseMatrix points = noisyPoints(dataset.labels, 12);
        const Folds folds{dealIntoFolds(dataset, 4, Random(0)), 4};
        const auto learner = linearLearner({.c = 0.1, .balance = 1e-9, .tolerance = 0.001F});
        const CrossFit cross = learner->crossFit(TrainingSet(points, dataset.labels, {}), folds, {});
        for (int fold = 0; fold < folds.count; ++fold) {
            const Split split = splitOffFold(folds.ofDocument, fold);
            const TrainingSet kept(points.selectRows(split.kept), dataset.select(split.kept).labels, {});
            const Margins apart = learner->fit(kept, {}, {}).classifier->margins(points.selectRows(split.heldOut), {});
            for (int place = 0; place < apart.documents(); ++place)
                VERIFY_NEAR(cross.outOfFold.of(split.heldOut[place])[1], apart.of(place)[1], 0.01);
        }
    }

    void noLearnerSeesTheLabelsOfItsOwnFold()
    {
        Dataset dataset = syntheticDataset(600, 2);
        Random(1).shuffle(dataset.labels);
        const Corpus corpus(dataset, {});
        const Folds folds{dealIntoFolds(dataset, 4, Random(0)), 4};
        for (const Method* method : partsOf(recipesOf(Pool::Extended))) {
            const TrainingSet training(method->input->fit(corpus, {.encoder = tinyEncoder()}, {}).documents,
                                       dataset.labels, {});
            const Predictions validated = predictionsOf(method->learner->crossFit(training, folds, {}).outOfFold);
            QVERIFY(scorePredictions(dataset.labels, validated, 2).meanRecall() < 0.57);
        }
    }

    void kernelRidgeSolvesItsEquation()
    {
        const Dataset dataset = syntheticDataset(200, 2);
        const TrainingSet training(sentenceVectors().fit(Corpus(dataset, {}), {.encoder = tinyEncoder()}, {}).documents,
                                   dataset.labels, {});
        const Fit fit = kernelRidgeLearner()->fit(training, {}, {});
        const std::vector<float> coefficients = fit.classifier->save().numbers("coefficients", 200);
        const QByteArray halves = fit.classifier->save().bytes("halves");
        std::vector<float> values(halves.size() / 2);
        qFloatFromFloat16(values.data(), reinterpret_cast<const qfloat16*>(halves.constData()), std::ssize(values));
        const SparseMatrix support = SparseMatrix::dense(values, training.shape().words);
        const std::vector<Dense> rows = denseRows(support);
        const Margins margins = fit.classifier->margins(support, {});
        for (int row = 0; row < 200; ++row) {
            double margin = 0.0;
            for (int other = 0; other < 200; ++other)
                margin += coefficients[other]
                    * (std::exp(2 * std::inner_product(rows[row].begin(), rows[row].end(), rows[other].begin(), -1.0))
                       + 1);
            VERIFY_NEAR(margins.of(row)[1], margin, 1e-3);
            // Margin + ridge × coefficient is the target, ±1, and the ridge grows with the class.
            const auto residual = [&](int label) {
                return std::abs(margin + training.classSize(label) / 200.0 * coefficients[row] - (2 * label - 1));
            };
            QVERIFY(std::min(residual(0), residual(1)) < 0.06);
        }
    }

    void aBlendTrustsTheBetterModel()
    {
        Random random(1);
        std::vector<int> truth(3000);
        std::ranges::generate(truth, [&] { return random.below(2); });
        const std::array margins{marginsAround(truth, 2, random), marginsAround(truth, 6, random)};
        const Blender blender = Blender::fit(margins, truth, std::array{1500, 1500}, Objective::Accuracy, {});
        QVERIFY(blender.weights[0] > 4 * blender.weights[1] && blender.weights[1] > 0);
        QVERIFY(scorePredictions(truth, blender.decide(margins), 2).right
                > scorePredictions(truth, Blender{{1, 1}}.decide(margins), 2).right);
    }

    void eachObjectiveGetsItsOwnBest()
    {
        Random random(1);
        std::vector<int> truth(6000);
        std::fill_n(truth.begin(), 500, 1);
        const std::array margins{marginsAround(truth, 4, random)};
        const auto scoresFor = [&](Objective objective) {
            return scorePredictions(
                truth, Blender::fit(margins, truth, std::array{5500, 500}, objective, {}).decide(margins), 2);
        };
        QVERIFY(scoresFor(Objective::MacroF1).macroF1() > scoresFor(Objective::Accuracy).macroF1());
        QVERIFY(scoresFor(Objective::Accuracy).accuracy() > scoresFor(Objective::MacroF1).accuracy());
    }

    void calibrationRecoversAKnownDistortion()
    {
        Random random(1);
        Predictions predictions;
        std::vector<int> truth;
        for (int document = 0; document < 20'000; ++document) {
            const double odds = 6 * random.uniform();
            predictions.push_back({1, confidenceOfLead(static_cast<float>(odds))});
            truth.push_back(random.uniform() < 1 / (1 + std::exp(1 - odds / 2)) ? 1 : 0);
        }
        const Calibration calibration = Calibration::fit(predictions, truth);
        VERIFY_NEAR(calibration.slope, 0.5, 0.03);
        VERIFY_NEAR(calibration.shift, -1.0, 0.1);
    }

    void foldsKeepDuplicatesTogetherAndEveryClassOutside()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const Dataset dataset = syntheticDataset(40, 15, seed);
            const std::vector<int> folds = dealIntoFolds(dataset, 4, Random(seed));
            for (int fold = 0; fold < 4; ++fold)
                QCOMPARE(dataset.select(splitOffFold(folds, fold).kept).classes,
                         dataset.select(splitOffFold(folds, -1).kept).classes);
            for (int first = 0; first < dataset.size(); ++first) {
                for (int second = 0; second < first; ++second)
                    QVERIFY(dataset.texts[first] != dataset.texts[second] || folds[first] == folds[second]);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestBlending)
#include "test_blending.moc"
