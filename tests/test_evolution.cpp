#include "core/base/parallel.h"
#include "core/evolve/analysis.h"
#include "core/evolve/narration.h"
#include "core/evolve/operators.h"
#include "core/evolve/snapshot.h"
#include "core/evolve/table_problem.h"
#include "core/evolve/validation.h"
#include "core/rules/comparison.h"
#include "core/table/sorting_table.h"
#include "core/table/table_file.h"
#include "core/teach/built_in_tables.h"
#include "tests/support/fixtures.h"

#include <set>

using namespace rulewright;
using namespace rulewright::testing;

namespace {

using SharedTable = std::shared_ptr<const ResultsTable>;

/// With ties, negative and unknown features, and cells that failed.
SharedTable awkwardTable(int rows, bool lowerIsBetter = false)
{
    ResultsTable table{{u"a"_s, u"b c"_s, u"d"_s}, {u"mnb"_s, u"cnb"_s, u"other"_s, u"and"_s}, {}, lowerIsBetter};
    Random random(rows);
    for (int index = 0; index < rows; ++index) {
        TableRow& row = table.rows.emplace_back(table.blankRow(QString::number(index)));
        row.group = index % 4 == 3 ? Group::Test : Group::Train;
        row.features = {double(random.below(6)), random.uniform() - 0.5,
                        random.below(5) == 0 ? unknown : 1000 * random.uniform()};
        for (Cell& cell : row.cells)
            cell = Cell::measured(random.uniform(), random.uniform());
        row.cells[random.below(4)] = {Cell::State::Failed};
    }
    return std::make_shared<ResultsTable>(table);
}

/// Algorithm 4, word for word.
double literalFitness(const RuleSet& rules, const ResultsTable& table)
{
    double sum = 0.0;
    for (const int index : table.rowsOf(Group::Train)) {
        const TableRow& row = table.rows[index];
        const auto fired = std::ranges::find_if(rules.rules, [&](const Rule& rule) {
            return std::ranges::all_of(rule.conditions, [&](const Condition& condition) {
                const double value = row.features[table.features.indexOf(condition.feature)];
                return condition.comparison == Comparison::Below ? value < condition.threshold
                                                                 : value > condition.threshold;
            });
        });
        double worst = unknown;
        for (const Cell& cell : row.cells)
            worst = table.lowerIsBetter ? std::fmax(worst, cell.score) : std::fmin(worst, cell.score);
        const Cell& chosen = row.cells[table.methods.indexOf(fired->method)];
        sum += chosen.state == Cell::State::Measured ? chosen.score : worst;
    }
    return sum / double(table.rowsOf(Group::Train).size());
}

std::multiset<QString> componentsOf(const Problem& problem, std::initializer_list<Genome> genomes)
{
    std::multiset<QString> components;
    for (const Genome& genome : genomes) {
        for (const Rule& rule : problem.decode(genome).rules) {
            components.insert(rule.method);
            for (const Condition& condition : rule.conditions)
                components.insert(toText(condition));
        }
    }
    return components;
}

bool isValid(const Genome& genome, const GenePool::Limits& limits)
{
    const auto hasConditions = [&](const GeneRule& rule) {
        return rule.size >= 1 && rule.size <= limits.mostConditions;
    };
    return genome.size() >= limits.fewestRules && genome.size() <= limits.mostRules && genome[genome.size()].size == 0
        && std::ranges::all_of(genome.all().first(genome.size()), hasConditions);
}

QString traceOf(const Evolution& evolution)
{
    QString trace = toText(evolution.bestRules());
    for (const GenerationStats& stats : evolution.history())
        trace +=
            exactNumber(stats.best) + exactNumber(stats.mean) + exactNumber(stats.worst) + exactNumber(stats.testScore);
    return trace;
}

EvolutionSettings small(Preset preset)
{
    EvolutionSettings settings = EvolutionSettings::of(preset);
    settings.runs = 5;
    settings.population = 10;
    settings.generations = 15;
    return settings;
}

Snapshot evolved(const SharedTable& table, const EvolutionSettings& settings)
{
    Evolution evolution({table, settings}, Run::Detail::Diversity);
    evolution.finish();
    return snapshotOf(evolution);
}

} // namespace

class TestEvolution : public QObject {
    Q_OBJECT

    const SharedTable m_sorting = std::make_shared<ResultsTable>(sortingTable());
    const SharedTable m_shipped = std::make_shared<ResultsTable>(thesisPartOf(readTable(shippedTablePath())));

private slots:
    void operatorsKeepRuleSetsValid()
    {
        for (const Preset preset : {Preset::Thesis, Preset::Robust}) {
            const TableProblem problem({awkwardTable(40), EvolutionSettings::of(preset)});
            const auto pool = GenePool::of(problem);
            Random random(1);
            Genome first = pool->founder(2, random);
            for (int trial = 0; trial < 1500; ++trial) {
                Genome second = pool->founder(2, random);
                const auto before = componentsOf(problem, {first, second});
                cross(crossovers[trial % crossovers.size()], first, second, random);
                QVERIFY(componentsOf(problem, {first, second}) == before);
                QVERIFY(isValid(first, pool->limits()) && isValid(second, pool->limits()));

                const Genome parent = first;
                const Operator op = mutations[trial % mutations.size()];
                mutate(op, first, *pool, random);
                QVERIFY(isValid(first, pool->limits()));
                QCOMPARE(std::abs(first.size() - parent.size()), op == Operator::BlockMutation ? 1 : 0);
                if (op != Operator::BlockMutation) {
                    const int changed = std::inner_product(parent.all().begin(), parent.all().end(),
                                                           first.all().begin(), 0, std::plus(), std::not_equal_to());
                    QVERIFY(changed <= std::max(1, (parent.size() + (op == Operator::RuleMutation ? 1 : 0)) / 2));
                    QVERIFY(op == Operator::RuleMutation || first[first.size()] == parent[parent.size()]);
                }
                QVERIFY(problem.encode(parseRules(toText(problem.decode(first)))) == first);
            }
        }
    }

    void theThesisDrawsAFamilyAndThenAMember()
    {
        const TableProblem problem({m_shipped, {}});
        const auto pool = GenePool::of(problem);
        Random random(1);
        int naiveBayes = 0;
        double documents = 0.0;
        for (int draw = 0; draw < 10'000; ++draw) {
            naiveBayes += pool->method(random) < 4 ? 1 : 0;
            documents += pool->withNewThreshold({}, random).threshold / problem.masks().valuesOf(0).back();
        }
        VERIFY_NEAR(naiveBayes / 10'000.0, 0.2, 0.02);
        VERIFY_NEAR(documents / 10'000, 0.5, 0.02);
    }

    void fitnessIsAlgorithm4_data()
    {
        QTest::addColumn<int>("rows");
        QTest::addColumn<bool>("costs");
        QTest::newRow("one word") << 40 << false;
        QTest::newRow("costs, several words") << 200 << true;
        QTest::newRow("only some prefixes stored") << 1500 << false;
    }
    void fitnessIsAlgorithm4()
    {
        QFETCH(int, rows);
        QFETCH(bool, costs);
        const TableProblem problem({awkwardTable(rows, costs), {}});
        const auto pool = GenePool::of(problem);
        const TableScorer scorer(problem.table());
        Problem::Scratch scratch;
        Random random(2);
        for (int trial = 0; trial < 200; ++trial) {
            RuleSet rules = problem.decode(pool->founder(2, random));
            rules.rules.front().conditions.front() = {u"a"_s, static_cast<Comparison>(trial % 2),
                                                      double(trial % 7)}; // On a value.
            const Genome genome = problem.encode(rules);
            const Fitness fitness = problem.fitnessOf(genome, scratch, Problem::hopeless);
            VERIFY_NEAR(fitness.score, literalFitness(rules, problem.table()), 1e-11);
            QCOMPARE(fitness.merit, costs ? -fitness.score : fitness.score);
            QCOMPARE(problem.testScoreOf(genome),
                     scorer.standing(scorer.choose(rules), problem.table().rowsOf(Group::Test)).rules);
        }
    }

    void oneSeedGivesOneHistoryHoweverItIsRun()
    {
        for (const Preset preset : {Preset::Thesis, Preset::Robust}) {
            EvolutionTask task{m_sorting, small(preset)};
            setThreadCount(1);
            Evolution alone(task);
            alone.finish();

            setThreadCount(4);
            Evolution stepped(task, Run::Detail::Ancestry);
            while (stepped.generation() < 3)
                QVERIFY(!narrate(stepped.step(), stepped.problem()).sentence.isEmpty());
            std::ignore = stepped.step();
            std::stop_source source;
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     stepped.finish(Work(source.get_token(), [&](double done, const QString&) {
                                         return done > 0.3 && source.request_stop();
                                     })));
            stepped.finish();
            QCOMPARE(traceOf(stepped), traceOf(alone));
            QVERIFY(alone.replay(2).member(0).genome == alone.run(2).member(0).genome);

            task.settings.seed = 1;
            Evolution other(task);
            other.finish();
            QVERIFY(other.history().front().mean != alone.history().front().mean);
            setThreadCount(2);
        }
    }

    void ancestryLeadsBackToTheFirstPopulation()
    {
        Evolution evolution({m_sorting, small(Preset::Thesis)});
        evolution.finish();
        const Run run = evolution.replay(evolution.bestRun());
        const std::vector<int> line = ancestryOf(run.member(0).id, run.ancestors());
        QVERIFY(line.size() > 2);
        QCOMPARE(run.ancestors()[line.back()].birth.generation, 0);
        for (const int id : line) {
            const Birth& birth = run.ancestors()[id].birth;
            QVERIFY(birth.generation == 0 || run.ancestors()[birth.parents[0]].birth.generation < birth.generation);
        }
    }

    void lockedRulesSurviveInEveryMember()
    {
        const RuleSet start = parseRules(
            u"if length > 500 then heap-sort  # locked  # mine\nif spread < 1 then merge-sort\nelse merge-sort"_s);
        for (const Preset preset : {Preset::Thesis, Preset::Robust}) {
            Evolution evolution({m_sorting, small(preset), start});
            evolution.finish();
            for (int rank = 0; rank < 10; ++rank)
                QCOMPARE(
                    std::ranges::count(
                        evolution.annotated(evolution.problem().decode(evolution.run(1).member(rank).genome)).rules,
                        start.rules.front()),
                    1);
            QVERIFY(snapshotOf(evolution).standings.train.rules > literalFitness(start, *m_sorting));
        }
    }

    void theFrontTradesScoreForTime()
    {
        EvolutionSettings settings = small(Preset::Thesis);
        settings.minimiseTime = true;
        const std::vector<FrontPoint> front = evolved(m_shipped, settings).front;
        QVERIFY(front.size() >= 3);
        for (std::size_t point = 1; point < front.size(); ++point)
            QVERIFY(front[point].score < front[point - 1].score && front[point].seconds < front[point - 1].seconds);
        VERIFY_NEAR(front.back().score, literalFitness(front.back().rules, *m_shipped), 1e-9);
        VERIFY_CONTAINS(errorOf([&] { evolved(m_sorting, settings); }), "no seconds_ columns");
    }

    void validationNeverLearnsFromTheFamilyThatItScores()
    {
        // Each family has its own best method, which wins by far. No other family shows that.
        ResultsTable table{{u"x"_s}, {u"a"_s, u"b"_s, u"c"_s, u"safe"_s}};
        for (int index = 0; index < 30; ++index) {
            TableRow& row = table.rows.emplace_back(table.blankRow(QString::number(index)));
            row.family = QString::number(index / 10);
            row.features = {double(index)};
            row.cells = {Cell::measured(0), Cell::measured(0), Cell::measured(0), Cell::measured(0.6)};
            row.cells[index / 10] = Cell::measured(1);
        }
        const EvolutionTask task{std::make_shared<ResultsTable>(table), {.runs = 5}};
        QCOMPARE(evolved(task.table, task.settings).standings.train.rules, 1.0);
        const Validation validation = validate(task);
        QCOMPARE(validation.families.size(), 3U);
        QVERIFY(validation.unseen.rules <= 0.6 + 1e-9);
        QCOMPARE(validation.unseen.singleBest, 0.6);
        QCOMPARE(validation.unseen.oracle, 1.0);
    }

    void theRobustPresetFindsStructureAndIgnoresNoise()
    {
        const Snapshot sorting = evolved(m_sorting, EvolutionSettings::of(Preset::Robust));
        QVERIFY(sorting.best.size() <= 5);
        QVERIFY(sorting.standings.test.rules - sorting.standings.test.singleBest
                > 0.8 * (sorting.standings.test.oracle - sorting.standings.test.singleBest));
        const TableScorer scorer(*m_sorting);
        QVERIFY(std::ranges::min(claimsOf(sorting.best, scorer.choose(sorting.best), m_sorting->rowsOf(Group::Train)))
                >= 8);
        QCOMPARE(evolved(awkwardTable(200), EvolutionSettings::of(Preset::Robust)).best.size(), 1);
    }

    void theThesisPresetReachesThePublishedKindOfFitness()
    {
        SKIP_WITHOUT_SHARED();
        const Snapshot result =
            evolved(std::make_shared<ResultsTable>(readTable(sharedPath(u"tables/sklearn-pool.csv"_s))), {});
        VERIFY_NEAR(result.standings.train.singleBest, 0.6789, 5e-5);
        VERIFY_NEAR(result.standings.train.oracle, 0.6940, 5e-5);
        QVERIFY(result.standings.train.rules > 0.6835);
    }

    void theAnalysisAddsUp()
    {
        Evolution evolution({m_shipped, small(Preset::Thesis)});
        evolution.finish();
        QHash<QString, AnalysisTable> tables;
        for (const AnalysisTable& table : analyse(evolution))
            tables.insert(table.id, table);
        const auto total = [&](const QString& id, int column) {
            const std::vector<double> numbers = tables[id].numbers(column);
            return std::reduce(numbers.begin(), numbers.end());
        };
        QCOMPARE(total(u"rule-use"_s, 1), m_shipped->rowCount());
        QCOMPARE(total(u"method-use"_s, 3), 5 * m_shipped->rowCount());
        QCOMPARE(total(u"method-use"_s, 1), total(u"winners"_s, 5));
        QCOMPARE(total(u"feature-use"_s, 1), total(u"thresholds-used"_s, 1));
        QCOMPARE(total(u"operator-use"_s, 2), total(u"thresholds-unused"_s, 1));
        QCOMPARE(total(u"last-populations"_s, 5), total(u"winners"_s, 1));
        QCOMPARE(tables[u"generations"_s].numbers(1).back(), total(u"winners"_s, 1) / 5);
    }

    void settingsRoundTripAndNameMistakes()
    {
        const Scratch scratch;
        EvolutionSettings settings = small(Preset::Robust);
        settings.setUses(Operator::RuleMutation, false);
        settings.minimiseTime = true;
        QVERIFY(readEvolutionSettings(scratch.write("s.json", toJson(settings))) == settings);
        const auto errorIn = [&](const char* json) {
            return errorOf([&] { std::ignore = readEvolutionSettings(scratch.write("s.json", json)); });
        };
        VERIFY_CONTAINS(errorIn("{\"generation\": 5}"), "Did you mean “generations”?");
        VERIFY_CONTAINS(errorIn("{\"runs\": 0.5}"), "“runs” must be a whole number");
        VERIFY_CONTAINS(errorIn("{\n\"runs\" 5}"), "s.json, line 2");
    }
};

QTEST_GUILESS_MAIN(TestEvolution)
#include "test_evolution.moc"
