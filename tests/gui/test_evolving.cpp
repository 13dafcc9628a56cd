#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/grid_view.h"
#include "core/base/files.h"
#include "core/rules/rule_text.h"
#include "tests/support/user.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QSlider>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTextTable>

using namespace rulewright;
using namespace rulewright::gui;
using namespace rulewright::testing;

class TestEvolving : public QObject {
    Q_OBJECT

    static void setPace(User& user, Qt::Key end) { QTest::keyClick(user.find("pace"), end); }
    static int generation(User& user) { return user.read("evolutionStatus").section(u' ', 1, 1).toInt(); }
    /// It may have left the screen by the time that the validation ends.
    static QString lastNews(User& user) { return user.window().findChild<QLabel*>(u"message"_s)->text(); }

private slots:
    void pausesStepsAndEndsWhereTheCommandLineDoes()
    {
        const Scratch scratch;
        User user;
        user.openPage(PageId::Evolution);
        user.screenshot("evolution-empty");
        user.choose("preset", u"Thesis"_s);
        user.type("runs", u"20\n"_s);
        user.click("saveSettings");
        user.chooseFile(scratch.path("settings.json"));
        user.waitForJobs();
        user.click("dismissMessage");
        setPace(user, Qt::Key_Home);
        user.click("runEvolution");
        QTRY_VERIFY_WITH_TIMEOUT(generation(user) >= 1, 60'000);
        user.click("runEvolution");
        user.waitForJobs();
        const int paused = generation(user);
        QCOMPARE(user.read("runEvolution"), u"&Resume"_s);
        user.click("stepGeneration");
        user.waitForJobs();
        QCOMPARE(generation(user), paused + 1);

        user.click("stepOperator");
        user.waitForJobs();
        VERIFY_CONTAINS(user.read("operatorSentence"), "Block crossover: both parents are cut after rule");
        VERIFY_CONTAINS(user.read("operatorPane3"), "the cut");
        user.screenshot("operators");
        while (!user.read("operatorSentence").contains("mutation"_L1)) {
            user.click("stepOperator");
            user.waitForJobs();
        }
        VERIFY_CONTAINS(user.read("operatorTitle1"), "The mutated child");
        user.screenshot("mutation");

        setPace(user, Qt::Key_End);
        user.click("runEvolution");
        user.waitForJobs();
        QCOMPARE(generation(user), 100);
        user.openTab("evolutionTabs", 0);
        user.screenshot("evolution");
        user.click("saveBestRules");
        user.chooseFile(scratch.path("window.rules"));
        user.waitForJobs();
        const QJsonObject expected = runCli({u"evolve"_s, u"--settings"_s, scratch.path("settings.json"), u"-o"_s,
                                             scratch.path("cli.rules"), u"--validate"_s, u"--json"_s})
                                         .json();
        QCOMPARE(readBytes(scratch.path("window.rules")), readBytes(scratch.path("cli.rules")));
        QCOMPARE(user.find<GridView>("evolutionStandings")->grid().cell(2, 1).number,
                 expected[u"unseen"][u"rules"].toDouble());

        user.openTab("evolutionTabs", 2);
        user.waitForJobs();
        QCOMPARE(user.find<GridView>("members")->grid().rowCount, 50);
        const Grid& ancestors = user.find<GridView>("ancestors")->grid();
        QCOMPARE(ancestors.cell(ancestors.rowCount - 1, 5).text, u"First population"_s);
        user.screenshot("population");
        user.openTab("evolutionTabs", 3);
        user.waitForJobs();
        auto* statistic = user.find<QComboBox>("statistic");
        for (int table = 0; table < statistic->count(); ++table) {
            user.choose("statistic", statistic->itemText(table));
            QVERIFY(user.find<GridView>("statisticTable")->grid().rowCount > 0);
            user.screenshot(qUtf8Printable(u"statistics-%1"_s.arg(table)));
        }
        user.openTab("evolutionTabs", 5);
        VERIFY_CONTAINS(user.read("unseenVerdict"), "Wilcoxon");
        user.screenshot("unseen");
    }

    void stopKeepsTheBestForTheEditor()
    {
        User user;
        user.openPage(PageId::Evolution);
        user.type("runs", u"2\n"_s);
        user.click("stepGeneration");
        user.click("stopEvolution");
        user.waitForJobs();
        QCOMPARE(user.read("runEvolution"), u"&Run"_s);
        const QString best = user.read("bestRules");
        user.click("editBestRules");
        VERIFY_CONTAINS(user.read("ruleText"), best.toUtf8());
        VERIFY_CONTAINS(user.read("ruleText"), "to generation 1 with seed 0");
    }

    void aLoneElseIsExplained()
    {
        const Scratch scratch;
        QByteArray table = "dataset,feature_x,score_a,score_b\n";
        for (int x = 0; x < 20; ++x)
            table += u"d%1,%1,0.9,0.5\n"_s.arg(x).toUtf8();
        User user;
        user.openPage(PageId::Evolution);
        user.trigger("openTable");
        user.chooseFile(scratch.write("table.csv", table));
        user.waitForJobs();
        setPace(user, Qt::Key_End);
        user.click("runEvolution");
        user.waitForJobs();
        QCOMPARE(user.read("bestRules").trimmed(), u"else a"_s);
        VERIFY_CONTAINS(lastNews(user), "one method serves all");
    }

    void aPointOfTheFrontShowsItsRules()
    {
        User user;
        user.openPage(PageId::Evolution);
        user.type("runs", u"4\n"_s);
        user.click("minimiseTime");
        setPace(user, Qt::Key_End);
        user.click("runEvolution");
        user.waitForJobs();
        QCOMPARE(lastNews(user), QString());
        QCOMPARE(user.find<QTabWidget>("evolutionTabs")->currentIndex(), 4);
        auto* chart = user.find<ChartView>("frontChart");
        const Series points = chart->plot().series.front();
        QVERIFY(points.points.size() > 2);
        QTRY_VERIFY(chart->positionOf(points.points.back()) != chart->positionOf(points.points.front()));
        QTest::mouseClick(chart->canvas(), Qt::LeftButton, {}, chart->positionOf(points.points.back()));
        QCOMPARE(user.read("frontRules"), points.pointNames.back());
        user.screenshot("front");
    }

    void earlierEvolutionsStayInALessonsChart()
    {
        User user;
        user.trigger("lesson5");
        setPace(user, Qt::Key_End);
        for (int step = 0; step < 4; ++step) {
            user.waitForJobs();
            user.click("lessonNext");
        }
        user.waitForJobs();
        const Plot& plot = user.find<ChartView>("fitnessChart")->plot();
        QCOMPARE(std::ranges::count(plot.series, u"no mutation"_s, &Series::name), 1);
    }

    void aSteppedOperatorBringsItsChangeIntoView()
    {
        User user;
        user.openPage(PageId::Evolution);
        user.choose("preset", u"Thesis"_s);
        user.trigger("projector");
        user.click("stepOperator");
        user.waitForJobs();
        const QPoint place = user.find("stepOperator")->pos();
        const QRegularExpression swap(u"swap rule (\\d\\d)"_s);
        for (int step = 0; step < 100 && !user.read("evolutionStatus").contains(u" 1 of"_s); ++step) {
            user.click("stepOperator");
            user.waitForJobs();
            if (user.read("operatorSentence").contains(swap))
                break;
        }
        const int rule = swap.match(user.read("operatorSentence")).captured(1).toInt();
        QVERIFY(rule >= 10);
        auto* child = user.find<QTextBrowser>("operatorPane2");
        const auto* lines = qobject_cast<QTextTable*>(child->document()->rootFrame()->childFrames().front());
        QVERIFY(
            child->viewport()->rect().intersects(child->cursorRect(lines->cellAt(rule - 1, 0).firstCursorPosition())));
        QCOMPARE(user.find("stepOperator")->pos(), place);

        user.click("runEvolution");
        QVERIFY(user.find("fitnessChart")->isVisible());
    }

    void theOverfittingLessonShowsWhatItSays()
    {
        User user;
        user.trigger("projector");
        user.trigger("lesson7");
        setPace(user, Qt::Key_End);
        const auto leadOn = [&](int group) {
            return user.find<GridView>("unseenStandings")->grid().cell(group, 3).number;
        };
        user.click("lessonNext");
        QVERIFY(user.find("bestRules")->isVisible());
        user.waitForJobs();
        const double promised = leadOn(0);
        QVERIFY(promised > 0.003 && leadOn(2) < 0);
        QVERIFY(user.find<GridView>("unseenFamilies")->columnWidth(0) >= 6 * user.window().fontMetrics().height());
        user.click("lessonNext");
        user.waitForJobs();
        QVERIFY(leadOn(0) < promised && leadOn(2) > -0.002);
    }
};

QTEST_MAIN(TestEvolving)
#include "test_evolving.moc"
