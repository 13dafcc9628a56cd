#include "core/learn/kernel/kernel_methods.h"
#include "core/learn/linear/linear_learner.h"
#include "core/pool/families.h"
#include "core/pool/pool.h"

namespace rulewright {
namespace {

/// Solving further hardly changes a score, and takes twice as long.
std::shared_ptr<const Learner> balancedSvm(double c, Prior prior = Prior::Even)
{
    return linearLearner({.c = c, .prior = prior, .balance = 1.0, .tolerance = 0.4F});
}

Recipe blend(const char* id, const QString& name, const char* definition)
{
    Recipe recipe = defineRecipe(QString::fromLatin1(id), QString::fromLatin1(definition));
    recipe.name = name;
    return recipe;
}

} // namespace

std::vector<Method> nGramMethods()
{
    const auto method = [](const QString& id, const QString& name, const Representation& input, auto learner) {
        return Method{.id = id, .name = name, .family = u"NGRAM"_s, .learner = learner, .input = &input};
    };
    return {
        method(u"words-svm"_s, Tr::tr("Balanced SVM on words"), thesisTfidf(), balancedSvm(0.5)),
        method(u"pairs-svm"_s, Tr::tr("Balanced SVM on word pairs"), pairTfidf(), balancedSvm(0.5)),
        method(u"pairs-nbsvm"_s, Tr::tr("NBSVM on word pairs"), pairTfidf(), balancedSvm(0.3, Prior::NaiveBayes)),
        method(u"pairs-sparse"_s, Tr::tr("Sparse SVM on word pairs"), pairTfidf(), balancedSvm(0.3, Prior::Sparse)),
        method(u"chars-svm"_s, Tr::tr("Balanced SVM on character runs"), characterTfidf(), balancedSvm(0.3)),
        method(u"chars-nbsvm"_s, Tr::tr("NBSVM on character runs"), characterTfidf(),
               balancedSvm(0.3, Prior::NaiveBayes)),
    };
}

const Method& columnsMethod()
{
    static const Method method{.id = u"columns-svm"_s,
                               .name = Tr::tr("Balanced SVM on other columns"),
                               .family = u"NGRAM"_s,
                               .learner = balancedSvm(0.3),
                               .input = &columnTfidf()};
    return method;
}

std::vector<Method> sentenceMethods()
{
    const QString family = u"SENTENCE"_s;
    return {
        {u"sentence-svm"_s, Tr::tr("Balanced SVM on sentence vectors"), family, balancedSvm(0.3), 0.0,
         &sentenceVectors()},
        {u"sentence-kernel"_s, Tr::tr("Kernel ridge on sentence vectors"), family, kernelRidgeLearner(), 0.0,
         &sentenceVectors()},
    };
}

Recipes shippedBlends()
{
    return {
        blend("blend-plain", Tr::tr("Blend of SVMs on words, pairs and characters"),
              "words-svm + pairs-svm + chars-svm"),
        blend("blend-light", Tr::tr("Blend of two n-gram models"), "pairs-nbsvm + chars-svm"),
        blend("blend-selective", Tr::tr("Blend of models that favour telling words"), "pairs-sparse + chars-nbsvm"),
        blend("blend-ngrams", Tr::tr("Blend of four n-gram models"),
              "pairs-nbsvm + pairs-sparse + chars-svm + chars-nbsvm"),
        blend("blend-sentence-linear", Tr::tr("Blend of linear models on n-grams and sentence vectors"),
              "pairs-sparse + chars-nbsvm + sentence-svm"),
        blend("blend-sentence", Tr::tr("Blend of n-gram models and sentence vectors"),
              "pairs-nbsvm + pairs-sparse + chars-svm + chars-nbsvm + 3 sentence-kernel"),
        blend("blend-sentence-heavy", Tr::tr("Blend that leans on sentence vectors"),
              "pairs-nbsvm + chars-svm + 4 sentence-kernel"),
        blend("blend-fitted", Tr::tr("Fitted blend of five n-gram models"),
              "fit words-svm + pairs-svm + pairs-sparse + chars-svm + chars-nbsvm"),
        blend("blend-fitted-light", Tr::tr("Fitted blend of three n-gram models"),
              "fit words-svm + pairs-nbsvm + chars-svm"),
        blend("blend-fitted-words", Tr::tr("Fitted blend of words and word pairs"), "fit words-svm + pairs-nbsvm"),
        blend("blend-fitted-sentence", Tr::tr("Fitted blend of n-grams and sentence vectors"),
              "fit words-svm + pairs-nbsvm + pairs-sparse + chars-svm + chars-nbsvm + sentence-svm + sentence-kernel"),
        blend("blend-fast", Tr::tr("Fitted blend of n-grams and the fast encoder"),
              "fit fast-layers + fast-guided:layers1 + words-svm + pairs-sparse + chars-nbsvm"),
        blend("blend-half", Tr::tr("Fitted blend of n-grams, the fast encoder and half the accurate one"),
              "fit accurate-layers:depth6 + fast-guided:layers1 + words-svm + pairs-sparse + chars-nbsvm"),
        blend("blend-accurate", Tr::tr("Fitted blend of n-grams and the accurate encoder"),
              "fit accurate-layers + accurate-guided + words-svm + pairs-sparse + chars-nbsvm"),
        blend("blend-accurate-long", Tr::tr("Fitted blend of n-grams and the accurate encoder, for long texts"),
              "fit accurate-layers:windows3 + accurate-guided:windows3 + words-svm + pairs-sparse + chars-nbsvm"),
        blend("blend-style", Tr::tr("Fitted blend of n-grams, and the accurate and the style encoder"),
              "fit accurate-layers + accurate-guided + style-layers + words-svm + pairs-sparse + chars-nbsvm"),
        blend("blend-multilingual", Tr::tr("Fitted blend of n-grams and the multilingual encoder"),
              "fit multilingual-layers + multilingual-guided + words-svm + pairs-sparse + chars-svm + chars-nbsvm"),
        blend("blend-xlm", Tr::tr("Fitted blend of n-grams and XLM-RoBERTa"),
              "fit xlm-layers + words-svm + pairs-sparse + chars-svm + chars-nbsvm"),
    };
}

} // namespace rulewright
