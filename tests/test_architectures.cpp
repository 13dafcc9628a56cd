#include "core/base/files.h"
#include "core/base/output.h"
#include "core/base/random.h"
#include "core/encode/catalogue.h"
#include "core/encode/download.h"
#include "core/encode/vector_cache.h"
#include "core/numeric/byte_weights.h"
#include "tests/support/fixtures.h"
#include "tests/support/mock_hub.h"
#include <QJsonArray>
#include <QJsonDocument>

using namespace rulewright;
using namespace rulewright::testing;

class TestArchitectures : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_home;

    static QString folderOf(const QString& name) { return sourcePath(u"tests/data/"_s + name); }

    static void addArchitectures()
    {
        for (const char* name : {"tiny-mpnet", "tiny-roberta", "tiny-xlm-roberta"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    [[nodiscard]] QString copyOf(const QString& name) const
    {
        const QDir copy(m_home->path("copy"));
        makeFolder(copy.path());
        for (const QFileInfo& file : QDir(folderOf(name)).entryInfoList(QDir::Files))
            writeFile(copy.filePath(file.fileName()), readBytes(file.filePath()));
        return copy.path();
    }

private slots:
    void init()
    {
        m_home.emplace();
        qputenv("XDG_DATA_HOME", m_home->path("data").toUtf8());
        qputenv("XDG_CACHE_HOME", m_home->path("cache").toUtf8());
    }

    void agreesWithHuggingFaceInEachLayer_data()
    {
        QTest::addColumn<QString>("name");
        addArchitectures();
    }
    void agreesWithHuggingFaceInEachLayer()
    {
        QFETCH(QString, name);
        const MockHub hub(folderOf(name));
        const Encoder encoder({}, findEncoder(downloadEncoder(u"test/tiny"_s)), Precision::Floats);
        const QJsonArray cases = QJsonDocument::fromJson(readBytes(folderOf(u"architectures.json"_s)))[name].toArray();
        QCOMPARE(cases.size(), 12);
        for (const QJsonValue each : cases) {
            const std::string text = each[u"text"].toString().toStdString();
            QJsonArray tokens;
            std::ranges::copy(encoder.windowsOf(text).front(), std::back_inserter(tokens));
            QCOMPARE(tokens, each[u"tokens"].toArray());
            const std::vector<float> layers = encoder.encode({text}, {});
            QCOMPARE(std::ssize(layers), each[u"layers"].toArray().size());
            for (int at = 0; at < std::ssize(layers); ++at)
                VERIFY_NEAR(layers[at], each[u"layers"][at].toDouble(), 1e-3);
        }
    }

    void refusesOrSurvivesADamagedTokeniser_data()
    {
        QTest::addColumn<QString>("name");
        addArchitectures();
    }
    void refusesOrSurvivesADamagedTokeniser()
    {
        QFETCH(QString, name);
        const QString folder = copyOf(name);
        const QString path = folder + u"/tokenizer.json"_s;
        const QByteArray whole = readBytes(path);
        const auto use = [&](const QByteArray& bytes) {
            writeFile(path, bytes);
            return errorOf(
                [&] { std::ignore = Encoder({}, EncoderFolder(folder)).encode({"ﬁne cats é <mask> 猫"}, {}); });
        };
        Random random(1);
        for (int trial = 0; trial < 150; ++trial) {
            QByteArray bytes = whole;
            bytes[random.below(static_cast<int>(bytes.size()))] = "0189-Ax"[random.below(7)];
            const QString error = use(bytes);
            QVERIFY2(error == "no error"_L1 || error.contains(folder), qUtf8Printable(error));
        }
        VERIFY_CONTAINS(
            use(QByteArray(whole).replace("Processing", "Other").replace("single\"", "x\"").replace("\"cls", "\"x")),
            "post_processor");
        VERIFY_CONTAINS(use(QByteArray(whole).replace("word\":false", "word\":true")), "single_word");
    }

    void windowsSpanALongText()
    {
        const Encoder encoder({}, EncoderFolder(folderOf(u"tiny-mpnet"_s)));
        const Pass pass{.tokens = 5, .windows = 3};
        const auto windowOf = [&](const char* text) { return encoder.windowsOf(text).front(); };
        QCOMPARE(encoder.windowsOf("a b c d e f g h i j k l m", pass),
                 (std::vector{windowOf("a b c"), windowOf("f g h"), windowOf("k l m")}));
        QCOMPARE(encoder.windowsOf("a b c d", pass), (std::vector{windowOf("a b"), windowOf("c d")}));

        const std::vector<float> apart = encoder.encode({"a b", "c d", "e"}, {});
        const std::vector<float> windowed = encoder.encode({"a b c d", "e"}, {}, pass);
        const std::size_t width = apart.size() / 3;
        QCOMPARE(windowed.size(), 2 * width);
        for (std::size_t at = 0; at < width; ++at) {
            QCOMPARE(windowed[at], (apart[at] + apart[width + at]) / 2);
            QCOMPARE(windowed[width + at], apart[2 * width + at]);
        }
    }

    void oneDeepPassServesEveryDepth()
    {
        const Texts texts = syntheticDataset(120, 2).texts;
        const Encoder loaded({}, EncoderFolder(copyOf(u"tiny-roberta"_s)));
        const Encoder unloaded({}, loaded.folder());
        const auto firstLayers = [&](const Encoder& encoder, int depth) {
            std::vector<float> values;
            forEachCachedVector(encoder, {.depth = depth}, texts, {}, [&](int, ConstView layers) {
                values.insert(values.end(), layers.data, layers.row(1));
            });
            return values;
        };
        const std::vector<float> shallow = firstLayers(loaded, 1);
        QFile::remove(loaded.folder().weightsPath());
        VERIFY_CONTAINS(errorOf([&] { firstLayers(unloaded, 2); }), "model.safetensors");
        QCOMPARE(firstLayers(loaded, 3), shallow);
        QCOMPARE(firstLayers(unloaded, 2), shallow);
    }

    void productsOfBytesAreExactAtTheirExtremes()
    {
        constexpr int inputs = 200;
        constexpr int outputs = 32;
        constexpr int rows = 7;
        Random random(1);
        for (const int spread : {3, 20, 2 * largestByteWeight + 1}) {
            std::vector<std::int8_t> weights(std::size_t{inputs} * outputs);
            std::ranges::generate(weights, [&] { return random.below(spread) - spread / 2; });
            std::fill_n(weights.begin(), inputs, largestByteWeight * (spread > 3 ? -1 : 0));
            std::ranges::copy(std::array<std::int8_t, 6>{127, -127, 127, 0, -64, -63}, weights.end() - 6);
            std::vector<std::uint8_t> bytes(std::size_t{inputs} * rows);
            std::ranges::generate(bytes, [&] { return random.below(256); });
            for (int input = 0; input < inputs; ++input) { // The worst rows for the last output.
                bytes[input] = weights[weights.size() - inputs + input] > 0 ? 255 : 0;
                bytes[inputs + input] = 255 - bytes[input];
            }
            std::vector<int> sums(std::size_t{rows} * outputs);
            ByteWeights(weights, inputs).multiply({bytes.data(), rows, inputs}, {sums.data(), rows, outputs});
            for (std::size_t at = 0; at < sums.size(); ++at) {
                const std::uint8_t* row = &bytes[at / outputs * inputs];
                QCOMPARE(sums[at], std::inner_product(row, row + inputs, &weights[at % outputs * inputs], 0));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestArchitectures)
#include "test_architectures.moc"
