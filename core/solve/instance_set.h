#pragma once

#include "core/rules/table_scoring.h"
#include "core/solve/policy.h"

namespace rulewright {

/// What all files of one command may hold together.
constexpr int mostItemsInAll = 2'000'000;

/// These come prepared. Instance `first` of a seed is the same whatever the count.
[[nodiscard]] std::vector<Instance> generateInstances(const Domain& domain, int family, int count, std::uint64_t seed,
                                                      const Work& work = {}, int first = 0);
[[nodiscard]] std::vector<Instance> readInstances(const Domain& domain, const QStringList& paths,
                                                  const Work& work = {});
[[nodiscard]] std::vector<Instance> parseInstances(const Domain& domain, const QByteArray& text, const QString& path,
                                                   const Work& work = {});
/// How many of a family are enough to learn from.
[[nodiscard]] int usualInstanceCount(const Domain& domain, int family);

/// Instances to learn from and to test on, with what each single heuristic does on them.
struct InstanceSet {
    const Domain* domain = nullptr;
    QString name;
    std::optional<int> family; ///< If they were generated.
    std::vector<Instance> instances;
    /// A row for each instance, with its group and each heuristic's gap.
    ResultsTable results;
    /// A sample of the steps on the training instances, as rows without scores. It shows what features look like.
    ResultsTable states;

    [[nodiscard]] static std::shared_ptr<const InstanceSet> of(const Domain& domain, const QString& name,
                                                               std::vector<Instance> train, std::vector<Instance> test,
                                                               const Work& work = {}, std::optional<int> family = {});
    /// Every third one is for testing. Copies stay with the first of them.
    [[nodiscard]] static std::shared_ptr<const InstanceSet> split(const Domain& domain, const QString& name,
                                                                  std::vector<Instance> all, const Work& work = {});
    /// The usual count to learn from, and half as many to test on.
    [[nodiscard]] static std::shared_ptr<const InstanceSet> generated(const Domain& domain, int family,
                                                                      std::uint64_t seed, const Work& work = {});

    [[nodiscard]] std::vector<Instance> instancesOf(Group group) const;
    /// Of the rules' solutions, for each instance. TableScorer::standing() on `results` takes them.
    [[nodiscard]] std::vector<Choice> gapsOf(const RuleSet& rules, const Work& work = {}) const;
};

using InstancesPointer = std::shared_ptr<const InstanceSet>;

} // namespace rulewright
