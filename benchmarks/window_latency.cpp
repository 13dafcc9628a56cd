#include "app/gui/label/document_card.h"
#include "app/gui/label/label_page.h"
#include "app/gui/widgets/grid_view.h"
#include "core/base/random.h"
#include "core/base/stopwatch.h"
#include "core/label/class_edits.h"
#include "core/learn/training_set.h"
#include "core/pool/pool.h"
#include "core/stats/summary.h"
#include "core/text/corpus.h"
#include "tests/support/user.h"

#include <QTimer>

using namespace rulewright;
using namespace rulewright::gui;
using namespace rulewright::testing;

namespace {

/// Reports the longest wait of the event loop while it lives.
class StallMeter {
public:
    explicit StallMeter(QByteArray what)
        : m_what(std::move(what))
    {
        m_timer.callOnTimeout([this] { m_longest = std::max(m_longest, std::exchange(m_sinceTick, {}).seconds()); });
        m_timer.start(1);
    }
    ~StallMeter()
    {
        QTest::qWait(100);
        qInfo(" | %s | %.1f s | %.0f ms", m_what.constData(), m_all.seconds() - 0.1, 1000 * m_longest);
    }
    Q_DISABLE_COPY_MOVE(StallMeter)

private:
    QByteArray m_what;
    QTimer m_timer;
    Stopwatch m_all;
    Stopwatch m_sinceTick;
    double m_longest = 0.0;
};

/// The shipped table's rows, repeated with noise.
std::shared_ptr<const NamedTable> largeTable(const ResultsTable& shipped, int rows)
{
    ResultsTable table{shipped.features, shipped.methods};
    Random random(1);
    for (int index = 0; index < rows; ++index) {
        TableRow& row = table.rows.emplace_back(shipped.rows[index % shipped.rowCount()]);
        row.dataset = row.family = QString::number(index);
        for (double& value : row.features)
            value *= 0.5 + 2 * random.uniform();
    }
    return std::make_shared<NamedTable>(NamedTable{u"large"_s, table});
}

} // namespace

/// Prints how quickly the window answers on large inputs. It measures, and never fails on time.
class WindowLatency : public QObject {
    Q_OBJECT
private slots:
    void opening()
    {
        const Stopwatch stopwatch;
        User user;
        qInfo(" | Showing the window | %.2f s | ", stopwatch.seconds());
        const StallMeter meter("The first start, with the samples");
        user.window().start();
        user.find("datasetList");
        user.waitForJobs();
    }

    void editsOnTenThousandRows()
    {
        User user;
        user.workspace().setTable(largeTable(user.workspace().table()->table, 10'000));
        user.openPage(PageId::Rules);
        auto* slider = user.find("rule1")->findChild<QWidget*>(u"thresholdSlider"_s);
        for (const int tab : {0, 1, 2}) {
            user.openTab("ruleTabs", tab);
            QTest::qWait(300);
            const StallMeter meter("Moving a threshold, with painting");
            std::vector<double> milliseconds;
            for (int x = 5; x < slider->width() - 5; x += 3) {
                const Stopwatch stopwatch;
                QTest::mouseClick(slider, Qt::LeftButton, {}, {x, 5});
                milliseconds.push_back(1000 * stopwatch.seconds());
                QTest::qWait(10);
            }
            const Summary summary = summarise(milliseconds);
            qInfo(" | Rescoring 10,000 datasets, on tab %d | %.1f ms | %.0f ms", tab + 1, summary.median,
                  summary.maximum);
        }
    }

    void editsOnTheSolvePage()
    {
        User user;
        user.openPage(PageId::Solve);
        user.trigger("bin-packing-weibull");
        user.waitForJobs();
        const JobQueue* solver = user.find("solveTabs")->parent()->findChild<JobQueue*>();
        auto* slider = user.find("rule1")->findChild<QWidget*>(u"thresholdSlider"_s);
        std::vector<double> milliseconds;
        for (int x = 5; x < slider->width() - 5; x += 3) {
            QTest::qWait(100);
            const Stopwatch stopwatch;
            QTest::mouseClick(slider, Qt::LeftButton, {}, {x, 5});
            while (solver->size() > 0)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::processEvents();
            milliseconds.push_back(1000 * stopwatch.seconds());
        }
        const Summary summary = summarise(milliseconds);
        qInfo(" | Solving 150,000 items after an edit, with painting | %.1f ms | %.0f ms", summary.median,
              summary.maximum);
    }

    void evolutions()
    {
        User user;
        user.openPage(PageId::Evolution);
        user.choose("preset", u"Thesis"_s);
        QTest::keyClick(user.find("pace"), Qt::Key_End);
        QTest::qWait(300); // The first painting of the window is no part of a run.
        for (const bool large : {false, true}) {
            if (large) {
                user.workspace().setTable(largeTable(user.workspace().table()->table, 10'000));
                user.type("runs", u"10\n"_s);
            }
            const StallMeter meter(large ? "10 runs and validation, 10,000 rows"
                                         : "100 runs and validation, shipped table");
            user.click("runEvolution");
            user.waitForJobs();
        }
    }

    /// RULEWRIGHT_TEXTS may name a labelled corpus to repeat, and RULEWRIGHT_ENCODERS a data folder with encoders.
    void labellingAHundredThousand()
    {
        constexpr int documents = 100'000;
        const QString path = qEnvironmentVariable("RULEWRIGHT_TEXTS");
        const Dataset corpus = path.isEmpty() ? syntheticDataset(documents, 5) : readDataset(path);
        CsvWriter file;
        file.addRow({u"text"_s});
        for (int row = 0; row < documents; ++row)
            file.addRow({toQString(corpus.texts[row % corpus.size()]) + u' ' + QString::number(row / corpus.size())});
        const Scratch scratch;
        User user;
        if (qEnvironmentVariableIsSet("RULEWRIGHT_ENCODERS"))
            qputenv("XDG_DATA_HOME", qgetenv("RULEWRIGHT_ENCODERS"));
        user.importFile(scratch.write("unlabelled.csv", file.bytes()));
        user.openPage(PageId::Label);
        user.activate();
        LabelSession& session = user.window().findChild<LabelPage*>()->session();
        session.change({}, editingClasses(session.book(), {corpus.classes}, false));
        const auto caughtUp = [&] { return session.assistant().isUpToDate(); };
        QVERIFY(QTest::qWaitFor(caughtUp, 600'000));

        const auto* card = user.window().findChild<DocumentCard*>();
        const StallMeter meter("Labelling 100,000 documents");
        std::array<std::vector<double>, 2> milliseconds;
        for (int label = 1; label <= 300; ++label) {
            const Stopwatch stopwatch;
            QTest::keyClicks(user.find("documentText"), keyOfClass(corpus.labels[*card->document() % corpus.size()]));
            user.window().repaint();
            QCOMPARE(session.book().labelledCount(), label);
            milliseconds[0].push_back(1000 * stopwatch.seconds());
            QVERIFY(QTest::qWaitFor(caughtUp, 600'000));
            milliseconds[1].push_back(1000 * stopwatch.seconds());
        }
        for (const int what : {0, 1}) {
            const Summary summary = summarise(milliseconds[what]);
            qInfo(" | From a key to %s | %.0f ms | %.0f ms", what == 0 ? "the next document" : "new suggestions",
                  summary.median, summary.maximum);
        }
    }

    void theMainJob_data()
    {
        QTest::addColumn<int>("documents");
        QTest::addColumn<int>("classes");
        QTest::newRow("1.6 million documents") << 1'600'000 << 3;
        QTest::newRow("900 classes") << 30'000 << 900;
    }
    void theMainJob()
    {
        QFETCH(int, documents);
        QFETCH(int, classes);
        const Scratch scratch;
        const QString file = scratch.write("large.csv", toCsv(syntheticDataset(documents, classes)));
        User user;
        QTest::qWait(300); // The first painting of the window is no part of an import.
        const auto measure = [&](const QByteArray& what, const std::function<void()>& act) {
            const StallMeter meter(what + ", " + QTest::currentDataTag());
            act();
            user.waitForJobs();
        };
        measure("Importing", [&] { user.window().openFiles({file}), user.click("confirmImport"); });
        measure("Searching", [&] { user.type("documentSearch", u"waab"_s); });
        measure("Recommending", [&] { user.click("toRecommend"); });
        measure("Training", [&] { user.click("train"); });
        measure("Showing the mistakes", [&] { user.openTab("modelTabs", 1); });
        measure("Labelling", [&] { user.click("labelFile"), user.chooseFile(file); });
        measure("Copying all rows", [&] {
            QWidget* rows = user.find("labelledRows");
            rows->setFocus();
            QTest::keyClick(rows, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClick(rows, Qt::Key_C, Qt::ControlModifier);
        });
        measure("Opening every page", [&] {
            for (int page = 0; page <= static_cast<int>(PageId::Ehhr); ++page) {
                user.openPage(static_cast<PageId>(page));
                QTest::qWait(200);
            }
        });
    }

    void cancellingEachLearner()
    {
        const Corpus corpus(syntheticDataset(400'000, 4), {});
        const TrainingSet training(corpus.weights, corpus.dataset.labels, 0, 1 << 30);
        double longest = 0.0;
        for (const Method* method : partsOf(recipesOf(Pool::Thesis))) {
            Job job({}, [&](const Work& work) {
                std::ignore = method->learner->fit(training, std::array{method->variant}, work)
                                  .classifier->predict(corpus.weights, work);
            });
            job.start();
            job.wait(150);
            const Stopwatch stopwatch;
            job.cancel();
            job.wait();
            longest = std::max(longest, stopwatch.seconds());
        }
        qInfo(" | Cancelling any learner on 400,000 documents | %.0f ms | ", 1000 * longest);
    }
};

QTEST_MAIN(WindowLatency)
#include "window_latency.moc"
