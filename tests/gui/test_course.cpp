#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/grid_view.h"
#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/output.h"
#include "tests/support/user.h"

#include <QJsonArray>
#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSlider>
#include <QTextBrowser>
#include <QTranslator>

using namespace rulewright;
using namespace rulewright::gui;
using namespace rulewright::testing;

class TestCourse : public QObject {
    Q_OBJECT

    /// The Solve page has a queue of its own.
    static void settle(User& user)
    {
        user.waitForJobs();
        for (const JobQueue* queue : user.window().findChildren<JobQueue*>())
            QTRY_COMPARE(queue->size(), 0);
    }

    static void openSolve(User& user, const char* instances)
    {
        user.openPage(PageId::Solve);
        user.trigger(instances);
        settle(user);
    }

private slots:
    void cleanup() { qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>()); }

    void theWindowSolvesAsTheCommandLineDoesAndKeepsTheRules()
    {
        const Scratch scratch;
        const auto run = [&](const QString& line) { return runCli(line.split(u' '), scratch.path("")); };
        QCOMPARE(run(u"generate --problem bin-packing --family uniform --count 6 -o six.txt"_s).exitCode, 0);
        User user;
        user.trigger("newWorkspace");
        user.chooseFile(scratch.path("class"));
        user.waitForJobs();
        user.openPage(PageId::Solve);
        user.trigger("bin-packing-open");
        user.chooseFile(scratch.path("six.txt"));
        settle(user);
        const QString before = user.read("solveStanding");
        auto* threshold = user.find("thresholdSlider");
        QTest::mouseClick(threshold, Qt::LeftButton, {}, {threshold->width() / 3, 5});
        settle(user);
        QVERIFY(user.read("solveStanding") != before);
        user.choose("rival", u"Best fit"_s);
        user.screenshot("solve");
        user.click("saveRulesAs");
        user.chooseFile(scratch.path("mine.rules"));
        user.waitForJobs();
        const QJsonObject expected = run(u"solve mine.rules --problem bin-packing six.txt --json"_s).json();
        QCOMPARE(user.find("rulesStage")->accessibleName(),
                 u"The rules. Bins: %1"_s.arg(expected[u"instances"][0][u"objective"].toInt()));
        user.openTab("solveTabs", 1);
        const Grid& gaps = user.find<GridView>("instanceGaps")->grid();
        QCOMPARE(gaps.cell(0, 3).number, expected[u"gap"].toDouble());
        QCOMPARE(gaps.cell(0, 4).number, expected[u"heuristics"][u"best-fit"].toDouble());
        user.screenshot("solve-all");

        const QString after = user.read("solveStanding");
        user.restart();
        user.window().start();
        user.waitForJobs();
        user.openPage(PageId::Solve);
        settle(user);
        QCOMPARE(user.read("solveStanding"), after);
    }

    void undoBringsBackRulesThatALessonDisplaced()
    {
        User user;
        openSolve(user, "bin-packing-small");
        user.click("rulesAsText");
        user.type("ruleText", u"else worst-fit"_s);
        user.trigger("lesson3");
        settle(user);
        user.type("ruleText", u"else oops"_s);
        openSolve(user, "knapsack-small");
        openSolve(user, "bin-packing-small");
        VERIFY_CONTAINS(user.read("solveStanding"), "Bins above");
        user.click("undo");
        QCOMPARE(user.read("ruleText"), u"else worst-fit"_s);
    }

    void aStepLightsItsRuleAndAStudentCanPlay()
    {
        User user;
        openSolve(user, "knapsack-small");
        user.find<QSlider>("step")->setValue(0);
        user.click("stepForward");
        VERIFY_CONTAINS(user.read("stepStory"), "Step 1 of");
        QVERIFY(user.find("rule2")->property("lit").toBool() && !user.find("rule1")->property("lit").toBool());

        user.choose("rival", u"You"_s);
        user.click("heaviest");
        user.click("stepBack");
        user.click("densest");
        user.screenshot("by-hand");
        QCOMPARE(user.find<QSlider>("step")->maximum(), 1);
        while (user.read("stepStory").contains("Press"_L1))
            user.click("densest");
        const QString mine = user.find("rivalStage")->accessibleName();
        user.choose("rival", u"Densest"_s);
        QCOMPARE(user.find("rivalStage")->accessibleName().section(u':', -1), mine.section(u':', -1));
    }

    void evolvedRulesGoBackToTheSolvePage()
    {
        User user;
        openSolve(user, "knapsack-small");
        user.click("evolveForInstances");
        user.type("generations", u"10\n"_s);
        user.click("runEvolution");
        user.waitForJobs();
        user.screenshot("evolution-instances");
        const QString best = user.read("bestRules");
        const double tested = user.find<GridView>("evolutionStandings")->grid().cell(1, 1).number;
        for (int tab = 2; tab < 4; ++tab) {
            user.openTab("evolutionTabs", tab);
            user.waitForJobs();
        }
        user.openTab("evolutionTabs", 0);
        user.click("editBestRules");
        settle(user);
        VERIFY_CONTAINS(user.read("solveStanding"), u"the rules %1,"_s.arg(tested, 0, 'f', 2).toUtf8());
        user.click("rulesAsText");
        VERIFY_CONTAINS(user.read("ruleText"), best.toUtf8());
    }

    void homeworkIsSetOpenedAndMarked()
    {
        const Scratch scratch;
        User user;
        user.workspace().setTable(user.workspace().teachingTable());
        user.openPage(PageId::Evolution);
        user.type("runs", u"3\n"_s);
        user.trigger("setHomework");
        user.chooseFile(scratch.path("week"));
        user.waitForJobs();

        const auto restart = [&] {
            user.restart();
            user.window().start();
            user.waitForJobs();
        };
        restart();
        user.window().openFiles({scratch.path("week.rwhomework")});
        user.waitForJobs();
        QCOMPARE(user.find("runs")->property("value").toInt(), 3);
        QCOMPARE(user.workspace().table()->table.rowCount(), 80);
        restart();
        user.openPage(PageId::Evolution);
        QCOMPARE(user.find("runs")->property("value").toInt(), 3);

        makeFolder(scratch.path("answers"));
        std::ignore = scratch.write("answers/a.rules", "else merge-sort");
        std::ignore = scratch.write("answers/b.rules", "if disorder < 7 then insertion-sort\nelse merge-sort");
        std::ignore = scratch.write("answers/c.rules", "if disorder then");
        user.trigger("markHomework");
        user.chooseFile(scratch.path("week.rwkey"));
        user.chooseFile(scratch.path("answers"));
        user.waitForJobs();
        QCOMPARE(user.find<GridView>("marks")->grid().cell(0, 1).text, u"b.rules"_s);
        VERIFY_CONTAINS(user.read("markFault"), "c.rules, line 1");
        user.screenshot("marks", user.find("marks")->window());
        user.click("exportMarks");
        user.chooseFile(scratch.path("marks.csv"));
        user.waitForJobs();
        VERIFY_CONTAINS(QString::fromUtf8(readBytes(scratch.path("marks.csv"))), "\n2,a.rules,");
    }

    void everyStepOfEveryLessonFitsAProjector_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString& code : languageCodes())
            QTest::newRow(qUtf8Printable(code)) << code;
    }
    void everyStepOfEveryLessonFitsAProjector()
    {
        const QFETCH(QString, language);
        useLanguage(language);
        User user;
        const QSignalSpy failures(&user.window().context(), &Context::failed);
        user.trigger("projector");
        user.window().findChild<QSlider*>(u"pace"_s)->setValue(99);
        for (int lesson = 1; lesson <= 8; ++lesson) {
            user.trigger(qUtf8Printable(u"lesson%1"_s.arg(lesson)));
            for (int step = 1;; ++step) {
                settle(user);
                auto* steps = user.window().findChild<QSlider*>(u"step"_s);
                steps->setValue(steps->maximum() * 9 / 10);
                user.screenshot(qUtf8Printable(u"lesson-%1-%2-%3"_s.arg(language).arg(lesson).arg(step)));
                QCOMPARE(user.find<QTextBrowser>("lessonText")->verticalScrollBar()->maximum(), 0);
                QCOMPARE(user.window().size(), QSize(1366, 700));
                if (!user.find("lessonNext")->isEnabled())
                    break;
                user.click("lessonNext");
            }
        }
        QCOMPARE(failures.count(), 0);
    }
};

QTEST_MAIN(TestCourse)
#include "test_course.moc"
