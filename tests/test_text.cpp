#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/features/meta_features.h"
#include "core/numeric/singular_vectors.h"
#include "core/text/syllables.h"
#include "core/text/words.h"
#include "tests/support/fixtures.h"

#include <QRegularExpression>

using namespace rulewright;
using namespace rulewright::testing;

namespace {

FeatureValues featuresOf(const Texts& texts, std::vector<int> labels)
{
    const Dataset dataset{.texts = texts, .labels = std::move(labels), .classes = {u"a"_s, u"b"_s}};
    return measureFeatures(Corpus(dataset, {}), {}, featureIds(FeatureSet::Thesis));
}

QStringList wordsOf(const QString& text)
{
    QStringList words;
    forEachWord(text.toStdString(), [&](std::string_view word) { words.append(toQString(word)); });
    return words;
}

} // namespace

class TestText : public QObject {
    Q_OBJECT
private slots:
    void findsWords_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("case and length") << u"An OLD ox"_s << u"old"_s;
        QTest::newRow("inner hyphens") << u"-well-known- x-y one--two"_s << u"well-known x-y one two"_s;
        QTest::newRow("digits cut") << u"abc123def_ghi"_s << u"abc def ghi"_s;
        QTest::newRow("thirty letters") << QString(30, u'a') + u' ' + QString(31, u'b') << QString(30, u'a');
        QTest::newRow("letters, not bytes") << u"ÉTÉ né"_s << u"été"_s;
        QTest::newRow("combining marks") << u"cafe\u0301 हिन्दी"_s << u"café हिन्दी"_s;
        QTest::newRow("emoji") << u"love❤️you"_s << u"love you"_s;
        QTest::newRow("emoji alone") << u"❤️ - 👍 10"_s << u"❤ 👍"_s;
        QTest::newRow("emoji beside a short word") << u"ok 👍"_s << QString();
        QTest::newRow("Chinese") << u"我喜欢北京。ok"_s << u"我 喜欢 北京"_s;
    }
    void findsWords()
    {
        QFETCH(QString, text);
        QTEST(wordsOf(text).join(u' '), "words");
    }

    void findsTheWordsThatAPatternFinds()
    {
        const QRegularExpression word(uR"(\p{L}+(-\p{L}+)*)"_s);
        const std::vector pieces{u"a"_s, u"Z"_s, u"word"_s, u"Lengthier"_s, u"É"_s, u"ж"_s, u"-"_s,
                                 u"—"_s, u"?"_s, u"7"_s,    u"@"_s,         u"["_s, u"\n"_s};
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            // Texts of several thousand bytes, in some of which spaces are far apart.
            const int spacing = random.pick(std::vector{3, 100, 1000});
            QString text;
            for (int left = random.below(3000); left > 0; --left)
                text += random.below(spacing) == 0 ? u" "_s : random.pick(pieces);
            QStringList expected;
            for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
                if (match.capturedLength() >= 3 && match.capturedLength() <= 30)
                    expected.append(match.captured().toLower());
            }
            QCOMPARE(wordsOf(text), expected);
        }
    }

    void weighsByTheFormula()
    {
        const WordCounts words = countWords({"apple apple pear", "the pear", "and the"}, {});
        QCOMPARE(words.vocabulary.size(), 2);
        const Tfidf tfidf(thesisWords, words.vocabulary, words.counts);
        const SparseMatrix weights = tfidf.transform({"pear, unseen apple apple", "unseen"}, {});
        const double apple = 2 * (std::log(4.0 / 2) + 1);
        const double pear = std::log(4.0 / 3) + 1;
        VERIFY_NEAR(weights.row(0).values[0], apple / std::hypot(apple, pear), 1e-7);
        VERIFY_NEAR(weights.row(0).values[1], pear / std::hypot(apple, pear), 1e-7);
        QCOMPARE(weights.row(1).size, 0);
    }

    void countsAlikeOnAnyNumberOfThreads()
    {
        const Dataset dataset = syntheticDataset(20'000, 10);
        setThreadCount(1);
        const SparseMatrix alone = countWords(dataset.texts, {}).counts;
        setThreadCount(5);
        QVERIFY(countWords(dataset.texts, {}).counts == alone);
    }

    void countsSyllables()
    {
        QCOMPARE(syllableCount("strength"), 1);
        QCOMPARE(syllableCount("computer"), 3);
        QCOMPARE(syllableCount("happily"), 3); // Its last syllable has only two letters.
    }

    void measuresASmallCorpusAsWorkedByHand()
    {
        const FeatureValues values = featuresOf({"red computer", "red", "green", "blue blue red fox"}, {0, 0, 0, 1});
        QCOMPARE(values.size(), 16);
        QCOMPARE(values[u"nDocs"_s], 4);
        QCOMPARE(values[u"dptStd"_s], 1);
        QCOMPARE(values[u"dptStdAvg"_s], 0.5);
        QCOMPARE(values[u"dptEnt"_s], std::log(2));
        QCOMPARE(values[u"wpdMed"_s], 1.5);
        QCOMPARE(values[u"wpdStd"_s], std::sqrt(1.5));
        QCOMPARE(values[u"wpdEnt"_s], 1.5 * std::log(2));
        QCOMPARE(values[u"cmxWds"_s], 1.0 / 8);
        VERIFY_NEAR(values[u"pca10"_s], 1.0, 1e-6);
    }

    void findsTheVariancesOfPlantedComponents()
    {
        // Each row has one column, so the columns are the components. Few rows for each take the filtered iteration.
        for (const int rowsEach : {2, 40}) {
            constexpr int columns = 500;
            const auto weightOf = [](int column) { return 1 / std::sqrt(float(column) + 3); };
            SparseMatrix matrix(columns);
            for (int row = 0; row < rowsEach * columns; ++row) {
                matrix.addCell(row % columns, weightOf(row % columns));
                matrix.endRow();
            }
            const std::vector<double> variances = componentVariances(matrix, 30, {});
            QCOMPARE(variances.size(), 30U);
            for (int column = 0; column < 30; ++column)
                VERIFY_NEAR(variances[column] * columns / std::pow(weightOf(column), 2), 1 - 1.0 / columns, 1e-4);
        }
    }

    void rareColumnsCountTowardsTheVariances()
    {
        // A row has its group's column and one of its own, so a component's score is the same throughout its group.
        constexpr int groups = 40;
        constexpr int rowsEach = 500;
        constexpr float ownWeight = 0.5F;
        const auto weightOf = [](int group) { return 0.8F - 0.005F * float(group); };
        SparseMatrix matrix(groups + groups * rowsEach);
        for (int row = 0; row < groups * rowsEach; ++row) {
            matrix.addCell(row % groups, weightOf(row % groups));
            matrix.addCell(groups + row, ownWeight);
            matrix.endRow();
        }
        const std::vector<double> variances = componentVariances(matrix, 30, {});
        QCOMPARE(variances.size(), 30U);
        for (int group = 0; group < 30; ++group) {
            const double squaredScore = std::pow(weightOf(group), 2) + std::pow(ownWeight, 2) / rowsEach;
            VERIFY_NEAR(variances[group] * groups / squaredScore, 1 - 1.0 / groups, 1e-6);
        }
    }

    void measuresComponentsOfDegenerateCorpora()
    {
        QVERIFY(std::isnan(featuresOf({"same words", "same words"}, {0, 1})[u"pca10"_s]));

        // Too large for the dense solver, but of rank two.
        Texts texts;
        std::vector<int> labels;
        for (int document = 0; document < 300; ++document) {
            std::string text;
            for (int word = 0; word < 150; ++word)
                text += {' ', 'w', char('a' + document % 2), char('a' + word / 26), char('a' + word % 26)};
            texts.append(text);
            labels.push_back(document % 2);
        }
        VERIFY_NEAR(featuresOf(texts, labels)[u"pca10"_s], 1.0, 1e-4);
    }
};

QTEST_GUILESS_MAIN(TestText)
#include "test_text.moc"
