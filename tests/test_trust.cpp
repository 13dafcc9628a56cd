#include "core/advise/giveaways.h"
#include "core/dataset/append.h"
#include "core/formats/import.h"
#include "core/pool/pool.h"
#include "core/train/training.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

using namespace rulewright;
using namespace rulewright::testing;

/// Scores that must not flatter.
class TestTrust : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QByteArray randomWords(int count, int vocabulary, Random& random)
    {
        QByteArray words;
        while (count-- > 0) {
            for (int rest = 1000 + 37 * random.below(vocabulary); rest > 0; rest /= 26)
                words += static_cast<char>('a' + rest % 26);
            words += ' ';
        }
        return words;
    }

    /// Random texts with random labels. `dress` makes each copy of a text.
    [[nodiscard]] Dataset noise(int texts, int copies, int seed,
                                const std::function<QByteArray(const QByteArray&, Random&)>& dress) const
    {
        Random random(seed);
        QByteArray csv = "text,label\n";
        while (texts-- > 0) {
            const QByteArray core = randomWords(8, 300, random);
            const QByteArray label = random.below(2) == 0 ? "yes" : "no";
            for (int copy = 0; copy < copies; ++copy)
                csv += dress(core, random) + ',' + label + '\n';
        }
        return readDataset(m_scratch.write("noise.csv", csv));
    }

private slots:
    void nearCopiesStayOnOneSide_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::newRow("greetings") << "$G $T"_ba;
        QTest::newRow("names") << "Dear $N $T best regards $N"_ba;
        QTest::newRow("below a footer that all share")
            << "$G $T $N this message is confidential and meant only for the person to whom it was sent"_ba;
    }
    void nearCopiesStayOnOneSide()
    {
        QFETCH(QByteArray, pattern);
        const Dataset dataset = noise(200, 3, 1, [&](const QByteArray& core, Random& random) {
            const std::array greetings{"Hi", "Hello there", "RE", "Good morning"};
            return QByteArray(pattern)
                .replace("$G", greetings[random.below(4)])
                .replace("$N", randomWords(1, 90'000, random))
                .replace("$T", core);
        });
        VERIFY_NEAR(train(dataset).scores.accuracy(), 0.5, 0.12);
        VERIFY_NEAR(train(dataset, {.heldOutRows = HeldOutRows::Random}).scores.accuracy(), 0.5, 0.2);
        VERIFY_NEAR(holdOut(dataset, 0).scoring.size(), 120, 6);
    }

    void copiesDoNotNarrowAnInterval()
    {
        for (int seed = 0; seed < 4; ++seed) {
            const Interval interval =
                train(noise(60, 10, seed, [](const QByteArray& core, Random&) { return core; })).report.accuracy;
            VERIFY_NEAR(interval.high - interval.low, 0.29, 0.04); // As for 60 documents, and not 0.09 as for 600.
        }
    }

    void aBlendNeverTurnsItsPartsRound()
    {
        for (int seed = 0; seed < 24; ++seed) {
            const Dataset dataset = noise(100, 1, seed, [](const QByteArray& core, Random&) { return core; });
            const Training training = train(dataset, {.recipe = requireRecipe(u"blend-fitted"_s)});
            QVERIFY(std::ranges::min(training.model.blender->weights) >= 0.0F);
            QVERIFY(scorePredictions(dataset.labels, training.model.predict(dataset.texts), 2).accuracy() > 0.6);
            QCOMPARE(coverageAt(0.9, training.predictions, dataset.labels).documents, 0);
        }
    }

    void crossValidatesSmallDataAndCountsALoneClassAsWrong()
    {
        const Dataset dataset =
            readDataset(m_scratch.write("a.csv", toCsv(syntheticDataset(120, 3)) + "quite new topic,new\n"));
        for (const QString& id : {u"blend-fitted"_s, u"mnb"_s}) {
            const Training training = train(dataset, {.recipe = requireRecipe(id)});
            QCOMPARE(training.scores.documents, 121);
            QVERIFY(training.scores.accuracy() > 0.5 && training.predictions.back().label != dataset.labels.back());
        }
    }

    void aShareOfRowsComesWithItsCountAndInterval()
    {
        const Predictions predictions{{0, 0.95F}, {1, 0.99F}, {0, 0.5F}, {0, 0.5F}};
        QCOMPARE(coverageAt(0.9, predictions, std::array{0, 1, 1, 1}).describe(),
                 u"labels 50% (documents: 2) at 100% accuracy (95% interval 34% to 100%)"_s);
    }

    void onlyPeoplesLabelsAreScored()
    {
        const Dataset all = syntheticDataset(600, 3);
        const Split split = stratifiedSplit(all, 0.8, Random(0));
        const QString first = m_scratch.write("first.csv", toCsv(all.select(split.kept)));
        const QString model = m_scratch.path("m");
        const QJsonObject before = runCli({u"train"_s, first, u"--json"_s, u"-o"_s, model}).json();
        QByteArray texts = "text\n";
        for (const int document : split.heldOut)
            texts += QByteArrayView(all.texts[document]).toByteArray() + '\n';
        QByteArrayList lines = runCli({u"predict"_s, model, m_scratch.write("new.csv", texts)}).output.split('\n');
        QVERIFY(lines[0].endsWith(",corrected"));
        const QString unchecked = m_scratch.write("unchecked.csv", lines.join('\n'));
        VERIFY_CONTAINS(runCli({u"check"_s, model, unchecked}).errors, "no label here is a person's");

        const QString joined = m_scratch.path("joined.csv");
        QCOMPARE(runCli({u"append"_s, first, unchecked, u"-o"_s, joined}).exitCode, 0);
        QCOMPARE(readDataset(joined).modelLabelCount(), std::ssize(split.heldOut));
        QCOMPARE(runCli({u"train"_s, joined, u"--json"_s, u"-o"_s, model}).json()[u"accuracy"], before[u"accuracy"]);

        lines[1] += "OK";
        lines[2] += "brand new";
        const Dataset checked = readDataset(m_scratch.write("checked.csv", lines.join('\n')));
        QCOMPARE(checked.labelledByPeople().size(), 2);
        QCOMPARE(checked.classes[checked.labels[0]].toUtf8(), lines[1].split(',')[1]);
        const QString other = m_scratch.path("other");
        const QString swapped = m_scratch.write("swapped.csv", toCsv(all.relabelled({u"x"_s, u"y"_s, u"z"_s})));
        QCOMPARE(runCli({u"train"_s, swapped, u"-o"_s, other}).exitCode, 0);
        const QByteArray relabelled = runCli({u"predict"_s, other, m_scratch.path("checked.csv")}).output;
        QCOMPARE(toCsv(readDataset(m_scratch.write("relabelled.csv", relabelled)).labelledByPeople()),
                 toCsv(checked.labelledByPeople()));
        VERIFY_CONTAINS(checked.warnings().join(u' '), "such as: brand new");
        const Dataset corrected = append(readDataset(joined), checked).dataset;
        QVERIFY(corrected.classes.contains(u"brand new"_s));
        const Appended again = append(corrected, readDataset(unchecked));
        QCOMPARE(again.corrected, 0);
        QCOMPARE(again.dataset.modelLabelCount(), std::ssize(split.heldOut) - 2);
    }

    void trainGivesTheNotesOfInspectAndNamesAGiveaway()
    {
        Random random(1);
        QByteArray csv = "text,label\nall alone,rare\n";
        for (int row = 0; row < 60; ++row)
            csv += row % 2 == 0 ? "[yes] " + randomWords(6, 300, random) + ",yes\n"
                                : "[no] " + randomWords(6, 300, random) + ",no\n";
        const QString path = m_scratch.write("leak.csv", csv);
        const QJsonValue notes = runCli({u"inspect"_s, path, u"--json"_s}).json()[u"warnings"];
        VERIFY_CONTAINS(notes[0].toString(), "“yes” for the class “yes”");
        QCOMPARE(runCli({u"train"_s, path, u"--json"_s, u"-o"_s, m_scratch.path("m")}).json().value(u"warnings"),
                 notes);
        QVERIFY(giveawayNote(syntheticDataset(300, 3)).isEmpty());
    }
};

QTEST_GUILESS_MAIN(TestTrust)
#include "test_trust.moc"
