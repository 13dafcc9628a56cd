#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/evolve/experiment.h"
#include "core/evolve/front.h"
#include "core/evolve/league_export.h"
#include "core/evolve/selector_problem.h"
#include "core/evolve/validation.h"
#include "core/rules/comparison.h"
#include "core/select/instance_space.h"
#include "core/stats/axis.h"
#include "core/stats/summary.h"
#include "core/table/table_csv.h"
#include "core/table/table_file.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

using namespace rulewright;
using namespace rulewright::testing;

class TestSelectors : public QObject {
    Q_OBJECT

    /// The cutoff is 100. `cheap` takes 1 s, and `dear` 20 s more. Computing `dear` solves the instance “lucky”.
    static ResultsTable smallScenario()
    {
        const Scratch folder;
        const QByteArray keys = "@attribute instance_id string\n@attribute repetition numeric\n";
        std::ignore = folder.write("description.txt",
                                   "algorithm_cutoff_time: 100\nperformance_measures: [runtime]\nmaximize: [false]\n"
                                   "performance_type: [runtime]\ndefault_steps: [first]\nfeature_steps:\n"
                                   "  second: {provides: [dear], requires: [first]}\n  first: {provides: [cheap]}\n");
        std::ignore = folder.write(
            "algorithm_runs.arff",
            keys
                + "@attribute algorithm string\n@attribute runtime numeric\n@attribute runstatus {ok,timeout}\n@data\n"
                  "easy,1,a,2,ok\neasy,1,b,50,ok\nhard,1,a,100,timeout\nhard,1,b,70,ok\nlucky,1,a,100,timeout\nlucky,1,"
                  "b,100,ok\n");
        std::ignore = folder.write(
            "feature_values.arff",
            keys + "@attribute cheap numeric\n@attribute dear numeric\n@data\neasy,1,1,0\nhard,1,6,2\nlucky,1,9,9\n");
        std::ignore = folder.write("feature_costs.arff",
                                   keys
                                       + "@attribute first numeric\n@attribute second "
                                         "numeric\n@data\neasy,1,1,20\nhard,1,1,20\nlucky,1,1,20\n");
        std::ignore = folder.write("feature_runstatus.arff",
                                   keys
                                       + "@attribute first {ok}\n@attribute second "
                                         "{ok,presolved}\n@data\neasy,1,ok,ok\nhard,1,ok,ok\nlucky,1,ok,presolved\n");
        return tableFromCsv(toCsv(readTable(folder.path(""))), {}); // As a workspace keeps it.
    }

    static EvolutionTask taskOn(const ResultsTable& table)
    {
        return {std::make_shared<ResultsTable>(table), usualSettingsFor(table)};
    }

    static RuleSet evolved(const EvolutionTask& task)
    {
        Evolution evolution(task);
        evolution.finish();
        return evolution.plainRules();
    }

private slots:
    void anInstancePaysForWhatItReaches_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QList<double>>("scores");
        const auto add = [](const char* rules, const QList<double>& scores) {
            QTest::newRow(rules) << QString::fromUtf8(rules) << scores;
        };
        add("else b", {50, 70, 1000});
        add("else a for 10 then b", {2, 80, 1000});
        add("else a for 30 then b", {2, 1000, 1000});
        add("if cheap < 5 then a\nelse b", {3, 71, 1000});
        add("if cheap < 5 then a\nif dear > 5 then a\nelse b", {3, 91, 21});
        add("if cheap > 7 and dear > 5 then a\nelse b", {51, 71, 21});
        add("presolve a for 5\nif dear < 1 then a\nelse b", {2, 96, 26});
        add("if cheap / dear > 2 then b\nelse a", {23, 91, 21});
        add("else a\nvoter\nif cheap > 5 then b\nelse a\nvoter\nelse b", {3, 71, 1000});
        add("else a\nvoter\nelse b", {2, 1000, 1000});
    }
    void anInstancePaysForWhatItReaches()
    {
        const QFETCH(QString, rules);
        const QFETCH(QList<double>, scores);
        const ResultsTable table = smallScenario();
        const TableScorer scorer(table);
        const RuleSet parsed = parseRules(rules, scorer.names());
        QCOMPARE(toText(parsed), rules + u'\n');
        QList<double> found;
        std::ranges::transform(scorer.choose(parsed), std::back_inserter(found), &Choice::score);
        QCOMPARE(found, scores);
    }

    void onlyDefaultStepsAreOfferedUnlessFeaturesAreFree()
    {
        ResultsTable table = smallScenario();
        QVERIFY(table.scenario.offers(u"cheap"_s) && !table.scenario.offers(u"dear"_s));
        table.scenario.chargesFeatures = false;
        QVERIFY(table.scenario.offers(u"dear"_s));
        QCOMPARE(TableScorer(table).choose(parseRules(u"if dear < 1 then a\nelse b"_s))[1].score, 70.0);
    }

    void repetitionsThatTimeOutAreAChanceOfFailing()
    {
        // Of two runs, one took 10 s.
        const ResultsTable table =
            tableFromCsv("dataset,feature_x,cost_a,cost_b,seconds_a,par10_cutoff\ni,1,505,101,55,100\n", {});
        const auto scoreOf = [&](const QString& rules) {
            return TableScorer(table).choose(parseRules(rules)).front().score;
        };
        QCOMPARE(scoreOf(u"else a"_s), 505.0);
        QCOMPARE(scoreOf(u"else b for 20 then a"_s), 515.0);
        QCOMPARE(scoreOf(u"else b"_s), 1000.0);
    }

    void aFaultyScheduleIsNamed()
    {
        const auto faultOf = [](const char* text, const RuleNames& names = {}) {
            return errorOf([&] { std::ignore = parseRules(QString::fromUtf8(text), names); });
        };
        VERIFY_CONTAINS(faultOf("else a for 5"), "the time that is left");
        VERIFY_CONTAINS(faultOf("else a for -5 then b"), "a number of seconds");
        VERIFY_CONTAINS(faultOf("if x < 1 then a\npresolve a for 1\nelse b"), "above all rules");
        VERIFY_CONTAINS(faultOf("else a\nvoter\nif x < 1 then a"), "the last rule must be");
        VERIFY_CONTAINS(faultOf("else a for 5 then b", RuleNames().plain()), "running times");
    }

    void rulesFindPlantedStructureAndEachPickReplaysToItsScore()
    {
        const ResultsTable table = runningTimes(300, true);
        const Validation validation = validate(taskOn(table));
        QVERIFY(validation.unseen.gapClosed() > 0.8);
        std::vector<double> replayed;
        for (int row = 0; row < table.rowCount(); ++row) {
            double elapsed = 0.0;
            replayed.push_back(1000);
            for (const auto& [solver, seconds] : validation.picks[row].front().schedule) {
                if (const double needed = table.rows[row].cells[table.methods.indexOf(solver)].score; needed <= seconds)
                    replayed.back() = std::min(replayed.back(), elapsed + needed);
                elapsed += seconds;
            }
            VERIFY_NEAR(elapsed, 100.0, 1e-9);
        }
        VERIFY_NEAR(meanOf(replayed), validation.unseen.rules, 1e-9);
        QCOMPARE(validation.unseen.solved, double(table.rowCount() - std::ranges::count(replayed, 1000.0)));

        const std::vector<BaselineStanding> baselines = validateBaselines(taskOn(table));
        QCOMPARE(baselines.size(), 4);
        for (const BaselineStanding& baseline : baselines) {
            QCOMPARE(baseline.standing.singleBest, validation.unseen.singleBest);
            QCOMPARE(baseline.standing.gapClosed() > 0.5, baseline.id != "schedule"_L1);
        }
    }

    void timeoutsThatAreSavedOutweighManySmallDelays()
    {
        std::vector<double> leads(100, -1.0);
        std::fill_n(leads.begin(), 5, 1e4);
        QVERIFY(!signedRankTest(leads).leansAbove);
        const PairedTest test = pairedTest(leads, TestKind::Permutation);
        QVERIFY(test.leansAbove);
        VERIFY_NEAR(test.p, 2.0 / 32, 0.01); // Only the five large signs count.
    }

    void featuresThatAreNoiseGiveALoneElse()
    {
        for (const int rows : {60, 150, 300, 301, 800})
            QCOMPARE(evolved(taskOn(runningTimes(rows, false))).size(), 1);
    }

    void aCommitteeIsTheSameOnAnyThreads()
    {
        EvolutionTask task = taskOn(runningTimes(200, true));
        task.settings = EvolutionSettings::of(Preset::Committee);
        task.settings.ratios = 3;
        const RuleSet committee = evolved(task);
        QCOMPARE(std::ssize(committee.voters) + 1, task.settings.runs);
        QCOMPARE(parseRules(toText(committee)), committee);
        const ThreadLimit one(1);
        QCOMPARE(evolved(task), committee);

        RuleSet overruled = committee;
        overruled.putFirst({{{task.table->features.front(), Comparison::Above, -1e9}}, task.table->methods.back()});
        for (const Choice& choice : TableScorer(*task.table).choose(overruled))
            QCOMPARE(choice.method, task.table->methods.size() - 1);
    }

    void lockedRulesAndAGivenPresolverStay()
    {
        EvolutionTask task = taskOn(runningTimes(200, true));
        task.start = parseRules(u"presolve c for 3\nif y / x > 7 then a for 11 then b  # locked\nelse c"_s);
        const RuleSet rules = evolved(task);
        QCOMPARE(rules.presolver, task.start->presolver);
        QCOMPARE(rules.rules.front(), task.start->rules.front());
    }

    void theSizeFrontShrinksToALoneElse()
    {
        Evolution evolution(taskOn(runningTimes(300, true)));
        evolution.finish();
        const std::vector<FrontPoint> front = sizeFront(evolution);
        QVERIFY(front.size() > 2 && front.back().rules.size() == 1);
        for (std::size_t point = 1; point < front.size(); ++point) {
            QVERIFY(front[point].rules.conditionCount() < front[point - 1].rules.conditionCount());
            QCOMPARE(front[point].score, evolution.problem().standingsOf(front[point].rules).train.rules);
        }
    }

    void settingsAreComparedOnUnseenInstances()
    {
        const EvolutionTask task = taskOn(runningTimes(120, true));
        EvolutionSettings idle = task.settings;
        idle.entryPrice = 1.0;
        const League league = compareSettings(task, {{u"no_rules & 50%"_s, idle}, {u"usual"_s, task.settings}}, 2);
        QCOMPARE(league.trials, 120);
        QCOMPARE(league.entries.front().name, u"usual"_s);
        VERIFY_CONTAINS(QString::fromUtf8(toLatex(league, task.measure())), R"({no\_rules \& 50\%})");
    }

    void theProjectionSeparatesTheWinnersAndARectangleBecomesARule()
    {
        const ResultsTable table = runningTimes(300, true);
        const InstanceSpace space = InstanceSpace::of(table);
        QVERIFY(space.features[0] < 2 && space.features[1] < 2);
        const std::array features{u"x"_s, u"y"_s};
        const Rule rule = ruleFor({{-Region::open, 0.1}, {0.4, Region::open}}, features, table);
        QCOMPARE(toText(rule), u"if x < 0.4 and y > 0.1 then a"_s);
        QCOMPARE(regionOf(rule, features).to[0], 0.4);
        QVERIFY(!regionOf(rule, {u"x"_s, u"noise0"_s}).isWhole);
    }

    void anAxisSurvivesAnOutlierAndASkew()
    {
        std::vector<double> even(44);
        std::iota(even.begin(), even.end(), 0.0);
        std::vector<double> skewed(44);
        std::ranges::transform(even, skewed.begin(), [](double value) { return std::floor(std::pow(1.3, value)) - 1; });
        even.push_back(1e12);
        for (const std::vector<double>& values : {even, skewed})
            QVERIFY(std::ranges::max(Axis(values).counts(values, 12)) <= 8);
        QVERIFY(Axis(even).shareOf(1e12) > 1);
    }

    void aPublishedScenarioHasThePeersBaselines()
    {
        SKIP_ON_WINDOWS("tar under Wine");
        SKIP_WITHOUT_SHARED();
        const Scratch scratch;
        QCOMPARE(runProgram(u"tar"_s, {u"xf"_s, sharedPath(u"tables/aslib.tar.xz"_s)}, scratch.path("")).exitCode, 0);
        const QJsonValue unseen =
            runCli(u"evolve --table ASP-POTASSCO --validate --feature-costs off -o a.rules --json"_s.split(u' '),
                   scratch.path(""))
                .json()[u"unseen"];
        VERIFY_NEAR(unseen[u"single_best"].toDouble(), 880.5473, 1e-3);
        VERIFY_NEAR(unseen[u"oracle"].toDouble(), 400.1791, 1e-3);
        QVERIFY(unseen[u"gap_closed"].toDouble() > 0.7);
        QCOMPARE(unseen[u"picks"].toArray().size(), 1294);
    }
};

QTEST_GUILESS_MAIN(TestSelectors)
#include "test_selectors.moc"
