#include "app/gui/widgets/grid_view.h"
#include "core/base/files.h"
#include "core/base/language.h"
#include "tests/support/user.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTranslator>

using namespace rulewright;
using namespace rulewright::gui;
using namespace rulewright::testing;

class TestWholeWindow : public QObject {
    Q_OBJECT

    static constexpr int pageCount = 10;

    static void start(User& user)
    {
        user.window().start();
        user.waitForJobs();
    }

    static void clickAndWait(User& user, const char* button)
    {
        user.click(button);
        user.waitForJobs();
    }

    static QWidgetList visibleParts(User& user)
    {
        QWidgetList parts = user.window().findChildren<QWidget*>();
        parts.removeIf([](const QWidget* part) { return !part->isVisible(); });
        return parts;
    }

    static QString captionOf(const QWidget* part)
    {
        const auto* label = qobject_cast<const QLabel*>(part);
        const bool isCaption = label != nullptr ? label->buddy() != nullptr : part->inherits("QAbstractButton");
        return isCaption ? part->property("text").toString() : QString();
    }

    /// Controls with no name for a screen reader, captions that are cut off, and Alt keys that two controls share.
    static QStringList faultsOnScreen(User& user)
    {
        QStringList faults;
        QStringList captions;
        for (QWidget* part : visibleParts(user)) {
            const bool isInner = part->objectName().startsWith("qt_"_L1) || part->inherits("QTabBar");
            const bool isControl =
                (part->focusPolicy() & Qt::TabFocus) != 0 && part->focusProxy() == nullptr && !isInner;
            if (isControl && QAccessible::queryAccessibleInterface(part)->text(QAccessible::Name).isEmpty())
                faults.append(
                    u"unnamed %1 %2"_s.arg(QLatin1StringView(part->metaObject()->className()), part->objectName()));
            if (part->accessibleName().contains(u'&'))
                faults.append(u"a key's mark is read out: "_s + part->accessibleName());
            if (captions.append(captionOf(part));
                !captions.back().isEmpty() && part->width() < part->minimumSizeHint().width())
                faults.append(u"cut off: "_s + captions.back());
        }
        for (const QAction* menu : user.window().menuBar()->actions())
            captions.append(menu->text());
        QHash<QKeySequence, QString> owners;
        for (const QString& caption : std::as_const(captions)) {
            const QKeySequence key = QKeySequence::mnemonic(caption);
            if (!key.isEmpty() && owners.contains(key))
                faults.append(u"one key: %1, %2"_s.arg(owners[key], caption));
            owners[key] = caption;
        }
        return faults;
    }

    static QStringList faultsOnEveryScreen(User& user, const QString& state)
    {
        QStringList faults;
        for (int page = 0; page < pageCount; ++page) {
            user.openPage(static_cast<PageId>(page));
            user.waitForJobs();
            QCoreApplication::processEvents();
            faults += faultsOnScreen(user);
            user.screenshot(qUtf8Printable(u"%1-%2"_s.arg(state).arg(page)));
            for (QTabWidget* tabs : user.window().findChildren<QTabWidget*>()) {
                for (int tab = tabs->count() - 1; tab >= 0 && tabs->isVisible(); --tab) {
                    tabs->setCurrentIndex(tab);
                    QCoreApplication::processEvents();
                    faults += faultsOnScreen(user);
                }
            }
        }
        faults.removeDuplicates();
        return faults;
    }

private slots:
    void cleanup() { qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>()); }

    void aNewcomerHasLabelledDataInFourClicks()
    {
        User user;
        start(user);
        for (const char* button : {"toRecommend", "train", "labelSample"})
            clickAndWait(user, button);
        user.screenshot("sample-labelled");
        user.click("saveLabelled");
        const Scratch scratch;
        user.chooseFile(scratch.path("labelled.csv"));
        user.waitForJobs();
        QVERIFY(readBytes(scratch.path("labelled.csv")).contains("predicted,confidence"));
    }

    void everyControlIsNamedWholeAndHasItsOwnKey_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString& code : languageCodes())
            QTest::newRow(qUtf8Printable(code)) << code;
    }

    void everyControlIsNamedWholeAndHasItsOwnKey()
    {
        const QFETCH(QString, language);
        useLanguage(language);
        User user;
        QStringList faults = faultsOnEveryScreen(user, language + u"-empty"_s);
        start(user);
        for (const auto& [page, button] : {std::pair{PageId::Benchmark, "runBenchmark"},
                                           {PageId::Evolution, "runEvolution"},
                                           {PageId::Train, "train"},
                                           {PageId::Train, "labelSample"}}) {
            user.openPage(page);
            clickAndWait(user, button);
        }
        faults += faultsOnEveryScreen(user, language + u"-full"_s);
        faults.removeDuplicates();
        for (const QString& fault : std::as_const(faults))
            qWarning("%s", qUtf8Printable(fault));
        QVERIFY(faults.isEmpty());
    }

    void theManualOpensAtThePageAndCanBeSearched()
    {
        User user;
        user.openPage(PageId::Ehhr);
        QTest::keyClick(&user.window(), Qt::Key_F1);
        QVERIFY(user.read("manualText").startsWith("EHHR"_L1));
        user.screenshot("manual", user.find("manual"));
        user.type("manualSearch", u"Pareto"_s);
        QCOMPARE(user.find<QTextBrowser>("manualText")->textCursor().selectedText(), u"Pareto"_s);
    }

    void theLayoutIsRemembered()
    {
        User user;
        start(user);
        user.openPage(PageId::Rules);
        user.openTab("ruleTabs", 1);
        QVERIFY(user.window().close());
        user.restart();
        QCOMPARE(user.find<QListWidget>("sidebar")->currentItem(), user.window().entryOf(PageId::Rules));
        QCOMPARE(user.find<QTabWidget>("ruleTabs")->currentIndex(), 1);
    }

    void rulesAndModelsOpenAsAFileManagerAsks()
    {
        const Scratch scratch;
        const QString model = scratch.path("mine.rwmodel");
        QCOMPARE(
            runCli({u"train"_s, scratch.write("data.csv", toCsv(syntheticDataset(100, 2))), u"-o"_s, model}).exitCode,
            0);
        User user;
        user.window().start({model});
        user.waitForJobs();
        QVERIFY(user.find("labelFile")->isEnabled());
        user.window().openFiles({scratch.write("mine.rules", "if nDocs < 1234 then mnb\nelse cnb\n")});
        user.waitForJobs();
        VERIFY_CONTAINS(user.read("ruleText"), "nDocs < 1234");
    }

    void jobsCanBeCancelledAndTheWindowClosedAtAnyMoment()
    {
        const Scratch scratch;
        User user;
        user.trigger("newWorkspace");
        user.chooseFile(scratch.path("stress"));
        user.waitForJobs();
        user.importFile(scratch.write("data.csv", toCsv(syntheticDataset(400, 4))));
        const std::array jobs{std::pair{PageId::Benchmark, "runBenchmark"},
                              std::pair{PageId::Evolution, "runEvolution"}, std::pair{PageId::Train, "train"}};
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const auto& [page, button] = jobs.at(random.below(jobs.size()));
            user.openPage(page);
            user.click(button);
            QTest::qWait(random.below(30));
            if (round % 2 == 0) {
                user.window().context().jobs.cancelAll();
                user.waitForJobs();
            } else {
                user.restart();
                start(user);
            }
            QCOMPARE(user.workspace().current()->data.size(), 400);
        }
    }
};

QTEST_MAIN(TestWholeWindow)
#include "test_whole_window.moc"
