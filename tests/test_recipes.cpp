#include "core/evolve/evolution.h"
#include "core/evolve/validation.h"
#include "core/model/model_file.h"
#include "core/pool/pool.h"
#include "core/study/study.h"
#include "core/table/table_file.h"
#include "core/train/evidence.h"
#include "core/train/training.h"
#include "tests/support/fixtures.h"

using namespace rulewright;
using namespace rulewright::testing;

/// What the rules name is what is trained.
class TestRecipes : public QObject {
    Q_OBJECT

    const Dataset m_dataset = syntheticDataset(200, 3);
    Scratch m_scratch;

    [[nodiscard]] Recommendation adviceBy(const QString& rules, TrainingOptions options = {}) const
    {
        options.rules = parseRules(rules, trainableNames());
        return *planTraining(*prepare(std::make_shared<const Dataset>(m_dataset), options), options).advice;
    }

    /// A row of each family, with random features and scores.
    static std::shared_ptr<const ResultsTable> noise()
    {
        ResultsTable table{.features = {u"x"_s, u"y"_s}, .methods = {u"a"_s, u"b"_s, u"c"_s}};
        Random random(1);
        for (int index = 0; index < 60; ++index) {
            TableRow& row = table.rows.emplace_back(table.blankRow(QString::number(index)));
            row.features = {random.uniform(), random.uniform()};
            std::ranges::generate(row.cells, [&] { return Cell::measured(random.uniform()); });
        }
        return std::make_shared<const ResultsTable>(table);
    }

private slots:
    void trainsThePickAtEitherEffort()
    {
        const QString recipes =
            u"recipe mine = 2 chars-svm + words-svm\nrecipe Fit-It = fit pairs-svm+chars-svm\nrecipe same = bnb\n"_s;
        QSet<QByteArray> models;
        for (const QString& id : u"cnb mnb ehhr-tfidf-knn blend-light blend-fitted mine Fit-It same"_s.split(u' ')) {
            for (const Effort effort : {Effort::Quick, Effort::Normal}) {
                const RuleSet rules = parseRules(recipes + u"else "_s + id.toUpper(), trainableNames());
                const Model model = train(m_dataset, {.effort = effort, .rules = rules}).model;
                const Model loaded = decodeModel(encodeModel(model), {});
                QCOMPARE(loaded.recipe.id, id);
                QCOMPARE(loaded.recipe.definition(), recipeNamed(id, rules).definition());
                QVERIFY(loaded.predict(m_dataset.texts) == model.predict(m_dataset.texts));
                models.insert(encodeModel(model));
            }
        }
        QCOMPARE(models.size(), 8);
    }

    void keepsRecipesAndTheirCommentsInTheText()
    {
        const QString text =
            u"# Mine\n\n# Why\nrecipe a = 0.5 chars-svm + words-svm  # note\nif nDocs < 9 then a\nelse mnb\n"_s;
        QCOMPARE(toText(parseRules(text, trainableNames())), text);
        for (const Recipe& recipe : allRecipes())
            QCOMPARE(defineRecipe(recipe.id, recipe.definition()).parts(), recipe.parts());
    }

    void saysWhatIsWrongWithARecipe()
    {
        for (const auto& [line, message] : {std::pair{"recipe mnb = cnb", "a recipe “mnb” already"},
                                            {"recipe a cnb", "expected “=”"},
                                            {"recipe a = chars-svn", "Did you mean “chars-svm”"},
                                            {"recipe a = mnb + chars-svm", "“mnb” cannot be blended"},
                                            {"recipe a = blend-light + words-svm", "itself a blend"},
                                            {"recipe a = -1 words-svm + chars-svm", "a share from"},
                                            {"recipe a = words-svm +", "Put + between"},
                                            {"recipe a = fit 2 words-svm", "finds its own weights"},
                                            {"recipe a = words-svm + words-svm", "stands twice"}})
            VERIFY_CONTAINS(
                errorOf([text = QString::fromUtf8(line)] { std::ignore = parseRules(text + u"\nelse mnb"_s); }),
                message);
    }

    void passesOverWhatCannotRunAndSaysWhy()
    {
        const QString rules = u"if nDocs > 9 then blend-sentence\nif nDocs > 9 then ehhr-tfidf-nn\nelse mnb"_s;
        QCOMPARE(adviceBy(rules, {.settings = {.encoder = tinyEncoder()}}).rule(), 1);
        QCOMPARE(adviceBy(rules).recipe.id, u"ehhr-tfidf-nn"_s);
        const Recommendation hurried = adviceBy(rules, {.timeBudget = 0.03});
        QCOMPARE(hurried.recipe.id, u"mnb"_s);
        VERIFY_CONTAINS(hurried.passedOver().at(0), "needs the encoder all-MiniLM-L6-v2 (92 MB)");
        VERIFY_CONTAINS(hurried.passedOver().at(1), "A time budget of");
        const Recommendation stranded = adviceBy(u"else blend-sentence"_s);
        QVERIFY(stranded.standsIn() && !stranded.recipe.needsEncoder());
    }

    void givesEvidenceFromSimilarCorpora()
    {
        ResultsTable table{.features = {u"dptMed"_s}, .methods = {u"cnb"_s, u"mnb"_s}};
        for (int index = 0; index < 9; ++index) {
            TableRow& row = table.rows.emplace_back(table.blankRow(QString::number(index)));
            row.features = {index < 4 ? 5.0 : 50.0};
            row.cells = {Cell::measured(index < 4 ? 0.74 : 0.1), Cell::measured(0.7)};
        }
        const RuleSet rules = parseRules(u"if dptMed < 20 then cnb\nelse mnb"_s);
        Recommendation advice = recommend(rules, {{u"dptMed"_s, 12}}, 100);
        addEvidence(advice, table, {});
        VERIFY_CONTAINS(advice.reasons().front(), "12 labels a class is few (below 20)");
        QCOMPARE(advice.evidence, u"On the 4 similar corpora, this recipe scored 0.040 above the next, mnb."_s);

        advice = recommend(rules, {{u"dptMed"_s, 12}}, 100, [](const Recipe& recipe) {
            return recipe.id == "cnb"_L1 ? std::optional(Obstacle()) : std::nullopt;
        });
        addEvidence(advice, table, {});
        VERIFY_CONTAINS(advice.passedOver().at(0), "On the 4 similar corpora, it scored 0.040 above mnb.");
    }

    void anyRecipeIsAColumnThatEvolvedRulesDefine()
    {
        const QString data = m_scratch.write("data.csv", toCsv(m_dataset));
        const QString own = m_scratch.write("own.rules", "recipe mine = fit words-svm + chars-svm\n");
        const QString table = m_scratch.path("table.csv");
        QCOMPARE(runCli({u"study"_s, data, u"--recipes"_s, own, u"--no-halves"_s, u"-o"_s, table}).exitCode, 0);
        const QJsonObject trained = runCli({u"train"_s, data, u"--recipes"_s, own, u"--method=mine"_s,
                                            u"--hold-out=random"_s, u"--json"_s, u"-o"_s, m_scratch.path("m")})
                                        .json();
        VERIFY_NEAR(readTable(table).rows.at(0).cells.at(0).score, trained[u"macro_f1"].toDouble(), 1e-5);
        const auto scored = [&](const char* rules) {
            return runCli({u"score"_s, m_scratch.write("s.rules", rules), u"--table"_s, table, u"--json"_s});
        };
        QVERIFY(scored("recipe MINE = fit words-svm+chars-svm\nelse Mine").json().value(u"mean").toDouble() > 0.5);
        VERIFY_CONTAINS(scored("recipe mine = words-svm\nelse mine").errors, "are of “fit words-svm + chars-svm”");
        QCOMPARE(
            runCli({u"evolve"_s, u"--table"_s, table, u"--runs=1"_s, u"-o"_s, m_scratch.path("new.rules")}).exitCode,
            0);
        QCOMPARE(recipesIn(readRules(m_scratch.path("new.rules"), trainableNames())).at(0).definition(),
                 u"fit words-svm + chars-svm"_s);
    }

    void aDatasetJoinsATable()
    {
        const ResultsTable table{.features = {u"nDocs"_s}, .methods = {u"mnb"_s, u"blend-fitted-words"_s}};
        const StudyCorpus corpus{
            u"new"_s, {}, [this](const Work&) { return std::make_shared<const Dataset>(m_dataset); }};
        const ResultsTable grown = withRowFor(corpus, withRowFor(corpus, table, {}), {});
        QCOMPARE(grown.rowCount(), 1);
        QVERIFY(grown.rows[0].features[0] > 150 && grown.rows[0].cells[1].score > 0.5);
    }

    void aPriceOnTimeChoosesTheQuickerOfTwoCloseMethods()
    {
        ResultsTable table = *noise();
        for (TableRow& row : table.rows)
            row.cells = {Cell::measured(0.80, 8), Cell::measured(0.79, 1), Cell::measured(0.5, 1)};
        for (const auto& [price, method] : {std::pair{0.003, u"a"_s}, {0.004, u"b"_s}}) {
            Evolution evolution({std::make_shared<const ResultsTable>(table),
                                 {.preset = Preset::Robust, .runs = 1, .timePrice = price, .conditionPrice = 0.1}});
            evolution.finish({});
            QCOMPARE(evolution.bestRules().rules.back().method, method);
        }
    }

    void aLockedRuleKeepsItsDatasets()
    {
        const RuleSet start = parseRules(u"if y > 0.9 then b\nif x < 0.5 then c  # Locked\nelse a"_s);
        const auto table = noise();
        for (const Preset preset : {Preset::Thesis, Preset::Robust}) {
            Evolution evolution({table, {.preset = preset, .generations = 30, .runs = 3}, start});
            evolution.finish({});
            const RuleSet evolved = evolution.bestRules();
            const std::vector<Choice> before = TableScorer(*table).choose(start);
            const std::vector<Choice> after = TableScorer(*table).choose(evolved);
            for (int row = 0; row < table->rowCount(); ++row)
                QVERIFY(before[row].rule != 1 || evolved.rules[after[row].rule].isLocked());
        }
    }

    void startingRulesGetNoCreditForRowsThatTheySaw()
    {
        EvolutionTask task{noise(), {.generations = 40, .runs = 4}};
        Evolution evolution(task);
        evolution.finish({});
        const Validation afresh = validate(task);
        task.start = evolution.bestRules();
        QCOMPARE(validate(task).unseen.rules, afresh.unseen.rules);
    }
};

QTEST_GUILESS_MAIN(TestRecipes)
#include "test_recipes.moc"
