#include "core/base/files.h"
#include "core/features/meta_features.h"
#include "core/train/evaluation.h"
#include "tests/support/fixtures.h"

#include <QJsonDocument>

using namespace rulewright;
using namespace rulewright::testing;

/// Checks against what scikit-learn 1.9.1 gave on public corpora, with every fifth document held out.
/// Its choice among equally near neighbours is arbitrary, so those figures use its distances with ties to the earlier
/// row.
class TestReference : public QObject {
    Q_OBJECT

    const QJsonObject m_reference =
        QJsonDocument::fromJson(readBytes(sourcePath(u"tests/data/scikit-learn.json"_s))).object();

private slots:
    void agreesWithScikitLearn_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : m_reference.keys())
            QTest::newRow(qUtf8Printable(name)) << name;
    }
    void agreesWithScikitLearn()
    {
        SKIP_WITHOUT_SHARED();
        QFETCH(QString, name);
        const Dataset dataset = readDataset(sharedPath(u"data/%1.csv.gz"_s.arg(name)));
        Split split;
        for (int document = 0; document < dataset.size(); ++document)
            (document % 5 == 0 ? split.heldOut : split.kept).push_back(document);
        const Holdout holdout = holdOut(dataset.select(split.kept), dataset.select(split.heldOut));
        const Corpus corpus(holdout.fitting, {});

        const FeatureValues features = measureFeatures(corpus);
        for (const QString& id : featureIds(FeatureSet::Thesis)) {
            const double expected = m_reference[name][u"features"][id].toDouble();
            VERIFY_NEAR(features[id], expected, 0.001 * expected);
        }
        // Trees are left to their own tests: a tie between splits can move their scores by 0.1.
        const QHash<QString, double> tolerances{{u"NB"_s, 0.001}, {u"KNN"_s, 0.005}, {u"LR"_s, 0.01}, {u"SVM"_s, 0.01}};
        for (const RecipeResult& result :
             evaluateRecipes(holdout, corpus, matchRecipes(u"(?!dt-).*"_s, recipesOf(Pool::Thesis)), {})) {
            const double gap = result.macroF1 - m_reference[name][u"scores"][result.recipe.id].toDouble();
            QVERIFY2(std::abs(gap) <= tolerances[result.recipe.family],
                     qUtf8Printable(u"%1: %2"_s.arg(result.recipe.id).arg(gap)));
        }
    }
};

QTEST_GUILESS_MAIN(TestReference)
#include "test_reference.moc"
