#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/grid_view.h"
#include "core/base/files.h"
#include "core/dataset/split.h"
#include "tests/support/user.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QScrollBar>
#include <QTableWidget>

using namespace rulewright;
using namespace rulewright::gui;
using namespace rulewright::testing;

class TestMainJob : public QObject {
    Q_OBJECT

    static void goFromFileToLabels(const QString& data, const QString& newFile, int newRows)
    {
        const Scratch scratch;
        User user;
        user.click("import");
        user.chooseFile(data);
        user.waitForJobs();
        user.screenshot("import", user.find("preview")->window());
        user.click("confirmImport");
        user.waitForJobs();
        QCOMPARE(user.find<GridView>("documents")->model()->rowCount(), readDataset(data).size());
        user.screenshot("datasets");

        // The window and the command line must agree, to the document.
        const QJsonObject expected =
            runCli({u"train"_s, data, u"-o"_s, scratch.path("cli.rwmodel"), u"--json"_s}).json();
        user.click("toRecommend");
        user.waitForJobs();
        VERIFY_CONTAINS(user.read("recommendationBasis"), expected[u"pick"].toString().toUtf8());
        VERIFY_CONTAINS(user.read("explanation"), u"Rule %1 holds"_s.arg(expected[u"rule"].toInt()).toUtf8());
        user.screenshot("recommend-before");
        user.click("train");
        const int scored = expected[u"scored_documents"].toInt();
        const auto right = std::lround(expected[u"accuracy"].toDouble() * scored);
        VERIFY_CONTAINS(user.read("scoreHeadline"), u"Right on %L1 of %L2 "_s.arg(right).arg(scored).toUtf8());
        user.type("typedText", u"my bag was lost and the flight was late"_s);
        user.waitForJobs();
        user.screenshot("train");
        user.openTab("modelTabs", 1);
        QVERIFY(user.find<GridView>("confusedDocuments")->model()->rowCount() > 0);
        user.screenshot("mistakes");

        user.click("saveModel");
        user.chooseFile(scratch.path("window"));
        user.waitForJobs();
        QCOMPARE(readBytes(scratch.path("window.rwmodel")), readBytes(scratch.path("cli.rwmodel")));

        user.click("labelFile");
        user.chooseFile(newFile);
        user.click("saveLabelled");
        user.chooseFile(scratch.path("labelled.csv"));
        user.waitForJobs();
        user.screenshot("labelled");
        QCOMPARE(readSheet(scratch.path("labelled.csv")).rowCount(), newRows);
        QCOMPARE(readBytes(scratch.path("labelled.csv")),
                 "\xef\xbb\xbf" + runCli({u"predict"_s, scratch.path("window.rwmodel"), newFile}).output);
    }

private slots:
    void labelsANewFileWithAModelOfASample()
    {
        const Scratch scratch;
        QCOMPARE(runCli({u"samples"_s, scratch.path("")}).exitCode, 0);
        goFromFileToLabels(scratch.path("wordnet-verbs.csv"),
                           scratch.write("new.csv", "id,text\n007,move quickly\n008,\n"), 2);
    }

    void labelsANewFileWithAModelOfAPublicCorpus()
    {
        SKIP_WITHOUT_SHARED();
        goFromFileToLabels(sharedPath(u"data/airline-complaints.csv.gz"_s),
                           sharedPath(u"data/airline-sentiment.csv.gz"_s), 14640);
    }

    void opensOnSamplesThatEveryPageCanShow()
    {
        User user;
        user.window().openSamples();
        user.waitForJobs();
        QCOMPARE(std::ssize(user.workspace().datasets()), 3);
        QVERIFY(user.window().entryOf(PageId::Datasets)->isSelected());
        user.screenshot("first-start");

        user.openPage(PageId::Features);
        auto* features = user.find<GridView>("featureTable");
        const QAbstractItemModelTester tester(features->model());
        user.waitForJobs();
        user.click("chooseColumns");
        user.click("allColumns");
        user.acceptDialog();
        QCOMPARE(features->grid().cell(0, 2).number, holdOut(user.workspace().current()->data, 0).fitting.size());
        QVERIFY(features->model()->rowCount() > 50);
        user.screenshot("meta-features");
        user.type("featureFilter", u"WORDNET"_s);
        QCOMPARE(features->model()->rowCount(), 3);
        user.openTab("featureTabs", 2);
        user.screenshot("correlations");

        user.openPage(PageId::Benchmark);
        user.click("runBenchmark");
        user.waitForJobs();
        const Grid& scores = user.find<GridView>("scoreMatrix")->grid();
        QCOMPARE(scores.rowCount, 60);
        QVERIFY(scores.cell(0, 5).number > 0.7);
        user.screenshot("benchmark");
        auto* matrix = user.find<GridView>("scoreMatrix");
        matrix->setColumnWidth(1, 900);
        QTRY_VERIFY(matrix->horizontalScrollBar()->maximum() > 500);
        matrix->scrollTo(matrix->model()->index(59, 5));
        const auto* names = user.find<QTableView>("pinnedColumn");
        QCOMPARE(names->indexAt({5, 100}), matrix->model()->index(matrix->rowAt(100), 0));
        user.screenshot("benchmark-scrolled");
        user.openTab("scoreViews", 1);
        user.screenshot("benchmark-times");
        user.openTab("scoreViews", 2);
        QCOMPARE(user.find<Figure>("rankDiagram")->plotted().rowCount, 5);
        user.screenshot("benchmark-ranks");
        QCOMPARE(user.window().size(), QSize(1366, 700));
    }

    void importsSeveralFilesChosenAtOnce()
    {
        const Scratch scratch;
        const QByteArray csv = toCsv(syntheticDataset(60, 2));
        User user;
        user.click("import");
        user.chooseFile(u"\"%1\" \"%2\""_s.arg(scratch.write("one.csv", csv), scratch.write("two.csv", csv)));
        for (const std::size_t count : {1U, 2U}) {
            user.waitForJobs();
            user.click("confirmImport");
            QTRY_COMPARE(user.workspace().datasets().size(), count);
        }
    }

    void importsADroppedFileAndSaysWhatIsWrongWithABadOne()
    {
        const Scratch scratch;
        User user;
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(scratch.write("cut.csv", "text,label\ngood,a\n\"never closed,b\n"))});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QDropEvent drop({400, 300}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window(), &enter);
        QApplication::sendEvent(&user.window(), &drop);
        VERIFY_CONTAINS(user.read("importProblem"), "cut.csv, line 3: a quoted field");
        QVERIFY(!user.find("confirmImport")->isEnabled());
        user.click("cancelImport");

        user.importFile(scratch.write("same.csv", "text,label\ngood,a\nbetter,a\n"));
        VERIFY_CONTAINS(user.read("importProblem"), "only one class");
        QVERIFY(user.workspace().datasets().empty());
    }

    void searchesMergesAndRemoves()
    {
        const Scratch scratch;
        User user;
        user.importFile(scratch.write("a.csv", "text,label\n=<b>red</b> fox,x\nred hen,y\nblue jay,z\nold owl,w\n"));
        user.type("documentSearch", u"RED"_s);
        user.waitForJobs();
        auto* documents = user.find<GridView>("documents");
        QCOMPARE(documents->model()->rowCount(), 2);
        documents->selectGridRow(0);
        documents->actions().front()->trigger();
        QCOMPARE(QApplication::clipboard()->text(), u"2\tx\t'=<b>red</b> fox\n"_s);

        user.click("editClasses");
        auto* names = QApplication::activeModalWidget()->findChild<QTableWidget*>();
        names->item(0, 1)->setText({});
        names->item(2, 1)->setText(u"x"_s);
        user.acceptDialog();
        user.waitForJobs();
        QCOMPARE(user.workspace().current()->data.classes, (QStringList{u"x"_s, u"z"_s}));
        QCOMPARE(user.workspace().current()->data.size(), 3);

        user.click("removeDataset");
        QVERIFY(user.find("firstImport")->isEnabled());
        QVERIFY(QFileInfo::exists(scratch.path("a.csv")));
    }

    void usesASavedModelAndAsksForAMissingColumn()
    {
        const Scratch scratch;
        const QString data = scratch.write("data.csv", toCsv(syntheticDataset(200, 3)));
        QCOMPARE(runCli({u"train"_s, data, u"-o"_s, scratch.path("m.rwmodel")}).exitCode, 0);
        User user;
        user.openPage(PageId::Train);
        user.click("openModel");
        user.chooseFile(data);
        VERIFY_CONTAINS(user.read("message"), "not a Rulewright model");
        user.click("openModel");
        user.chooseFile(scratch.path("m.rwmodel"));
        user.click("labelFile");
        user.chooseFile(scratch.write("new.csv", "id,message\n1,waaa waab waac\n"));
        user.find("textColumn");
        user.acceptDialog();
        user.waitForJobs();
        QCOMPARE(user.find<GridView>("labelledRows")->grid().cell(0, 2).text, u"class00"_s);
    }

    void cancelStopsABenchmark()
    {
        const Scratch scratch;
        User user;
        user.importFile(scratch.write("large.csv", toCsv(syntheticDataset(60'000, 2))));
        user.openPage(PageId::Benchmark);
        user.click("runBenchmark");
        QTRY_VERIFY_WITH_TIMEOUT(user.window().context().jobs.current()->progress().done > 0, 60'000);
        user.click("cancelJob");
        user.waitForJobs();
        QCOMPARE(user.read("jobStatus"), u"Ready"_s);
        QVERIFY(user.find("runBenchmark")->isEnabled());
        const Grid& scores = user.window().findChild<GridView*>(u"scoreMatrix"_s)->grid();
        QVERIFY(scores.rowCount == 0 || std::isnan(scores.cell(59, 2).number));
    }

    void exportsChartsOnWhite()
    {
        User user;
        user.window().openSamples();
        user.waitForJobs();
        const auto* chart = user.find<ChartView>("classBalance");
        const QImage image = QImage::fromData(chart->toImage(u"png"_s, {600, 400}));
        QCOMPARE(image.size(), QSize(1200, 800));
        QCOMPARE(image.pixelColor(1, 1), QColor(Qt::white));
        int barPixels = 0;
        for (int y = 0; y < image.height(); ++y)
            barPixels += image.pixelColor(400, y) == Theme::onWhite().series(0) ? 1 : 0;
        QVERIFY(barPixels > 200);
        QVERIFY(chart->toImage(u"svg"_s, {600, 400}).contains("animal"));
        QVERIFY(chart->toImage(u"pdf"_s, {600, 400}).startsWith("%PDF"));
        QVERIFY(chart->plotted().toCsv().startsWith("Class,Documents\n"));
    }
};

QTEST_MAIN(TestMainJob)
#include "test_main_job.moc"
