#pragma once

#include "core/base/random.h"
#include "core/base/work.h"
#include "core/solve/instance.h"

#include <memory>
#include <span>

namespace rulewright {

class InstanceReader;
class Policy;

/// A feature, a heuristic or a family of instances, as files spell it and as people read it.
struct Term {
    QString id;
    QString name;
    QString meaning;
};

[[nodiscard]] QStringList idsOf(const std::vector<Term>& terms);
/// Whatever the letter case. Throws an Error that lists the ids.
[[nodiscard]] int placeOfTerm(const QString& id, const std::vector<Term>& terms);

/// A solution that is built step by step. It keeps its memory from one instance to the next.
class Construction {
public:
    Construction() = default;
    virtual ~Construction() = default;
    Q_DISABLE_COPY_MOVE(Construction)

    /// The instance must outlive the solving.
    virtual void start(const Instance& instance) = 0;
    /// Of the present state, in the order of Domain::features. Empty once the solution is complete.
    [[nodiscard]] virtual std::span<const double> features() const = 0;
    [[nodiscard]] virtual Placement propose(int heuristic) const = 0;
    /// It must be what a heuristic proposes.
    virtual void apply(Placement placement) = 0;
    [[nodiscard]] virtual double objective() const = 0;
    /// Takes all steps that are left. Only objective() holds after it, so a domain may have a shorter way.
    virtual void complete(const Policy& policy);
};

/// A complete solution that perturbative heuristics change. It is always feasible.
class CandidateSolution {
public:
    virtual ~CandidateSolution() = default;

    [[nodiscard]] virtual std::unique_ptr<CandidateSolution> copy() const = 0;
    virtual void perturb(int move, Random& random) = 0;
    /// What a search minimises. It may tell apart solutions whose objectives are equal.
    [[nodiscard]] virtual double cost() const = 0;
    [[nodiscard]] virtual double objective() const = 0;
    [[nodiscard]] virtual Solution solution() const = 0;

protected:
    CandidateSolution() = default;
    CandidateSolution(const CandidateSolution&) = default;
    CandidateSolution(CandidateSolution&&) = default;
    CandidateSolution& operator=(const CandidateSolution&) = default;
    CandidateSolution& operator=(CandidateSolution&&) = default;
};

/// All that is particular to one problem. A new one is a file that returns this, and a line in domains().
struct Domain {
    Term term;
    QString objective; ///< Such as "Bins".
    QString measure; ///< What gapOf() gives, such as "Bins above the bound, %".
    bool minimises = true;
    std::vector<Term> features;
    std::vector<Term> heuristics; ///< The constructive ones. The first is the plainest.
    std::vector<Term> moves; ///< The perturbative ones.
    std::vector<Term> families;
    QString exampleRules;

    Instance (*generate)(int family, Random& random) = nullptr;
    std::vector<Instance> (*read)(InstanceReader& reader) = nullptr;
    /// What read() takes back.
    QByteArray (*write)(std::span<const Instance> instances) = nullptr;
    /// Works out the bound and the orders.
    void (*prepare)(Instance& instance, const Work& work) = nullptr;
    /// From the solution alone, and unknown if it is not feasible.
    double (*objectiveOf)(const Instance& instance, const Solution& solution) = nullptr;
    std::unique_ptr<Construction> (*construction)() = nullptr;
    /// The instance must outlive it.
    std::unique_ptr<CandidateSolution> (*candidate)(const Instance& instance, const Solution& solution) = nullptr;

    /// Throws an Error unless the solution is feasible, and has that objective.
    void check(const Instance& instance, const Solution& solution, double claimed) const;
};

/// How far an objective is from the instance's bound, in per cent of it. Lower is better in every domain.
[[nodiscard]] double gapOf(const Instance& instance, double objective);

[[nodiscard]] Domain binPacking();
[[nodiscard]] Domain knapsack();

[[nodiscard]] const std::vector<Domain>& domains();
[[nodiscard]] QStringList domainIds();
/// Throws an Error that lists the ids.
[[nodiscard]] const Domain& domainNamed(const QString& id);

} // namespace rulewright
