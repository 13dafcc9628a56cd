#include "core/learn/linear/linear_learner.h"
#include "core/learn/linear/linear_methods.h"

namespace rulewright {

std::vector<Method> logisticRegressionMethods()
{
    std::vector<Method> methods;
    for (const double c : valuesOfC) {
        // Four of the thesis's solvers minimise the same objective, so one solve serves them.
        const auto multinomial = linearLearner({Loss::Multinomial, c});
        const auto oneVsRest = linearLearner({Loss::Logistic, c});
        for (const QString& solver : {u"lbfgs"_s, u"newton-cg"_s, u"liblinear"_s, u"sag"_s, u"saga"_s}) {
            methods.push_back({u"lr-%1-%2"_s.arg(c).arg(solver),
                               Tr::tr("Logistic regression, %1, C = %L2").arg(solver).arg(c), u"LR"_s,
                               solver == "liblinear"_L1 ? oneVsRest : multinomial});
        }
    }
    return methods;
}

} // namespace rulewright
