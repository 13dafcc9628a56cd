#include "core/advise/labelling.h"
#include "core/base/random.h"
#include "core/pool/pool.h"
#include "tests/support/fixtures.h"

using namespace rulewright;
using namespace rulewright::testing;

class TestLabelling : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    [[nodiscard]] Model modelOf(const QByteArray& file, const QString& method = u"blend-ngrams"_s) const
    {
        const Dataset dataset = readDataset(m_scratch.write("training.csv", file));
        return Model::fit(requireRecipe(method), Corpus(dataset, {}), {.encoder = tinyEncoder()});
    }

    [[nodiscard]] static QByteArray orders(const char* pattern) { return (usualLines(pattern) + '\n').repeated(2); }

    [[nodiscard]] QByteArray labelled(const Model& model, const QByteArray& file) const
    {
        QByteArray output;
        LabelledWriter writer({}, CsvWriter::Cells::Guarded, [&](QByteArrayView bytes) { output += bytes; });
        labelFile(model, m_scratch.write("new", file), {}, {}, [&](const LabelledSheet& part) { writer.add(part); });
        return output;
    }

    [[nodiscard]] QStringList labelsIn(const QByteArray& output) const
    {
        const Sheet sheet = readSheet(m_scratch.write("output.csv", output));
        QStringList labels;
        for (int row = 0; row < sheet.rowCount(); ++row)
            labels.append(toQString(sheet.cell(row, findColumn(sheet, u"predicted"_s))));
        return labels;
    }

private slots:
    void findsTheTextWhereverItStands_data()
    {
        QTest::addColumn<QByteArray>("training");
        QTest::addColumn<QByteArray>("file");
        const QByteArray headless = orders("$L,I had $T");
        const QByteArray named = "label,text\n" + headless;
        for (const char* pattern :
             {"AB-$N,I had $T", "I had $T,AB-$N", "x,$N,I had $T", "I had $T", "Ana$N Ruiz,I had $T"}) {
            QTest::addRow("no names, then %s", pattern) << headless << usualLines(pattern);
            QTest::addRow("names, then %s", pattern) << named << usualLines(pattern);
        }
        QTest::newRow("no names, then names") << headless << "message,id\n" + usualLines("I had $T,$N");
        QTest::newRow("moved names") << named << "id,TEXT,note\n" + usualLines("$N,$T,a far longer note than that");
        QTest::newRow("a nested name") << named << usualLines("{`id`: $N, `data`: {`text`: `$T`}}");
    }
    void findsTheTextWhereverItStands()
    {
        QFETCH(QByteArray, training);
        QFETCH(QByteArray, file);
        QCOMPARE(labelsIn(labelled(modelOf(training), file)).join(u' '), u"fruit drink fruit drink"_s);
    }

    void asksWhereTwoColumnsCouldBeTheText()
    {
        const Model model = modelOf("text,label\n" + orders("$T,$L"));
        VERIFY_CONTAINS(errorOf([&] { std::ignore = labelled(model, usualLines("$N,I had $T,it was not $T")); }),
                        "Choose another with --text");
    }

    void givesNoLabelWithoutGrounds_data()
    {
        QTest::addColumn<int>("unused");
        for (const char* method : {"mnb", "chars-svm", "blend-ngrams", "sentence-kernel", "blend-sentence"})
            QTest::newRow(method) << 0;
    }
    void givesNoLabelWithoutGrounds()
    {
        const Model model =
            modelOf("text,label\n" + orders("\"$T, cat?\",$L"), QString::fromUtf8(QTest::currentDataTag()));
        const QByteArray output =
            labelled(model, "id,text\n1,\n2,???\n3,zzqx\n4,ลืมรหัส?\n5,\u200b \n6,shot a milder pea\n7,hot milk cat\n");
        const QStringList labels = labelsIn(output);
        QCOMPARE(labels.first(6).join(QString()), QString());
        QVERIFY(!labels.back().isEmpty());
        QVERIFY(output.startsWith("id,text,predicted,confidence,review,corrected\n1,,,0,yes,\n")
                && output.endsWith(",no,\n"));
    }

    void readsEveryFormOfATextAlike_data() { givesNoLabelWithoutGrounds_data(); }
    void readsEveryFormOfATextAlike()
    {
        const QString method = QString::fromUtf8(QTest::currentDataTag());
        const Model model = modelOf("text,label\n" + orders("$T,$L").replace("tea", "café"), method);
        const Predictions expected = model.predict({"hot café"});
        for (const char* text : {"ｈｏｔ　ｃａｆé", "hot cafe\u0301", "h\u200bot\u00a0ca\u00adfé\ufeff", "𝐡𝐨𝐭 café"})
            QVERIFY2(model.predict({text}) == expected, text);
        const Model wide = modelOf("text,label\n" + orders("$T,$L").replace("tea", "ｃａｆe\u0301"), method);
        QVERIFY(wide.predict({"hot café"}) == expected);
    }

    void itsOwnOutputOpensAndIsLabelledAgain()
    {
        const Model model = modelOf("review,label\n" + orders("$T,$L"));
        const QByteArray once = labelled(model, R"({"review": "hot\u0000milk"} {"review": "\u0000", "id": 2})");
        QVERIFY(once.startsWith("review,id,predicted,confidence,needs_review,corrected\n"));
        QCOMPARE(labelsIn(labelled(model, once)), (QStringList{u"drink"_s, {}}));
    }

    void trainsOnPartNumbers()
    {
        Random random(1);
        QByteArray parts = "text,label\n";
        for (int row = 0; row < 200; ++row)
            parts += (row % 2 == 0 ? "XK-4" : "XK-9") + QByteArray::number(100 + random.below(900))
                + (row % 2 == 0 ? ",bolt\n" : ",nut\n");
        const QString data = m_scratch.write("parts.csv", parts);
        const auto train = [&](const QString& option) {
            return runCli({u"train"_s, data, u"-o"_s, m_scratch.path("parts.rwmodel"), option, u"--json"_s});
        };
        VERIFY_CONTAINS(train(u"--method=mnb"_s).errors, "use a method on characters");
        for (const QString& option :
             {u"--method=chars-svm"_s, u"--effort=quick"_s, u"--effort=thorough"_s, u"--seed=0"_s})
            QVERIFY2(train(option).json().value(u"accuracy").toDouble() > 0.9, qUtf8Printable(option));
        const QString fresh = m_scratch.write("new.txt", "XK-4007\nXK-9007\n");
        QCOMPARE(labelsIn(runCli({u"predict"_s, m_scratch.path("parts.rwmodel"), fresh}).output).join(u' '),
                 u"bolt nut"_s);
    }

    void saysThatAnIdIsNoLabel()
    {
        QByteArray file = "id,text,label\n";
        for (int row = 0; row < 40; ++row)
            file += QByteArray::number(std::max(row, 1)) + ",some words,a\n";
        const QString data = m_scratch.write("ids.csv", file);
        VERIFY_CONTAINS(runCli({u"train"_s, data, u"--label=id"_s, u"-o"_s, m_scratch.path("x")}).errors,
                        "39 different values in 40 rows, so it looks like an id");
        VERIFY_CONTAINS(runCli({u"inspect"_s, data, u"--label=id"_s}).errors, "looks like an id");
    }
};

QTEST_GUILESS_MAIN(TestLabelling)
#include "test_labelling.moc"
