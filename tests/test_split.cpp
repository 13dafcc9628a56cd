#include "core/dataset/duplicates.h"
#include "core/dataset/split.h"
#include "tests/support/fixtures.h"

#include <set>

using namespace rulewright;
using namespace rulewright::testing;

namespace {

std::multiset<std::string> textsOf(const Dataset& dataset)
{
    std::multiset<std::string> texts;
    for (int document = 0; document < dataset.size(); ++document)
        texts.emplace(dataset.texts[document]);
    return texts;
}

} // namespace

class TestSplit : public QObject {
    Q_OBJECT
private slots:
    void knowsDuplicates_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<bool>("same");
        QTest::newRow("case") << "Late Again"_ba
                              << "LATE again"_ba << true;
        QTest::newRow("digits") << "flight 12 late"_ba
                                << "flight 907 late"_ba << true;
        QTest::newRow("punctuation") << "don't go!"_ba
                                     << "“dont” go…"_ba << true;
        QTest::newRow("composed accents") << "CAFÉ"_ba
                                          << "cafe\u0301"_ba << true;
        QTest::newRow("width") << "ｌａｔｅ"_ba
                               << "la\u200bte"_ba << true;
        QTest::newRow("part numbers") << "ABC-1234"_ba
                                      << "ABC-1243"_ba << false;
        QTest::newRow("a letter") << "late"_ba
                                  << "later"_ba << false;
        QTest::newRow("only emoji") << "😀"_ba
                                    << "😡"_ba << false;
        QTest::newRow("Hindi vowel signs") << "दिन"_ba
                                           << "दान"_ba << false;
    }
    void knowsDuplicates()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        const auto hashes = fingerprints({first.toStdString(), second.toStdString()}, {});
        QTEST(hashes[0] == hashes[1], "same");
    }

    void isStratifiedAndKeepsDuplicatesTogether()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const Dataset dataset = syntheticDataset(600, 2 + seed % 5, seed);
            const Holdout holdout = holdOut(dataset, seed);
            QCOMPARE(holdout.fitting.size() + holdout.scoring.size(), dataset.size());
            QCOMPARE(holdout.fitting.classes, dataset.classes);
            const auto fitted = textsOf(holdout.fitting);
            for (const std::string& text : textsOf(holdout.scoring))
                QVERIFY(!fitted.contains(text));
            // A group of duplicates moves whole, and by far the largest is that of the texts with no words.
            const auto largestGroup = static_cast<double>(textsOf(dataset).count("the"));
            for (int label = 0; label < dataset.classes.size(); ++label)
                VERIFY_NEAR(holdout.scoring.classSizes()[label], 0.2 * dataset.classSizes()[label], largestGroup / 2);
        }
    }

    void holdsOutAFifthOfEachClassOfDistinctTexts()
    {
        const Dataset all = syntheticDataset(500, 4);
        const DuplicateGroups groups(all.texts, {});
        std::vector<int> distinct(groups.size());
        for (int group = 0; group < groups.size(); ++group)
            distinct[group] = groups[group].front();
        const Dataset dataset = all.select(distinct);
        for (int label = 0; label < 4; ++label)
            QCOMPARE(holdOut(dataset, 0).scoring.classSizes()[label], std::lround(0.2 * dataset.classSizes()[label]));
    }

    void dependsOnTheSeedButNotOnRowOrder()
    {
        const Dataset dataset = syntheticDataset(300, 3);
        const Dataset shuffled = dataset.select(Random(5).permutation(dataset.size()));
        QVERIFY(textsOf(holdOut(dataset, 1).scoring) == textsOf(holdOut(shuffled, 1).scoring));
        QVERIFY(textsOf(holdOut(dataset, 1).scoring) != textsOf(holdOut(dataset, 2).scoring));
    }

    void leavesALoneDocumentForFitting()
    {
        Dataset dataset = syntheticDataset(50, 2);
        dataset.texts.append("unique");
        dataset.labels.push_back(2);
        dataset.classes.append(u"lone"_s);
        QCOMPARE(holdOut(dataset, 0).fitting.classes.size(), 3);
    }

    void matchesTestLabelsAndReportsLeaks()
    {
        const Scratch scratch;
        const Holdout holdout = holdOut(readDataset(scratch.write("a.csv", "text,label\none,yes\ntwo,no\n")),
                                        readDataset(scratch.write("b.csv", "text,label\nOne!,YES\nsix,maybe\n")));
        QCOMPARE(holdout.classes, (QStringList{u"no"_s, u"yes"_s, u"maybe"_s}));
        QCOMPARE(holdout.truth, (std::vector{1, 2}));
        QCOMPARE(holdout.warnings.size(), 2);
    }
};

QTEST_GUILESS_MAIN(TestSplit)
#include "test_split.moc"
