#include "tests/support/fixtures.h"

#include <rulewright.h>

#include <QJsonArray>
#include <QJsonDocument>

#include <atomic>

using namespace rulewright;
using namespace rulewright::testing;

class TestLibrary : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const Dataset m_data = syntheticDataset(300, 3);
    const QString m_path = m_scratch.write("tickets.csv", toCsv(m_data));

    static QString failureOf(const std::function<void()>& action)
    {
        try {
            action();
        } catch (const api::Error& error) {
            return QString::fromUtf8(error.what());
        }
        return u"no error"_s;
    }

private slots:
    void trainsTheCommandLinesModel()
    {
        const api::Trained trained = api::train(api::Dataset::read(m_path.toStdString()));
        const QJsonObject expected =
            runCli({u"train"_s, m_path, u"-o"_s, m_scratch.path("cli.rwmodel"), u"--json"_s}).json();
        const QJsonObject report = QJsonDocument::fromJson(QByteArray::fromStdString(trained.report)).object();
        QCOMPARE(report.keys(), expected.keys());
        QCOMPARE(report[u"macro_f1"], expected[u"macro_f1"]);
        QCOMPARE(trained.model.toBytes(), api::Model::load(m_scratch.path("cli.rwmodel").toStdString()).toBytes());
    }

    void aBlankTextKeepsItsPlace()
    {
        const api::Model model = api::train(api::Dataset::read(m_path.toStdString()), {.method = "mnb"}).model;
        const api::Answers answers = model.answer({{"text", {"", m_data.texts[0]}}});
        QCOMPARE(answers.chosen.size(), 2U);
        QCOMPARE(answers.chosen[0], api::Answers::none);
        QVERIFY(answers.chosen[1] != api::Answers::none);
    }

    void reportsProgressAndStops()
    {
        const api::Dataset dataset = api::Dataset::read(m_path.toStdString());
        const std::stop_source stop;
        std::atomic<double> furthest = 0.0;
        const auto progress = [&, source = stop](double done) mutable {
            if ((furthest = std::max(furthest.load(), done)) > 0.2)
                source.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(
            api::Stopped, std::ignore = api::evaluate(dataset, {}, {.stop = stop.get_token(), .progress = progress}));
        QVERIFY(furthest > 0.2);
    }

    void refusesCellsThatAreNotText()
    {
        VERIFY_CONTAINS(failureOf([] {
                            std::ignore = api::Dataset::of({"text", {"a", "\xff"}}, {"label", {"x", "y"}});
                        }),
                        "Row 2 of “text” is not UTF-8");
        VERIFY_CONTAINS(failureOf([] {
                            std::ignore = api::Dataset::of({"text", {"a", "b"}}, {"label", {"x"}});
                        }),
                        "“text” has 2 rows, and “label” has 1");
    }
};

QTEST_GUILESS_MAIN(TestLibrary)
#include "test_library.moc"
