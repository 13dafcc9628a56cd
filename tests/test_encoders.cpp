#include "core/base/files.h"
#include "core/base/output.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/encode/catalogue.h"
#include "core/encode/download.h"
#include "core/encode/encoder_files.h"
#include "core/encode/vector_cache.h"
#include "core/model/model_file.h"
#include "core/pool/pool.h"
#include "tests/support/fixtures.h"
#include "tests/support/mock_hub.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace rulewright;
using namespace rulewright::testing;

class TestEncoders : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_home;

    static std::vector<float> lastLayers(const Encoder& encoder, const Texts& texts)
    {
        const std::vector<float> all = encoder.encode(texts, {});
        const ConstView layers{all.data(), texts.size() * encoder.folder().layers, encoder.width()};
        std::vector<float> vectors;
        for (int end = encoder.folder().layers; end <= layers.rows; end += encoder.folder().layers)
            vectors.insert(vectors.end(), layers.row(end - 1), layers.row(end));
        return vectors;
    }

    static std::vector<float> cachedVectors(const Encoder& encoder, const Texts& texts)
    {
        std::vector<float> vectors;
        forEachCachedVector(encoder, {}, texts, {}, [&](int, ConstView layers) {
            vectors.insert(vectors.end(), layers.data, layers.row(layers.rows));
        });
        return vectors;
    }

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
            const std::vector<float> vectors = lastLayers(encoder, texts);
            for (int text = 0; text < texts.size(); ++text) {
                QJsonArray tokens;
                std::ranges::copy(encoder.windowsOf(texts[text]).front(), std::back_inserter(tokens));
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

    /// A copy of the tiny encoder, in a folder `network` within it, and with more files of JSON.
    [[nodiscard]] QString folderWith(const QJsonObject& files = {}, const QString& network = {}) const
    {
        const QDir folder(m_home->path("copy"));
        const auto put = [&](const QString& name, const QByteArray& bytes) {
            makeFolder(QFileInfo(folder.filePath(name)).path());
            writeFile(folder.filePath(name), bytes);
        };
        for (const QFileInfo& file : QDir(tinyEncoder()).entryInfoList(QDir::Files))
            put(QDir(network).filePath(file.fileName()), readBytes(file.filePath()));
        for (const QString& name : files.keys())
            put(name, QJsonDocument::fromVariant(files[name].toVariant()).toJson());
        return folder.path();
    }

private slots:
    void init()
    {
        m_home.emplace();
        qunsetenv("HF_TOKEN");
        qputenv("XDG_DATA_HOME", m_home->path("data").toUtf8());
        qputenv("XDG_CACHE_HOME", m_home->path("cache").toUtf8());
    }

    void agreesWithHuggingFace()
    {
        compareWithHuggingFace(u"tiny-bert"_s, EncoderFolder(tinyEncoder(), Conventions::Ehhr));
        compareWithHuggingFace(u"tiny-distilbert"_s, EncoderFolder(sourcePath(u"tests/data/tiny-distilbert"_s)));
    }

    void agreesWithSentenceTransformers_data()
    {
        QTest::addColumn<QJsonObject>("variant");
        const QJsonObject variants =
            QJsonDocument::fromJson(readBytes(sourcePath(u"tests/data/sentence-transformers.json"_s))).object();
        for (const QString& name : variants.keys())
            QTest::newRow(qUtf8Printable(name)) << variants[name].toObject();
    }
    void agreesWithSentenceTransformers()
    {
        QFETCH(QJsonObject, variant);
        const MockHub hub(folderWith(variant.value(u"files").toObject(), variant.value(u"network").toString()));
        const Encoder encoder({}, findEncoder(downloadEncoder(u"test/tiny"_s)), Precision::Floats);
        const std::vector<float> vectors = lastLayers(
            encoder,
            {"The cats played.", "Café déjà-vu: ÅNGSTRÖM's İstanbul ΟΔΟΣ", "the cat "_ba.repeated(300).toStdString()});
        const QJsonArray expected = variant.value(u"vectors").toArray();
        QCOMPARE(std::ssize(vectors), expected.size());
        for (int at = 0; at < expected.size(); ++at)
            VERIFY_NEAR(vectors[at], expected[at].toDouble(), 1e-3);
    }

    void refusesSettingsThatItCannotFollow_data()
    {
        QTest::addColumn<QByteArray>("files");
        QTest::newRow("BertJapaneseTokenizer")
            << R"({"tokenizer_config.json": {"tokenizer_class": "BertJapaneseTokenizer"}})"_ba;
        QTest::newRow("truncation_side") << R"({"tokenizer_config.json": {"truncation_side": "left"}})"_ba;
        QTest::newRow("<url>") << R"({"added_tokens.json": {"<url>": 170}})"_ba;
        QTest::newRow("LayerNorm") << R"({"modules.json": [{"type": "sentence_transformers.models.LayerNorm"}]})"_ba;
        QTest::newRow("outside") << R"({"modules.json": [{"path": "a/../.."}]})"_ba;
    }
    void refusesSettingsThatItCannotFollow()
    {
        QFETCH(QByteArray, files);
        const QString folder = folderWith(QJsonDocument::fromJson(files).object());
        VERIFY_CONTAINS(errorOf([&] { EncoderFolder{folder}; }), QTest::currentDataTag());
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
        SKIP_ON_WINDOWS("POSIX permissions");
        const Texts texts = syntheticDataset(300, 2).texts;
        const QString folder = folderWith();
        const Encoder first({}, EncoderFolder(folder));
        const Encoder unloaded({}, EncoderFolder(folder));
        const std::vector<float> fresh = cachedVectors(first, texts);
        QFile::remove(first.folder().weightsPath());
        QCOMPARE(cachedVectors(unloaded, texts), fresh);

        const QFileInfo file = QDir(m_home->path("cache/rulewright/vectors")).entryInfoList(QDir::Files).front();
        QVERIFY(!readBytes(file.filePath()).contains(QByteArrayView(texts[1])));
        QVERIFY(!QFileInfo(file.path()).permission(QFile::ReadOther));
        writeFile(file.filePath(), "This is no database.");
        QCOMPARE(cachedVectors(first, texts), fresh);
        QCOMPARE(cachedVectors(unloaded, texts), fresh);
        clearCachedVectors();
        QCOMPARE(cachedVectorBytes(), 0);
    }

    void noticesAndRebuildsADamagedCache()
    {
        const Texts texts = syntheticDataset(300, 2).texts;
        const Encoder encoder({}, EncoderFolder(folderWith()));
        const Encoder unloaded({}, encoder.folder());
        const std::vector<float> fresh = cachedVectors(encoder, texts);
        QFile::remove(encoder.folder().weightsPath());
        const QString path =
            QDir(m_home->path("cache/rulewright/vectors")).entryInfoList(QDir::Files).front().filePath();
        const QByteArray whole = readBytes(path);
        Random random(1);
        for (int trial = 0; trial < 60; ++trial) {
            QByteArray bytes = whole;
            const int length = 1 << random.below(11);
            std::ranges::generate_n(bytes.begin() + random.below(static_cast<int>(bytes.size()) - length), length,
                                    [&] { return static_cast<char>(random.below(256)); });
            writeFile(path, trial % 10 == 0 ? whole.first(random.below(static_cast<int>(whole.size()))) : bytes);
            QVERIFY(cachedVectors(encoder, texts) == fresh);
            QVERIFY(cachedVectors(unloaded, texts) == fresh);
        }
    }

    void refusesOrSurvivesADamagedFolder()
    {
        const QString folder = folderWith();
        const auto use = [&] {
            return errorOf([&] { std::ignore = Encoder({}, EncoderFolder(folder)).encode({"a cat"}, {}); });
        };
        Random random(1);
        for (const QString& name : EncoderFiles().required()) {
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
        writeFile(folder + u"/config.json"_s, R"({"model_type": "gpt2"})");
        VERIFY_CONTAINS(use(), "this is “gpt2”");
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
        QCOMPARE(listEncoders().size(), knownEncoders().size());

        hub.bytesBeforeHangingUp = -1;
        QCOMPARE(get(), u"no error"_s);
        QCOMPARE(hub.requests().back(), u"GET /files/model.safetensors 5000"_s);
        compareWithHuggingFace(u"tiny-distilbert"_s, findEncoder(u"test/tiny"_s));
    }

    void waitsWhenAskedAndKeepsTheTokenToTheHub()
    {
        MockHub hub(tinyEncoder());
        qputenv("HF_TOKEN", "secret");
        hub.refuseNext({"429 Too Many\r\nRetry-After: 0", "429 Too Many\r\nRateLimit: \"api\";r=0;t=0"});
        QCOMPARE(downloadEncoder(u"test/tiny"_s), u"test/tiny"_s);
        for (const QString& request : hub.requests())
            QVERIFY2(request.endsWith("Bearer secret"_L1) != request.contains("/files/"_L1), qUtf8Printable(request));
    }

    void givesTheTrueCauseOfARefusal_data()
    {
        QTest::addColumn<QByteArray>("head");
        QTest::addColumn<QByteArray>("token");
        QTest::newRow("private or gated, or the name") << "401 No"_ba
                                                       << ""_ba;
        QTest::newRow("does not accept the token") << "401 No"_ba
                                                   << "old"_ba;
        QTest::newRow("is gated. Accept its terms") << "403 No\r\nX-Error-Code: GatedRepo"_ba
                                                    << "good"_ba;
        QTest::newRow("blocks it. Not in this region") << "403 No\r\nX-Error-Message: Not in this region"_ba
                                                       << ""_ba;
        QTest::newRow("too many requests") << "429 No\r\nRetry-After: 0"_ba
                                           << ""_ba;
    }
    void givesTheTrueCauseOfARefusal()
    {
        QFETCH(QByteArray, head);
        QFETCH(QByteArray, token);
        MockHub hub(tinyEncoder());
        qputenv("HF_TOKEN", token);
        hub.refuseNext(QByteArrayList(10, head));
        VERIFY_CONTAINS(errorOf([] { downloadEncoder(u"test/tiny"_s); }), QTest::currentDataTag());
    }

    void aModelFindsItsEncoderAfterAMove()
    {
        const QString data = m_home->write("data.csv", toCsv(syntheticDataset(50, 2)));
        const QString model = m_home->path("model.rwmodel");
        QCOMPARE(runCli({u"train"_s, data, u"-o"_s, model, u"--method=blend-sentence"_s, u"--encoder"_s, folderWith()})
                     .exitCode,
                 0);
        const QStringList predict{u"predict"_s, model, data};
        const QByteArray expected = runCli(predict).output;
        QVERIFY(QDir().rename(m_home->path("copy"), m_home->path("moved")));
        VERIFY_CONTAINS(runCli(predict).errors, "Give its folder with --encoder");
        QCOMPARE(runCli(predict + QStringList{u"--encoder=moved"_s}, m_home->path("")).output, expected);

        QByteArray weights = readBytes(folderWith() + u"/model.safetensors"_s);
        weights[weights.size() - 4] = static_cast<char>(weights[weights.size() - 4] ^ 1);
        writeFile(m_home->path("copy/model.safetensors"), weights);
        VERIFY_CONTAINS(runCli(predict + QStringList{u"--encoder"_s, m_home->path("copy")}).errors, "not the one");

        const MockHub hub(m_home->path("moved"));
        downloadEncoder(u"test/tiny"_s);
        QCOMPARE(runCli(predict).output, expected);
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
        const QString folder = folderWith();
        const Model model =
            Model::fit(requireRecipe(u"sentence-svm"_s), Corpus(syntheticDataset(50, 2), {}), {.encoder = folder});
        writeFile(folder + u"/tokenizer_config.json"_s, R"({"do_lower_case": false})");
        VERIFY_CONTAINS(errorOf([&] { std::ignore = model.predict({"a cat"}); }), "not the one");
    }
};

QTEST_GUILESS_MAIN(TestEncoders)
#include "test_encoders.moc"
