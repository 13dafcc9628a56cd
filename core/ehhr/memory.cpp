#include "core/ehhr/memory.h"

#include "core/pool/pool.h"

#include <algorithm>

namespace rulewright {

QStringList ehhrInputIds()
{
    return {u"tfidf"_s, u"bert"_s};
}

QStringList ehhrMethodIds(EhhrInput input)
{
    return idsOf(recipesOf(Pool::Ehhr)).filter(u"ehhr-"_s + ehhrInputIds()[static_cast<int>(input)]);
}

double FeatureWeight::scaled(double value) const
{
    constexpr double leeway = 0.25;
    if (highest <= lowest)
        return 0.0;
    return std::clamp(((std::isnan(value) ? usual : value) - lowest) / (highest - lowest), -leeway, 1 + leeway);
}

QStringList Memory::features() const
{
    QStringList ids;
    std::ranges::transform(weights, std::back_inserter(ids), &FeatureWeight::feature);
    return ids;
}

std::vector<std::pair<QString, double>> Memory::importance() const
{
    double total = std::numeric_limits<double>::min();
    for (const FeatureWeight& each : weights)
        total += std::abs(each.weight);
    std::vector<std::pair<QString, double>> shares;
    shares.reserve(weights.size());
    for (const FeatureWeight& each : weights)
        shares.emplace_back(each.feature, std::abs(each.weight) / total);
    std::ranges::stable_sort(shares, std::greater(), &std::pair<QString, double>::second);
    return shares;
}

double Memory::weightedSum(const FeatureValues& values) const
{
    double sum = intercept;
    for (const FeatureWeight& each : weights)
        sum += each.weight * each.scaled(values.value(each.feature, unknown));
    return sum;
}

double Memory::predict(const FeatureValues& values) const
{
    return std::clamp(weightedSum(values), 0.0, 1.0);
}

int Memory::clusterOf(double score) const
{
    const auto distance = [=](const Cluster& cluster) { return std::abs(cluster.centre - score); };
    return static_cast<int>(std::ranges::min_element(clusters, {}, distance) - clusters.begin());
}

int Memory::clusterOf(const RememberedDataset& dataset) const
{
    return clusterOf(std::isnan(dataset.measured) ? predict(dataset.features) : dataset.measured);
}

QString Memory::clusterName(int cluster) const
{
    if (clusters.size() == 2)
        return cluster == 0 ? Tr::tr("harder datasets") : Tr::tr("easier datasets");
    return Tr::tr("datasets that score about %L1").arg(clusters[cluster].centre, 0, 'f', 2);
}

EhhrAdvice Memory::advise(const FeatureValues& values) const
{
    const double predicted = predict(values);
    const int cluster = clusterOf(predicted);
    EhhrAdvice advice{predicted, cluster, clusters[cluster].ranking};
    advice.difficulty = Tr::tr("Difficulty: it is among the %1, as six plain classifiers would average a macro F1 of "
                               "about %L2. That is not the score of your model.")
                            .arg(clusterName(cluster))
                            .arg(predicted, 0, 'f', 2);
    QStringList missing = features();
    missing.removeIf([&](const QString& id) { return !std::isnan(values.value(id, unknown)); });
    if (!missing.isEmpty()) {
        advice.warnings.append(Tr::tr("These meta-features are unknown, as they are for text that isn't English, so "
                                      "their usual values stand in: %1.")
                                   .arg(missing.join(u", "_s)));
    }
    return advice;
}

Memory Memory::with(const std::vector<RememberedDataset>& others) const
{
    Memory memory = *this;
    for (const RememberedDataset& other : others) {
        if (std::isnan(other.measured))
            memory.remember(other.name, other.features);
    }
    return memory;
}

bool Memory::remember(const QString& name, const FeatureValues& values)
{
    RememberedDataset met{name};
    for (const QString& id : featureIds(FeatureSet::Ehhr)) {
        if (const double value = values.value(id, unknown); !std::isnan(value))
            met.features.insert(id, value);
    }
    auto earlier = std::ranges::find(datasets, name, &RememberedDataset::name);
    if (earlier == datasets.end())
        earlier = datasets.emplace(earlier);
    else if (!std::isnan(earlier->measured) || earlier->features == met.features)
        return false;
    *earlier = std::move(met);
    return true;
}

} // namespace rulewright
