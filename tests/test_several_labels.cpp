#include "core/advise/assessment.h"
#include "core/advise/explanation.h"
#include "core/base/parallel.h"
#include "core/model/model_file.h"
#include "core/rules/rule_text.h"
#include "core/train/evaluation.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

using namespace rulewright;
using namespace rulewright::testing;

class TestSeveralLabels : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    Dataset read(const QByteArray& content, const ImportOptions& options = {})
    {
        return readDataset(m_scratch.write("read.csv", content), options);
    }

    static QByteArray fileOfCells(const QByteArrayList& cells)
    {
        QByteArray file = "text,label\n";
        for (const QByteArray& cell : cells)
            file += "some words," + ('"' + cell + '"') + '\n';
        return file;
    }

    /// Each label has a word of its own, which is there nine times in ten. A document may have no label.
    static QByteArray tagged(int documents, int labels, std::uint64_t seed)
    {
        static const QByteArrayList words = QByteArray("apple bread cheese dates eggs figs").split(' ');
        Random random(seed);
        QByteArray file = "text,label\n";
        for (int document = 0; document < documents; ++document) {
            QByteArrayList own;
            for (int filler = 0; filler < 5; ++filler)
                file += QByteArray(3, char('g' + random.below(20))) + char('a' + random.below(26)) + ' ';
            for (int label = 0; label < labels; ++label) {
                if (random.uniform() < 0.5 / (1 + label / 2.0)) {
                    own.append(words[label].toUpper());
                    file += random.uniform() < 0.9 ? words[label] + ' ' : QByteArray();
                }
            }
            file += ',' + (own.isEmpty() ? "[]"_ba : own.join(';')) + '\n';
        }
        return file;
    }

private slots:
    void cellsAreReadAsPeopleWriteThem_data()
    {
        QTest::addColumn<QByteArrayList>("cells");
        QTest::addColumn<QString>("classes");
        QTest::addColumn<bool>("isMultiLabel");
        const auto row = [](const char* name, const QByteArrayList& cells, const QString& classes, bool isMultiLabel) {
            QTest::newRow(name) << cells << classes << isMultiLabel;
        };
        row("semicolons", {"b; A", "a", "a;b;"}, u"a/a;b"_s, true);
        row("bars", {"b|a", "a", "b"}, u"a/a;b/b"_s, true);
        row("commas", {"a, b", "b, c", "c,a", "a, b, c", "c"}, u"a;b/a;b;c/a;c/b;c/c"_s, true);
        row("Python's lists", {"['b', 'a']", "['a']", "[]"}, u"[]/a/a;b"_s, true);
        row("NumPy's", {"[ 8 20]", "[8]"}, u"20;8/8"_s, true);
        row("lists of one", {"['a']", "['b']", "[]"}, u"a/b"_s, false);
        row("names with commas", {"Health, Safety", "Food, Drink"}, u"Food, Drink/Health, Safety"_s, false);
        row("a hierarchy", {"Card|Lost", "Card|Stolen", "Card"}, u"Card/Card|Lost/Card|Stolen"_s, false);
        row("decimal commas", {"4,5", "5", "3,5", "2,5", "1,5"}, u"1,5/2,5/3,5/4,5/5"_s, false);
        row("names in brackets", {"[spam]", "[ham]"}, u"[ham]/[spam]"_s, false);
    }
    void cellsAreReadAsPeopleWriteThem()
    {
        QFETCH(const QByteArrayList, cells);
        const Dataset dataset = read(fileOfCells(cells));
        QTEST(dataset.classes.join(u'/'), "classes");
        QTEST(dataset.isMultiLabel, "isMultiLabel");
    }

    void aSeparatorThatMayBePartOfANameIsAskedAbout()
    {
        const QByteArray file = fileOfCells({"Health", "Safety", "Health, Safety"});
        VERIFY_CONTAINS(errorOf([&] { read(file); }), "whether “Health, Safety” is one label or several");
        QCOMPARE(read(file, {.labelFormat = {false}}).labelNames().size(), 3);
        QCOMPARE(read(file, {.labelFormat = {.separator = u","_s}}).labelNames().size(), 2);
    }

    void columnsOfZeroAndOneTellNoLabelFromNotLabelled()
    {
        const Dataset dataset =
            read("text,a,b,c\nsome words,1,1,0\nmore words,0,0,0\nother words,0,1,1\nyet more,0,0,0\n"
                 "last words,1,0,1\nunseen words,,,\n");
        QCOMPARE(dataset.classes.join(u'/'), u"[]/a;b/a;c/b;c"_s);
        QCOMPARE(dataset.unlabelled->texts, Texts{"unseen words"});
        QCOMPARE(dataset.relabelled({u"x"_s, u"x"_s, {}}).classes.join(u'/'), u"[]/x"_s);
    }

    void scoresEqualThoseWorkedOutByHand()
    {
        const Scores scores =
            scorePredictions(std::array{0, 1, 2, 3}, {{1}, {1}, {0}, {3}}, {u"a;b"_s, u"a"_s, u"c"_s, noLabels}, true);
        QCOMPARE(scores.accuracy(), 0.5);
        QCOMPARE(scores.microF1(), 0.5); // Two right, of four true and four given.
        QCOMPARE(scores.macroF1(), 0.8 / 3);
    }

    void aModelGivesSetsThatItNeverSaw_data()
    {
        QTest::addColumn<int>("labels");
        QTest::addColumn<QString>("recipe");
        QTest::newRow("the rules' pick") << 6 << QString();
        QTest::newRow("two labels") << 2 << QString();
        QTest::newRow("one method") << 6 << u"pairs-svm"_s;
        QTest::newRow("a fixed blend") << 6 << u"blend-light"_s;
    }
    void aModelGivesSetsThatItNeverSaw()
    {
        QFETCH(const int, labels);
        QFETCH(const QString, recipe);
        const Dataset test = read(tagged(2000, labels, 2));
        const TrainingOptions options{.recipe = recipe.isEmpty() ? std::nullopt : std::optional(requireRecipe(recipe))};
        const Training training = train(read(tagged(300, labels, 1)), options);
        const Model model = decodeModel(encodeModel(training.model), {});
        const Answers answers = model.answers({test.texts}, Wanted::Probabilities);
        const Scores scores = model.answers({test.texts}, Wanted::Guesses).scoreAgainst(test);
        QVERIFY(scores.microF1() > 0.88);
        QVERIFY(training.report.macroF1.low < scores.macroF1() && scores.macroF1() < training.report.macroF1.high);
        double confidence = 0.0;
        for (const Prediction& prediction : answers.predictions)
            confidence += prediction.confidence / 2000;
        QVERIFY(confidence < scores.accuracy() + 0.05);
        QCOMPARE(answers.probabilitiesOf(0).size(), std::size_t(labels));
        QCOMPARE(model.answers({{"figs eggs dates cheese bread apple"}}).labelOf(0).count(u';'), labels - 1);
        VERIFY_CONTAINS(explainAnswer(model, {{"apple bread"}}), "BREAD, because of “bread”");

        const Assessment kept = Assessment::load(Assessment::of(training, {}).save());
        QCOMPARE(kept.scores.macroF1(), training.scores.macroF1());
        QCOMPARE(kept.tellingWords[1].front(), u"bread"_s);
    }

    void anEncoderLearnsThemToo()
    {
        const Dataset dataset = read(tagged(120, 3, 1));
        const TrainingOptions options{.settings = {.encoder = tinyEncoder()}, .recipe = requireRecipe(u"blend-fast"_s)};
        const Training training = train(dataset, options);
        QVERIFY(training.scores.microF1() > 0.8);
        const ThreadLimit limit(1);
        QCOMPARE(encodeModel(train(dataset, options).model), encodeModel(training.model));
    }

    void methodsThatCannotSaySo()
    {
        const Dataset dataset = read(tagged(200, 4, 1));
        VERIFY_CONTAINS(errorOf([&] { std::ignore = train(dataset, {.recipe = requireRecipe(u"mnb"_s)}); }),
                        "mnb cannot learn several labels");
        const Training ruled = train(
            dataset, {.rules = parseRules(u"if nTops > 5 then words-svm\nif nTops > 3 then mnb\nelse chars-svm"_s)});
        QCOMPARE(ruled.model.recipe.id, u"chars-svm"_s);
        VERIFY_CONTAINS(ruled.plan.advice->passedOver().join(u' '), "cannot learn several labels");

        const Holdout holdout = holdOut(dataset, 0);
        const auto results = evaluateRecipes(holdout, Corpus(holdout.fitting, {}),
                                             {requireRecipe(u"mnb"_s), requireRecipe(u"words-svm"_s)}, {});
        VERIFY_CONTAINS(results[0].failure, "cannot learn several labels");
        QVERIFY(results[1].macroF1 > 0.8);
    }

    void theCommandLineTrainsChecksAndLabels()
    {
        const QString model = m_scratch.path("tags.rwmodel");
        const QString test = m_scratch.write("test.csv", tagged(200, 4, 2).replace(';', '|').replace("APPLE", "Apple"));
        const QJsonObject trained = runCli({u"train"_s, m_scratch.write("tags.csv", tagged(300, 4, 1)), u"--test"_s,
                                            test, u"-o"_s, model, u"--json"_s})
                                        .json();
        QVERIFY(trained[u"micro_f1"].toDouble() > 0.88);
        QCOMPARE(runCli({u"check"_s, model, test, u"--json"_s}).json()[u"micro_f1"], trained[u"micro_f1"]);
        VERIFY_CONTAINS(
            QString::fromUtf8(
                runCli({u"predict"_s, model, m_scratch.write("new.csv", "text\ndates and apple\n")}).output),
            "dates and apple,\"APPLE;DATES\",");
    }
};

QTEST_GUILESS_MAIN(TestSeveralLabels)
#include "test_several_labels.moc"
