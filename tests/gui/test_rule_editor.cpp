#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/grid_view.h"
#include "app/gui/widgets/instance_map.h"
#include "core/base/files.h"
#include "tests/support/user.h"

#include <QAbstractButton>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

using namespace rulewright;
using namespace rulewright::gui;
using namespace rulewright::testing;

class TestRuleEditor : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const QString m_text = u"# Mine\n\nif x < 3 then a  # low\nif x > 6 then b\nelse c\n"_s;

    /// Ten datasets with x from 0 to 9. Method a is best below 5, and b from there.
    void open(User& user)
    {
        QByteArray table = "dataset,feature_x,feature_y,score_a,score_b,score_c\n";
        for (int x = 0; x < 10; ++x)
            table += u"d%1,%1,%2,%3,%4,0.6\n"_s.arg(x).arg(x % 3).arg(x < 5 ? 1 : 0).arg(x < 5 ? 0 : 1).toUtf8();
        user.openPage(PageId::Rules);
        user.trigger("openTable");
        user.chooseFile(m_scratch.write("table.csv", table));
        user.waitForJobs();
        user.click("openRuleFile");
        user.chooseFile(m_scratch.write("mine.rules", m_text.toUtf8()));
        QApplication::setActiveWindow(&user.window());
    }

    static QWidget* inCard(User& user, const char* card, const char* name)
    {
        return user.find(card)->findChild<QWidget*>(QString::fromUtf8(name));
    }
    static double trainScore(User& user) { return user.find<GridView>("ruleStandings")->grid().cell(0, 1).number; }
    static void answer(User& user, QMessageBox::StandardButton button)
    {
        QTest::mouseClick(user.find<QMessageBox>("unsavedEdits")->button(button), Qt::LeftButton);
    }

private slots:
    void opensOnTheRulesInForce()
    {
        User user;
        user.workspace().setTable(user.workspace().thesisTable());
        user.workspace().setActiveRules(Workspace::ThesisRules);
        user.openPage(PageId::Rules);
        VERIFY_CONTAINS(user.read("ruleText"), "else lsvm-10-hinge");
        VERIFY_CONTAINS(inCard(user, "rule2", "ruleFlaw")->property("text").toString(), "Unused");
        QTRY_COMPARE(user.find<InstanceMap>("claimMap")->content().regions.size(), 7U);
        user.screenshot("rules");
        user.click("simplify");
        user.waitForJobs();
        QVERIFY(!user.read("ruleText").contains("svm-10-rbf"_L1));
        QCOMPARE(user.find<QTabWidget>("ruleTabs")->tabText(1), u"Last edit (0)"_s);
    }

    void theKeyboardFollowsTheCards()
    {
        User user;
        open(user);
        const auto press = [](Qt::Key key) { QTest::keyClick(QApplication::focusWidget(), key); };
        const auto tabTo = [&](const char* card, const char* control) {
            for (int presses = 0; presses < 12 && !inCard(user, card, control)->hasFocus(); ++presses)
                press(Qt::Key_Tab);
            return inCard(user, card, control)->hasFocus();
        };
        user.find("simplify")->setFocus();
        QVERIFY(tabTo("rule1", "ruleDown"));
        QVERIFY(QApplication::focusWidget()->findChild<QWidget*>(u"focusRing"_s)->isVisible());
        press(Qt::Key_Space);
        VERIFY_CONTAINS(user.read("ruleText"), "if x > 6 then b\nif x < 3 then a");
        QVERIFY(inCard(user, "rule2", "ruleDown")->hasFocus());
        QVERIFY(tabTo("rule2", "ruleAnd"));

        user.click("addRule");
        QVERIFY(inCard(user, "rule3", "conditionFeature")->hasFocus());
        QVERIFY(tabTo("rule3", "ruleMethod"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_T, Qt::AltModifier);
        QVERIFY(user.find("ruleText")->hasFocus());
    }

    void cardsAndTextShareOneHistory()
    {
        User user;
        open(user);
        QCOMPARE(trainScore(user), 0.84);

        QWidget* slider = inCard(user, "rule1", "thresholdSlider");
        for (int press = 0; press < 2; ++press)
            QTest::keyClick(slider, Qt::Key_Right);
        VERIFY_CONTAINS(user.read("ruleText"), "if x < 4.5 then a  # low");
        QCOMPARE(trainScore(user), 0.92);
        user.openTab("ruleTabs", 1);
        VERIFY_CONTAINS(user.read("changesSummary"), "another method: 2. Change in the mean score: +0.0800");
        user.screenshot("rule-changes");

        auto* text = user.find<QPlainTextEdit>("ruleText");
        QVERIFY(text->find(u"6"_s));
        QTest::keyClicks(text, u"4"_s);
        QCOMPARE(inCard(user, "rule2", "conditionThreshold")->property("text"), u"4"_s);
        QCOMPARE(trainScore(user), 1.0);

        text->setFocus();
        QTest::keyClick(text, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(trainScore(user), 0.92);
        user.click("undo");
        QCOMPARE(user.read("ruleText"), m_text);
        QCOMPARE(user.read("rulesTitle"), u"mine.rules"_s);
        user.click("redo");
        user.click("saveRules");
        user.click("newRules");
        user.click("openRuleFile");
        user.chooseFile(m_scratch.path("mine.rules"));
        QCOMPARE(user.read("ruleText"), QString(m_text).replace(u"< 3"_s, u"< 4.5"_s));
    }

    void draggingMovesARuleWithItsComment()
    {
        User user;
        open(user);
        QWidget* handle = inCard(user, "rule1", "ruleHandle");
        const QPoint target = handle->mapFromGlobal(user.find("rule3")->mapToGlobal(QPoint(20, 0)));
        QTest::mousePress(handle, Qt::LeftButton);
        QTest::mouseRelease(handle, Qt::LeftButton, {}, target);
        QCOMPARE(user.read("ruleText"), u"# Mine\n\nif x > 6 then b\nif x < 3 then a  # low\nelse c\n"_s);

        QWidget* slider = inCard(user, "rule1", "thresholdSlider");
        QTest::mouseClick(slider, Qt::LeftButton, {}, {1, 5});
        VERIFY_CONTAINS(user.read("ruleText"), "if x > 0 then b");
        QCOMPARE(inCard(user, "rule2", "ruleCoverage")->property("text"), u"claims 1"_s);
    }

    void showsAnErrorInPlaceAndCompletesNames()
    {
        User user;
        open(user);
        user.type("ruleText", u"if z < 1 then a\nelse b"_s);
        VERIFY_CONTAINS(user.read("ruleError"), "Line 1: the table has no meta-feature “z”");
        auto* text = user.find<QPlainTextEdit>("ruleText");
        QCOMPARE(text->extraSelections().back().cursor.selectedText(), u"z"_s);
        QVERIFY(!user.find("rule1")->isEnabled());
        user.screenshot("rule-error");

        user.type("ruleText", u"el"_s);
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QTest::keyClicks(text, u" c"_s);
        QCOMPARE(user.read("ruleText"), u"else c"_s);
        QCOMPARE(trainScore(user), 0.6);
    }

    void comparesAndEvolvesAroundALockedRule()
    {
        User user;
        open(user);
        user.openTab("ruleTabs", 3);
        user.trigger("compareWithFile");
        user.chooseFile(m_scratch.write("other.rules", "else c\n"));
        QCOMPARE(user.find<GridView>("comparison")->grid().rowCount, 6);
        VERIFY_CONTAINS(user.read("comparisonVerdict"), "better on 6, worse on 0, equal on 4");
        user.screenshot("rule-comparison");

        QTest::keyClick(inCard(user, "rule2", "ruleLock"), Qt::Key_Space);
        user.click("evolveFromRules");
        VERIFY_CONTAINS(user.read("startingRules"), "locked: 1");
        user.choose("preset", u"Thesis"_s);
        user.type("runs", u"3\n"_s);
        QTest::keyClick(user.find("pace"), Qt::Key_End);
        user.click("runEvolution");
        user.waitForJobs();
        VERIFY_CONTAINS(user.read("bestRules"), "if x > 6 then b  # locked");
        QCOMPARE(user.find<GridView>("evolutionStandings")->grid().cell(0, 1).number, 1.0);
    }

    void neverLosesEditsSilently()
    {
        User user;
        open(user);
        user.click("addRule");
        const QString edited = user.read("ruleText");
        user.openPage(PageId::Datasets);
        QVERIFY(!user.window().close());
        answer(user, QMessageBox::Cancel);
        user.trigger("lesson1");
        answer(user, QMessageBox::Cancel);
        QCOMPARE(user.read("ruleText"), edited);

        QVERIFY(!user.window().close());
        answer(user, QMessageBox::Save);
        QTRY_VERIFY(!user.window().isVisible());
        QCOMPARE(readBytes(m_scratch.path("mine.rules")), edited.toUtf8());
    }

    void editedRulesDriveTheRecommendation()
    {
        User user;
        user.window().openSamples();
        user.openPage(PageId::Rules);
        user.type("ruleText", u"if nTops > 2 then bnb \nelse mnb "_s);
        user.click("useRules");
        user.waitForJobs();
        QCOMPARE(user.read("recommendedMethod"), u"Bernoulli naive Bayes"_s);
    }

    void editsFamiliesAndJoinsColumns()
    {
        User user;
        open(user);
        user.trigger("editFamilies");
        QApplication::activeModalWidget()->findChild<QTableWidget*>()->item(1, 1)->setText(u"d0"_s);
        user.acceptDialog();
        user.waitForJobs();
        user.trigger("joinColumns");
        user.chooseFile(m_scratch.write("more.csv", "dataset,feature_z\nd1,5\n"));
        user.waitForJobs();
        const TableRow& row = user.workspace().table()->table.rows[1];
        QCOMPARE(row.family, u"d0"_s);
        QCOMPARE(row.features, (std::vector{1.0, 1.0, 5.0}));
    }
};

QTEST_MAIN(TestRuleEditor)
#include "test_rule_editor.moc"
