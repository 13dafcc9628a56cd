#include "core/base/files.h"
#include "core/base/language.h"
#include "core/ehhr/memory_file.h"
#include "core/evolve/domain_problem.h"
#include "core/evolve/narration.h"
#include "core/evolve/snapshot.h"
#include "core/evolve/validation.h"
#include "core/solve/pair_study.h"
#include "core/teach/lesson.h"
#include "core/workspace/workspace.h"
#include "tests/support/fixtures.h"

#include <QRegularExpression>

using namespace rulewright;
using namespace rulewright::testing;

/// Each effect that a shipped lesson claims, from the lesson's own settings.
class TestLessons : public QObject {
    Q_OBJECT

    Workspace m_workspace;

    /// Both count from 1.
    static Scene sceneOf(int lesson, int step)
    {
        return readLesson(shippedLessonPaths(u"en"_s)[lesson - 1]).steps[step - 1].scene.value();
    }

    static InstancesPointer instancesOf(const Scene& scene)
    {
        return InstanceSource{scene.problem, {scene.instances}}.load();
    }

    [[nodiscard]] EvolutionTask taskOf(const Scene& scene) const
    {
        if (scene.isOnInstances()) {
            const InstancesPointer set = instancesOf(scene);
            return EvolutionTask::on(set, evolutionSettingsFrom(scene.evolution, usualSettingsFor(*set)));
        }
        const TablePointer table = m_workspace.builtInTable(scene.table);
        return {{table, &table->table}, evolutionSettingsFrom(scene.evolution)};
    }

    [[nodiscard]] Snapshot evolved(int lesson, int step) const
    {
        Evolution evolution(taskOf(sceneOf(lesson, step)), Run::Detail::Diversity);
        evolution.finish();
        return snapshotOf(evolution);
    }

    /// Of the step's rules, on the test group.
    [[nodiscard]] Standing standingOf(int lesson, int step) const
    {
        const Scene scene = sceneOf(lesson, step);
        EvolutionTask task = taskOf(scene);
        task.settings.runs = 1;
        return Evolution(task).problem().standingsOf(parseRules(scene.rules)).test;
    }

    static Search searched(int lesson, int step)
    {
        const Scene scene = sceneOf(lesson, step);
        const InstancesPointer set = instancesOf(scene);
        return searchOnline(*set->domain, set->instances[scene.instance], scene.search);
    }

private slots:
    void everyLanguageHasTheSameStepsWithAQuestionAndAnExercise()
    {
        const auto blocksOf = [](const QString& path) {
            const QStringList parts = QString::fromUtf8(readBytes(path)).split(u"```"_s);
            QStringList blocks;
            for (int part = 1; part < parts.size(); part += 2)
                blocks.append(parts[part]);
            return blocks;
        };
        const QStringList english = shippedLessonPaths(u"en"_s);
        QCOMPARE(english.size(), 8);
        for (int index = 0; index < english.size(); ++index) {
            const std::vector<LessonStep> steps = readLesson(english[index]).steps;
            QCOMPARE(steps[steps.size() - 2].title, u"A question for the class"_s);
            QCOMPARE(steps.back().title, u"Exercise"_s);
            for (const QString& language : languageCodes()) {
                QCOMPARE(blocksOf(shippedLessonPaths(language)[index]), blocksOf(english[index]));
                QCOMPARE(readLesson(shippedLessonPaths(language)[index]).steps.size(), steps.size());
            }
        }
    }

    void twoRulesComeCloseToTheOracle()
    {
        const std::array steps{standingOf(1, 1), standingOf(1, 2), standingOf(1, 3)};
        QVERIFY(steps[0].rules < 0.75 && steps[0].rules + 0.05 < steps[1].rules
                && steps[1].rules + 0.05 < steps[2].rules);
        QVERIFY(steps[2].rules > steps[2].oracle - 0.03);
    }

    void offlineAndOnlineLearningBothGain()
    {
        const Snapshot offline = evolved(2, 2);
        QVERIFY(offline.history[10].trainScore < offline.standings.train.singleBest);
        const Search online = searched(2, 3);
        QVERIFY(online.history.back().bestGap < online.history.front().bestGap / 2);
    }

    void aGoodAndABadHeuristicBeatTheOracleTogether()
    {
        const std::array steps{standingOf(3, 1), standingOf(3, 2), standingOf(3, 3)};
        QCOMPARE(steps[0].rules, steps[0].singleBest);
        QVERIFY(steps[1].rules > 6 * steps[0].rules);
        QVERIFY(steps[2].rules < steps[0].rules / 2 && steps[2].rules < steps[2].oracle);
        QVERIFY(standingOf(3, 5).rules < standingOf(3, 5).singleBest);
    }

    void oneRuleRemovesMostOfTheKnapsacksLoss()
    {
        QCOMPARE(standingOf(4, 1).rules, standingOf(4, 1).singleBest);
        const Standing unseen = evolved(4, 2).standings.test;
        QVERIFY(unseen.rules < unseen.oracle);
        QVERIFY(standingOf(4, 3).rules < standingOf(4, 1).rules / 5);
    }

    void steppedOperatorsFitAProjectorAndSayWhyNothingChanged()
    {
        Evolution evolution(taskOf(sceneOf(5, 1)));
        QString told;
        for (int step = 0; step < 100; ++step) {
            const Narration story = narrate(evolution.step(), evolution.problem());
            told += story.sentence;
            const bool isMutation = story.sentence.contains("mutation:"_L1);
            const bool keepsScore = story.before[0].title.section(u',', -1) == story.after[0].title.section(u',', -1);
            QVERIFY2(!isMutation || keepsScore || !story.sentence.contains("score stays"_L1),
                     qUtf8Printable(story.sentence));
            QVERIFY(story.after[0].lines.size() <= 4);
        }
        VERIFY_CONTAINS(told, "what changed never decides");
        QVERIFY(!toText(RuleSet{evolution.bestRules().rules}).contains(QRegularExpression(u"[1-9]\\.?\\d\\.?[1-9]"_s)));
    }

    void eachOperatorAddsWhatIsSaid()
    {
        const auto [copies, crossed, mutated, both] =
            std::tuple(evolved(5, 2).history, evolved(5, 3).history, evolved(5, 4).history, evolved(5, 5).history);
        QCOMPARE(copies.back().best, copies.front().best);
        QVERIFY(copies.front().diversity > 0.5 && copies.back().diversity < 0.01);
        QVERIFY(crossed[5].best > mutated[5].best && mutated[5].best > copies[5].best);
        QVERIFY(crossed.back().best - crossed[25].best < 0.5 * (mutated.back().best - mutated[25].best));
        QVERIFY(both.back().best > std::max(crossed.back().best, mutated.back().best) + 0.005);
    }

    void selectorsAndCriteriaDoWhatIsSaid()
    {
        const int split = placeOfTerm(u"split"_s, domainNamed(u"bin-packing"_s).moves);
        const auto [random, learning, annealing] = std::tuple(searched(6, 1), searched(6, 2), searched(6, 3));
        QVERIFY(std::ranges::is_sorted(random.history, std::greater(), &SearchPoint::cost));
        QVERIFY(random.sharesAt(30).picks[split] > 0.12 && learning.sharesAt(30).picks[split] < 0.05);
        QVERIFY(learning.history.back().bestGap < random.history.back().bestGap);
        QVERIFY(annealing.sharesAt(10).worse > annealing.sharesAt(100).worse);

        const Scene scene = sceneOf(6, 4);
        const InstancesPointer set = instancesOf(scene);
        const League league = comparePairs(*set->domain, set->instances, scene.search, usualSearchSeeds);
        for (const LeagueEntry& last : std::span(league.entries).last(3))
            QVERIFY(last.name.startsWith("Greedy"_L1) && last.p < 0.05);
    }

    void aLeadOnTheTrainingRowsIsGoneOnUnseenOnes()
    {
        const auto leads = [this](int step) {
            const Standing train = evolved(7, step).standings.train;
            const Standing unseen = validate(taskOf(sceneOf(7, step))).unseen;
            return std::pair(train.rules - train.singleBest, unseen.rules - unseen.singleBest);
        };
        const Snapshot promise = evolved(7, 1);
        QVERIFY(promise.history.back().best > promise.standings.train.singleBest && promise.best.size() > 5);
        const auto [thesisOnTrain, thesisOnUnseen] = leads(2);
        const auto [robustOnTrain, robustOnUnseen] = leads(3);
        QVERIFY(thesisOnTrain > 0.003 && thesisOnUnseen <= 0);
        QVERIFY(promise.standings.test.rules - promise.standings.test.singleBest > thesisOnUnseen);
        QVERIFY(robustOnTrain < thesisOnTrain && robustOnUnseen > std::max(thesisOnUnseen, -0.002));
    }

    void bothPapersShowWhatIsSaid()
    {
        const Snapshot thesis = evolved(8, 1);
        QVERIFY(thesis.standings.train.singleBest < thesis.history.back().best
                && thesis.history.back().best < thesis.standings.train.oracle);
        const auto [heaviest, share] = m_workspace.memory().importance().front();
        QCOMPARE(heaviest, u"hardExamples"_s);
    }

    void aTeachersMistakeNamesItsLine()
    {
        const Scratch scratch;
        const auto faultOf = [&](const QByteArray& settings) {
            return errorOf(
                [&] { std::ignore = readLesson(scratch.write("a.md", "# T\r\n## S\r\n```settings\r\n" + settings)); });
        };
        QCOMPARE(faultOf("Page: Solve\nproblem: knapsack\n```"), u"no error"_s);
        VERIFY_CONTAINS(faultOf("page: solve\nproblm: knapsack\n```"),
                        "line 5: “problm” is unknown. Did you mean “problem”?");
        VERIFY_CONTAINS(faultOf("page: solve\n```"), "needs a “problem”");
        VERIFY_CONTAINS(faultOf("table: lost.csv\n```"), "neither a file beside the lesson");
        VERIFY_CONTAINS(faultOf("evolution: {runs: 0}\n```"), "line 4: “runs” must be");
        VERIFY_CONTAINS(faultOf("seed: many\n```"), "line 4: this setting cannot be read");
        VERIFY_CONTAINS(faultOf("page: solve\n"), "line 3: this block has no closing");
    }
};

QTEST_GUILESS_MAIN(TestLessons)
#include "test_lessons.moc"
