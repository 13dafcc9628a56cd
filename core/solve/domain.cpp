#include "core/solve/domain.h"

#include "core/base/spelling.h"

#include <cmath>

namespace rulewright {
namespace {

std::vector<Term> domainTerms()
{
    std::vector<Term> terms;
    std::ranges::transform(domains(), std::back_inserter(terms), &Domain::term);
    return terms;
}

} // namespace

QStringList idsOf(const std::vector<Term>& terms)
{
    QStringList ids;
    std::ranges::transform(terms, std::back_inserter(ids), &Term::id);
    return ids;
}

int placeOfTerm(const QString& id, const std::vector<Term>& terms)
{
    const auto isIt = [&](const Term& term) { return term.id.compare(id.trimmed(), Qt::CaseInsensitive) == 0; };
    const auto found = std::ranges::find_if(terms, isIt);
    if (found == terms.end())
        throw Error(Tr::tr("“%1” is not one of: %2.").arg(excerpt(id), idsOf(terms).join(u", "_s)));
    return static_cast<int>(found - terms.begin());
}

void Domain::check(const Instance& instance, const Solution& solution, double claimed) const
{
    if (std::ssize(solution) != instance.itemCount() || objectiveOf(instance, solution) != claimed)
        throw Error(Tr::tr("The solution of “%1” failed its check. This is a fault in Rulewright.").arg(instance.name));
}

double gapOf(const Instance& instance, double objective)
{
    return instance.bound > 0 ? 100 * std::abs(objective - instance.bound) / instance.bound : 0.0;
}

const std::vector<Domain>& domains()
{
    static const std::vector all{binPacking(), knapsack()};
    return all;
}

QStringList domainIds()
{
    return idsOf(domainTerms());
}

const Domain& domainNamed(const QString& id)
{
    return domains()[placeOfTerm(id, domainTerms())];
}

} // namespace rulewright
