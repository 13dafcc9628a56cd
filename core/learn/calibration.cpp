#include "core/learn/calibration.h"

#include "core/numeric/lbfgs.h"

#include <algorithm>

namespace rulewright {

Calibration Calibration::fit(const Predictions& predictions, std::span<const int> truth)
{
    constexpr int steps = 50;
    if (predictions.empty())
        return {};
    // Platt's targets stop short of 0 and 1, as far as the number of examples warrants.
    double right = 0.0;
    std::vector<double> odds;
    for (std::size_t at = 0; at < truth.size(); ++at) {
        right += predictions[at].label == truth[at] ? 1 : 0;
        odds.push_back(logOddsOf(predictions[at].confidence));
    }
    const auto count = static_cast<double>(truth.size());
    const std::array targets{1 / (count - right + 2), (right + 1) / (right + 2)};

    // The slope is a square, so that a surer prediction never gets less confidence.
    std::vector point{1.0F, 0.0F};
    const auto meanLoss = [&](std::vector<float>& gradient) {
        double loss = 0.0;
        std::array<double, 2> slopes{};
        for (std::size_t at = 0; at < truth.size(); ++at) {
            const double target = targets[predictions[at].label == truth[at] ? 1 : 0];
            const double line = point[0] * point[0] * odds[at] + point[1];
            loss += std::max(line, 0.0) + std::log1p(std::exp(-std::abs(line))) - target * line;
            const double error = 1 / (1 + std::exp(-line)) - target;
            slopes = {slopes[0] + error * 2 * point[0] * odds[at], slopes[1] + error};
        }
        gradient = {static_cast<float>(slopes[0] / count), static_cast<float>(slopes[1] / count)};
        return loss / count;
    };
    minimiseByLbfgs(point, meanLoss, steps, {});
    return {point[0] * point[0], point[1]};
}

void Calibration::apply(Predictions& predictions) const
{
    if (slope == 1.0 && shift == 0.0)
        return;
    for (Prediction& prediction : predictions)
        prediction.confidence =
            static_cast<float>(1 / (1 + std::exp(-slope * logOddsOf(prediction.confidence) - shift)));
}

double logOddsOf(float confidence)
{
    constexpr double doubt = 1e-6;
    return std::log((confidence + doubt) / (1 + doubt - confidence));
}

} // namespace rulewright
