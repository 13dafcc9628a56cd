#include "app/gui/label/label_page.h"
#include "app/gui/widgets/grid_view.h"
#include "core/base/files.h"
#include "core/dataset/samples.h"
#include "core/label/delivery.h"
#include "tests/support/user.h"

#include <QTableWidget>

using namespace rulewright;
using namespace rulewright::gui;
using namespace rulewright::testing;

class TestLabelPage : public QObject {
    Q_OBJECT

    enum Tab { OneAtATime, Table, Rules, AuditTab, Shares };

    Scratch m_scratch;
    Dataset m_truth;
    QHash<QString, QString> m_classOfText;

    static LabelSession& sessionOf(User& user) { return user.window().findChild<LabelPage*>()->session(); }

    static void awaitSuggestions(User& user)
    {
        QTRY_VERIFY_WITH_TIMEOUT(sessionOf(user).assistant().isUpToDate(), 60'000);
    }

    /// Presses the key of the shown document's true class.
    void answer(User& user, int documents)
    {
        for (int done = 0; done < documents; ++done) {
            const qsizetype place = sessionOf(user).book().labels().indexOf(m_classOfText[user.read("documentText")]);
            QTest::keyClicks(user.find("documentText"), QString::number(place + 1));
        }
    }

    void nameClasses(User& user, const QStringList& names, bool several = false)
    {
        user.click("editLabelClasses");
        auto* table = user.find<QTableWidget>("classTable");
        table->setCurrentItem(nullptr);
        for (int row = 0; row < names.size(); ++row)
            table->item(row, 0)->setText(names[row]);
        if (several)
            user.click("severalLabels");
        user.screenshot("classes", table->window());
        user.acceptDialog();
        user.activate();
    }

    void importUnlabelled(User& user)
    {
        const auto cellsOf = [this](int row) {
            return row == 0
                ? QStringList{u"Ticket"_s, u"Opened"_s, u"Message"_s}
                : QStringList{u"T-%1"_s.arg(row), QDate(2024, 1, 1).addDays(row % 120).toString(u"dd/MM/yyyy"),
                              toQString(m_truth.texts[row - 1])};
        };
        user.window().start();
        user.waitForJobs();
        user.importFile(
            m_scratch.write("tickets.xlsx", writeTable(TableFormat::Workbook, m_truth.size() + 1, cellsOf)));
        user.click("toRecommend");
    }

private slots:
    void initTestCase()
    {
        const Dataset whole = sampleDatasets().front();
        std::vector<int> documents;
        for (const int document : Random(1).permutation(whole.size())) {
            const QString text = toQString(whole.texts[document]);
            if (whole.labels[document] < 4 && documents.size() < 1200 && !m_classOfText.contains(text)) {
                m_classOfText.insert(text, whole.classes[whole.labels[document]]);
                documents.push_back(document);
            }
        }
        m_truth = whole.select(documents);
    }

    void fromAWorkbookWithNoLabelsToAnAuditedExport()
    {
        User user;
        importUnlabelled(user);
        QCOMPARE(user.read("labelledCount"), u"Labelled: 0 of 1,200"_s);
        user.screenshot("label-empty");
        nameClasses(user, m_truth.classes);
        for (int round = 0; round < 4; ++round) {
            answer(user, 30);
            awaitSuggestions(user);
        }
        const QString undone = user.read("documentText");
        answer(user, 1);
        QTest::keyClick(user.find("documentText"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.read("documentText"), undone);
        QTRY_VERIFY(user.read("suggestionReason").contains(u"because of"));
        QTRY_VERIFY(user.read("liveVerdict").contains(u"More labels"));
        user.screenshot("label");

        user.openTab("labelTabs", Rules);
        user.click("addTextRule");
        user.type("ruleWords", u"small, large"_s);
        user.acceptDialog();
        VERIFY_CONTAINS(user.read("textRuleEffect"), "Documents claimed:");
        QVERIFY(user.find("textRuleSeen"));
        user.screenshot("text-rules");

        user.openTab("labelTabs", AuditTab);
        user.click("startAudit");
        user.waitForJobs();
        user.activate();
        answer(user, 100);
        user.screenshot("audit");
        user.restart();
        user.window().start();
        user.waitForJobs();
        user.openPage(PageId::Label);
        QCOMPARE(user.read("labelledCount"), u"Labelled: 220 of 1,200"_s);
        user.openTab("labelTabs", AuditTab);
        answer(user, 100);

        user.openTab("labelTabs", Shares);
        VERIFY_CONTAINS(user.read("auditAccuracy"), "of 200 rows that were checked at random among 1,080");
        const Grid shares = user.find<GridView>("shares")->grid();
        for (int row = 0; row < shares.rowCount; ++row) {
            const double truth = m_truth.labelCounts()[shares.cell(row, 0).text] / 12.0;
            QVERIFY(shares.cell(row, 2).number - 1 < truth && truth < shares.cell(row, 3).number + 1);
        }
        user.screenshot("shares");
        user.choose("sharesBy", u"Opened"_s);
        QTRY_COMPARE(user.find<GridView>("shares")->grid().cell(3, 0).text, u"2024-04"_s);
        user.screenshot("shares-by-month");
        user.click("reportAudit");
        user.chooseFile(m_scratch.path("audit.html"));
        user.click("exportLabels");
        user.chooseFile(m_scratch.path("out.xlsx"));
        user.waitForJobs();
        VERIFY_CONTAINS(QString::fromUtf8(readBytes(m_scratch.path("audit.html"))), "2024-04");

        const Sheet exported = readSheet(m_scratch.path("out.xlsx"));
        QCOMPARE(exported.header.join(u' '), u"Ticket Opened Message label label_source confidence"_s);
        const Dataset again = readDataset(exported.path);
        QCOMPARE(again.size() - again.modelLabelCount(), 320);
        QVERIFY(std::ranges::count(again.sources, LabelSource::Rule) > 10);
        for (int document = 0; document < again.size(); ++document) {
            if (again.sourceOf(document) == LabelSource::Person)
                QCOMPARE(again.classes[again.labels[document]], m_classOfText[toQString(again.texts[document])]);
        }

        user.openPage(PageId::Train);
        user.click("train");
        user.waitForJobs();
        VERIFY_CONTAINS(user.read("scoreHeadline"), "of 320 documents");
        VERIFY_CONTAINS(user.read("scoreDetails"), "written after seeing the held-out rows");
    }

    void manyRowsAreLabelledAtOnceWithSeveralLabels()
    {
        User user;
        importUnlabelled(user);
        nameClasses(user, {u"<b>small</b>"_s, u"other"_s}, true);
        QTest::keyClicks(user.find("documentText"), u"12t"_s);
        user.type("typedLabel", u"third\n"_s);
        QTRY_COMPARE(user.read("offeredLabel"), u"<b>small</b>, other, third"_s);
        QTest::keyClick(user.find("documentText"), Qt::Key_Return);

        user.openTab("labelTabs", Table);
        auto* rows = user.find<GridView>("labelRows");
        user.type("labelSearch", u"SMALL"_s);
        const auto small = std::ranges::count_if(
            m_classOfText.keys(), [](const QString& text) { return text.contains(u"small", Qt::CaseInsensitive); });
        QTRY_COMPARE(rows->grid().rowCount, small);
        rows->setFocus();
        QTest::keyClick(rows, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(rows, u"1"_s);
        QVERIFY(sessionOf(user).book().labelCounts()[u"<b>small</b>"_s] >= small);
        user.type("labelSearch", {});
        QTRY_COMPARE(rows->grid().rowCount, 1200);
        awaitSuggestions(user);
        user.screenshot("label-table");
        user.click("undoLabel");
        QCOMPARE(user.read("labelledCount"), u"Labelled: 1 of 1,200"_s);
    }

    void aLabelIsCorrectedWhereItIsShown()
    {
        User user;
        user.importFile(m_scratch.write("labelled.csv", toCsv(m_truth)));
        const auto correctFirstRow = [&](const char* table, const QString& label) {
            auto* view = user.find<GridView>(table);
            user.activate();
            view->setFocus();
            view->selectGridRow(0);
            QTest::keyClick(view, Qt::Key_F2);
            user.type("correctedLabel", label);
            user.acceptDialog();
        };
        correctFirstRow("documents", u"first"_s);
        QCOMPARE(user.find<GridView>("documents")->grid().cell(0, 1).text, u"first"_s);

        user.openPage(PageId::Train);
        user.click("train");
        user.waitForJobs();
        user.openTab("modelTabs", 1);
        correctFirstRow("confusedDocuments", u"second"_s);
        const Grid mistakes = user.find<GridView>("confusedDocuments")->grid();
        QCOMPARE(mistakes.cell(0, 3).text, u"second"_s);
        const Dataset& now = user.workspace().current()->data;
        QCOMPARE(
            toQString(
                now.texts[int(std::ranges::find(now.labels, now.classes.indexOf(u"second"_s)) - now.labels.begin())]),
            mistakes.cell(0, 1).text);

        user.click("labelFile");
        user.chooseFile(m_scratch.write("new.csv", "text\na small bird\n"));
        user.waitForJobs();
        correctFirstRow("labelledRows", u"third"_s);
        user.click("saveLabelled");
        user.chooseFile(m_scratch.path("corrected.csv"));
        user.waitForJobs();
        QVERIFY(readBytes(m_scratch.path("corrected.csv")).endsWith(",third\n"));
    }
};

QTEST_MAIN(TestLabelPage)
#include "test_label_page.moc"
