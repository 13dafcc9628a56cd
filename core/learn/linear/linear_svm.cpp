#include "core/learn/linear/linear_learner.h"
#include "core/learn/linear/linear_methods.h"

namespace rulewright {

std::vector<Method> linearSvmMethods()
{
    std::vector<Method> methods;
    for (const double c : valuesOfC) {
        methods.push_back({u"lsvm-%1-squared-hinge"_s.arg(c), Tr::tr("Linear SVM, squared hinge loss, C = %L1").arg(c),
                           u"SVM"_s, linearLearner({Loss::SquaredHinge, c})});
        methods.push_back({u"lsvm-%1-hinge"_s.arg(c), Tr::tr("Linear SVM, hinge loss, C = %L1").arg(c), u"SVM"_s,
                           linearLearner({Loss::Hinge, c})});
    }
    return methods;
}

} // namespace rulewright
