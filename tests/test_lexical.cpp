#include "core/base/random.h"
#include "core/features/meta_features.h"
#include "core/text/lexicon.h"
#include "core/text/syllables.h"
#include "tests/support/fixtures.h"

using namespace rulewright;
using namespace rulewright::testing;

class TestLexical : public QObject {
    Q_OBJECT

    /// The second document has no word, so every sample is the first one.
    static FeatureValues featuresOf(std::string_view text)
    {
        return measureFeatures(Corpus({.texts = {text, "-"}, .labels = {0, 1}, .classes = {u"a"_s, u"b"_s}}, {}));
    }

    static QString termsOf(const Terms& terms, std::string_view text) { return toQString(spellOut(terms, {text})[0]); }

private slots:
    void findsLemmas()
    {
        QCOMPARE(
            termsOf(lemmas, "The <b>Geese</b> weren't running &amp; John’s 3 boxes seemed bigger, boss!<br />xyzzy"),
            u"goose run john box seem big boss xyzzy "_s);
        QCOMPARE(lookUp("ran").partOfSpeech, PartOfSpeech::Verb);
        QCOMPARE(lookUp("xyzzy").partOfSpeech, PartOfSpeech::None);
        QCOMPARE(termsOf(lemmas, "cost < price and price > tax"), u"cost price price tax "_s);
    }

    void cutsNGramsInAnyScript()
    {
        QCOMPARE(termsOf(wordsAndPairs, "Don't GO!😀"), u"don't  don't go don't go ! go ! 😀 ! 😀 😀  "_s);
        QVERIFY(termsOf(wordsAndPairs, "我喜欢猫").contains(u"我 喜欢 "_s));
        QCOMPARE(termsOf(characterRuns, "Él"), u" é  él  él  él él  l  "_s);
    }

    void measuresAWorkedExample()
    {
        // Lemmas: dog chase small cat cat quickly climb old tree dog bark zorp. That is 12 tokens of 10 types.
        // Nouns: dog, cat, tree and bark. Verbs: chase and climb. Adjectives: small and old. WordNet lacks "zorp", so
        // 11 tokens of 9 types are lexical. In its tagged texts the 2,000th lemma has 20 uses, and chase (15), cat
        // (18), bark (7) and zorp have fewer.
        const FeatureValues values =
            featuresOf("The dogs chased a small cat. The cat <i>quickly</i> climbed the old trees! Dogs bark at zorp.");
        const auto entropy = [](double share) { return -share * std::log2(share); };
        // The 17 words as written are in 3 sentences, and only "quick-ly" has a hyphenation point.
        const QHash<QString, double> expected{
            {u"ttr"_s, 10.0 / 12},
            {u"uber"_s, std::pow(std::log10(12.0), 2) / std::log10(12.0 / 10)},
            {u"hapax"_s, 8.0 / 12},
            // In neither direction does the ratio fall to 0.72, so the one factor is (1 − 10/12) / 0.28.
            {u"mtld"_s, 12 / ((1 - 10.0 / 12) / 0.28)},
            {u"ls1"_s, 4.0 / 11},
            {u"ls2"_s, 4.0 / 10},
            {u"lwv"_s, 9.0 / 11},
            {u"vv2"_s, 2.0 / 11},
            {u"nv"_s, 4.0 / 11},
            {u"adjv"_s, 2.0 / 11},
            {u"mlws"_s, (3 + 5 + 5 + 3 + 3 + 7 + 5 + 3 + 4 + 3 + 4 + 4) / 12.0},
            {u"mls"_s, 17.0 / 3},
            {u"fleschEase"_s, 206.835 - 1.015 * 17 / 3 - 84.6 * 18 / 17},
            {u"fleschGrade"_s, 0.39 * 17 / 3 + 11.8 * 18 / 17 - 15.59},
            {u"misspelled"_s, 1.0 / 17},
            {u"avgEntropy"_s, (2 * entropy(2.0 / 12) + 8 * entropy(1.0 / 12)) / 10},
            // All have one idf, so the weights are the counts over √(2 × 2² + 8 × 1²).
            {u"avgTfidf"_s, 12.0 / 4 / 10},
        };
        QCOMPARE(syllableCount("quickly"), 2);
        for (const auto [id, value] : expected.asKeyValueRange())
            QVERIFY2(std::abs(values[id] - value) < 1e-6,
                     qUtf8Printable(u"%1 is %2, not %3"_s.arg(id).arg(values[id]).arg(value)));
    }

    void closesFactorsOfMtld()
    {
        // Forwards: (cat cat) (dog bird dog) and fish, which adds nothing. Backwards: (fish dog bird dog cat cat) has
        // reached 4/6 at its end.
        QCOMPARE(featuresOf("cat cat dog bird dog fish")[u"mtld"_s], (6.0 / 2 + 6.0 / 1) / 2);
        QCOMPARE(featuresOf("cat dog bird")[u"mtld"_s], 3.0);
    }

    void endsSentencesOnlyAtRealStops()
    {
        QCOMPARE(featuresOf("See example.org today... Really?! yes")[u"mls"_s], 6.0 / 3);
    }

    void leavesEnglishFeaturesUnknownInOtherLanguages_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("Spanish") << QByteArray(
            "El gobierno anunció ayer una nueva ley para los trabajadores del campo.");
        QTest::newRow("German") << QByteArray("Die Regierung hat gestern ein neues Gesetz für Bauern angekündigt.");
        QTest::newRow("Chinese") << QByteArray("政府昨天宣布了一项新的法律。");
    }
    void leavesEnglishFeaturesUnknownInOtherLanguages()
    {
        QFETCH(QByteArray, text);
        const FeatureValues values = featuresOf(text.toStdString());
        for (const QString& id : u"ls1 ls2 lwv vv2 nv adjv fleschEase fleschGrade misspelled"_s.split(u' '))
            QVERIFY2(std::isnan(values[id]), qUtf8Printable(id));
        for (const QString& id : u"ttr hapax mtld mlws mls avgEntropy avgTfidf"_s.split(u' '))
            QVERIFY2(values[id] > 0, qUtf8Printable(id));
    }

    void findsShuffledLabelsHard()
    {
        Dataset dataset = syntheticDataset(600, 4);
        const FeatureValues clear = measureFeatures(Corpus(dataset, {}));
        Random(1).shuffle(dataset.labels);
        const FeatureValues shuffled = measureFeatures(Corpus(dataset, {}));
        VERIFY_NEAR(shuffled[u"hardExamples"_s], 75, 6);
        VERIFY_NEAR(shuffled[u"trialScore"_s], 0.25, 0.06);
        QVERIFY(clear[u"hardExamples"_s] < 50 && clear[u"trialScore"_s] > 0.5);
        QCOMPARE(featureIds(FeatureSet::Ehhr).size(), 18);
    }

    void measuresTheCheapSigns()
    {
        const FeatureValues values =
            measureFeatures(Corpus({.texts = {"apple pear!", "Apple, pear", "apple plum", "xyzzy"},
                                    .labels = {0, 0, 0, 1},

                                    .classes = {u"a"_s, u"b"_s}},
                                   {}));
        VERIFY_NEAR(values[u"classEntropy"_s], 0.811278, 1e-6);
        VERIFY_NEAR(values[u"vocabGrowth"_s], std::log2(4 / (0.875 + 0.75 + 0.5 + 0.5)), 1e-9);
        QCOMPARE(values[u"duplicateShare"_s], 0.25);
        QCOMPARE(values[u"englishShare"_s], 6.0 / 7);
        QCOMPARE(values[u"symbolShare"_s], 2.0 / 9);
    }
};

QTEST_GUILESS_MAIN(TestLexical)
#include "test_lexical.moc"
