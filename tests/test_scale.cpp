#include "core/base/files.h"
#include "core/base/random.h"
#include "core/base/vocabulary.h"
#include "core/formats/delimited_file.h"
#include "core/formats/import.h"
#include "core/learn/training_set.h"
#include "core/model/model_file.h"
#include "core/study/study.h"
#include "core/train/evaluation.h"
#include "core/train/training.h"
#include "tests/support/fixtures.h"

#include <zlib.h>

using namespace rulewright;
using namespace rulewright::testing;

namespace {

/// Rows until the file takes several parts, and then `end`.
QByteArray largeFile(QByteArray start, const QByteArray& row, const QByteArray& end = {})
{
    for (int number = 0; start.size() < 5 * streamedPartBytes / 2; ++number)
        start += QByteArray(row).replace("#", QByteArray::number(number) + QByteArray(200, 'x'));
    return start + end;
}

void describe(const Sheet& sheet, QByteArray& description)
{
    for (int row = 0; row < sheet.rowCount(); ++row) {
        description += '\n' + QByteArray::number(sheet.line(row));
        for (int column = 0; column < sheet.columnCount(); ++column)
            description.append('|').append(sheet.cell(row, column));
    }
}

/// It takes as many seconds as its variant, and otherwise is naive Bayes.
Method slowMethod(const QString& id, double seconds)
{
    static const auto learner = [] {
        const Learner& quick = *requireMethod(u"mnb"_s).learner;
        auto slow = std::make_shared<Learner>(quick);
        slow->fit = [&quick](const TrainingSet& training, std::span<const double> variants, const Work& work) {
            if (!work.waitFor(std::ranges::max(variants)))
                throw Cancelled();
            return quick.fit(training, variants, work.stoppedBy({}));
        };
        return slow;
    }();
    return {id, id, {}, learner, seconds};
}

} // namespace

class TestScale : public QObject {
    Q_OBJECT
private slots:
    void aStreamedFileIsTheWholeFile_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("streams");
        QTest::newRow("a mark, a title and semicolons") << largeFile("\xef\xbb\xbf"
                                                                     "Report\r\n\r\nid;text\r\n",
                                                                     "#;año\r\n")
                                                        << true;
        QTest::newRow("fields that span lines")
            << largeFile("id,text\n", "1,\"a\n#\n\"\"b\"\"\n#\n#\"\n", "2,end") << true;
        QTest::newRow("no header") << largeFile({}, "7,# and more\n") << true;
        QTest::newRow("repeated headers") << largeFile({}, "id,text\n1,#\n") << true;
        QTest::newRow("tabs with a late stray quote")
            << largeFile("id\ttext\n", "1\t\"#\"\n", "2\t\"oh\" no\n") << true;
        QTest::newRow("plain lines") << largeFile("text\n", "# here\n") << true;
        QTest::newRow("a late unclosed quote") << largeFile("id,text\n", "1,#\n", "2,\"cut\n3,short\n") << true;
        QTest::newRow("a late long row") << largeFile("id,text\n", "1,#\n", "2,too,many\n") << true;
        QTest::newRow("JSON Lines") << largeFile({}, "{\"text\": \"#\"}\n") << false;
    }
    void aStreamedFileIsTheWholeFile()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(bool, streams);
        const Scratch scratch;
        const QString plain = scratch.write("large.txt", bytes);
        QByteArray whole;
        const QString fault = errorOf([&] { describe(readSheet(plain), whole); });

        for (const bool packed : {false, true}) {
            if (packed) {
                gzFile file = gzopen(qUtf8Printable(plain), "wb1");
                gzwrite(file, bytes.constData(), static_cast<unsigned>(bytes.size()));
                gzclose(file);
            }
            QByteArray streamed;
            int parts = 0;
            const auto take = [&](const Sheet& part, const Work&) {
                ++parts;
                describe(part, streamed);
            };
            QCOMPARE(errorOf([&] { streamSheet(plain, {}, {}, take); }), fault);
            QVERIFY(fault != "no error"_L1 || streamed == whole);
            QCOMPARE(parts > 1, streams);
        }
    }

    void predictWritesOneHeaderAndNothingOnALateFault()
    {
        const Scratch scratch;
        const QString model = scratch.path("m.rwmodel");
        const QString output = scratch.path("out.csv");
        QCOMPARE(runCli({u"train"_s, scratch.write("a.csv", toCsv(syntheticDataset(200, 2))), u"--method=mnb"_s,
                         u"-o"_s, model})
                     .exitCode,
                 0);
        const QByteArray input = largeFile("id,text\n", "#,waab\n");
        QCOMPARE(runCli({u"predict"_s, model, scratch.write("in.csv", input), u"-o"_s, output}).exitCode, 0);
        const QByteArray labelled = readBytes(output);
        QCOMPARE(labelled.count('\n'), input.count('\n'));
        QCOMPARE(labelled.count("predicted"), 1);

        QCOMPARE(runCli({u"predict"_s, model, scratch.write("in.csv", input + "1,\"cut"), u"-o"_s, output}).exitCode,
                 1);
        QVERIFY(readBytes(output) == labelled);
    }

    void aSlowMethodTimesOutAloneAndIsTriedAgainWithMoreTime()
    {
        const Scratch scratch;
        const StudyLedger ledger = StudyLedger::inFile(scratch.path("table.csv"));
        const Method quick = slowMethod(u"quick"_s, 0.0);
        const Method endless = slowMethod(u"endless"_s, 1e6);
        const auto load = [](const Work&) { return std::make_shared<const Dataset>(syntheticDataset(100, 2)); };
        StudyPlan plan{.corpora = {{u"a"_s, {}, load}},
                       .methods = {Recipe::of(endless), Recipe::of(quick)},
                       .features = {},
                       .halves = false};
        const auto warningsWith = [&](double limit) {
            plan.settings.timeLimit = limit;
            QStringList warnings;
            runStudy(plan, ledger, {}, {.onWarning = [&](const QString& warning) { warnings.append(warning); }});
            return warnings;
        };

        QCOMPARE(warningsWith(0.5), QStringList{u"a: endless did not end within its time limit of 0.5 s."_s});
        QCOMPARE(ledger.read().rows[0].cells[0].state, Cell::State::Timeout);
        QCOMPARE(ledger.read().rows[0].cells[1].state, Cell::State::Measured);
        QCOMPARE(warningsWith(0.5).size(), 0);
        QCOMPARE(warningsWith(0.6).size(), 1);
    }

    void aMethodThatCannotFitInTheBudgetIsRefusedAndTheOthersAreScored()
    {
        // A network has 128 weights for each word, and its solver 25 copies of them.
        Dataset dataset = syntheticDataset(200, 2);
        Random random(1);
        std::string text;
        for (int letter = 0; letter < 400'000; ++letter)
            text += letter % 8 == 0 ? ' ' : static_cast<char>('a' + random.below(26));
        dataset.texts.truncate(dataset.size() - 1);
        dataset.texts.append(text);
        const Scratch scratch;
        const QString file = scratch.write("a.csv", toCsv(dataset));

        const Holdout holdout = holdOut(dataset, dataset);
        const Recipes methods{requireRecipe(u"ehhr-tfidf-nn:relu,lbfgs"_s), requireRecipe(u"mnb"_s)};
        const auto results = evaluateRecipes(holdout, Corpus(dataset, {}), methods, {.memoryBudget = 300 << 20});
        VERIFY_CONTAINS(results[0].failure, "Raise the memory budget");
        QVERIFY(std::isnan(results[0].macroF1) && results[1].macroF1 > 0.5);

        const CliResult trained = runCli({u"train"_s, file, u"--test"_s, file, u"--method"_s, methods[0].id,
                                          u"--memory-budget=300M"_s, u"-o"_s, scratch.path("m")});
        QCOMPARE(trained.exitCode, 1);
        VERIFY_CONTAINS(trained.errors, "Raise the memory budget");
    }

    void trainingGoesOnWithoutAPartThatDoesNotFit()
    {
        const Method& small = requireMethod(u"pairs-svm"_s);
        auto learner = std::make_shared<Learner>(*small.learner);
        learner->footprint = [](const Workload&) { return Footprint{1e12}; };
        const Method huge{u"huge"_s, {}, {}, learner};
        auto greedyLearner = std::make_shared<Learner>(*small.learner);
        greedyLearner->crossFit = [](auto&&...) -> CrossFit { throw std::bad_alloc(); };
        const Method greedy{u"greedy"_s, {}, {}, greedyLearner};

        const Dataset dataset = syntheticDataset(300, 3);
        const Training training =
            train(dataset, {.recipe = Recipe{u"all"_s, {}, {}, FittedBlend{{&huge, &greedy, &small}}}});
        QCOMPARE(training.model.recipe.definition(), u"fit pairs-svm"_s);
        QCOMPARE(training.documents, dataset.size());
        VERIFY_CONTAINS(training.warnings.join(u' '), "greedy ran out of memory. huge needs about");
    }

    void aModelOfThousandsOfClassesKeepsItsLargestWeights()
    {
        constexpr int classes = 1500;
        Random random(1);
        const auto documentsOfEachClass = [&](int count) {
            QByteArray csv = "text,label\n";
            for (int document = 0; document < count * classes; ++document) {
                const int label = document % classes;
                for (int word = 0; word < 6; ++word)
                    csv += 'w' + QByteArray::number(word < 3 ? 5 * label + random.below(5) : random.below(5 * classes))
                        + ' ';
                csv += ',' + QByteArray::number(label) + '\n';
            }
            return readDataset(Scratch().write("a.csv", csv));
        };
        const Model model = Model::fit(requireRecipe(u"pairs-svm"_s), Corpus(documentsOfEachClass(4), {}), {});
        const QByteArray saved = encodeModel(model);
        QVERIFY(saved.size() < 21'000'000 && qint64{4} * classes * model.parts[0].vectoriser->width() > 40'000'000);
        const Dataset test = documentsOfEachClass(1);
        const Predictions predictions = decodeModel(saved, {}).predict(test.texts);
        QVERIFY(predictions == model.predict(test.texts));
        QVERIFY(scorePredictions(test.labels, predictions, classes).accuracy() > 0.8);
    }

    void theGramMatrixReachesEveryDocumentOfAVeryLargeClass()
    {
        constexpr int size = 70'000;
        constexpr int words = 1000;
        SparseMatrix documents(words);
        for (int document = 0; document < size; ++document) {
            documents.addCell(document % words, 1.0F);
            documents.endRow();
        }
        const TrainingSet training(documents, std::vector<int>(size));
        GramMatrix::Buffer buffer;
        std::vector<float> dots(simd::padded(size));
        training.gram().forEachSegment(
            training.gram().row(7, std::nullopt, buffer), 0, [&](const simd::PackedDots& packed, int first) {
                simd::addKernel({Kernel::Shape::Polynomial, 2}, packed, 1.0F, dots.data() + first, packed.values);
            });
        for (int document = 0; document < size; ++document)
            QCOMPARE(dots[document], document % words == 7 ? 1.0F : 0.0F);
    }

    void aVocabularyAgreesWithAMap()
    {
        Vocabulary vocabulary;
        std::map<std::string, int> expected;
        Random random(2);
        for (int draw = 0; draw < 50'000; ++draw) {
            std::string word(random.below(16), 'a');
            for (char& byte : word)
                byte = "aa\0\xff"[random.below(4)];
            const auto known = expected.find(word);
            QCOMPARE(vocabulary.find(word), known == expected.end() ? Vocabulary::absent : known->second);
            QCOMPARE(vocabulary.add(word), expected.emplace(word, expected.size()).first->second);
        }
    }
};

QTEST_GUILESS_MAIN(TestScale)
#include "test_scale.moc"
