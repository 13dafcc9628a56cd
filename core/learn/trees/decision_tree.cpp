#include "core/learn/training_set.h"
#include "core/learn/trees/tree_methods.h"

#include <cmath>

namespace rulewright {
namespace {

std::shared_ptr<const Learner> samplingTreeLearner(TreeSettings settings, double (*wordsPerNode)(double), int cost)
{
    const auto fit = [=](const TrainingSet& training, std::span<const double>, const Work& work) {
        TreeSettings sized = settings;
        sized.wordsPerNode = std::max(1, static_cast<int>(wordsPerNode(training.shape().words)));
        const std::vector<int> once(training.size(), 1);
        return Fit{
            std::make_unique<TreeClassifier>(growTree(training, once, sized, Random(training.seed()), work).nodes)};
    };
    const auto footprint = [](const Workload& work) { return Footprint{24 * work.documents, bytesToGrowTree(work)}; };
    const auto seconds = [=](const Workload& work) { // More documents bring a deeper tree.
        return secondsPerCell(6e-9 * cost * std::sqrt(work.documents / 5000))(work);
    };
    return std::make_shared<Learner>(Learner{fit, TreeClassifier::load, footprint, seconds, cost});
}

} // namespace

std::shared_ptr<const Learner> treeLearner(Criterion criterion, int depth)
{
    // Trees cannot share a second thread, so the slow ones start before everything else.
    return samplingTreeLearner(
        {.criterion = criterion, .depth = depth}, [](double words) { return words; }, 70);
}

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
        const auto all = treeLearner(criterion, TreeSettings().depth);
        const auto root = samplingTreeLearner(
            {criterion}, [](double words) { return std::sqrt(words); }, 3);
        const auto logarithm = samplingTreeLearner(
            {criterion}, [](double words) { return std::log2(words); }, 3);
        add(u"all"_s, Tr::tr("all words"), all);
        add(u"auto"_s, Tr::tr("automatic (√) words"), root);
        add(u"sqrt"_s, Tr::tr("√ words"), root);
        add(u"log2"_s, Tr::tr("log₂ words"), logarithm);
    }
    return methods;
}

} // namespace rulewright
