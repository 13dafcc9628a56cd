#include "app/gui/widgets/grid_view.h"
#include "core/base/files.h"
#include "tests/support/user.h"

#include <QComboBox>

using namespace rulewright;
using namespace rulewright::gui;
using namespace rulewright::testing;

class TestWorkspaceWindow : public QObject {
    Q_OBJECT

    static void start(User& user)
    {
        user.window().start();
        user.waitForJobs();
    }

    static void train(User& user)
    {
        user.openPage(PageId::Train);
        user.click("train");
        user.waitForJobs();
    }

private slots:
    void nextMonthAppendsRetrainsAndCompares()
    {
        const Scratch scratch;
        User user;
        start(user);
        QCOMPARE(user.workspace().datasets().size(), 3U);
        const Dataset whole = user.workspace().current()->data;
        user.trigger("newWorkspace");
        user.chooseFile(scratch.path("tickets"));
        user.waitForJobs();
        QCOMPARE(user.window().windowTitle(), u"tickets – Rulewright"_s);
        user.importFile(scratch.write("january.csv", toCsv(whole.select(stratifiedSample(whole, 1000, Random(1))))));
        train(user);

        user.restart();
        start(user);
        QCOMPARE(user.workspace().current()->data.size(), 1000);
        user.click("appendFile");
        user.chooseFile(scratch.write("february.csv", toCsv(whole)));
        user.click("confirmImport");
        user.waitForJobs();
        VERIFY_CONTAINS(user.read("message"), "New documents: 7,000.");
        user.screenshot("appended");
        train(user);

        user.openPage(PageId::Models);
        user.find<GridView>("models")->selectAll();
        user.click("compareModels");
        user.waitForJobs();
        const Grid& scores = user.find<GridView>("modelComparison")->grid();
        QCOMPARE(scores.rowCount, 2);
        QVERIFY(scores.cell(0, 4).number > scores.cell(1, 4).number + 0.03);
        user.screenshot("models");

        user.find<GridView>("models")->selectGridRow(1);
        user.click("useModel");
        VERIFY_CONTAINS(user.read("scoreDetails"), "1,000 documents of “january”");
    }

    void removalsCanBeUndoneAndDraftsAndScoresSurviveAKill()
    {
        const Scratch scratch;
        User user;
        start(user);
        user.click("removeDataset");
        user.click("removeDataset");
        user.click("undoDatasetChange");
        user.openPage(PageId::Benchmark);
        user.type("studyLimit", u"300\n"_s);
        user.click("runBenchmark");
        user.waitForJobs();
        user.openPage(PageId::Rules);
        user.click("addRule");
        const QString draft = user.read("ruleText");
        QTRY_VERIFY(user.workspace().choice(u"draft"_s).isObject());
        user.trigger("saveWorkspaceAs");
        user.chooseFile(scratch.path("copy.rulewright"));
        user.waitForJobs();

        user.restart();
        start(user);
        QCOMPARE(user.window().windowTitle(), u"copy – Rulewright"_s);
        QCOMPARE(user.workspace().datasets().size(), 2U);
        user.openPage(PageId::Benchmark);
        QCOMPARE(user.find<GridView>("scoreMatrix")->grid().rowCount, 60);
        user.openPage(PageId::Rules);
        QCOMPARE(user.read("ruleText"), draft);
        VERIFY_CONTAINS(user.read("rulesTitle"), "(edited)");
    }

    void aSecondWindowLeavesTheWorkspaceAlone()
    {
        User user;
        start(user);
        MainWindow second;
        second.start();
        QTRY_VERIFY(second.context().jobs.current() == nullptr);
        VERIFY_CONTAINS(second.findChild<QWidget*>(u"message"_s)->property("text").toString(),
                        "another Rulewright window");
        QVERIFY(second.context().workspace.store()->isTemporary());
    }

    void previewFollowsTheUsersChoices()
    {
        const Scratch scratch;
        User user;
        user.window().openFiles({scratch.write("odd.txt", "one two~a\nthree four~b\n")});
        user.waitForJobs();
        VERIFY_CONTAINS(user.read("importSummary"), "only one column");
        user.type("delimiter", u"~"_s);
        user.choose("header", u"Is a document"_s);
        user.click("confirmImport");
        user.waitForJobs();
        QCOMPARE(toCsv(user.workspace().current()->data), "text,label\none two,a\nthree four,b\n");
    }

    void importsAPublishedWorkbookAndLabelsItAsOne()
    {
        SKIP_WITHOUT_SHARED();
        const Scratch scratch;
        const QString workbook = sharedPath(u"inputs/es-fake-news-development.xlsx"_s);
        User user;
        user.window().openFiles({workbook});
        user.waitForJobs();
        user.screenshot("import-workbook", user.find("preview")->window());
        user.click("confirmImport");
        user.waitForJobs();
        train(user);
        user.click("labelFile");
        user.chooseFile(workbook);
        user.click("saveLabelled");
        user.chooseFile(scratch.path("out"));
        user.waitForJobs();
        QCOMPARE(readSheet(scratch.path("out.xlsx")).rowCount(), 295);
    }

    void savesReportsThatStandAlone()
    {
        const Scratch scratch;
        const QString folder = qEnvironmentVariable("RULEWRIGHT_SCREENSHOTS", scratch.path(""));
        User user;
        user.importFile(scratch.write("<img>.csv", toCsv(syntheticDataset(200, 2)).replace("class00", "<script>")));
        train(user);
        const auto saved = [&](const char* button) {
            const QString path = u"%1/%2.html"_s.arg(folder, QString::fromUtf8(button));
            QFile::remove(path);
            user.click(button);
            user.chooseFile(path);
            user.waitForJobs();
            return QString::fromUtf8(readBytes(path));
        };
        const QString recommendation = saved("reportRecommendation");
        VERIFY_CONTAINS(recommendation, "Seed: 0");
        VERIFY_CONTAINS(recommendation, "<td>&lt;script&gt;</td>");
        QCOMPARE(recommendation.count("<img"_L1), 2);

        user.openPage(PageId::Evolution);
        user.type("runs", u"2\n"_s);
        QTest::keyClick(user.find("pace"), Qt::Key_End);
        user.click("runEvolution");
        user.waitForJobs();
        const QString evolution = saved("reportEvolution");
        VERIFY_CONTAINS(evolution, "On unseen data");
        QCOMPARE(evolution.count("data:image/svg+xml"_L1), 4);
        QCOMPARE(user.workspace().evolutions().size(), 1U);
    }
};

QTEST_MAIN(TestWorkspaceWindow)
#include "test_workspace_window.moc"
