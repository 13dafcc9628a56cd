#include "core/audit/groups.h"
#include "core/base/random.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

using namespace rulewright;
using namespace rulewright::testing;

class TestAudit : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    struct Simulated {
        AuditedFile file;
        std::vector<double> shares;
        double accuracy = 0.0;
    };

    /// The model's mistakes go to any other class, so counting its answers overstates the small ones.
    static Simulated simulate(const std::vector<double>& shares, double accuracy, int rows, int checks, Random& random)
    {
        const auto classes = static_cast<int>(shares.size());
        Simulated made{.shares = std::vector<double>(classes)};
        for (int label = 0; label < classes; ++label)
            made.file.classes.append(QString::number(label));
        for (int row = 0; row < rows; ++row) {
            int truth = 0;
            for (double left = random.uniform() - shares[0]; left > 0.0 && truth + 1 < classes;)
                left -= shares[++truth];
            const int answer = random.uniform() < accuracy ? truth : (truth + 1 + random.below(classes - 1)) % classes;
            made.file.rows.push_back({answer, row < checks ? truth : Prediction::noLabel});
            made.shares[truth] += 1.0 / rows;
            made.accuracy += answer == truth ? 1.0 / rows : 0.0;
        }
        return made;
    }

    static bool holds(Interval interval, double truth)
    {
        return interval.low - 1e-9 <= truth && truth <= interval.high + 1e-9;
    }

    static QString groupsOf(const Texts& cells)
    {
        AuditedFile file{.rows = std::vector<AuditedRow>(cells.size())};
        groupRows(file, cells, u"day"_s);
        QStringList names;
        for (const AuditedRow& row : file.rows)
            names.append(file.groups[row.group]);
        return names.join(u' ');
    }

private slots:
    void intervalsHoldTheTruthAndAreNarrow_data()
    {
        QTest::addColumn<std::vector<double>>("shares");
        QTest::addColumn<double>("accuracy");
        QTest::addColumn<int>("checks");
        QTest::addColumn<double>("widest"); // Beside the sample's alone.
        QTest::newRow("two classes") << std::vector{0.5, 0.5} << 0.9 << 200 << 0.7;
        QTest::newRow("five") << std::vector{0.4, 0.25, 0.2, 0.1, 0.05} << 0.9 << 200 << 0.7;
        QTest::newRow("a rare one") << std::vector{0.7, 0.29, 0.01} << 0.9 << 100 << 0.85;
        QTest::newRow("few checks") << std::vector{0.5, 0.3, 0.2} << 0.9 << 30 << 0.85;
        QTest::newRow("a poor model") << std::vector{0.5, 0.3, 0.2} << 0.4 << 200 << 1.0;
        QTest::newRow("most of the file") << std::vector{0.5, 0.3, 0.2} << 0.8 << 1500 << 0.5;
    }
    void intervalsHoldTheTruthAndAreNarrow()
    {
        QFETCH(const std::vector<double>, shares);
        QFETCH(const double, accuracy);
        QFETCH(const int, checks);
        QFETCH(const double, widest);
        constexpr int repeats = 1000;
        Random random(1);
        std::vector<int> held(shares.size() + 1);
        std::array<double, 2> widths{};
        for (int repeat = 0; repeat < repeats; ++repeat) {
            const Simulated made = simulate(shares, accuracy, 2000, checks, random);
            const Audit audit = auditOf(made.file);
            held.back() += holds(audit.accuracy.interval, made.accuracy) ? 1 : 0;
            for (int label = 0; const ClassShare& each : audit.whole.shares) {
                const Interval alone =
                    wilsonInterval(double(std::ranges::count(made.file.rows, label, &AuditedRow::truth)), checks);
                widths = {widths[0] + each.share.interval.high - each.share.interval.low,
                          widths[1] + alone.high - alone.low};
                held[label] += holds(each.share.interval, made.shares[label]) ? 1 : 0;
                ++label;
            }
        }
        QVERIFY2(std::ranges::min(held) >= 0.93 * repeats, qPrintable(QString::number(std::ranges::min(held))));
        QVERIFY2(widths[0] <= widest * widths[1], qPrintable(QString::number(widths[0] / widths[1])));
    }

    void checkingEverythingLeavesNoDoubt()
    {
        Random random(1);
        Simulated made = simulate({0.7, 0.3}, 0.8, 100, 100, random);
        made.file.rows.resize(200, {.truth = 1, .wasLabelled = true});
        const Audit audit = auditOf(made.file);
        QCOMPARE(audit.accuracy.interval.low, made.accuracy);
        QCOMPARE(audit.whole.shares[0].share.interval.low, made.shares[0] / 2);
        QCOMPARE(audit.whole.shares[0].share.interval.high, made.shares[0] / 2);
        QCOMPARE(checksNeeded(made.file, 0.001), 0);
    }

    void theChecksThatItAsksForGiveThePrecision()
    {
        constexpr int repeats = 10;
        double precision = 0.0;
        for (int seed = 0; seed < repeats; ++seed) {
            const auto after = [=](int checks) {
                Random random(seed);
                return simulate({0.5, 0.3, 0.2}, 0.85, 20'000, checks, random).file;
            };
            double widest = 0.0;
            for (const ClassShare& each : auditOf(after(300 + checksNeeded(after(300), 0.015))).whole.shares)
                widest = std::max(widest, each.share.interval.high - each.share.interval.low);
            precision += widest / 2 / repeats;
        }
        VERIFY_NEAR(precision, 0.015, 0.001);
    }

    void datesAreGroupedByMonthHoweverTheyAreSpelled()
    {
        const QString months = u"2024-03 2024-11"_s;
        QCOMPARE(groupsOf({"2024-03-05T10:00", "2024/11/02"}), months);
        QCOMPARE(groupsOf({"25/03/2024", "2/11/24 9:30"}), months);
        QCOMPARE(groupsOf({"3/25/2024", "11/2/2024"}), months);
        QCOMPARE(groupsOf({"05.03.2024", "02.11.2024"}), months);
        QCOMPARE(groupsOf({"Tue, March 5, 2024", "2-Nov-24"}), months);
        VERIFY_CONTAINS(errorOf([] { groupsOf({"05/03/2024", "02/11/2024"}); }), "the day or the month");
        QCOMPARE(groupsOf({"Web", "web", "web", "", "mail"}), u"web web web (empty) mail"_s);
    }

    void aSampleIsDrawnFilledInAndRead()
    {
        const QString model = m_scratch.path("m.rwmodel");
        const QString sample = m_scratch.path("sample.csv");
        const Dataset truth = syntheticDataset(1500, 3, 2);
        CsvWriter file;
        file.addRow({u"row"_s, u"text"_s, u"half"_s, u"predicted"_s});
        for (int row = 0; row < truth.size(); ++row)
            file.addRow(
                {QString::number(row), toQString(truth.texts[row]), row % 2 == 0 ? u"even"_s : u"odd"_s, u"x"_s});
        const QStringList audit{u"audit"_s, model, m_scratch.write("file.csv", file.bytes()), u"--json"_s};
        QCOMPARE(runCli({u"train"_s, m_scratch.write("train.csv", toCsv(syntheticDataset(200, 3))), u"-o"_s, model})
                     .exitCode,
                 0);
        QCOMPARE(runCli(audit + QStringList{u"--draw"_s, u"300"_s, u"-o"_s, sample}).exitCode, 0);
        const Sheet drawn = readSheet(sample);
        QCOMPARE(drawn.header.join(u' '), u"row text half label"_s);

        const auto checkedIf = [&](const std::function<bool(int)>& isChecked) {
            CsvWriter filled;
            filled.addRow({u"text"_s, u"Label"_s});
            for (int row = 0; row < drawn.rowCount(); ++row) {
                const QString label = truth.classes[truth.labels[toQString(drawn.cell(row, 0)).toInt()]];
                filled.addRow({toQString(drawn.cell(row, 1)), isChecked(row) ? label.toUpper() : QString()});
            }
            return runCli(
                audit
                + QStringList{u"--by"_s, u"half"_s, u"--checked"_s, m_scratch.write("checked.csv", filled.bytes())});
        };
        const QJsonObject found = checkedIf([](int row) { return row < 250; }).json();
        QCOMPARE(found[u"checked"], 250);
        QCOMPARE(found[u"groups"].toObject().size(), 2);
        for (int label = 0; const int size : truth.classSizes()) {
            const QJsonValue interval = found[u"shares"][truth.classes[label++]][u"interval"];
            QVERIFY(holds({interval[0].toDouble(), interval[1].toDouble()}, 1.0 * size / truth.size()));
        }
        VERIFY_CONTAINS(checkedIf([](int row) { return row % 2 == 0; }).errors, "make an audit flatter");
        VERIFY_CONTAINS(runCli(audit + QStringList{u"--checked"_s, m_scratch.path("train.csv")}).errors,
                        "not in the audited file");

        const QJsonArray answers =
            runCli({u"predict"_s, model, audit[2], u"--json"_s}).json()[u"predictions"].toArray();
        std::vector<int> unsure = Random(1).permutation(truth.size());
        std::ranges::sort(unsure, {}, [&](int row) { return answers[row][u"confidence"].toDouble(); });
        const QString chosen = m_scratch.write("unsure.csv", toCsv(truth.select(std::span(unsure).first(100))));
        VERIFY_CONTAINS(runCli(audit + QStringList{u"--checked"_s, chosen}).errors, "not a random sample");
    }
};

QTEST_GUILESS_MAIN(TestAudit)
#include "test_audit.moc"
