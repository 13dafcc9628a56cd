#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/grid_view.h"
#include "core/dataset/samples.h"
#include "core/ehhr/memory_file.h"
#include "core/encode/catalogue.h"
#include "core/formats/import.h"
#include "core/model/model_file.h"
#include "tests/support/mock_hub.h"
#include "tests/support/user.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

using namespace rulewright;
using namespace rulewright::gui;
using namespace rulewright::testing;

class TestAdvice : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// Real tweets where they are at hand.
    [[nodiscard]] QString dataFile() const
    {
        const QString tweets = sharedPath(u"data/airline-sentiment.csv.gz"_s);
        if (!QFileInfo::exists(tweets))
            return m_scratch.write("airline.csv", toCsv(syntheticDataset(1500, 3)));
        const Dataset all = readDataset(tweets);
        return m_scratch.write("airline.csv", toCsv(all.select(stratifiedSample(all, 3000, Random(0)))));
    }

    static void chooseRow(User& user, const char* table, int row)
    {
        auto* view = user.find<GridView>(table);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, 0)).center());
        user.waitForJobs();
    }

private slots:
    void fitsAndShowsEhhrsMemory()
    {
        User user;
        user.importFile(dataFile());
        user.openPage(PageId::Ehhr);
        QCOMPARE(user.window().context().jobs.size(), 0);
        VERIFY_CONTAINS(user.read("ehhrIntroduction"), "hardExamples");
        user.click("adviseEhhr");
        user.waitForJobs();
        user.click("fitMemory");
        user.waitForJobs();
        VERIFY_CONTAINS(user.read("ehhrSummary"), "On unseen families");
        QCOMPARE(user.find<ChartView>("ehhrSpread")->plot().series.front().points.size(), 10);
        int tab = 1;
        for (const char* name : {"ehhr", "ehhr-predictions", "ehhr-features", "ehhr-clusters", "ehhr-memory"}) {
            user.openTab("ehhrTabs", tab++);
            user.screenshot(name);
        }
        QCOMPARE(user.find<GridView>("ehhrDatasets")->grid().cell(0, 0).text, u"airline"_s);

        user.choose("ehhrInput", u"BERT"_s);
        user.click("fitMemory");
        user.waitForJobs();
        user.click("saveMemory");
        user.chooseFile(m_scratch.path("memory.json"));
        user.waitForJobs();
        QCOMPARE(readMemory(m_scratch.path("memory.json")).input, EhhrInput::Bert);
        VERIFY_CONTAINS(user.read("ehhrPick"), "BERT");
    }

    void trainsEitherAdviceAndSaysHowFarToTrustIt()
    {
        User user;
        user.importFile(dataFile());
        user.openPage(PageId::Ehhr);
        user.click("adviseEhhr");
        user.waitForJobs();
        VERIFY_CONTAINS(user.read("difficulty"), "not the score of your model");
        user.click("trainEhhr");
        VERIFY_CONTAINS(user.read("scoreDetails"), "(ehhr-tfidf-");

        user.choose("methodToTrain", u"As the rules advise"_s);
        user.click("trainingOptions");
        user.choose("objective", u"Accuracy"_s);
        user.choose("heldOutRows", u"end of the file"_s);
        user.screenshot("training-options", user.find("objective")->window());
        user.acceptDialog();
        user.waitForJobs();
        user.click("train");
        user.waitForJobs();
        const QJsonObject expected = runCli({u"train"_s, m_scratch.path("airline.csv"), u"-o"_s, m_scratch.path("m"),
                                             u"--optimise=accuracy"_s, u"--hold-out=last"_s, u"--json"_s})
                                         .json();
        VERIFY_CONTAINS(user.read("scoreHeadline"), u"Right on %1 of"_s.arg(expected[u"right"].toInt()).toUtf8());
        VERIFY_CONTAINS(user.read("scoreDetails"), "the commonest label alone");

        user.openTab("modelTabs", 1);
        chooseRow(user, "confusedDocuments", 0);
        VERIFY_CONTAINS(user.read("mistakeReason"), "because of");
        user.screenshot("reasons");
        user.openTab("modelTabs", 2);
        QVERIFY(user.find<GridView>("suspectLabels")->grid().rowCount > 0);
        user.screenshot("doubtful-labels");
        user.openTab("modelTabs", 3);
        VERIFY_CONTAINS(user.read("verdict"), "similar corpora");
        user.screenshot("tried");
        user.openTab("modelTabs", 4);
        user.waitForJobs();
        VERIFY_CONTAINS(user.read("curveVerdict"), "More labels will");
        user.screenshot("curve");

        user.click("labelFile");
        user.chooseFile(m_scratch.path("airline.csv"));
        user.waitForJobs();
        user.find<QDoubleSpinBox>("threshold")->setValue(0.9);
        VERIFY_CONTAINS(user.read("coverage"),
                        u"labels %1%"_s.arg(100 * expected[u"thresholds"][3][u"share"].toDouble(), 0, 'f', 0).toUtf8());
        chooseRow(user, "labelledRows", 2);
        user.screenshot("review");
        user.click("saveLabelled");
        user.chooseFile(m_scratch.path("labelled.csv"));
        user.waitForJobs();
        QCOMPARE(readSheet(m_scratch.path("labelled.csv")).header.last(2).front(), u"review"_s);
    }

    void anEditedRuleChangesTheModelWhichStaysWithItsDataset()
    {
        User user;
        user.window().start();
        user.waitForJobs();
        user.importFile(m_scratch.write("tickets.csv", toCsv(syntheticDataset(300, 3))));
        user.openPage(PageId::Train);
        user.click("editRulesInForce");
        QCOMPARE(user.read("ruleText"), toText(user.workspace().rulesInForce().rules));
        user.screenshot("rules-in-force");
        user.find<QPlainTextEdit>("ruleText")->setPlainText(u"recipe mine = words-svm + 2 chars-svm\nelse mine"_s);
        user.click("useRules");
        user.click("train");
        user.waitForJobs();
        user.click("saveModel");
        user.chooseFile(m_scratch.path("edited.rwmodel"));
        user.waitForJobs();
        QCOMPARE(loadModel(m_scratch.path("edited.rwmodel")).recipe.definition(), u"words-svm + 2 chars-svm"_s);
        const QString details = user.read("scoreDetails");

        user.choose("recommendDataset", u"verbs"_s);
        QVERIFY(!user.window().findChild<QWidget*>(u"scoreHeadline"_s)->isVisible());
        user.choose("recommendDataset", u"tickets"_s);
        user.restart();
        user.window().start();
        user.waitForJobs();
        user.openPage(PageId::Train);
        user.waitForJobs();
        QCOMPARE(user.read("scoreDetails"), details);
        user.openTab("modelTabs", 1);
        QVERIFY(user.find<GridView>("commonestConfusions")->grid().rowCount > 0);
    }

    void aRaceOffersToAddTheDatasetToTheTable()
    {
        User user;
        user.importFile(m_scratch.write("raced.csv", toCsv(syntheticDataset(200, 3))));
        user.openPage(PageId::Train);
        user.choose("effort", u"Thorough"_s);
        user.click("train");
        user.waitForJobs();
        user.openTab("modelTabs", 3);
        VERIFY_CONTAINS(user.read("verdict"), "The rules' pick");
        user.screenshot("race");
        user.click("learnFromDataset");
        user.waitForJobs();
        QCOMPARE(user.workspace().table()->table.rows.back().dataset, u"raced"_s);
        QVERIFY(user.find("runEvolution")->isEnabled());
    }

    void getsTheEncoderThatARuleWantsWithOneClick()
    {
        const MockHub hub(tinyEncoder(), accurateEncoder);
        User user;
        user.importFile(m_scratch.write("not-english.csv", toCsv(syntheticDataset(200, 2))));
        user.openPage(PageId::Train);
        user.waitForJobs();
        QVERIFY(!user.read("getEncoder").contains("mpnet"_L1));

        user.openPage(PageId::Datasets);
        user.importFile(m_scratch.write("english.csv", toCsv(sampleDatasets().back())));
        user.openPage(PageId::Train);
        user.waitForJobs();
        VERIFY_CONTAINS(user.read("getEncoder"), "all-mpnet-base-v2 (439 MB)");
        QVERIFY(hub.requests().isEmpty());
        user.screenshot("missing-encoder");
        user.click("getEncoder");
        user.waitForJobs();
        user.click("train");
        VERIFY_CONTAINS(user.read("scoreDetails"), "(blend-accurate)");
    }

    void downloadsAnEncoderByItsName()
    {
        const MockHub hub(tinyEncoder());
        User user;
        user.importFile(m_scratch.write("english.csv", toCsv(sampleDatasets().back())));
        user.openPage(PageId::Train);
        user.waitForJobs();
        user.trigger("encoders");
        user.screenshot("encoders", user.find("encoderList")->window());
        QVERIFY(hub.requests().isEmpty());

        user.type("encoderName", u"test/missing"_s);
        user.click("downloadEncoder");
        user.waitForJobs();
        VERIFY_CONTAINS(user.read("encoderStatus"), "no public model");
        user.type("encoderName", u"test/tiny"_s);
        user.click("downloadEncoder");
        user.waitForJobs();
        user.choose("encoderInUse", u"test/tiny"_s);
        QCOMPARE(user.workspace().settings().encoder, u"test/tiny"_s);
        user.waitForJobs();
        QTest::keyClick(user.find("encoderList")->window(), Qt::Key_Escape);
        user.choose("methodToTrain", u"(blend-sentence)"_s);
        user.click("train");
        VERIFY_CONTAINS(user.read("scoreDetails"), "(blend-sentence)");
    }
};

QTEST_MAIN(TestAdvice)
#include "test_advice.moc"
