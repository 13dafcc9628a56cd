#include "core/model/calibration.h"

#include "core/numeric/lbfgs.h"

#include <algorithm>

namespace rulewright {

namespace {

/// A line from few examples is as likely too steep as too flat, but only the first promises what it cannot keep.
/// So it is flattened about its centre, by some of its slope's standard error.
Calibration withCaution(Calibration line, const std::vector<double>& odds)
{
    constexpr double standardErrors = 0.75;
    std::array<double, 3> moments{1e-9, 0.0, 1e-9};
    for (const double x : odds) {
        const double chance = 1 / (1 + std::exp(-line.slope * x - line.shift));
        const double weight = chance * (1 - chance);
        moments = {moments[0] + weight, moments[1] + weight * x, moments[2] + weight * x * x};
    }
    const double centre = moments[1] / moments[0];
    const double slopeError = 1 / std::sqrt(std::max(moments[2] - centre * moments[1], 1e-9));
    const double slope = std::max(line.slope - standardErrors * slopeError, line.slope / 4);
    return {slope, line.shift + (line.slope - slope) * centre};
}

/// The best accuracy that the surest predictions vouch for, if a few more had been wrong.
double vouchedLogOdds(const Predictions& predictions, std::span<const int> truth)
{
    constexpr double supposedMistakes = 2.5;
    std::vector<std::pair<float, bool>> wrongByDoubt;
    for (std::size_t at = 0; at < truth.size(); ++at)
        wrongByDoubt.emplace_back(-predictions[at].confidence, predictions[at].label != truth[at]);
    std::ranges::stable_sort(wrongByDoubt, {}, &std::pair<float, bool>::first);
    double right = 0.5;
    double wrong = supposedMistakes;
    double best = 0.0;
    for (const auto& [doubt, isWrong] : wrongByDoubt) {
        ++(isWrong ? wrong : right);
        best = std::max(best, right / wrong);
    }
    return std::log(best);
}

} // namespace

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
    Calibration fitted = withCaution({point[0] * point[0], point[1]}, odds);
    fitted.knee = vouchedLogOdds(predictions, truth);
    return fitted;
}

void Calibration::apply(Predictions& predictions) const
{
    constexpr double slopeAboveKnee = 0.05;
    if (slope == 1.0 && shift == 0.0)
        return;
    for (Prediction& prediction : predictions) {
        const double line = slope * logOddsOf(prediction.confidence) + shift;
        const double odds = knee && line > *knee ? std::lerp(*knee, line, slopeAboveKnee) : line;
        prediction.confidence = static_cast<float>(1 / (1 + std::exp(-odds)));
    }
}

double logOddsOf(float confidence)
{
    constexpr double doubt = 1e-6;
    return std::log((confidence + doubt) / (1 + doubt - confidence));
}

} // namespace rulewright
