#include "core/base/parallel.h"
#include "core/jobs/job_queue.h"
#include "core/learn/training_set.h"
#include "core/pool/pool.h"
#include "core/text/corpus.h"
#include "tests/support/fixtures.h"

#include <QSignalSpy>

using namespace rulewright;
using namespace rulewright::testing;

namespace {

int runUntilCancelled(const Work& work)
{
    for (;;)
        work.report(0.5);
}

} // namespace

class TestJobs : public QObject {
    Q_OBJECT
private slots:
    void deliversResultsInOrderOnTheCallingThread()
    {
        JobQueue jobs;
        std::vector<int> results;
        for (const int number : {1, 2, 3}) {
            jobs.run(
                {}, this, [=, this](const Work&) { return QThread::currentThread() == thread() ? 0 : number; },
                [&](int result) { results.push_back(QThread::currentThread() == thread() ? result : 0); });
        }
        QTRY_COMPARE(results, (std::vector{1, 2, 3}));
    }

    void reportsFailuresAndCancellations()
    {
        JobQueue jobs;
        QSignalSpy failures(&jobs, &JobQueue::failed);
        QStringList endings;
        jobs.run(
            u"Bad"_s, this, [](const Work&) -> int { throw Error(u"why"_s); }, [](int) {});
        jobs.run(
            {}, this, runUntilCancelled, [](int) {}, [&](const QString& failure) { endings.append(failure); });
        QTRY_COMPARE(failures.size(), 1);
        QCOMPARE(failures[0][1].toString(), u"why"_s);
        QTRY_COMPARE(jobs.current()->progress().done, 0.5);
        jobs.cancelAll();
        QTRY_COMPARE(endings, QStringList{QString()});
    }

    void dropsAnAbandonedJobAndStopsTheRestWhenItGoes()
    {
        JobQueue jobs;
        bool heard = false;
        jobs.abandon(jobs.run(
            {}, this, [](const Work&) { return true; }, [&](bool) { heard = true; }));
        jobs.run({}, this, runUntilCancelled, [&](int) { heard = true; });
        QTRY_COMPARE(jobs.size(), 1);
        QVERIFY(!heard);
    }

    void nestedLoopsVisitEachItemOnceAndPassOnErrors()
    {
        std::vector<std::atomic<int>> visits(900);
        parallelFor(30, {}, [&](int outer) { parallelFor(30, {}, [&](int inner) { ++visits[outer * 30 + inner]; }); });
        QVERIFY(std::ranges::all_of(visits, [](const auto& count) { return count == 1; }));
        const auto fail = [](int) { parallelFor(9, {}, [](int) { throw Error(u"inner"_s); }); };
        QCOMPARE(errorOf([&] { parallelFor(9, {}, fail); }), u"inner"_s);
    }

    void everyLearnerStopsAfterItHasStarted()
    {
        const Corpus corpus(syntheticDataset(500, 2), {});
        const TrainingSet training(corpus.weights, corpus.dataset.labels, {});
        for (const Method* method : partsOf(availableAmong(allRecipes(), {}))) {
            // The stop comes with the first report, which follows the learner's first look at the token.
            std::stop_source source;
            const Work work(source.get_token(), [&](double, const QString&) { source.request_stop(); });
            const auto use = [&] {
                return method->learner->fit(training, std::array{method->variant}, work)
                    .classifier->predict(corpus.weights, work);
            };
            QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = use());
        }
    }
};

QTEST_GUILESS_MAIN(TestJobs)
#include "test_jobs.moc"
