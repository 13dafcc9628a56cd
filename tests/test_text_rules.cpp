#include "core/advise/giveaways.h"
#include "core/model/model_file.h"
#include "core/train/training.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

using namespace rulewright;
using namespace rulewright::testing;

class TestTextRules : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static RuleSet parsed(const QString& text)
    {
        return parseRules(text, textRuleNames({u"Channel"_s, u"amount"_s}, {u"Legal"_s, u"Card issue"_s}));
    }

    /// The text tells little, the channel tells the class four times in five, and the team always does.
    QString tickets(const char* name, int count, std::uint64_t seed)
    {
        Random random(seed);
        const Dataset noise = syntheticDataset(count, 2, seed);
        QByteArray file = "text,channel,team,label\n";
        for (int row = 0; row < count; ++row) {
            const bool isLegal = random.below(2) == 0;
            file += '"' + QByteArray(noise.texts[row].data(), std::ssize(noise.texts[row])) + " note\","
                + (isLegal == (random.below(5) > 0) ? "post" : "chat") + ",t"
                + QByteArray::number(2 * random.below(3) + (isLegal ? 1 : 0)) + (isLegal ? ",Legal\n" : ",Other\n");
        }
        return m_scratch.write(name, file);
    }

private slots:
    void aConditionHoldsAsAReaderExpects_data()
    {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("cell");
        QTest::addColumn<bool>("holds");
        const auto row = [](const char* condition, const char* cell, bool holds) {
            QTest::addRow("%s: %s", condition, cell)
                << QString::fromUtf8(condition) << QString::fromUtf8(cell) << holds;
        };
        row(R"(text contains "lawyer")", "My LAWYER, said", true);
        row(R"(text contains "sue")", "an issue", false);
        row(R"(text contains "año")", "DAÑO", false);
        row(R"(text contains "sue*")", "he sued", true);
        row(R"(text contains "can't pay")", "I can’t \t pay", true);
        row(R"(text contains "a.b")", "axb", false);
        row(R"(text contains "$5")", "costs$5!", true);
        row(R"(text contains "律师")", "我的律师说", true);
        row(R"(text contains "vpn")", "用ＶＰＮ吗", true);
        row(R"(TEXT Contains “x” or "y","z")", "z", true);
        row(R"(text contains legal, "z")", "a court", true);
        row(R"(not text contains legal)", "a court", false);
        row(R"(text matches "inv-\d{4}\b")", "See INV-2024.", true);
        row(R"(channel is "e mail")", " E  Mail ", true);
        row(R"(channel is "mail")", "e mail", false);
        row(R"(channel is "")", "", true);
        row("amount > 1000", "$1,200", true);
        row("amount > 1000", "1.200,50 €", true);
        row("amount < 2", "1,5", true);
        row("amount < 2", "", false);
    }
    void aConditionHoldsAsAReaderExpects()
    {
        QFETCH(const QString, condition);
        QFETCH(const QString, cell);
        const RuleSet set =
            parsed(u"list legal = \"judge\", \"court\"  # Words\nif %1 then \"card issue\""_s.arg(condition));
        QCOMPARE(parsed(toText(set)), set);
        const Texts cells{cell.toStdString()};
        const Claims claims = TextRules(set).claims({cells, {{u"Channel"_s, cells}, {u"amount"_s, cells}}}, false);
        QTEST(!claims.front().empty(), "holds");
    }

    void aMistakeIsNamed()
    {
        const auto errorIn = [](const char* text) { return errorOf([=] { parsed(QString::fromUtf8(text)); }); };
        VERIFY_CONTAINS(errorIn(R"(if text contains "x" then Legl)"), "Did you mean “Legal”?");
        VERIFY_CONTAINS(errorIn(R"(if chanel is "x" then Legal)"), "no column “chanel”");
        VERIFY_CONTAINS(errorIn("if text contains lawyer then Legal"), "a text in quotes");
        VERIFY_CONTAINS(errorIn(R"(if text contains " " then Legal)"), "nothing between the quotes");
        VERIFY_CONTAINS(errorIn(R"(if text matches "(a)\1" then Legal)"), "the pattern cannot be used");
        VERIFY_CONTAINS(errorIn(R"(if text matches "\pL{900}" then Legal)"), "the pattern");
        VERIFY_CONTAINS(errorIn("else Legal"), "no “else”");
    }

    void aPatternThatWouldBacktrackEnds()
    {
        const TextRules rules(parsed(uR"(if text matches "^(a+)+$" then Legal)"_s));
        const std::string many(1'000'000, 'a');
        QCOMPARE(rules.claims({{many + '!', many}}, false), (Claims{{}, {0}}));
    }

    void theFirstRuleDecidesOrWithSeveralLabelsAllAdd()
    {
        const TextRules rules(
            parsed(u"if text contains \"a\" then Legal\nif text contains \"b\" then \"Card issue\""_s));
        const Documents documents{{"a b", "c"}};
        for (const bool isMultiLabel : {false, true}) {
            Answers answers{{u"Other"_s, u"Legal"_s}, isMultiLabel, {{0, 0.9F}, {0, 0.9F}}, {0.9F, 0.1F, 0.9F, 0.1F}};
            answers.overrule(rules, rules.claims(documents, isMultiLabel), std::array{0.75F, 0.6F});
            QCOMPARE(answers.labelOf(0), isMultiLabel ? u"Card issue;Legal;Other"_s : u"Legal"_s);
            QCOMPARE(answers.rules, (std::vector{0, Answers::noRule}));
            QCOMPARE(answers.probabilities, (std::vector{isMultiLabel ? 0.9F : 0.25F, 0.75F, 0.9F, 0.1F}));
        }
    }

    void mistakesSuggestARuleThatMendsThem()
    {
        const Texts texts{"my lawyer says", "a lawyer today", "the Lawyer",
                          "pay today",      "today please",   "today my bill"};
        const QString legal = u"Legal"_s;
        const QString other = u"Other"_s;
        const Opinions opinions{{legal, legal, legal, other, other, other}, QStringList(6, other)};
        const std::vector<SuggestedRule> suggested = suggestRules(texts, Claims(6), opinions);
        QCOMPARE(suggested.size(), 1U);
        QCOMPARE(toText(suggested.front().rule), uR"(if text contains "lawyer" then Legal)"_s);

        const TextRules rules(parsed(uR"(if text contains "today" then Legal)"_s));
        const RuleEffect effect = effectsOf(rules, rules.claims({texts}, false), opinions).front();
        QCOMPARE((std::array{effect.claimed, effect.right, effect.changed, effect.mended, effect.broken}),
                 (std::array{4, 1, 4, 1, 3}));
    }

    void onlyNewAndChangedRulesAreMarkedAsSeen()
    {
        const QString rules = u"\nif text contains \"a\" then Legal\nif text contains words then Legal"_s;
        const RuleSet marked =
            withNewRulesSeen(parsed(u"list words = \"b\", \"c\""_s + rules), parsed(u"list words = \"b\""_s + rules));
        QVERIFY(!marked.rules[0].sawLabels() && marked.rules[1].sawLabels());
    }

    void theModelKeepsItsRulesAndTheScoreIncludesThem()
    {
        const QString model = m_scratch.path("ruled.rwmodel");
        const QString test = tickets("test.csv", 400, 2);
        const QString rules = m_scratch.write("text.rules", "if channel is \"post\" then legal  # seen\n");
        const QJsonObject trained = runCli({u"train"_s, tickets("train.csv", 300, 1), u"--test"_s, test,
                                            u"--text-rules"_s, rules, u"-o"_s, model, u"--json"_s})
                                        .json();
        QVERIFY(trained[u"accuracy"].toDouble() > trained[u"without_text_rules"][u"accuracy"].toDouble() + 0.08);
        QCOMPARE(runCli({u"check"_s, model, test, u"--json"_s}).json()[u"accuracy"], trained[u"accuracy"]);
        VERIFY_CONTAINS(trained[u"warnings"].toArray().last().toString(), "written after seeing the held-out rows");

        const QString next = m_scratch.write("next.csv", "CHANNEL,text\nPost,zzz\nchat,note\n");
        const QJsonArray rows = runCli({u"predict"_s, model, next, u"--json"_s}).json()[u"predictions"].toArray();
        QCOMPARE(rows[0][u"predicted"], u"Legal"_s);
        VERIFY_NEAR(rows[0][u"confidence"].toDouble(), 0.8, 0.07);
        QCOMPARE(rows[0][u"label_source"], u"rule"_s);
        QCOMPARE(rows[1][u"label_source"], u"model"_s);
        VERIFY_CONTAINS(runCli({u"predict"_s, model, m_scratch.write("bare.csv", "text\nnote\n")}).errors,
                        "no column “channel”");
    }

    void aColumnIsReadOnRequestAndOneThatTellsTheLabelIsNamed()
    {
        Dataset dataset = readDataset(tickets("train.csv", 400, 1));
        const Dataset test = readDataset(tickets("test.csv", 1000, 2));
        QVERIFY(train(dataset).scores.accuracy() < 0.6);
        dataset.scheme.inputColumns = {u"channel"_s};
        QCOMPARE(giveawayColumnNotes(dataset), QStringList());
        const Training training = train(dataset);
        const Model model = decodeModel(encodeModel(training.model), {});
        VERIFY_NEAR(training.scores.accuracy(), 0.8, 0.06);
        VERIFY_NEAR(model.answers(test.documents(model.otherColumns()), Wanted::Guesses).scoreAgainst(test).accuracy(),
                    0.8, 0.05);
        dataset.scheme.inputColumns.append(u"team"_s);
        VERIFY_CONTAINS(giveawayColumnNotes(dataset).join(u' '), "“team” gives the label away");
    }
};

QTEST_GUILESS_MAIN(TestTextRules)
#include "test_text_rules.moc"
