#include "core/learn/families.h"
#include "core/learn/training_set.h"
#include "core/learn/tree_grower.h"

#include <cmath>

namespace rulewright {
namespace {

std::shared_ptr<const Learner> treeLearner(Criterion criterion, double (*wordsPerNode)(double), int cost)
{
    const auto fit = [=](const TrainingSet& training, std::span<const double>, const Work& work) {
        const int words = std::max(1, static_cast<int>(wordsPerNode(training.shape().words)));
        return Fit{std::make_unique<TreeClassifier>(growTree(training, {criterion, words}, work))};
    };
    return std::make_shared<Learner>(Learner{fit, TreeClassifier::load, cost});
}

} // namespace

std::vector<Method> decisionTreeMethods()
{
    std::vector<Method> methods;
    for (const Criterion criterion : {Criterion::Gini, Criterion::Entropy}) {
        const bool gini = criterion == Criterion::Gini;
        const auto add = [&](const QString& id, const QString& name, const std::shared_ptr<const Learner>& learner) {
            methods.push_back({u"dt-%1-%2"_s.arg(gini ? u"gini"_s : u"entropy"_s, id),
                               Tr::tr("Decision tree, %1, %2").arg(gini ? Tr::tr("Gini") : Tr::tr("entropy"), name),
                               u"DT"_s, learner});
        };
        // Trees cannot share a second thread, so the slow ones start before everything else.
        const auto all = treeLearner(
            criterion, [](double words) { return words; }, 70);
        const auto root = treeLearner(
            criterion, [](double words) { return std::sqrt(words); }, 3);
        const auto logarithm = treeLearner(
            criterion, [](double words) { return std::log2(words); }, 3);
        add(u"all"_s, Tr::tr("all words"), all);
        add(u"auto"_s, Tr::tr("automatic (√) words"), root);
        add(u"sqrt"_s, Tr::tr("√ words"), root);
        add(u"log2"_s, Tr::tr("log₂ words"), logarithm);
    }
    return methods;
}

} // namespace rulewright
