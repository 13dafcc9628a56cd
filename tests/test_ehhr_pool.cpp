#include "core/learn/bayes/bayes_methods.h"
#include "core/learn/neighbours/neighbours.h"
#include "core/learn/network/network.h"
#include "core/learn/scoring.h"
#include "core/learn/training_set.h"
#include "core/learn/trees/tree_methods.h"
#include "core/numeric/lbfgs.h"
#include "core/stats/summary.h"
#include "core/train/evaluation.h"
#include "tests/support/fixtures.h"

using namespace rulewright;
using namespace rulewright::testing;

class TestEhhrPool : public QObject {
    Q_OBJECT

    static void addInputs()
    {
        QTest::addColumn<bool>("dense");
        QTest::addColumn<int>("classes");
        QTest::newRow("sparse, 2 classes") << false << 2;
        QTest::newRow("sparse, 3 classes") << false << 3;
        QTest::newRow("dense, 2 classes") << true << 2;
        QTest::newRow("dense, 3 classes") << true << 3;
    }

    static TrainingSet currentSet()
    {
        QFETCH(bool, dense);
        QFETCH(int, classes);
        const Dataset dataset = syntheticDataset(400, classes);
        return {dense ? noisyPoints(dataset.labels, 10) : Corpus(dataset, {}).weights, dataset.labels, {}};
    }

    static Predictions answersOf(const Learner& learner, const TrainingSet& training, double variant = 0.0)
    {
        return learner.fit(training, std::array{variant}, {}).classifier->predict(training.documents(), {}).front();
    }

private slots:
    void networksHaveTheGradientOfTheirLoss_data() { addInputs(); }
    void networksHaveTheGradientOfTheirLoss()
    {
        const TrainingSet training = currentSet();
        for (const Activation activation : {Activation::Relu, Activation::Tanh, Activation::Logistic}) {
            Random random(1);
            Network network(training.shape(), {.hidden = {12, 5}, .activation = activation}, random);
            Network::Buffer buffer;
            const auto lossAndGradient = [&](std::vector<float>& gradient) {
                gradient.assign(network.parameters().size(), 0.0F);
                return network.addGradient(training, std::span(training.givenOrder()).first(30), 1.0F, gradient,
                                           buffer);
            };
            std::vector<float> gradient;
            std::vector<float> unused;
            lossAndGradient(gradient);
            for (int trial = 0; trial < 10; ++trial) {
                // The slope along a random direction, by central differences.
                const std::vector<float> start = network.parameters();
                std::vector<float> step(start.size());
                for (std::size_t at = 0; at < step.size(); ++at)
                    step[at] = start[at] == 0.0F ? 0.0F : 0.001F * static_cast<float>(random.uniform() - 0.5);
                std::ranges::transform(start, step, network.parameters().begin(), std::plus());
                const double ahead = lossAndGradient(unused);
                std::ranges::transform(start, step, network.parameters().begin(), std::minus());
                const double rise = (ahead - lossAndGradient(unused)) / 2;
                network.parameters() = start;
                VERIFY_NEAR(std::inner_product(step.begin(), step.end(), gradient.begin(), 0.0), rise,
                            1e-4 + 0.05 * std::abs(rise));
            }
        }
    }

    void everySolverLearns_data() { addInputs(); }
    void everySolverLearns()
    {
        const TrainingSet training = currentSet();
        for (const Solver solver : {Solver::Sgd, Solver::Adam, Solver::Lbfgs}) {
            const auto learner = networkLearner(
                {.hidden = {16}, .solver = solver, .rate = solver == Solver::Sgd ? 0.2F : 0.01F, .stopsEarly = false});
            QVERIFY(scorePredictions(training.labels(), answersOf(*learner, training), 3).accuracy() > 0.9);
        }
    }

    void lbfgsFindsTheBottomOfRosenbrocksValley()
    {
        std::vector point{-1.2F, 1.0F};
        const auto valley = [&](std::vector<float>& gradient) {
            const float off = point[1] - point[0] * point[0];
            gradient = {2 * (point[0] - 1) - 400 * point[0] * off, 200 * off};
            return std::pow(point[0] - 1.0, 2) + 100.0 * off * off;
        };
        minimiseByLbfgs(point, valley, 60, {});
        VERIFY_NEAR(point[0], 1.0, 1e-3);
        VERIFY_NEAR(point[1], 1.0, 1e-3);
    }

    void gaussianBayesFollowsTheTextbook_data() { addInputs(); }
    void gaussianBayesFollowsTheTextbook()
    {
        const TrainingSet training = currentSet();
        const std::vector<Dense> rows = denseRows(training.documents());
        const auto moments = [&](int begin, int end, int word) {
            Dense values;
            for (int row = begin; row < end; ++row)
                values.push_back(rows[row][word]);
            const Summary summary = summarise(values);
            return std::pair(summary.mean, summary.deviation * summary.deviation);
        };
        double least = 0.0;
        for (int word = 0; word < training.shape().words; ++word)
            least = std::max(least, 1e-9 * moments(0, training.size(), word).second);
        std::vector<Dense> scores(rows.size(), Dense(training.shape().classes));
        for (int label = 0; label < training.shape().classes; ++label) {
            for (int word = 0; word < training.shape().words; ++word) {
                const auto [mean, variance] =
                    moments(training.classStarts()[label], training.classStarts()[label + 1], word);
                for (std::size_t row = 0; row < rows.size(); ++row) {
                    scores[row][label] += (word == 0 ? std::log(training.classSize(label)) : 0.0)
                        - (std::log(variance + least) + std::pow(rows[row][word] - mean, 2) / (variance + least)) / 2;
                }
            }
        }
        const Predictions answers = answersOf(*gaussianBayesLearner(), training);
        for (std::size_t row = 0; row < rows.size(); ++row)
            QCOMPARE(answers[row].label, std::ranges::max_element(scores[row]) - scores[row].begin());
    }

    void neighboursMeasureVectorsOfAnyLength()
    {
        // By dot products alone, the long vector would be everyone's nearest.
        const TrainingSet training(SparseMatrix::dense({1, 0, 9, 0, -1, -1}, 2), std::array{0, 1, 2}, {});
        QCOMPARE(
            scorePredictions(training.labels(), answersOf(*neighbourLearner(Metric::Euclidean), training, 1), 3).right,
            3);
    }

    void treesStopAtTheirDepth_data() { addInputs(); }
    void treesStopAtTheirDepth()
    {
        const TrainingSet training = currentSet();
        for (const int depth : {1, 3, 5}) {
            const std::vector<TreeNode> nodes =
                growTree(training, std::vector<int>(training.size(), 1), {.depth = depth}, Random(0), {}).nodes;
            std::vector<int> depths(nodes.size());
            for (std::size_t node = 0; node < nodes.size(); ++node) {
                if (nodes[node].word != TreeNode::leaf)
                    depths[nodes[node].target] = depths[nodes[node].target + 1] = depths[node] + 1;
            }
            QCOMPARE(std::ranges::max(depths), depth);
        }
        QVERIFY(
            scorePredictions(training.labels(), answersOf(*treeLearner(Criterion::Entropy, 64), training), 3).accuracy()
            > 0.9);
    }

    void aForestBeatsATreeOnUnseenPoints()
    {
        const std::vector<int> labels = syntheticDataset(1000, 3).labels;
        const TrainingSet training(noisyPoints(labels, 30), labels, {});
        const auto accuracyOf = [&](const Learner& learner) {
            const Fit fit = learner.fit(training, std::array{0.0}, {});
            return scorePredictions(labels, fit.classifier->predict(noisyPoints(labels, 30, 2), {}).front(), 3)
                .accuracy();
        };
        QVERIFY(accuracyOf(*forestLearner(Criterion::Gini, 16)) > accuracyOf(*treeLearner(Criterion::Gini, 16)) + 0.02);
    }

    void choosesAGridPointWithoutTheScoringPart()
    {
        Holdout holdout = holdOut(syntheticDataset(500, 3), 0);
        const Corpus corpus(holdout.fitting, {});
        const Recipes methods = matchRecipes(u"ehhr-tfidf-(knn|dt|svm)"_s);
        const std::vector<RecipeResult> results = evaluateRecipes(holdout, corpus, methods, {.fullGrid = true});
        QCOMPARE(evaluateRecipes(holdout, corpus, methods, {})[0].setting, u"k=3"_s);
        QVERIFY(results[0].setting != "k=3"_L1 && results[2].setting.isEmpty());
        const Recipe& point = requireRecipe(u"ehhr-tfidf-knn:"_s + results[0].setting);
        QCOMPARE(evaluateRecipes(holdout, corpus, {point}, {})[0].macroF1, results[0].macroF1);

        Random(1).shuffle(holdout.truth);
        QCOMPARE(evaluateRecipes(holdout, corpus, methods, {.fullGrid = true})[0].setting, results[0].setting);
        QCOMPARE(methods[0].as<TunedMethod>()->grid.size(), 15U);
        QCOMPARE(recipesOf(Pool::Ehhr).size(), 12U);
    }
};

QTEST_GUILESS_MAIN(TestEhhrPool)
#include "test_ehhr_pool.moc"
