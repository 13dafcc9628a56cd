#include "core/base/numbers.h"
#include "core/features/meta_features.h"
#include "core/numeric/singular_vectors.h"

#include <array>
#include <numeric>

namespace rulewright {
namespace {

constexpr std::array componentCounts{10, 20, 30};

std::vector<double> measureComponents(const Corpus& corpus, const Work& work)
{
    const SparseMatrix& weights = corpus.weights;
    const double documents = weights.rowCount();
    const double meanSquare = weights.sumOfSquares() / documents;
    double totalVariance = meanSquare;
    for (const double sum : weights.columnSums())
        totalVariance -= (sum / documents) * (sum / documents);

    constexpr double roundingError = 1e-6;
    std::vector<double> shares(componentCounts.size(), unknown);
    if (totalVariance <= roundingError * meanSquare)
        return shares;
    const std::vector<double> variances = componentVariances(weights, componentCounts.back(), work);
    for (std::size_t index = 0; index < shares.size() && !variances.empty(); ++index) {
        const auto count = std::min<std::ptrdiff_t>(componentCounts[index], std::ssize(variances));
        shares[index] =
            std::min(std::accumulate(variances.begin(), variances.begin() + count, 0.0) / totalVariance, 1.0);
    }
    return shares;
}

} // namespace

FeatureGroup componentFeatures()
{
    FeatureGroup group{.measure = measureComponents};
    for (const int count : componentCounts) {
        group.features.push_back({u"pca%1"_s.arg(count), Tr::tr("share of variance in %1 main components").arg(count),
                                  Tr::tr("It is high where a few patterns of words account for much of the text.")});
    }
    return group;
}

} // namespace rulewright
