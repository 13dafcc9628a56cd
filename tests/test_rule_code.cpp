#include "core/base/random.h"
#include "core/rules/rule_code.h"
#include "core/rules/table_scoring.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSqlQuery>
#include <QStandardPaths>

using namespace rulewright;
using namespace rulewright::testing;

/// Exported code is run, on names that would break out of a literal, and on unknown, zero and equal values.
class TestRuleCode : public QObject {
    Q_OBJECT

    ResultsTable m_table{{u"x"_s, u"\"); drop table instances; --"_s, u"ñ%1 '\\"_s},
                         {u"a'b"_s, u"%2\"\\n?\?/"_s, u"π"_s}};

    static void addSets()
    {
        QTest::addColumn<int>("voters");
        QTest::addColumn<bool>("schedules");
        QTest::newRow("plain") << 1 << false;
        QTest::newRow("schedules") << 1 << true;
        QTest::newRow("a committee") << 4 << true;
    }

    [[nodiscard]] RuleSet randomRules() const
    {
        const QFETCH(int, voters);
        const QFETCH(bool, schedules);
        Random random(voters);
        RuleSet set{.voters = std::vector(voters, std::vector<Rule>(7))};
        for (std::vector<Rule>& voter : set.voters) {
            for (Rule& rule : voter) {
                rule.method = m_table.methods[random.below(3)];
                rule.lead.resize(schedules ? random.below(2) : 0, {m_table.methods[0], 2.5});
                for (int left = &rule == &voter.back() ? 0 : 2; left > 0; --left)
                    rule.conditions.push_back({m_table.features[random.below(3)],
                                               static_cast<Comparison>(random.below(2)),
                                               random.below(5) / 2.0,
                                               {},
                                               m_table.features.value(random.below(6))});
            }
        }
        set.rules = set.voters.back();
        set.voters.pop_back();
        return set;
    }

    [[nodiscard]] std::vector<Rule> decidersOf(const RuleSet& rules) const
    {
        std::vector<Rule> deciders;
        std::ranges::transform(TableScorer(m_table).choose(rules), std::back_inserter(deciders),
                               [all = rules.allRules()](const Choice& choice) { return all[choice.decider]; });
        return deciders;
    }

    /// A line for each row, with its solvers one after another.
    [[nodiscard]] QByteArray expectedOf(const RuleSet& rules) const
    {
        QString lines;
        for (const Rule& rule : decidersOf(rules))
            lines += (rule.lead.empty() ? QString() : rule.lead.front().method) + rule.method + u'\n';
        return lines.toUtf8();
    }

private slots:
    void initTestCase()
    {
        Random random(1);
        for (int row = 0; row < 200; ++row) {
            std::ranges::generate(m_table.rows.emplace_back(m_table.blankRow({})).features,
                                  [&] { return random.below(6) == 0 ? unknown : random.below(4); });
        }
    }

    void python_data() { addSets(); }
    void python()
    {
        if (QStandardPaths::findExecutable(u"python3"_s).isEmpty())
            QSKIP("Python is absent.");
        const RuleSet rules = randomRules();
        QJsonArray rows;
        for (const TableRow& row : m_table.rows)
            rows.append(QJsonObject{{m_table.features[0], row.features[0]},
                                    {m_table.features[1], row.features[1]},
                                    {m_table.features[2], row.features[2]}});
        const Scratch scratch;
        std::ignore = scratch.write("rows.json", QJsonDocument(rows).toJson());
        std::ignore = scratch.write("rules.py", toCode(rules, CodeLanguage::Python).toUtf8());
        const QString program = u"import json, rules\nfor pick in map(rules.choose, json.load(open('rows.json'))):\n"
                                "    print(''.join(part[0] for part in pick))"_s;
        QCOMPARE(runProgram(u"python3"_s, {u"-Xutf8"_s, u"-c"_s, program}, scratch.path("")).output, expectedOf(rules));
    }

    void cpp_data() { addSets(); }
    void cpp()
    {
        SKIP_ON_WINDOWS("compiler named c++");
        const QFETCH(bool, schedules);
        const RuleSet rules = randomRules();
        QString program = u"#include \"rules.h\"\n#include <cstdio>\nconst double rows[][3]{"_s;
        for (const TableRow& row : m_table.rows)
            program += u"{%1, %2, %3},"_s.arg(row.features[0])
                           .arg(row.features[1])
                           .arg(row.features[2])
                           .replace(u"nan"_s, u"NAN"_s);
        program += u"};\nint main() { for (auto& row : rows) { auto pick = rules::choose({"_s;
        for (int feature = 0; feature < 3; ++feature)
            program += u"{R\"name(%1)name\", row[%2]},"_s.arg(m_table.features[feature], QString::number(feature));
        program += schedules ? u"}); for (auto& slice : pick) printf(\"%s\", slice.first.c_str()); puts(\"\"); } }"_s
                             : u"}); puts(pick.c_str()); } }"_s;
        const Scratch scratch;
        std::ignore = scratch.write("rules.h", toCode(rules, CodeLanguage::Cpp).toUtf8());
        const QStringList arguments{u"-std=c++17"_s, u"-Wall"_s, u"-Werror"_s,
                                    scratch.write("main.cpp", program.toUtf8())};
        QCOMPARE(runProgram(u"c++"_s, arguments, scratch.path("")).errors, QString());
        QCOMPARE(runProgram(scratch.path("a.out"), {}, {}).output, expectedOf(rules));
    }

    void sql_data() { addSets(); }
    void sql()
    {
        const RuleSet rules = randomRules();
        QSqlDatabase database = QSqlDatabase::addDatabase(u"QSQLITE"_s, QString::fromUtf8(QTest::currentDataTag()));
        database.setDatabaseName(u":memory:"_s);
        QVERIFY(database.open());
        QSqlQuery query(database);
        QVERIFY(query.exec(u"CREATE TABLE instances (x INTEGER, %1 INTEGER, %2 INTEGER)"_s.arg(
            inQuotes(m_table.features[1]), inQuotes(m_table.features[2]))));
        for (const TableRow& row : m_table.rows)
            query.exec(u"INSERT INTO instances VALUES (%1, %2, %3)"_s.arg(row.features[0])
                           .arg(row.features[1])
                           .arg(row.features[2])
                           .replace(u"nan"_s, u"NULL"_s));
        QVERIFY(query.exec(toCode(rules, CodeLanguage::Sql)));
        for (const Rule& rule : decidersOf(rules)) {
            QVERIFY(query.next());
            QCOMPARE(query.value(u"choice"_s).toString(), rules.hasSchedules() ? pickAsText(rule) : rule.method);
        }
    }
};

QTEST_GUILESS_MAIN(TestRuleCode)
#include "test_rule_code.moc"
