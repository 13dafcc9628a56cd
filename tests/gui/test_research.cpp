#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/grid_view.h"
#include "app/gui/widgets/instance_map.h"
#include "core/base/files.h"
#include "core/table/table_csv.h"
#include "tests/support/user.h"

#include <QMenu>
#include <QPushButton>

using namespace rulewright;
using namespace rulewright::gui;
using namespace rulewright::testing;

class TestResearch : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const ResultsTable m_table = runningTimes(300, true);

    void openTable(User& user, PageId page) const
    {
        user.openPage(page);
        user.trigger("openTable");
        user.chooseFile(m_scratch.write("times.csv", toCsv(m_table)));
        user.waitForJobs();
    }

    static QByteArray csvOf(User& user, const char* grid) { return user.find<GridView>(grid)->grid().toCsv(); }

private slots:
    void theMapAndTheTableSelectTogetherAndARectangleBecomesARule()
    {
        User user;
        openTable(user, PageId::Features);
        auto* table = user.find<GridView>("featureTable");
        auto* map = user.find<InstanceMap>("instanceMap");
        QCOMPARE(table->grid().rowCount, 300);
        QTest::mouseClick(map, Qt::LeftButton, {}, map->positionOf(17));
        QCOMPARE(table->selectedRows(), std::vector{17});

        user.choose("featureX", u"x"_s);
        user.choose("featureY", u"y"_s);
        const auto inside = std::ranges::find_if(
            m_table.rows, [](const TableRow& row) { return row.features[0] > 0.3 && row.features[0] < 0.4; });
        QTest::mousePress(map, Qt::LeftButton, {}, {1, 1});
        QTest::mouseRelease(map, Qt::LeftButton, {},
                            {map->positionOf(static_cast<int>(inside - m_table.rows.begin())).x(), map->height() - 1});
        const std::size_t selected = table->selectedRows().size();
        user.screenshot("map-rectangle");
        user.click("makeRule");
        VERIFY_CONTAINS(user.read("ruleText"), "if x < 0.");
        VERIFY_CONTAINS(user.read("ruleText"), " then a\nelse ");
        QCOMPARE(user.find("rule1")->findChild<QWidget*>(u"ruleCoverage"_s)->property("text").toString(),
                 u"claims %1"_s.arg(selected));

        user.find("rule1")->findChild<QAbstractButton*>(u"ruleFor"_s)->click();
        VERIFY_CONTAINS(user.read("ruleText"), "then a for 10 then a");
        user.click("exportRules");
        user.chooseFile(m_scratch.path("mine.sql"));
        user.waitForJobs();
        VERIFY_CONTAINS(QString::fromUtf8(readBytes(m_scratch.path("mine.sql"))), "THEN 'a for 10 then a'");
        user.openPage(PageId::Features);
        user.choose("mapColouring", u"Regret"_s);
        QCOMPARE(map->content().legend.size(), 3);
    }

    void anEarlierEvolutionReopensWhole()
    {
        User user;
        user.trigger("newWorkspace");
        user.chooseFile(m_scratch.path("study"));
        user.waitForJobs();
        openTable(user, PageId::Evolution);
        user.click("runEvolution");
        user.waitForJobs();
        const auto everything = [&] {
            user.openTab("evolutionTabs", 0);
            QByteArray all =
                user.find<ChartView>("fitnessChart")->plotted().toCsv() + csvOf(user, "evolutionStandings");
            user.openTab("evolutionTabs", 3);
            user.waitForJobs();
            all += csvOf(user, "statisticTable");
            user.openTab("evolutionTabs", 5);
            return all += csvOf(user, "unseenFamilies");
        };
        const QByteArray before = everything();
        const QJsonValue expected = runCli({u"evolve"_s, u"--table"_s, m_scratch.path("times.csv"), u"--baselines"_s,
                                            u"--json"_s, u"-o"_s, m_scratch.path("r")})
                                        .json()[u"unseen"];
        user.click("addBaselines");
        user.waitForJobs();
        const Grid standings = user.find<GridView>("unseenStandings")->grid();
        QCOMPARE(standings.cell(1, 3).number, 100 * expected[u"gap_closed"].toDouble());
        QCOMPARE(standings.cell(4, 1).number, expected[u"baselines"][u"forest"][u"score"].toDouble());

        user.workspace().setTable(user.workspace().teachingTable());
        user.restart();
        user.window().start();
        user.waitForJobs();
        user.openPage(PageId::Evolution);
        QMenu* earlier = user.find<QPushButton>("earlierEvolutions")->menu();
        emit earlier->aboutToShow();
        earlier->actions().front()->trigger();
        user.waitForJobs();
        QCOMPARE(everything(), before);
        QCOMPARE(user.workspace().evolutions().size(), 1);
    }

    void settingsAreComparedAndExported()
    {
        User user;
        openTable(user, PageId::Evolution);
        user.click("runEvolution");
        user.waitForJobs();
        user.openTab("evolutionTabs", 6);
        user.click("addSettings");
        user.type("mostRules", u"1\n"_s);
        user.click("addSettings");
        user.type("comparedSeeds", u"2\n"_s);
        user.click("compareSettings");
        user.waitForJobs();
        QCOMPARE(user.find<GridView>("settingsLeague")->grid().cell(1, 0).text, u"2. robust, most rules 1"_s);
        user.screenshot("comparison");
        user.trigger("exportLatex");
        user.chooseFile(m_scratch.path("table.tex"));
        user.waitForJobs();
        VERIFY_CONTAINS(QString::fromUtf8(readBytes(m_scratch.path("table.tex"))), R"(\textbf{1. robust})");
    }

    void aPublishedScenarioShowsOnEveryPage()
    {
        SKIP_WITHOUT_SHARED();
        QCOMPARE(runProgram(u"tar"_s, {u"xf"_s, sharedPath(u"tables/aslib.tar.xz"_s)}, m_scratch.path("")).exitCode, 0);
        User user;
        user.window().context().openTable(m_scratch.path("MAXSAT12-PMS"));
        user.waitForJobs();
        user.openPage(PageId::Features);
        user.waitForJobs();
        for (int tab = 3; tab >= 0; --tab) {
            user.openTab("featureTabs", tab);
            user.screenshot(tab == 0 ? "instance-space" : qUtf8Printable(u"scenario-features-%1"_s.arg(tab)));
        }
        user.openPage(PageId::Evolution);
        user.click("runEvolution");
        user.waitForJobs();
        user.screenshot("scenario-evolution");
        user.openTab("evolutionTabs", 5);
        user.click("addBaselines");
        user.waitForJobs();
        user.screenshot("scenario-unseen");
        const double trained = user.find<GridView>("unseenStandings")->grid().cell(0, 1).number;
        user.openTab("evolutionTabs", 4);
        user.screenshot("scenario-front");
        user.click("editFrontRules");
        QCOMPARE(user.find<GridView>("ruleStandings")->grid().cell(0, 1).number, trained);
        user.screenshot("scenario-rules");
    }
};

QTEST_MAIN(TestResearch)
#include "test_research.moc"
