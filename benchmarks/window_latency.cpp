#include "app/gui/widgets/grid_view.h"
#include "core/base/random.h"
#include "core/base/stopwatch.h"
#include "core/learn/pool.h"
#include "core/learn/training_set.h"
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
    explicit StallMeter(const char* what)
        : m_what(what)
    {
        m_timer.callOnTimeout([this] { m_longest = std::max(m_longest, std::exchange(m_sinceTick, {}).seconds()); });
        m_timer.start(1);
    }
    ~StallMeter()
    {
        QTest::qWait(100);
        qInfo("%s: %.1f s, longest stall %.0f ms", m_what, m_all.seconds() - 0.1, 1000 * m_longest);
    }
    Q_DISABLE_COPY_MOVE(StallMeter)

private:
    const char* m_what;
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
            qInfo("Rescoring on tab %d: median %.1f ms, longest %.1f ms", tab, summary.median, summary.maximum);
        }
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

    void theMainJobOnAMillionDocuments()
    {
        const Scratch scratch;
        const QString file = scratch.write("large.csv", toCsv(syntheticDataset(1'000'000, 8)));
        User user;
        const auto measure = [&](const char* what, const std::function<void()>& act) {
            const StallMeter meter(what);
            act();
            user.waitForJobs();
        };
        measure("Importing", [&] { user.window().importFiles({file}), user.click("confirmImport"); });
        measure("Searching", [&] { user.type("documentSearch", u"waab"_s); });
        measure("Recommending", [&] { user.click("toRecommend"); });
        measure("Training cnb", [&] { user.choose("methodToTrain", u"(cnb)"_s), user.click("train"); });
        measure("Labelling", [&] { user.click("labelFile"), user.chooseFile(file); });
    }

    void cancellingEachLearner()
    {
        const Corpus corpus(syntheticDataset(400'000, 4), {});
        const TrainingSet training(corpus.weights, corpus.dataset.labels, {.memoryBudget = 1 << 30});
        double longest = 0.0;
        for (const Method* method : methodsOf(Pool::Thesis)) {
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
        qInfo("Cancelling, on 400,000 documents: at most %.0f ms", 1000 * longest);
    }
};

QTEST_MAIN(WindowLatency)
#include "window_latency.moc"
