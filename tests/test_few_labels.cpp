#include "core/base/output.h"
#include "core/base/random.h"
#include "core/encode/catalogue.h"
#include "core/learn/kernel/kernel_methods.h"
#include "core/learn/linear/nearest_name.h"
#include "core/learn/representation.h"
#include "core/learn/scoring.h"
#include "core/learn/training_set.h"
#include "core/model/model_file.h"
#include "core/numeric/layers.h"
#include "core/pool/pool.h"
#include "core/table/table_file.h"
#include "tests/support/fixtures.h"
#include <QJsonArray>

using namespace rulewright;
using namespace rulewright::testing;

class TestFewLabels : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static constexpr int width = 60;

    static std::vector<int> inTurn(int count, int classes)
    {
        std::vector<int> labels(count);
        std::ranges::generate(labels, [=, next = 0]() mutable { return next++ % classes; });
        return labels;
    }

    /// Of unit length, around the axis of each label.
    static SparseMatrix pointsOf(const std::vector<int>& labels, float noise, std::uint64_t seed)
    {
        Random random(seed);
        std::vector<float> values(labels.size() * width);
        std::ranges::generate(values, [&] { return noise * static_cast<float>(random.below(2001) - 1000) / 1000; });
        for (std::size_t row = 0; row < labels.size(); ++row) {
            values[row * width + labels[row]] += 1;
            layers::scaleToUnit(std::span(values).subspan(row * width, width));
        }
        return SparseMatrix::dense(values, width);
    }

    /// As hints have them: how each class differs from the mean of all.
    static SparseMatrix namesOf(int classes)
    {
        SparseMatrix names = pointsOf(inTurn(classes, classes), 0.15F, 3);
        const std::vector<double> sums = names.columnSums();
        for (int label = 0; label < classes; ++label) {
            const std::span<float> name = names.valuesOf(label);
            for (int column = 0; column < width; ++column)
                name[column] -= static_cast<float>(sums[column] / classes);
            layers::scaleToUnit(name);
        }
        return names;
    }

    static double accuracyOf(const Learner& learner, int classes, const Hints& hints)
    {
        const std::vector<int> labels = inTurn(2 * classes, classes);
        const std::vector<int> truth = inTurn(1500, classes);
        const Fit fit = learner.fit(TrainingSet(pointsOf(labels, 0.6F, 1), labels, 0, 0, hints), {}, {});
        return scorePredictions(truth, fit.classifier->predict(pointsOf(truth, 0.6F, 2), {}).front(), classes)
            .accuracy();
    }

private slots:
    void namesAndUnlabelledDocumentsEachHelp()
    {
        const auto guided = kernelRidgeLearner({1.0F, 0.3F, true});
        for (const int classes : {2, 5}) {
            const SparseMatrix names = namesOf(classes);
            const SparseMatrix unlabelled = pointsOf(inTurn(400, classes), 0.6F, 4);
            const double alone = accuracyOf(*guided, classes, {});
            QVERIFY(accuracyOf(*guided, classes, {.names = names}) > alone + 0.05);
            QVERIFY(accuracyOf(*guided, classes, {.unlabelled = unlabelled}) > alone + 0.05);
            QCOMPARE(accuracyOf(*kernelRidgeLearner({1.0F, 0.3F}), classes, {names, unlabelled}), alone);
            QVERIFY(accuracyOf(*nearestNameLearner(), classes, {names, unlabelled})
                    > accuracyOf(*nearestNameLearner(), classes, {names}) + 0.02);
        }
    }

    void guessesCarryNoLabelIntoItsOwnFold()
    {
        // The unlabelled documents are the labelled ones again, and the labels say nothing.
        const SparseMatrix points = pointsOf(std::vector(400, 0), 1.0F, 1);
        const std::vector<int> labels = inTurn(400, 2);
        const CrossFit cross =
            kernelRidgeLearner({1.0F, 0.3F, true})
                ->crossFit(TrainingSet(points, labels, 0, 0, {.unlabelled = points}), {inTurn(400, 5), 5}, {});
        QVERIFY(scorePredictions(labels, predictionsOf(cross.outOfFold), 2).accuracy() < 0.57);
    }

    void readsClassNamesAsWords()
    {
        QCOMPARE(classesAsTexts(
                     {.classes = {u"card_lost"_s, u"PlayMusic"_s, u"3"_s}, .scheme = {{{u"3"_s}, {u"the rest"_s}}}}),
                 (Texts{"card lost", "Play Music", "the rest"}));
        QCOMPARE(classesAsTexts({.classes = {u"0"_s, u"B"_s}}).size(), 0);
    }

    void aRecipeChoosesItsLayersAndItsModelKeepsThem()
    {
        const Corpus corpus(syntheticDataset(60, 3), {});
        const Settings settings{.encoder = sourcePath(u"tests/data/tiny-roberta"_s)};
        for (const auto& [options, layers] :
             {std::pair{"", 2}, {":every1", 3}, {":tokens8:DEPTH2:every1:windows2", 2}, {":layers1", 1}}) {
            const Model model =
                Model::fit(defineRecipe(u"mine"_s, u"fast-layers"_s + QString::fromLatin1(options)), corpus, settings);
            QCOMPARE(model.parts.front().vectoriser->width(), 16 * layers);
            QCOMPARE(decodeModel(encodeModel(model), {}).predict(corpus.dataset.texts),
                     model.predict(corpus.dataset.texts));
            QCOMPARE(model.predict({"a  cat \n"}), model.predict({"a cat"}));
        }
        VERIFY_CONTAINS(errorOf([] { std::ignore = requireMethod(u"fast-layers:deep6"_s); }),
                        "“deep6” is not an option");
        VERIFY_CONTAINS(errorOf([] { std::ignore = requireMethod(u"fast-layers:tokens1"_s); }), "from 8 to 8192");
    }

    void classesAloneGiveAModelAndNoScore()
    {
        const QString classes = m_scratch.write("classes.txt",
                                                "\xef\xbb\xbf"
                                                "cats: the cat played\r\n\r\nDrink : cafe\r\n");
        const QString model = m_scratch.path("first.rwmodel");
        for (const char* content : {"text,channel\nthe cat,mail\ncafe and cafe,web\ncats play,mail\n",
                                    "text,label\nthe cat,\ncafe and cafe,\ncats play,\n"}) {
            const QStringList command{
                u"train"_s, m_scratch.write("texts.csv", content), u"--classes"_s, classes, u"-o"_s, model,
                u"--json"_s};
            VERIFY_CONTAINS(runCli(command).errors, "encoder get all-mpnet-base-v2");
            const QJsonObject result = runCli(command + QStringList{u"--encoder"_s, tinyEncoder()}).json();
            QCOMPARE(result[u"method"], result[u"pick"]);
            QVERIFY(result.contains(u"method") && !result.contains(u"macro_f1"));
            QCOMPARE(loadModel(model).classes, (QStringList{u"cats"_s, u"Drink"_s}));
            QVERIFY(loadModel(model).answer({"the cat played"}).front().confidence < 0.7F);
        }
    }

    void aListDescribesTheClassesThatDocumentsHave()
    {
        const auto listOf = [this](const char* lines) { return ClassList::read(m_scratch.write("list.txt", lines)); };
        const Dataset dataset =
            readDataset(m_scratch.write("some.csv", "text,channel,kind\nx,web,DESC:def\ny,mail,B\nz,web,\n"),
                        {.classes = listOf("DESC:def: what it is\nb:bees\nc\n")});
        QCOMPARE(dataset.scheme.classes.descriptionOf(u"DESC:def"_s), u"what it is"_s);
        QCOMPARE(dataset.scheme.classes.descriptionOf(u"B"_s), u"bees"_s);
        VERIFY_CONTAINS(dataset.warnings().join(u' '), "Label one of each: c.");
        VERIFY_CONTAINS(errorOf([&] { listOf("a\nb\nA: again\n"); }), "line 3: the class “A” stands twice");
    }

    void aStudyFitsOnFewAndScoresOnMany()
    {
        const QString table = m_scratch.path("few.csv");
        QCOMPARE(
            runCli({u"study"_s, m_scratch.write("data.csv", toCsv(syntheticDataset(600, 3))), u"--no-halves"_s,
                    u"--methods=mnb"_s, u"--fit-on=8/class"_s, u"--splits"_s, m_scratch.path("splits"), u"-o"_s, table})
                .exitCode,
            0);
        QCOMPARE(readTable(table).rows.at(0).size, 24);
        QCOMPARE(readDataset(m_scratch.path("splits/data/train-1/train.csv")).classSizes(), (std::vector{8, 8, 8}));
        VERIFY_NEAR(readDataset(m_scratch.path("splits/data/train-1/test.csv")).size(), 300, 10);
    }
};

QTEST_GUILESS_MAIN(TestFewLabels)
#include "test_few_labels.moc"
