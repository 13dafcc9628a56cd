#include "core/learn/families.h"
#include "core/learn/learners.h"
#include "core/learn/pool.h"

namespace rulewright {
namespace {

/// Solving further hardly changes a score, and takes twice as long.
std::shared_ptr<const Learner> balancedSvm(double c, Prior prior = Prior::Even)
{
    return linearLearner({.c = c, .prior = prior, .balance = 1.0, .tolerance = 0.4F});
}

Method blend(const QString& id, const QString& name, const std::vector<std::pair<QString, float>>& parts)
{
    return {.id = u"blend-"_s + id, .name = name, .family = u"BLEND"_s, .input = nullptr, .parts = parts};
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

std::vector<Method> blendMethods()
{
    const QString pairsBayes = u"pairs-nbsvm"_s;
    const QString sparse = u"pairs-sparse"_s;
    const QString chars = u"chars-svm"_s;
    const QString charsBayes = u"chars-nbsvm"_s;
    const QString kernel = u"sentence-kernel"_s;
    return {
        blend(u"plain"_s, Tr::tr("Blend of SVMs on words, pairs and characters"),
              {{u"words-svm"_s, 1}, {u"pairs-svm"_s, 1}, {chars, 1}}),
        blend(u"light"_s, Tr::tr("Blend of two n-gram models"), {{pairsBayes, 1}, {chars, 1}}),
        blend(u"selective"_s, Tr::tr("Blend of models that favour telling words"), {{sparse, 1}, {charsBayes, 1}}),
        blend(u"ngrams"_s, Tr::tr("Blend of four n-gram models"),
              {{pairsBayes, 1}, {sparse, 1}, {chars, 1}, {charsBayes, 1}}),
        blend(u"sentence-linear"_s, Tr::tr("Blend of linear models on n-grams and sentence vectors"),
              {{sparse, 1}, {charsBayes, 1}, {u"sentence-svm"_s, 1}}),
        blend(u"sentence"_s, Tr::tr("Blend of n-gram models and sentence vectors"),
              {{pairsBayes, 1}, {sparse, 1}, {chars, 1}, {charsBayes, 1}, {kernel, 3}}),
        blend(u"sentence-heavy"_s, Tr::tr("Blend that leans on sentence vectors"),
              {{pairsBayes, 1}, {chars, 1}, {kernel, 4}}),
    };
}

const Method& fittedBlend()
{
    static const Method method = blend(u"fitted"_s, Tr::tr("Blend with fitted weights"), {});
    return method;
}

} // namespace rulewright
