#include "core/base/random.h"
#include "core/learn/kernel/one_against_one.h"
#include "core/learn/kernel/pair_solver.h"
#include "core/learn/scoring.h"
#include "core/learn/trees/tree.h"
#include "core/pool/pool.h"
#include "core/text/corpus.h"
#include "tests/support/fixtures.h"

using namespace rulewright;
using namespace rulewright::testing;

namespace {

double dot(const Dense& x, const Dense& y)
{
    return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
}

double squaredDistance(const Dense& x, const Dense& y)
{
    return dot(x, x) + dot(y, y) - 2 * dot(x, y);
}

double distance(const QString& metric, const Dense& x, const Dense& y)
{
    const auto gap = [](double a, double b) { return std::abs(a - b); };
    if (metric == "manhattan"_L1)
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0, std::plus(), gap);
    return metric == "cosine"_L1 ? 1 - dot(x, y) : squaredDistance(x, y);
}

/// A training set, also as dense rows for the textbook formulas that the learners are checked against.
struct LearningProblem {
    LearningProblem(int documents, int classes)
        : corpus(syntheticDataset(documents, classes), {})
        , training(corpus.weights, corpus.dataset.labels, {})
        , rows(denseRows(training.documents()))
    {
    }

    [[nodiscard]] std::unique_ptr<Classifier> fit(const QString& id) const
    {
        const Method& method = requireMethod(id);
        return method.learner->fit(training, std::array{method.variant}, {}).classifier;
    }

    Corpus corpus;
    TrainingSet training;
    std::vector<Dense> rows;
};

/// The impurity of both sides of a split, times their sizes.
double impurityAfter(const LearningProblem& problem, const std::vector<int>& documents, int word, double threshold,
                     bool gini)
{
    std::array<Dense, 2> counts;
    counts.fill(Dense(problem.training.shape().classes));
    for (const int document : documents)
        ++counts[problem.rows[document][word] > threshold ? 1 : 0][problem.training.labels()[document]];
    double impurity = 0.0;
    for (const Dense& side : counts) {
        const double size = std::reduce(side.begin(), side.end());
        for (const double count : side)
            impurity += count == 0 ? 0.0 : count * (gini ? 1 - count / size : std::log(size / count));
    }
    return impurity;
}

double leastImpurityAfter(const LearningProblem& problem, const std::vector<int>& documents, bool gini)
{
    double least = 1e9;
    for (const int document : documents) {
        const SparseRow row = problem.training.documents().row(document);
        for (int cell = 0; cell < row.size; ++cell)
            least =
                std::min(least, impurityAfter(problem, documents, row.columns[cell], row.values[cell] - 1e-10, gini));
    }
    return least;
}

/// The derivative of a document's loss by each of its scores.
Dense lossSlopes(const QString& id, const Dense& scores, int label)
{
    Dense slopes;
    const double total =
        std::transform_reduce(scores.begin(), scores.end(), 0.0, std::plus(), [](double s) { return std::exp(s); });
    for (int column = 0; column < std::ssize(scores); ++column) {
        const double truth = (scores.size() == 1 ? 1 : column) == label ? 1.0 : 0.0;
        const double sign = 2 * truth - 1;
        if (id.endsWith("squared-hinge"_L1))
            slopes.push_back(-2 * sign * std::max(0.0, 1 - sign * scores[column]));
        else if (id.endsWith("liblinear"_L1) || scores.size() == 1)
            slopes.push_back(1 / (1 + std::exp(-scores[column])) - truth);
        else
            slopes.push_back(std::exp(scores[column]) / total - truth);
    }
    return slopes;
}

} // namespace

class TestLearners : public QObject {
    Q_OBJECT
private slots:
    void listsTheThesisMethodsInOrder()
    {
        const QStringList ids = idsOf(recipesOf(Pool::Thesis));
        QCOMPARE(ids.size(), 60);
        QCOMPARE(ids[4], u"knn-1-manhattan"_s);
        QCOMPARE(ids[24], u"lr-0.1-lbfgs"_s);
        QCOMPARE(ids[39], u"lsvm-0.1-squared-hinge"_s);
        QCOMPARE(ids[59], u"svm-10-sigmoid"_s);
    }

    void linearModelsLeaveNoGradient_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("classes");
        for (const char* id : {"lr-1-lbfgs", "lr-1-liblinear", "lsvm-1-squared-hinge"}) {
            for (const int classes : {2, 11})
                QTest::addRow("%s, %d classes", id, classes) << QString::fromUtf8(id) << classes;
        }
    }
    void linearModelsLeaveNoGradient()
    {
        QFETCH(QString, id);
        QFETCH(int, classes);
        const LearningProblem problem(300, classes);
        const Record saved = problem.fit(id)->save();
        const auto weights = saved.numbers("weights", Record::anyCount);
        const auto intercepts = saved.numbers("intercepts", Record::anyCount);
        const std::size_t width = intercepts.size();
        const std::size_t columns = classes == 2 ? 1 : classes;

        Dense gradient(weights.begin(), weights.end());
        Dense interceptGradient = id.endsWith("lbfgs"_L1) ? Dense(width) : Dense(intercepts.begin(), intercepts.end());
        for (int document = 0; document < problem.training.size(); ++document) {
            const Dense& row = problem.rows[document];
            Dense scores(intercepts.data(), intercepts.data() + columns);
            for (std::size_t cell = 0; cell < row.size() * columns; ++cell)
                scores[cell % columns] += row[cell / columns] * weights[cell / columns * width + cell % columns];
            const Dense slopes = lossSlopes(id, scores, problem.training.labels()[document]);
            for (std::size_t cell = 0; cell < row.size() * columns; ++cell)
                gradient[cell / columns * width + cell % columns] += row[cell / columns] * slopes[cell % columns];
            std::transform(slopes.begin(), slopes.end(), interceptGradient.begin(), interceptGradient.begin(),
                           std::plus());
        }
        QVERIFY(dot(gradient, gradient)
                < 1e-4 * dot({weights.begin(), weights.end()}, {weights.begin(), weights.end()}));
        for (const double slope : interceptGradient)
            VERIFY_NEAR(slope / problem.training.size(), 0.0, 0.002);
    }

    void kernelSolutionsAreOptimal_data()
    {
        QTest::addColumn<int>("documents");
        QTest::addColumn<bool>("startsEvenly");
        QTest::newRow("rows kept whole") << 200 << false;
        QTest::newRow("rows from the Gram matrix") << 1100 << false;
        QTest::newRow("an even start") << 700 << true;
    }
    void kernelSolutionsAreOptimal()
    {
        QFETCH(int, documents);
        QFETCH(bool, startsEvenly);
        constexpr float gamma = 1.1F;
        constexpr float c = 3.0F;
        using Formula = double (*)(const Dense&, const Dense&);
        const std::vector<std::pair<Kernel, Formula>> kernels{
            {Kernel::of(Kernel::Shape::Rbf, 0, gamma),
             [](const Dense& x, const Dense& y) { return std::exp(-gamma * squaredDistance(x, y)); }},
            {Kernel::of(Kernel::Shape::Polynomial, 3, gamma),
             [](const Dense& x, const Dense& y) { return std::pow(gamma * dot(x, y), 3); }},
            {Kernel::of(Kernel::Shape::Sigmoid, 0, gamma),
             [](const Dense& x, const Dense& y) { return std::tanh(gamma * dot(x, y)); }},
        };
        const LearningProblem problem(documents, 2);
        const Work work;
        for (const auto& [kernel, formula] : kernels) {
            const std::vector<float> sums =
                startsEvenly ? kernelSumsByClass(problem.training, kernel, work) : std::vector<float>();
            PairKernel pair(problem.training, kernel, sums);
            pair.choose(0, 1);
            PairSolver solver(pair, work);
            std::ignore = solver.solve(1.0F);
            const PairSolver::Solution solution = solver.raiseTo(c);
            QVERIFY(solution.converged);
            VERIFY_NEAR(std::reduce(solution.coefficients.begin(), solution.coefficients.end(), 0.0), 0.0, 1e-3);
            // At the optimum, some bias puts every document on the side of its margin that its coefficient demands.
            double leastBias = -1e9;
            double mostBias = 1e9;
            for (int document = 0; document < documents; document += 3) {
                const double target = problem.training.labels()[document] == 0 ? 1 : -1;
                double biasOnMargin = target;
                for (int other = 0; other < documents; ++other)
                    biasOnMargin -= solution.coefficients[other] * formula(problem.rows[document], problem.rows[other]);
                if (solution.coefficients[document] < std::max(target * c, 0.0))
                    leastBias = std::max(leastBias, biasOnMargin);
                if (solution.coefficients[document] > std::min(target * c, 0.0))
                    mostBias = std::min(mostBias, biasOnMargin);
            }
            VERIFY_NEAR(leastBias, mostBias, 0.002);
            if (kernel.shape != Kernel::Shape::Rbf) // Its lowering moves the bias.
                VERIFY_NEAR(solution.bias, leastBias, 0.002);
        }
    }

    void neighboursMatchAFullSearch_data()
    {
        QTest::addColumn<QString>("metric");
        for (const char* metric : {"manhattan", "euclidean", "cosine"})
            QTest::newRow(metric) << QString::fromUtf8(metric);
    }
    void neighboursMatchAFullSearch()
    {
        QFETCH(QString, metric);
        const LearningProblem problem(200, 4);
        const SparseMatrix queries = problem.corpus.tfidf->transform(syntheticDataset(150, 4, 2).texts, {});
        const Predictions predictions = problem.fit(u"knn-5-"_s + metric)->predict(queries, {}).front();
        const std::vector<Dense> queryRows = denseRows(queries);
        for (int query = 0; query < queries.rowCount(); ++query) {
            std::vector<std::pair<long, int>>
                nearest; // Of two at one distance, the one that was given first is nearer.
            for (const int document : problem.training.givenOrder()) {
                nearest.emplace_back(std::lround(1e5 * distance(metric, queryRows[query], problem.rows[document])),
                                     problem.training.labels()[document]);
            }
            std::ranges::stable_sort(nearest, {}, &std::pair<long, int>::first);
            std::array<int, 4> votes{};
            for (int place = 0; place < 5; ++place)
                ++votes[nearest[place].second];
            QCOMPARE(predictions[query].label, std::ranges::max_element(votes) - votes.begin());
        }
    }

    void everySplitOfATreeIsTheBest_data()
    {
        QTest::addColumn<QString>("criterion");
        QTest::addColumn<int>("classes");
        for (const char* criterion : {"gini", "entropy"}) {
            for (const int classes : {2, 5})
                QTest::addRow("%s, %d classes", criterion, classes) << QString::fromUtf8(criterion) << classes;
        }
    }
    void everySplitOfATreeIsTheBest()
    {
        QFETCH(QString, criterion);
        QFETCH(int, classes);
        const LearningProblem problem(250, classes);
        const Record tree = problem.fit(u"dt-%1-all"_s.arg(criterion))->save();
        const std::vector<TreeNode> nodes = loadNodes(tree, problem.training.shape().words, classes);
        std::vector<std::vector<int>> members(nodes.size());
        members[0] = Random(0).permutation(problem.training.size());
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            const auto [word, threshold, firstChild] = nodes[node];
            if (word == TreeNode::leaf)
                continue;
            for (const int document : members[node])
                members[firstChild + (problem.rows[document][word] > threshold ? 1 : 0)].push_back(document);
            const bool gini = criterion == "gini"_L1;
            VERIFY_NEAR(impurityAfter(problem, members[node], word, threshold, gini),
                        leastImpurityAfter(problem, members[node], gini), 1e-4);
        }
    }

    void theClassWithMostVotesWins()
    {
        Random random(1);
        for (int trial = 0; trial < 500; ++trial) {
            const int classes = 2 + random.below(12);
            const double strength = random.uniform();
            const std::vector<int> ranks = random.permutation(classes);
            std::vector<Dense> leads(classes, Dense(classes, 1e9));
            std::vector<int> votes(classes);
            for (int first = 0; first < classes; ++first) {
                for (int second = first + 1; second < classes; ++second) {
                    leads[first][second] =
                        std::round(strength * (ranks[first] - ranks[second]) + 6 * random.uniform() - 3);
                    leads[second][first] = -leads[first][second];
                    ++votes[leads[first][second] > 0 ? first : second];
                }
            }
            const auto winner =
                OneAgainstOne(classes).play([&](int first, int second) { return float(leads[first][second]); });
            QCOMPARE(winner.label, std::ranges::max_element(votes) - votes.begin());
            QCOMPARE(winner.closestLead, std::ranges::min(leads[winner.label]));
        }
    }

    void vectorKernelsMatchTheirFormulas()
    {
        for (const auto shape : {Kernel::Shape::Rbf, Kernel::Shape::Sigmoid}) {
            for (const float gamma : {1.0F, 1.05F, 1.3F, 2.0F, 50.0F}) {
                constexpr int steps = 200;
                std::vector<float> values(simd::padded(steps + 1));
                for (int step = 0; step <= steps; ++step)
                    values[step] = float(step) / steps;
                simd::applyKernel(Kernel::of(shape, 0, gamma), values.data(), steps + 1);
                for (int step = 0; step <= steps; ++step) {
                    const double x = double(step) / steps;
                    VERIFY_NEAR(values[step],
                                shape == Kernel::Shape::Rbf ? std::exp(2 * gamma * (x - 1)) - std::exp(-2 * gamma)
                                                            : std::tanh(gamma * x),
                                1.5e-5);
                }
            }
        }
    }

    void treesAreFullyGrown()
    {
        const LearningProblem problem(400, 5);
        for (const Method* method : partsOf(matchRecipes(u"dt-.*"_s))) {
            const Predictions predictions = problem.fit(method->id)->predict(problem.training.documents(), {}).front();
            for (int document = 0; document < problem.training.size(); ++document) {
                if (std::ranges::count(problem.rows, problem.rows[document]) == 1)
                    QCOMPARE(predictions[document].label, problem.training.labels()[document]);
            }
        }
    }

    void theGramMatrixKeepsToItsBudget()
    {
        constexpr int budget = 10'000;
        const LearningProblem problem(300, 3);
        const GramMatrix gram(problem.training.documents(), problem.training.classStarts(), budget);
        GramMatrix::Buffer buffer;
        const int other = problem.training.classStarts()[2] + 1;
        for (int document = 0; document < problem.training.size(); ++document) {
            std::vector<float> dots(simd::padded(problem.training.size()));
            gram.forEachSegment(
                gram.row(document, {{0, 2}}, buffer), 2, [&](const simd::PackedDots& packed, int first) {
                    simd::addKernel({Kernel::Shape::Polynomial, 2}, packed, 1.0F, dots.data() + first, packed.values);
                });
            if (problem.training.documents().row(document).size > 0)
                VERIFY_NEAR(std::sqrt(dots[1]), dot(problem.rows[document], problem.rows[other]), 1e-5);
        }
        QVERIFY(gram.keptBytes() > budget / 2 && gram.keptBytes() <= budget);
    }

    void macroF1CoversLabelsThatAreTrueOrPredicted()
    {
        const Scores scores = scorePredictions(std::array{0, 0, 1, 1}, {{0}, {2}, {1}, {1}}, 4);
        QCOMPARE(scores.accuracy(), 0.75);
        QCOMPARE(scores.macroF1(), (2.0 / 3 + 1 + 0) / 3);
        QCOMPARE(scores.mistakes().front(), std::pair(0, 2));
    }
};

QTEST_GUILESS_MAIN(TestLearners)
#include "test_learners.moc"
