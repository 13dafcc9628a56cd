#include "app/gui/widgets/grid_view.h"
#include "core/base/decoding.h"
#include "core/base/files.h"
#include "core/rules/rule_text.h"
#include "tests/support/user.h"

#include <QComboBox>
#include <QMessageBox>
#include <QPushButton>

using namespace rulewright;
using namespace rulewright::gui;
using namespace rulewright::testing;

class TestUnsavedWork : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    void labelAFile(User& user) const
    {
        user.importFile(m_scratch.write("data.csv", toCsv(syntheticDataset(200, 2))));
        user.click("toRecommend");
        user.click("train");
        user.click("labelFile");
        user.chooseFile(m_scratch.write("new.csv", "id,text\n1,waaa waab\n2,¿añó?\n"));
        user.find("saveLabelled");
        user.waitForJobs();
    }

    static void answer(User& user, QMessageBox::StandardButton button)
    {
        QTest::mouseClick(user.find<QMessageBox>("unsavedRows")->button(button), Qt::LeftButton);
    }

private slots:
    void trainingAgainAsksAboutLabelledRows()
    {
        User user;
        labelAFile(user);
        VERIFY_CONTAINS(user.read("labelledNotes"), "Rows labelled: 1. Marked for review: 1.");
        user.click("train");
        user.screenshot("unsaved-rows", user.find("unsavedRows"));
        answer(user, QMessageBox::Cancel);
        QCOMPARE(user.find<GridView>("labelledRows")->model()->rowCount(), 2);
        QCOMPARE(user.workspace().models().size(), 1U);

        user.click("train");
        answer(user, QMessageBox::Save);
        user.chooseFile(m_scratch.path("kept.csv"));
        QTRY_COMPARE_WITH_TIMEOUT(user.workspace().models().size(), 2U, 60'000);
        const QByteArray saved = readBytes(m_scratch.path("kept.csv"));
        QVERIFY(saved.startsWith(byteOrderMark) && saved.endsWith("2,¿añó?,,0,yes,\n"));
    }

    void aFailedSaveKeepsTheRowsAndTheWindow()
    {
        SKIP_ON_WINDOWS("limit on a file's size");
        User user;
        labelAFile(user);
        QString failure;
        connect(&user.window().context().jobs, &JobQueue::failed, this,
                [&](const QString&, const QString& message) { failure = message; });
        user.window().close();
        answer(user, QMessageBox::Save);
        std::ignore = withRoomFor(20, [&] {
            user.chooseFile(m_scratch.path("full.csv"));
            user.waitForJobs();
        });
        VERIFY_CONTAINS(failure, "full.csv: it cannot be written (File too large)");
        QVERIFY(user.window().isVisible() && !QFileInfo::exists(m_scratch.path("full.csv")));

        user.window().close();
        answer(user, QMessageBox::Discard);
        QTRY_VERIFY(!user.window().isVisible());
    }

    void aSecondSetOfEvolvedRulesKeepsTheFirst()
    {
        User user;
        for (const QString& text : {u"else mnb"_s, u"else cnb"_s, u"else mnb"_s}) {
            emit user.window().context().editRequested({u"Evolved rules"_s, parseRules(text)});
            user.click("useRules");
        }
        const auto* sets = user.find<QComboBox>("recommendRules");
        QCOMPARE(sets->count(), 5);
        QCOMPARE(sets->itemText(4), u"Evolved rules (2)"_s);
        QCOMPARE(sets->currentText(), u"Evolved rules"_s);
        QCOMPARE(WorkspaceContents::of(user.workspace().store()).ruleSets.size(), 2U);
    }

    void theImportDialogOffersEncodingsIndicatorsAndLetterCase()
    {
        User user;
        user.click("import");
        user.chooseFile(m_scratch.write("a.csv", "text,A,a\nniño,1,0\npagó,0,1\nca\xff,1,0\n"));
        VERIFY_CONTAINS(user.read("importProblem"), "line 4");
        user.choose("encoding", u"UTF-8"_s);
        user.waitForJobs();
        QCOMPARE(user.find<QComboBox>("labelColumn")->currentText(), u"The 2 columns of 0 and 1"_s);
        user.click("keepCase");
        user.screenshot("import-indicators", user.find("preview")->window());
        user.click("confirmImport");
        user.waitForJobs();
        QCOMPARE(toCsv(user.workspace().current()->data), "text,label\nniño,A\npagó,a\nca\ufffd,A\n");
    }
};

QTEST_MAIN(TestUnsavedWork)
#include "test_unsaved_work.moc"
