#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/encode/catalogue.h"
#include "core/encode/download.h"
#include "core/encode/vector_cache.h"
#include "core/learn/model_file.h"
#include "core/learn/pool.h"
#include "tests/support/fixtures.h"
#include "tests/support/mock_hub.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace rulewright;
using namespace rulewright::testing;

class TestEncoders : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_home;

    static void compareWithHuggingFace(const QString& name, const EncoderFolder& folder)
    {
        const QJsonArray cases =
            QJsonDocument::fromJson(readBytes(sourcePath(u"tests/data/hugging-face.json"_s)))[name].toArray();
        Texts texts;
        for (const QJsonValue each : cases)
            texts.append(each[u"text"].toString().toStdString());
        QCOMPARE(texts.size(), 9);
        for (const auto& [precision, leastCosine] : {std::pair{Precision::Floats, 0.99999}, {Precision::Bytes, 0.99}}) {
            const Encoder encoder(name, folder, precision);
            const std::vector<float> vectors = encoder.encode(texts, {});
            for (int text = 0; text < texts.size(); ++text) {
                QJsonArray tokens;
                std::ranges::copy(encoder.tokeniser().tokenise(texts[text]), std::back_inserter(tokens));
                QCOMPARE(tokens, cases[text][u"tokens"].toArray());
                std::array<double, 3> products{};
                for (int at = 0; at < encoder.width(); ++at) {
                    const double ours = vectors[text * encoder.width() + at];
                    const double theirs = cases[text][u"vector"][at].toDouble();
                    products = {products[0] + ours * theirs, products[1] + ours * ours, products[2] + theirs * theirs};
                }
                VERIFY_NEAR(products[0] / std::sqrt(products[1] * products[2]), 1.0, 1 - leastCosine);
                VERIFY_NEAR(products[1] / (folder.unitLength ? 1.0 : products[2]), 1.0, 0.05);
            }
        }
    }

    [[nodiscard]] QString copyOfTinyEncoder() const
    {
        makeFolder(m_home->path("copy"));
        for (const QFileInfo& file : QDir(tinyEncoder()).entryInfoList(QDir::Files))
            writeFile(m_home->path("copy/") + file.fileName(), readBytes(file.filePath()));
        return m_home->path("copy");
    }

private slots:
    void init()
    {
        m_home.emplace();
        qputenv("XDG_DATA_HOME", m_home->path("data").toUtf8());
        qputenv("XDG_CACHE_HOME", m_home->path("cache").toUtf8());
    }

    void agreesWithHuggingFace()
    {
        for (const QString& name : {u"tiny-bert"_s, u"tiny-distilbert"_s})
            compareWithHuggingFace(name, EncoderFolder(sourcePath(u"tests/data/"_s + name)));
    }

    void agreesWithHuggingFaceOnTheFastEncoder()
    {
        if (!qEnvironmentVariableIsSet("RULEWRIGHT_TEST_DOWNLOADS"))
            QSKIP("This downloads 91 MB. Set RULEWRIGHT_TEST_DOWNLOADS to allow it.");
        if (const QString failure = errorOf([] { downloadEncoder(fastEncoder); }); !isInstalled(fastEncoder))
            QSKIP(qUtf8Printable(failure));
        compareWithHuggingFace(u"all-MiniLM-L6-v2"_s, findEncoder(fastEncoder));
    }

    void encodesAlikeInAnyBatchAndOnAnyThreads()
    {
        const Texts texts = syntheticDataset(60, 2).texts;
        const Encoder encoder({}, EncoderFolder(tinyEncoder()));
        setThreadCount(3);
        const std::vector<float> together = encoder.encode(texts, {});
        setThreadCount(1);
        std::vector<float> apart;
        for (int text = 0; text < texts.size(); ++text)
            std::ranges::copy(encoder.encode({texts[text]}, {}), std::back_inserter(apart));
        setThreadCount(2);
        QCOMPARE(apart, together);
    }

    void cachesVectorsButNoText()
    {
        const Texts texts = syntheticDataset(300, 2).texts;
        const QString folder = copyOfTinyEncoder();
        const Encoder first({}, EncoderFolder(folder));
        const Encoder unloaded({}, EncoderFolder(folder));
        const std::vector<float> fresh = cachedVectors(first, texts, {});
        QFile::remove(first.folder().weightsPath());
        QCOMPARE(cachedVectors(unloaded, texts, {}), fresh);

        const QFileInfo file = QDir(m_home->path("cache/rulewright/vectors")).entryInfoList(QDir::Files).front();
        QVERIFY(!readBytes(file.filePath()).contains(QByteArrayView(texts[1])));
        QVERIFY(!QFileInfo(file.path()).permission(QFile::ReadOther));
        writeFile(file.filePath(), "This is no database.");
        QCOMPARE(cachedVectors(first, texts, {}), fresh);
        clearCachedVectors();
        QCOMPARE(cachedVectorBytes(), 0);
    }

    void refusesOrSurvivesADamagedFolder()
    {
        const QString folder = copyOfTinyEncoder();
        const auto use = [&] {
            return errorOf([&] { std::ignore = Encoder({}, EncoderFolder(folder)).encode({"a cat"}, {}); });
        };
        Random random(1);
        for (const QString& name : EncoderFolder::requiredFiles()) {
            const QString path = folder + u'/' + name;
            const QByteArray whole = readBytes(path);
            for (int trial = 0; trial < 60; ++trial) {
                QByteArray bytes = whole;
                bytes[random.below(std::min(static_cast<int>(bytes.size()), 4000))] = "0189-\"x"[random.below(7)];
                writeFile(path, bytes);
                QVERIFY(use() == "no error"_L1 || use().contains(folder));
            }
            writeFile(path, whole.first(12));
            VERIFY_CONTAINS(use(), name.toUtf8());
            writeFile(path, whole);
        }
        writeFile(folder + u"/config.json"_s, R"({"model_type": "roberta"})");
        VERIFY_CONTAINS(use(), "this is “roberta”");
    }

    void resumesADownloadAndChecksIt_data()
    {
        QTest::addColumn<bool>("ignoresRanges");
        QTest::newRow("a server with ranges") << false;
        QTest::newRow("a server without") << true;
    }
    void resumesADownloadAndChecksIt()
    {
        QFETCH(bool, ignoresRanges);
        MockHub hub(sourcePath(u"tests/data/tiny-distilbert"_s));
        const auto get = [] { return errorOf([] { downloadEncoder(u"test/tiny"_s); }); };
        hub.ignoresRanges = ignoresRanges;
        hub.corrupts = true;
        VERIFY_CONTAINS(get(), "arrived damaged");
        hub.corrupts = false;
        hub.bytesBeforeHangingUp = 5000;
        VERIFY_CONTAINS(get(), "goes on where it was");
        QCOMPARE(listEncoders().size(), 2U);

        hub.bytesBeforeHangingUp = -1;
        QCOMPARE(get(), u"no error"_s);
        QCOMPARE(hub.requests().back(), u"GET /files/model.safetensors 5000"_s);
        compareWithHuggingFace(u"tiny-distilbert"_s, findEncoder(u"test/tiny"_s));
    }

    void getsListsAndRemovesFromTheCommandLine()
    {
        const MockHub hub(tinyEncoder());
        const auto encoders = [](const QStringList& arguments) {
            return runCli(QStringList{u"encoder"_s} + arguments << u"--json"_s).json()[u"encoders"].toArray();
        };
        QCOMPARE(encoders({u"list"_s}).size(), 0);
        VERIFY_CONTAINS(runCli({u"encoder"_s, u"get"_s, u"test/other"_s}).errors, "no public model");
        VERIFY_CONTAINS(runCli({u"encoder"_s, u"remove"_s, u"../.."_s}).errors, "neither a folder nor");
        QCOMPARE(encoders({u"get"_s, u"test/tiny"_s})[0][u"name"].toString(), u"test/tiny"_s);

        const qsizetype asked = hub.requests().size();
        const QString data = m_home->write("data.csv", toCsv(syntheticDataset(200, 2)));
        const QString model = m_home->path("model.rwmodel");
        QCOMPARE(
            runCli({u"train"_s, data, u"-o"_s, model, u"--method=blend-sentence"_s, u"--encoder=test/tiny"_s}).exitCode,
            0);
        QCOMPARE(runCli({u"predict"_s, model, data}).exitCode, 0);
        QCOMPARE(hub.requests().size(), asked);

        QCOMPARE(encoders({u"remove"_s, u"test/tiny"_s}).size(), 0);
        VERIFY_CONTAINS(runCli({u"predict"_s, model, data}).errors, "encoder get test/tiny");
        QCOMPARE(runCli({u"evaluate"_s, data, u"--pool=ehhr"_s, u"--json"_s}).json()[u"methods"].toArray().size(), 6);
    }

    void refusesAnotherEncoderUnderTheSameName()
    {
        const QString folder = copyOfTinyEncoder();
        const Model model =
            Model::fit(requireMethod(u"sentence-svm"_s), Corpus(syntheticDataset(50, 2), {}), {.encoder = folder});
        writeFile(folder + u"/tokenizer_config.json"_s, R"({"do_lower_case": false})");
        VERIFY_CONTAINS(errorOf([&] { std::ignore = model.predict({"a cat"}); }), "not the one");
    }
};

QTEST_GUILESS_MAIN(TestEncoders)
#include "test_encoders.moc"
