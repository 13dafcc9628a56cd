#include "core/base/output.h"
#include "core/dataset/append.h"
#include "core/model/model_file.h"
#include "core/pool/pool.h"
#include "core/train/training.h"
#include "core/workspace/stored_datasets.h"
#include "tests/support/fixtures.h"
#include <QJsonArray>

using namespace rulewright;
using namespace rulewright::testing;

class TestDocuments : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    [[nodiscard]] Dataset read(const char* name, QByteArrayView bytes, const ImportOptions& options = {}) const
    {
        return readDataset(m_scratch.write(name, bytes), options);
    }

    static QString rowOfId(const Dataset& dataset, int id)
    {
        const DocumentTable& table = dataset.origin->table;
        QStringList cells{QFileInfo(table.fileOf(id)).fileName(), QString::number(table.lineOf(id))};
        for (int column = 0; column < table.columns().size(); ++column)
            cells.append(toQString(table.cell(id, column)));
        return cells.join(u'|');
    }

private slots:
    void keepTheirIdsAndRowsThroughEveryChange()
    {
        const Dataset first = read(
            "may.csv", "Ticket ID,text,label,team\n007,one,a,north\nT-2,two,,south\nT-3,three,b,\nT-4,four,,east\n");
        QCOMPARE(first.select(std::array{1, 0}).usersIdOf(1), "007");
        QCOMPARE(first.unlabelled->ids, (std::vector{1, 3}));
        const Dataset joined =
            append(first.relabelled({u"c"_s, u"b"_s}),
                   read("june.csv", "text,label,when,team\nfive,b,today,west\ntwo,c,today,\nsix,,later,\nfour,,,\n"))
                .dataset;
        Store store;
        const DatasetPointer stored = storeDataset(store, joined, {});
        for (const Dataset& dataset : {stored->data, loadDatasets(store, {}).front()->data}) {
            QCOMPARE(dataset.texts, (Texts{"one", "three", "five", "two"}));
            QCOMPARE(dataset.ids, (std::vector{0, 2, 4, 1}));
            QCOMPARE(dataset.unlabelled->texts, (Texts{"four", "six"}));
            QCOMPARE(rowOfId(dataset, 1), u"may.csv|3|T-2|south|"_s);
            QCOMPARE(rowOfId(dataset, 4), u"june.csv|2||west|today"_s);
            QCOMPARE(rowOfId(dataset, dataset.unlabelled->ids.back()), u"june.csv|4|||later"_s);
        }
    }

    void canHaveSeveralLabels()
    {
        const QByteArray json =
            "{'text': 'x', 'label': ['b', 'a']}\n{'text': 'y', 'label': ['a']}\n{'text': 'z', 'label': ['A', 'b']}"_ba
                .replace('\'', '"');
        for (const Dataset& dataset :
             {read("a.txt", "__label__b __label__a x\n__label__a y\n__label__A z __label__b\n"), read("b.jsonl", json),
              read("c.csv", "text,a,b\nx,1,1\ny,1,0\nz,1,1\n", {.columns = {.indicators = {u"b"_s, u"a"_s}}}),
              read("d.csv", "text,label\nx,b|a\ny,a\nz,A | b|\n", {.labelFormat = {.separator = u"|"_s}})}) {
            QVERIFY(dataset.isMultiLabel);
            QCOMPARE(dataset.texts, (Texts{"x", "y", "z"}));
            QCOMPARE(dataset.classes, (QStringList{u"a"_s, u"a;b"_s}));
            QCOMPARE(dataset.labelCounts(), (QMap<QString, int>{{u"a"_s, 3}, {u"b"_s, 2}}));
        }
    }

    void getAProbabilityForEveryClass()
    {
        const Dataset test = syntheticDataset(2000, 4, 2);
        for (const QString& id : {u"blend-fitted"_s, u"mnb"_s, u"words-svm"_s, u"knn-5-cosine"_s}) {
            const Model model =
                train(syntheticDataset(300, 4), {.objective = Objective::Accuracy, .recipe = requireRecipe(id)}).model;
            const Answers answers = model.answers({test.texts}, Wanted::Probabilities);
            const Predictions& predictions = answers.predictions;
            const std::vector<float>& probabilities = answers.probabilities;
            QCOMPARE(predictions, model.answer(test.texts));
            // Of the wrong answers, the truth should be the runner-up about as often as its probability says.
            double expected = 0.0;
            double found = 0.0;
            for (int text = 0; text < test.size(); ++text) {
                std::vector<float> own(&probabilities[std::size_t{4} * text],
                                       &probabilities[std::size_t{4} * text] + 4);
                VERIFY_NEAR(std::reduce(own.begin(), own.end()), predictions[text].hasLabel() ? 1.0 : 0.0, 1e-5);
                if (!predictions[text].hasLabel())
                    continue;
                QCOMPARE(std::exchange(own[predictions[text].label], 0.0F), predictions[text].confidence);
                const auto second = std::ranges::max_element(own);
                expected += double{*second} / test.size();
                found += second - own.begin() == test.labels[text] ? 1.0 / test.size() : 0.0;
            }
            VERIFY_NEAR(found, expected, 0.05);
        }
    }

    void predictWritesAColumnForEachClass()
    {
        const QString data = m_scratch.write("data.csv", toCsv(syntheticDataset(90, 3)));
        const QString model = m_scratch.path("model.rwmodel");
        const QString labelled = m_scratch.path("labelled.csv");
        QCOMPARE(runCli({u"train"_s, data, u"-o"_s, model}).exitCode, 0);
        QCOMPARE(runCli({u"predict"_s, model, data, u"--probabilities"_s, u"-o"_s, labelled}).exitCode, 0);
        const Sheet sheet = readSheet(labelled, {});
        const auto cell = [&](const QString& column) { return toQString(sheet.cell(0, findColumn(sheet, column))); };
        QCOMPARE(sheet.header.filter(u"p_"_s).size(), 3);
        VERIFY_NEAR(cell(u"p_"_s + cell(u"predicted"_s)).toDouble(), cell(u"confidence"_s).toDouble(), 1e-4);
    }
};

QTEST_GUILESS_MAIN(TestDocuments)
#include "test_documents.moc"
