#include "core/base/random.h"
#include "core/rules/comparison.h"
#include "core/rules/review.h"
#include "core/table/sorting_table.h"
#include "core/table/table_csv.h"
#include "core/table/table_file.h"
#include "core/train/recommendation.h"
#include "tests/support/fixtures.h"

using namespace rulewright;
using namespace rulewright::testing;

class TestRules : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void comparesStrictly()
    {
        const Condition above{u"x"_s, Comparison::Above, 0.5};
        const Condition below{u"x"_s, Comparison::Below, 0.5};
        QVERIFY(above.holds(0.75) && below.holds(0.25));
        QVERIFY(!above.holds(0.5) && !below.holds(0.5));
        QVERIFY(!above.holds(unknown) && !below.holds(unknown));
    }

    void readsRulesAsPeopleTypeThem()
    {
        const RuleSet typed = parseRules(u"  IF ndocs>1e3 AND\tPCA10<.5 Then CNB\r\nELSE mnb"_s, trainableNames());
        QCOMPARE(toText(typed), u"if nDocs > 1000 and pca10 < 0.5 then cnb\nelse mnb\n"_s);
    }

    void keepsCommentsWithTheirRules()
    {
        const QString text =
            u"# Title\n# range x -1 2.5\n# About one\nif x < 1 then a  # one\n\n# About two\nif x > 2 then b\nelse c\n# End\n"_s;
        RuleSet rules = parseRules(text);
        QCOMPARE(toText(rules), text);
        QVERIFY(rangesOf(rules) == (std::vector<FeatureRange>{{u"x"_s, -1, 2.5}}));
        rules.rules.erase(rules.rules.begin());
        QCOMPARE(toText(rules), u"# Title\n# range x -1 2.5\n\n# About two\nif x > 2 then b\nelse c\n# End\n"_s);
    }

    void textRoundTrips()
    {
        const QStringList names{u"plain"_s, u"two words"_s,  u"and"_s,   u"a<b"_s,
                                u"#1"_s,    u"\"quoted\""_s, u"ñ.2-x"_s, u"5"_s};
        Random random(1);
        for (int trial = 0; trial < 300; ++trial) {
            RuleSet set;
            for (int left = random.below(5); left >= 0; --left) {
                Rule& rule = set.rules.emplace_back(Rule{.method = names[random.below(8)]});
                for (int count = left == 0 ? 0 : 1 + random.below(3); count > 0; --count) {
                    rule.conditions.push_back({names[random.below(8)], static_cast<Comparison>(random.below(2)),
                                               (random.uniform() - 0.5) * std::pow(10.0, random.below(60) - 30)});
                }
            }
            QVERIFY2(parseRules(toText(set)) == set, qUtf8Printable(toText(set)));
        }
    }

    void namesTheLineAndTheNearestName_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("message");
        QTest::newRow("feature") << u"# c\nif nDoc > 1 then mnb\nelse cnb"_s
                                 << "line 2: Rulewright has no meta-feature “nDoc”. Did you mean “nDocs”?"_ba;
        QTest::newRow("method") << u"else svm-10-rfb"_s
                                << "line 1: Rulewright has no method “svm-10-rfb”. Did you mean “svm-10-rbf”?"_ba;
        QTest::newRow("operator") << u"if nDocs >= 1 then mnb"_s << "expected “<” or “>”, but found “>=”"_ba;
        QTest::newRow("comma") << u"if nDocs > 1,000 then mnb"_s << "expected a number"_ba;
        QTest::newRow("not finite") << u"if nDocs > nan then mnb"_s << "expected a number"_ba;
        QTest::newRow("or") << u"if nDocs > 1 or nTops > 2 then mnb"_s << "expected “and” or “then”"_ba;
        QTest::newRow("cut short") << u"if nDocs > 1 then"_s << "the line ends where a method should follow"_ba;
        QTest::newRow("no else") << u"\nif nDocs > 1 then mnb\n"_s << "line 2: the last rule must be “else METHOD”"_ba;
        QTest::newRow("after else") << u"else mnb\nelse cnb"_s << "line 2: nothing after “else”"_ba;
        QTest::newRow("empty") << QString() << "there are no rules"_ba;
    }
    void namesTheLineAndTheNearestName()
    {
        QFETCH(QString, text);
        QFETCH(QByteArray, message);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = parseRules(text, trainableNames(), u"my.rules"_s); }), message);
    }

    void explainsTheChoice()
    {
        const RuleSet rules =
            parseRules(u"# range nDocs 100 500\n# range nTops 2 9\nif nDocs > 800.001 and nTops > 1 then mnb\n"
                       "if pca10 < 1 then bnb\nif nTops < 4 then cnb\nelse mnb"_s);
        const Recommendation advice = recommend(rules, {{u"nDocs"_s, 800}, {u"nTops"_s, 3}}, 800);
        QCOMPARE(advice.recipe.id, u"cnb"_s);
        QCOMPARE(advice.reasons(),
                 (QStringList{
                     u"Rule 3 holds, and picks cnb: 3 classes is few (below 4)."_s,
                     u"Rule 1 (mnb) does not hold: nDocs (number of documents) is 800, not above 800.001."_s,
                     u"Rule 2 (bnb) does not hold: pca10 (share of variance in 10 main components) is unknown."_s}));
        QCOMPARE(advice.warnings.size(), 1);
        VERIFY_CONTAINS(advice.warnings.front(),
                        "is 800, outside the range that the rules were learned on (100 to 500)");
    }

    void scoresOnATable()
    {
        const ResultsTable table = readTableCsv(m_scratch.write("t.csv",
                                                                "dataset,group,feature_x,score_a,score_b,score_c\n"
                                                                "p,train,1,0.9,0.5,0.1\n"
                                                                "q,train,5,0.6,0.8,0.1\n"
                                                                "r,test,5,0.2,failed,0.4\n"
                                                                "s,test,,0.4,0.9,timeout\n"
                                                                "t,test,5,,,\n"));
        const TableScorer scorer(table);
        const std::vector<Choice> choices = scorer.choose(parseRules(u"if x > 2 then b\nelse a"_s));
        QCOMPARE(choices[3].rule, 1);
        const Standing test = scorer.standing(choices, table.rowsOf(Group::Test));
        QCOMPARE(test.rules, (0.2 + 0.4) / 2);
        QCOMPARE(test.singleBest, (0.2 + 0.4) / 2); // "a" is best on the train group, though not here.
        QCOMPARE(test.oracle, (0.4 + 0.9) / 2);
    }

    void flagsRulesThatDecideNothing()
    {
        const ResultsTable table = sortingTable();
        const TableScorer scorer(table);
        const RuleSet rules = parseRules(u"if length > 300 and length < 200 then heap-sort\n"
                                         "if length > 300 then heap-sort\n"
                                         "if length > 400 and spread < 5 then merge-sort\n"
                                         "if firstValue > -1 then merge-sort\n"
                                         "if spread < 5 then counting-sort\n"
                                         "if length < 1 then heap-sort\n"
                                         "else merge-sort"_s);
        using Kind = Flaw::Kind;
        const std::vector<Flaw> flaws = findFlaws(rules, scorer, scorer.choose(rules));
        const std::array expected{Kind::Contradictory, Kind::None,   Kind::Shadowed, Kind::None,
                                  Kind::Shadowed,      Kind::Unused, Kind::Unused};
        QVERIFY(std::ranges::equal(flaws, expected, {}, &Flaw::kind));
        QCOMPARE(toText(simplified(rules, scorer)), u"if length > 300 then heap-sort\nelse merge-sort\n"_s);
    }

    void keepsTheRulesInReserveForAMissingEncoder()
    {
        const ResultsTable table = readTable(shippedRecipeTablePath());
        const TableScorer scorer(table);
        const RuleSet rules =
            parseRules(u"if nDocs > 1 then blend-accurate\nif nDocs > 1 then blend-fast\nelse blend-fitted"_s);
        using Kind = Flaw::Kind;
        QVERIFY(std::ranges::equal(findFlaws(rules, scorer, scorer.choose(rules)),
                                   std::array{Kind::None, Kind::InReserve, Kind::InReserve}, {}, &Flaw::kind));
        QCOMPARE(toText(simplified(rules, scorer)), toText(rules));
    }

    void simplifyingChangesNoDecisionAndNoLockedRule()
    {
        const ResultsTable table = sortingTable();
        const TableScorer scorer(table);
        Random random(3);
        for (int trial = 0; trial < 100; ++trial) {
            RuleSet rules;
            for (int left = 6; left >= 0; --left) {
                Rule& rule = rules.rules.emplace_back(Rule{.method = table.methods[random.below(3)]});
                rule.setLocked(left == 2);
                for (int count = left == 0 ? 0 : 1 + random.below(3); count > 0; --count) {
                    const int feature = random.below(5);
                    rule.conditions.push_back({table.features[feature], static_cast<Comparison>(random.below(2)),
                                               random.pick(table.rows).features[feature]});
                }
            }
            const RuleSet shorter = simplified(rules, scorer);
            QVERIFY(changedRows(scorer.choose(rules), scorer.choose(shorter)).empty());
            QCOMPARE(std::ranges::count(shorter.rules, rules.rules[4]), 1);
            QVERIFY(simplified(shorter, scorer) == shorter);
        }
    }

    void completesWhatMayFollow()
    {
        const RuleNames names{QStringList{u"x y"_s}, QStringList{u"m"_s}};
        QCOMPARE(completionAt(u"if "_s, names).words, QStringList{u"\"x y\""_s});
        QCOMPARE(completionAt(u"if x<1 th"_s, names).typed, u"th"_s);
        QCOMPARE(completionAt(u"if x<1 th"_s, names).words, (QStringList{u"and"_s, u"then"_s}));
        QCOMPARE(completionAt(u"else "_s, names).words, QStringList{u"m"_s});
        QVERIFY(completionAt(u"# if "_s, names).words.isEmpty());
    }
};

QTEST_GUILESS_MAIN(TestRules)
#include "test_rules.moc"
