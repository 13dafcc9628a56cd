#include "core/base/files.h"
#include "core/base/output.h"
#include "core/table/sorting_table.h"
#include "core/table/table_csv.h"
#include "core/teach/marking.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

using namespace rulewright;
using namespace rulewright::testing;

class TestHomework : public QObject {
    Q_OBJECT

private slots:
    void studentsGetTheTableButNotItsHiddenPart()
    {
        const Scratch scratch;
        const auto run = [&](const QString& line) { return runCli(line.split(u' '), scratch.path("")); };
        const ResultsTable table = sortingTable();
        std::ignore = scratch.write("sorting.csv", toCsv(table));
        QCOMPARE(run(u"homework set --table sorting.csv --runs 3 --seed 5 -o week.rwhomework"_s).exitCode, 0);
        const QByteArray handedOut = readBytes(scratch.path("week.rwhomework"));
        QVERIFY(handedOut.contains("list-1,") && !handedOut.contains("list-2,"));

        makeFolder(scratch.path("answers/late"));
        QCOMPARE(run(u"evolve --homework week.rwhomework -o answers/evolved.rules"_s).exitCode, 0);
        VERIFY_CONTAINS(QString::fromUtf8(readBytes(scratch.path("answers/evolved.rules"))), "with seed 5");
        std::ignore = scratch.write("answers/=plain.rules", "else merge-sort");
        std::ignore = scratch.write("answers/late/same.txt", "ELSE Merge-Sort\r\n");
        std::ignore = scratch.write("answers/broken.rules", "else bogo-sort");
        const QJsonArray answers =
            run(u"homework mark week.rwkey answers -o marks.csv --json"_s).json()[u"answers"].toArray();
        QCOMPARE(answers.size(), 4);
        QCOMPARE(answers[0][u"file"].toString(), u"evolved.rules"_s);
        QCOMPARE(answers[1][u"rank"].toInt(), 2);
        QCOMPARE(answers[2][u"rank"].toInt(), 2);
        QCOMPARE(answers[1][u"hidden"].toDouble(), ScoreMatrix(table).mean(2, table.rowsOf(Group::Test)));
        VERIFY_CONTAINS(answers[3][u"error"].toString(), "bogo-sort");
        VERIFY_CONTAINS(QString::fromUtf8(readBytes(scratch.path("marks.csv"))), "2,'=plain.rules,");
    }

    void noStudentCanGenerateTheHiddenInstances()
    {
        const Scratch scratch;
        const Domain& domain = domainNamed(u"knapsack"_s);
        const InstancesPointer set = InstanceSet::generated(domain, 0, 0);
        writeHomework(setHomework(u"Sacks"_s, EvolutionTask::on(set, {})), scratch.path("a.rwhomework"));
        const Homework handedOut = readHomework(scratch.path("a.rwhomework"));
        const Homework key = readHomework(scratch.path("a.rwkey"));
        QVERIFY(key.isKey() && !handedOut.isKey());
        QCOMPARE(domain.write(handedOut.task.instances->instances), domain.write(set->instancesOf(Group::Train)));
        QVERIFY(domain.write(key.task.instances->instancesOf(Group::Test))
                != domain.write(set->instancesOf(Group::Test)));

        const Marks marks =
            markAnswers(key, {scratch.write("a.rules", "else densest"), scratch.write("b.rules", "else heaviest")});
        QVERIFY(marks.answers[0].file.endsWith("a.rules"_L1) && marks.answers[0].test < marks.answers[1].test);
        VERIFY_CONTAINS(markAnswers(handedOut, {scratch.path("a.rules")}).summary(), "not the key");
    }

    void aTableWithoutATestGroupHidesWholeFamilies()
    {
        ResultsTable table = sortingTable();
        for (int row = 0; row < table.rowCount(); ++row) {
            table.rows[row].group = Group::Train;
            table.rows[row].family = QString::number(row / 4);
        }
        const Homework key = setHomework({}, {std::make_shared<ResultsTable>(table)});
        QCOMPARE(key.task.table->rowsOf(Group::Test).size(), 52);
        for (int row = 0; row < table.rowCount(); ++row)
            QCOMPARE(key.task.table->rows[row].group, key.task.table->rows[row - row % 4].group);
    }

    void aCopyOfAHiddenInstanceIsHiddenToo()
    {
        const Domain& domain = domainNamed(u"knapsack"_s);
        std::vector<Instance> twice = generateInstances(domain, 0, 10, 1);
        std::ranges::copy(generateInstances(domain, 0, 10, 1), std::back_inserter(twice));
        const InstancesPointer set = InstanceSet::split(domain, {}, twice);
        QCOMPARE(set->instancesOf(Group::Test).size(), 6);
        for (const Instance& hidden : set->instancesOf(Group::Test))
            QCOMPARE(std::ranges::count(set->instancesOf(Group::Train), hidden.sizes, &Instance::sizes), 0);
    }

    void aDamagedFileIsRefused()
    {
        const Scratch scratch;
        VERIFY_CONTAINS(errorOf([&] { std::ignore = readHomework(scratch.write("a", "{\"rulewright_home")); }),
                        "damaged");
        VERIFY_CONTAINS(
            errorOf([&] { std::ignore = readHomework(scratch.write("a", "{\"rulewright_homework\": 2}")); }), "newer");
    }
};

QTEST_GUILESS_MAIN(TestHomework)
#include "test_homework.moc"
