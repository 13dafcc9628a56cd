#include "core/stats/significance.h"
#include "core/stats/summary.h"
#include "core/table/ranking.h"
#include "core/table/table_csv.h"
#include "tests/support/fixtures.h"

using namespace rulewright;
using namespace rulewright::testing;

/// The expected values are SciPy's, unless they are worked by hand or say otherwise.
class TestStats : public QObject {
    Q_OBJECT
private slots:
    void summarisesWhatIsKnown()
    {
        const Summary summary = summarise({4, unknown, 1, 2, 9});
        QCOMPARE(
            (std::array{summary.minimum, summary.lowerQuartile, summary.median, summary.upperQuartile, summary.mean}),
            (std::array{1.0, 1.75, 3.0, 5.25, 4.0}));
        QCOMPARE(summary.deviation, std::sqrt(9.5));
        QVERIFY(std::isnan(summarise({}).mean));
    }

    void correlates()
    {
        QCOMPARE(correlation(std::array{1.0, 2.0, unknown, 4.0, 8.0}, std::array{3.0, 1.0, 7.0, 4.0, 9.0}),
                 0.9254000986106506);
        QVERIFY(std::isnan(correlation(std::array{0.1, 0.1, 0.1}, std::array{1.0, 2.0, 3.0})));
    }

    void binsEveryValue()
    {
        const Histogram histogram = histogramOf(std::array{3.0, 4.0, 19.0, 20.0, unknown}, 4);
        QCOMPARE(histogram.binWidth, 5);
        QCOMPARE(histogram.counts, (std::vector{2, 0, 0, 1, 1}));
    }

    void testsSignedRanks()
    {
        QCOMPARE(signedRankTest(std::array{1.5, -0.5, 2.5, 3.0, -1.0, 4.0, 2.0, 3.5, 0.7, -0.2}).p, 0.037109375);
        const PairedTest tied = signedRankTest(std::vector<double>{1, 1, -1, 2, 2, 3, 0, -2, 4});
        QCOMPARE(tied.p, 0.1640625);
        QCOMPARE((std::array{tied.above, tied.below, tied.ties}), (std::array{6, 2, 1}));
        std::vector<double> many(300);
        for (int index = 0; index < 300; ++index)
            many[index] = index * 37 % 101 - 45;
        VERIFY_NEAR(signedRankTest(many).p, 0.005628679514, 1e-9);
        QCOMPARE(signedRankTest(std::array{0.0, 0.0}).p, 1.0);
    }

    void findsTheCriticalDifference()
    {
        // The studentised range over √2, for infinite degrees of freedom.
        VERIFY_NEAR(criticalDifference(2, 1), 1.960, 0.001);
        VERIFY_NEAR(criticalDifference(4, 14), 2.569 * std::sqrt(20.0 / 84), 0.001);
    }

    void ranksAFamilyAsOneUnit()
    {
        const Scratch scratch;
        const ResultsTable table = readTableCsv(scratch.write(
            "t.csv", "dataset,family,score_a,score_b\np,f,0.9,0.1\nq,f,0.8,0.2\nr,f,0.7,0.3\ns,g,0.1,0.2\n"));
        const Ranking ranking = rankMethods(table, std::array{0, 1});
        QCOMPARE(ranking.meanRanks, (std::vector{1.5, 1.5}));
        QCOMPARE(ranking.cliques().size(), 1U);
    }
};

QTEST_GUILESS_MAIN(TestStats)
#include "test_stats.moc"
