#include "core/learn/bayes/bayes_methods.h"
#include "core/learn/linear/linear_learner.h"
#include "core/learn/neighbours/neighbours.h"
#include "core/learn/network/network.h"
#include "core/learn/representation.h"
#include "core/learn/trees/tree_methods.h"
#include "core/pool/families.h"

#include <algorithm>

namespace rulewright {
namespace {

struct GridPoint {
    QString setting;
    std::shared_ptr<const Learner> learner;
    double variant = 0.0;
};

using GridPoints = std::vector<GridPoint>;

GridPoints neighbourGrid()
{
    const auto learner = neighbourLearner(Metric::Euclidean);
    GridPoints grid;
    for (int k = 3; k <= 31; k += 2)
        grid.push_back({u"k=%1"_s.arg(k), learner, static_cast<double>(k)});
    return grid;
}

GridPoints treeGrid(std::shared_ptr<const Learner> (*learner)(Criterion, int))
{
    GridPoints grid;
    for (const int depth : {4, 8, 16, 32, 64}) {
        grid.push_back({u"depth=%1,gini"_s.arg(depth), learner(Criterion::Gini, depth)});
        grid.push_back({u"depth=%1,entropy"_s.arg(depth), learner(Criterion::Entropy, depth)});
    }
    return grid;
}

GridPoints networkGrid()
{
    const std::array activations{u"relu"_s, u"tanh"_s, u"logistic"_s};
    const std::array solvers{u"sgd"_s, u"adam"_s, u"lbfgs"_s};
    GridPoints grid;
    for (const Activation activation : {Activation::Relu, Activation::Tanh, Activation::Logistic}) {
        for (const Solver solver : {Solver::Sgd, Solver::Adam, Solver::Lbfgs}) {
            grid.push_back(
                {activations[static_cast<int>(activation)] + u',' + solvers[static_cast<int>(solver)],
                 networkLearner({.activation = activation, .solver = solver, .stopsEarly = solver == Solver::Adam})});
        }
    }
    return grid;
}

std::vector<Method> methodsOn(const Representation& input, const QString& inputId, const QString& inputName)
{
    std::vector<Method> methods;
    const auto add = [&](const QString& kind, const QString& name, GridPoints points, const QString& quick = {}) {
        // The quick setting comes first, and so wins a tie.
        std::stable_partition(points.begin(), points.end(),
                              [&](const GridPoint& point) { return point.setting == quick; });
        const Method method{.id = u"ehhr-%1-%2"_s.arg(inputId, kind),
                            .name = Tr::tr("%1 on %2").arg(name, inputName),
                            .family = u"EHHR-"_s + inputId.toUpper(),
                            .learner = points.front().learner,
                            .variant = points.front().variant,
                            .input = &input,
                            .setting = quick};
        methods.push_back(method);
        for (const GridPoint& point : quick.isEmpty() ? GridPoints() : points) {
            methods.push_back({method.id + u':' + point.setting, Tr::tr("%1, %2").arg(method.name, point.setting),
                               method.family, point.learner, point.variant, &input, point.setting});
        }
    };
    const bool dense = !input.ownEncoder.isEmpty();
    add(u"knn"_s, Tr::tr("Nearest neighbours"), neighbourGrid(), u"k=3"_s);
    add(u"dt"_s, Tr::tr("Decision tree"), treeGrid(treeLearner), u"depth=%1,entropy"_s.arg(dense ? 32 : 64));
    add(u"rf"_s, Tr::tr("Random forest"), treeGrid(forestLearner), u"depth=%1,entropy"_s.arg(dense ? 16 : 32));
    add(u"nn"_s, Tr::tr("Neural network"), networkGrid(), u"relu,adam"_s);
    add(u"svm"_s, Tr::tr("Linear SVM"), {{.learner = linearLearner({Loss::SquaredHinge, 1.0})}});
    add(u"gnb"_s, Tr::tr("Gaussian naive Bayes"), {{.learner = gaussianBayesLearner()}});
    return methods;
}

} // namespace

std::vector<Method> ehhrTfidfMethods()
{
    return methodsOn(lemmaTfidf(), u"tfidf"_s, Tr::tr("tf-idf of lemmas"));
}

std::vector<Method> ehhrBertMethods()
{
    return methodsOn(bertVectors(), u"bert"_s, Tr::tr("BERT vectors"));
}

} // namespace rulewright
