#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/evolve/domain_problem.h"
#include "core/evolve/snapshot.h"
#include "core/solve/pair_study.h"
#include "core/solve/race.h"
#include "core/stats/summary.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

#include <map>

using namespace rulewright;
using namespace rulewright::testing;

namespace {

/// Each heuristic as a textbook states it, over a plain list of the room in each bin.
int textbookBin(const QString& heuristic, const std::vector<int>& rooms, const Instance& instance, int item)
{
    const int size = instance.sizes[item];
    const auto sumOfSquaresWith = [&](int bin) {
        std::map<int, int> counts;
        for (int each = 0; each <= std::ssize(rooms); ++each)
            ++counts[(each < std::ssize(rooms) ? rooms[each] : instance.capacity) - (each == bin ? size : 0)];
        int sum = 0;
        for (const auto& [room, count] : counts)
            sum += room > 0 && room < instance.capacity ? count * count : 0;
        return sum;
    };
    const auto fresh = static_cast<int>(rooms.size());
    const double halfMean = std::reduce(instance.sizes.begin(), instance.sizes.begin() + item + 1) / (2.0 * (item + 1));
    std::vector<std::tuple<int, int, int>> options{
        {heuristic == "sum-of-squares"_L1 ? sumOfSquaresWith(fresh) : instance.capacity, instance.capacity, fresh}};
    for (int bin = 0; bin < fresh; ++bin) {
        const int left = rooms[bin] - size;
        const QHash<QString, bool> allows{
            {u"next-fit"_s, bin + 1 == fresh}, {u"new-bin"_s, false}, {u"roomy-fit"_s, left >= halfMean}};
        const QHash<QString, int> keys{{u"first-fit"_s, bin - fresh}, {u"worst-fit"_s, -left}};
        if (left >= 0 && allows.value(heuristic, true))
            options.emplace_back(heuristic == "sum-of-squares"_L1 ? sumOfSquaresWith(bin) : keys.value(heuristic), left,
                                 bin);
    }
    return std::get<2>(std::ranges::min(options));
}

std::vector<Instance> parsed(const char* problem, const QByteArray& text)
{
    return parseInstances(domainNamed(QString::fromUtf8(problem)), text, u"my.txt"_s);
}

Trace solvedAtRandom(const Domain& domain, const Instance& instance, Random& random)
{
    std::vector<int> picks(instance.sizes.size());
    std::ranges::generate(picks, [&] { return random.below(static_cast<int>(domain.heuristics.size())); });
    return solveByHand(domain, instance, picks);
}

} // namespace

class TestSolving : public QObject {
    Q_OBJECT

    const Domain& m_packing = domainNamed(u"bin-packing"_s);
    const Domain& m_knapsack = domainNamed(u"knapsack"_s);

private slots:
    void packingHeuristicsAndFeaturesAreTheTextbooks()
    {
        Random random(1);
        for (const Instance& instance : generateInstances(m_packing, 1, 4, 7)) {
            const Trace trace = solvedAtRandom(m_packing, instance, random);
            std::vector<int> rooms;
            for (int item = 0; item < instance.itemCount(); ++item) {
                const Step& step = trace.steps[item];
                const int bin = textbookBin(m_packing.heuristics[step.heuristic].id, rooms, instance, item);
                QCOMPARE(step.placement.place, bin);
                const int smallest = *std::min_element(instance.sizes.begin(), instance.sizes.begin() + item + 1);
                QCOMPARE(trace.featuresBefore(item)[placeOfTerm(u"openBins"_s, m_packing.features)],
                         double(std::ranges::count_if(rooms, [&](int room) { return room >= smallest; })));
                rooms.resize(std::max<std::size_t>(rooms.size(), bin + 1), instance.capacity);
                rooms[bin] -= instance.sizes[item];
            }
            QCOMPARE(trace.objective(), double(rooms.size()));
        }
    }

    void countingBinsAloneGivesWhatTheCheckedSolutionHas()
    {
        Random random(4);
        const std::unique_ptr<Construction> construction = m_packing.construction();
        for (int trial = 0; trial < 300; ++trial) {
            Instance instance{.capacity = random.pick(std::vector{10, 63, 64, 150, 1000}),
                              .sizes = std::vector(200, 0)};
            std::ranges::generate(instance.sizes, [&] { return 1 + random.below(instance.capacity); });
            RuleSet rules{std::vector<Rule>(3)};
            for (Rule& rule : rules.rules) {
                rule = {{{random.pick(m_packing.features).id, static_cast<Comparison>(random.below(2)),
                          random.pick(std::vector{0.1, 0.5, 3.0})}},
                        random.pick(m_packing.heuristics).id};
            }
            rules.rules.back().conditions.clear();
            const Policy policy(rules, m_packing);
            QCOMPARE(objectiveWith(policy, instance, *construction), solve(m_packing, instance, policy).objective());
        }
    }

    void anOnlineRuleCannotTellWhatIsToCome()
    {
        Instance instance = generateInstances(m_packing, 1, 1, 3).front();
        Random random(2);
        const Trace whole = solvedAtRandom(m_packing, instance, random);
        instance.sizes.resize(300);
        std::fill(instance.sizes.begin() + 200, instance.sizes.end(), 1);
        random = Random(2);
        const Trace changed = solvedAtRandom(m_packing, instance, random);
        for (int step = 0; step < 200; ++step) {
            QVERIFY(std::ranges::equal(whole.featuresBefore(step), changed.featuresBefore(step)));
            QCOMPARE(whole.solution[step], changed.solution[step]);
        }
    }

    void theKnapsacksOptimumIsTheBestOfAllSubsets()
    {
        Random random(3);
        for (Instance instance : generateInstances(m_knapsack, 1, 20, 5)) {
            instance.sizes.resize(12);
            instance.values.resize(12);
            instance.capacity = 1 + random.below(4000);
            m_knapsack.prepare(instance, {});
            double best = 0.0;
            for (int subset = 0; subset < 1 << 12; ++subset) {
                Solution taken(12);
                std::ranges::generate(taken, [subset, bit = 0]() mutable { return (subset >> bit++) & 1; });
                best = std::fmax(best, m_knapsack.objectiveOf(instance, taken));
            }
            QCOMPARE(instance.bound, best);
            const Trace trace = solvedAtRandom(m_knapsack, instance, random);
            const int load =
                std::inner_product(instance.sizes.begin(), instance.sizes.end(), trace.solution.begin(), 0);
            for (int item = 0; item < 12; ++item)
                QVERIFY(trace.solution[item] == 1 || load + instance.sizes[item] > instance.capacity);
        }
    }

    void aKnapsackTooLargeToSolveGetsDantzigsBound()
    {
        const Instance instance = parsed("knapsack", "3 100000000\n60 60000000\n40 50000000\n999 100000001\n").front();
        QVERIFY(!instance.boundIsOptimum);
        QCOMPARE(instance.bound, 60.0 + 32.0);
    }

    void theCheckRefusesAWrongSolution()
    {
        const Instance bins = parsed("bin-packing", "1\na\n10 3 0\n6 6 4").front();
        QCOMPARE(errorOf([&] { m_packing.check(bins, {0, 1, 0}, 2); }), u"no error"_s);
        VERIFY_CONTAINS(errorOf([&] { m_packing.check(bins, {0, 0, 1}, 2); }), "failed its check");
        VERIFY_CONTAINS(errorOf([&] { m_packing.check(bins, {0, 1, 2}, 2); }), "failed its check");
        const Instance sack = parsed("knapsack", "2 10\n5 6\n7 6").front();
        VERIFY_CONTAINS(errorOf([&] { m_knapsack.check(sack, {1, 1}, 12); }), "failed its check");
    }

    void filesComeBackAsTheyWereWritten()
    {
        const Instance triplets =
            parsed("bin-packing", " 1\r\n t60 00 \r\n 100.0 3 1\r\n36.6\r\n26.8\r\n36.6\r\n\r\n").front();
        QCOMPARE(triplets.name, u"t60 00"_s);
        QCOMPARE(solve(m_packing, triplets, Policy(0)).objective(), 1.0); // In floating point they would not fit.
        const Instance bare = parsed("bin-packing", "3\r\n10 \r\n7\r\n4\r\n3\r\n\r\n").front();
        QCOMPARE(bare.capacity, 10);
        QCOMPARE(bare.sizes, std::vector({7, 4, 3}));
        QCOMPARE(parsed("knapsack", "1\n3 1 0\n600.1 310.5 18\n4 5 6\n10\n").front().bound, 910.6);
        for (const Domain& domain : domains()) {
            const QByteArray text = domain.write(generateInstances(domain, 0, 3, 1));
            QCOMPARE(domain.write(parseInstances(domain, text, {})), text);
        }
    }

    void aDamagedFileNamesItsLine_data()
    {
        QTest::addColumn<QByteArray>("problem");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("message");
        const auto add = [](const char* name, const char* problem, const char* text, const char* message) {
            QTest::newRow(name) << QByteArray(problem) << QByteArray(text) << QByteArray(message);
        };
        add("empty", "bin-packing", "", "line 1: the file ends where the number of instances");
        add("cut short", "bin-packing", "1\na\n10 3 1\n4\n5\n", "line 5: the file ends where an item's size");
        add("too large", "bin-packing", "1\na\n10 2 1\n4\n11\n", "line 5: an item of size 11 fits no bin of 10");
        add("a word", "bin-packing", "1\na\n10 2 1\nfour\n1\n", "line 4: an item's size should be here");
        add("negative", "bin-packing", "1\na\n10 2 1\n-4\n1\n", "not “-4”");
        add("one too many", "bin-packing", "1\na\n10 1 1\n4\n5\n", "line 5: the file goes on");
        add("a low count", "bin-packing", "2\na\n10 1 1\n4\n5\nb\n10 1 1\n3", "line 5: an instance should start here");
        add("huge", "bin-packing", "1\na\n10 9e9 1\n4\n", "from 1 to 100");
        add("constraints", "knapsack", "1\n2 5 0\n1 2\n", "line 2: this instance has 5 constraints");
        add("weightless", "knapsack", "1 5\n3 0\n", "an item's weight must be more than 0");
    }
    void aDamagedFileNamesItsLine()
    {
        const QFETCH(QByteArray, problem);
        const QFETCH(QByteArray, text);
        const QFETCH(QByteArray, message);
        VERIFY_CONTAINS(errorOf([&] { parsed(problem.constData(), text); }), message);
    }

    void evolvedRulesBeatTheOracleOnUnseenInstances_data()
    {
        QTest::addColumn<QString>("problem");
        QTest::addColumn<int>("family");
        QTest::newRow("uniform bins") << u"bin-packing"_s << 1;
        QTest::newRow("correlated knapsacks") << u"knapsack"_s << 2;
    }
    void evolvedRulesBeatTheOracleOnUnseenInstances()
    {
        const QFETCH(QString, problem);
        const QFETCH(int, family);
        const Domain& domain = domainNamed(problem);
        const auto set = InstanceSet::split(domain, {}, generateInstances(domain, family, 45, 1));
        EvolutionSettings settings = usualSettingsFor(*set);
        settings.generations = 15;
        const auto evolved = [&](int threads) {
            const ThreadLimit limit(threads);
            Evolution evolution(EvolutionTask::on(set, settings));
            evolution.finish();
            return snapshotOf(evolution);
        };
        const Snapshot result = evolved(2);
        QVERIFY(result.best.size() <= 6);
        QVERIFY(result.standings.test.rules < result.standings.test.oracle);
        QCOMPARE(evolved(1).best, result.best);
    }

    void everyPairImprovesASolutionAndRepeatsFromItsSeed()
    {
        for (const Domain& domain : domains()) {
            const std::vector<Instance> instances = generateInstances(domain, 0, 8, 2);
            std::vector<double> starts;
            std::ranges::transform(instances, std::back_inserter(starts), [&](const Instance& instance) {
                return gapOf(instance, solve(domain, instance, Policy(0)).objective());
            });
            const League league = comparePairs(domain, instances, {.evaluations = 600}, 8);
            QCOMPARE(league.entries.size(), 12);
            QVERIFY(league.entries.back().mean < meanOf(starts));
            const Search search = searchOnline(domain, instances[0], {Selector::Random, Acceptance::Improving, 600, 4});
            QCOMPARE(searchOnline(domain, instances[0], {Selector::Random, Acceptance::Improving, 600, 4}).solution,
                     search.solution);
            QVERIFY(std::ranges::is_sorted(search.history, std::greater(), &SearchPoint::cost));
            QCOMPARE(search.history.back().evaluations, 600);
        }
    }

    void aLeagueCorrectsForAllItsPairs()
    {
        // Eight wins of eight have a two-sided chance of 2/256, and three rivals make three pairs.
        const League league =
            leagueOf({u"b"_s, u"a"_s, u"c"_s},
                     {{2, 3, 4, 5, 6, 7, 8, 9}, {1, 2, 3, 4, 5, 6, 7, 8}, {9, 9, 9, 9, 9, 9, 9, 10}}, true);
        QCOMPARE(league.entries[0].name, u"a"_s);
        QCOMPARE(league.entries[0].meanRank, 1.0);
        QCOMPARE(league.entries[1].p, 3 * 2.0 / 256);
    }

    void theCommandLineGeneratesEvolvesAndSolves()
    {
        const Scratch scratch;
        const auto run = [&](const QString& line) { return runCli(line.split(u' '), scratch.path("")); };
        for (const QString& seed : {u"1"_s, u"2"_s})
            QCOMPARE(run(u"generate --problem bin-packing --family small --count 30 --seed %1 -o %1.txt"_s.arg(seed))
                         .exitCode,
                     0);
        const QJsonObject evolved =
            run(u"evolve --problem bin-packing --instances 1.txt 2.txt --generations 5 -o a.rules --json"_s).json();
        const QJsonObject solved = run(u"solve a.rules --problem bin-packing 1.txt 2.txt --json"_s).json();
        QCOMPARE(solved[u"gap"].toDouble(), evolved[u"train"].toDouble());
        QCOMPARE(solved[u"instances"].toArray().size(), 60);
        const QList<QVariant> bins = solved[u"instances"][0][u"solution"].toArray().toVariantList();
        QCOMPARE(std::ranges::max(bins, {}, [](const QVariant& bin) { return bin.toInt(); }).toInt() + 1,
                 solved[u"instances"][0][u"objective"].toInt());
        VERIFY_CONTAINS(run(u"solve a.rules --problem knapsack 1.txt"_s).errors, "a.rules, line");
        VERIFY_CONTAINS(run(u"evolve --problem bin-packing --instances 1.txt 2.txt -o 2.txt"_s).errors, "2.txt");
    }

    void bestFitWastesWhatFunSearchPublished()
    {
        SKIP_WITHOUT_SHARED();
        for (const auto& [file, waste] : {std::pair{u"packing/or3.txt"_s, 5.37}, {u"packing/weibull-5k.txt"_s, 3.98}}) {
            const auto set = InstanceSet::of(m_packing, {}, readInstances(m_packing, {sharedPath(file)}), {});
            VERIFY_NEAR(
                ScoreMatrix(set->results).mean(placeOfTerm(u"best-fit"_s, m_packing.heuristics), set->results.rowsOf()),
                waste, 0.006);
        }
    }
};

QTEST_GUILESS_MAIN(TestSolving)
#include "test_solving.moc"
