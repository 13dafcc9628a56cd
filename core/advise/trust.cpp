#include "core/advise/trust.h"

#include "core/base/numbers.h"
#include "core/base/random.h"

#include <QLocale>

#include <algorithm>

namespace rulewright {
namespace {

Interval wilsonInterval(int right, int documents)
{
    constexpr double z = 1.959964;
    const double centre = (right + z * z / 2) / (documents + z * z);
    const double reach =
        z / (documents + z * z) * std::sqrt(double(right) * (documents - right) / documents + z * z / 4);
    return {std::max(centre - reach, 0.0), std::min(centre + reach, 1.0)};
}

/// Rubin's bootstrap, which weighs documents instead of drawing them, so that no small class drops out of a sample.
/// A cell's weight has a gamma distribution, by Wilson and Hilferty's approximation.
Interval macroF1Interval(const Scores& scores)
{
    constexpr int samples = 1000;
    Random random(0);
    std::vector<double> means;
    for (int sample = 0; sample < samples; ++sample) {
        std::vector<double> right(scores.classes.size());
        std::vector<double> involved(right.size());
        for (const auto [cell, count] : scores.confusions.asKeyValueRange()) {
            const double normal =
                std::sqrt(-2 * std::log(1 - random.uniform())) * std::cos(2 * std::numbers::pi * random.uniform());
            const double root = std::max(1 - 1 / (9.0 * count) + normal / std::sqrt(9.0 * count), 0.01);
            const double weight = count * root * root * root;
            right[cell.first] += cell.first == cell.second ? weight : 0.0;
            involved[cell.first] += weight;
            involved[cell.second] += weight;
        }
        double sum = 0.0;
        for (std::size_t label = 0; label < right.size(); ++label)
            sum += involved[label] > 0.0 ? 2 * right[label] / involved[label] : 0.0;
        means.push_back(sum / static_cast<double>(std::ssize(right) - std::ranges::count(involved, 0.0)));
    }
    std::ranges::sort(means);
    return {means[samples / 40], means[samples - 1 - samples / 40]};
}

} // namespace

ScoreReport reportOn(const Scores& scores, std::span<const int> trainingClassSizes)
{
    const auto majority = std::ranges::max_element(trainingClassSizes) - trainingClassSizes.begin();
    Scores constant{.documents = scores.documents, .right = scores.classes[majority].actual};
    for (const ClassScore& score : scores.classes)
        constant.classes.push_back({score.actual});
    constant.classes[majority] = {constant.right, scores.documents, constant.right};

    ScoreReport report{wilsonInterval(scores.right, scores.documents), macroF1Interval(scores), constant.accuracy(),
                       constant.macroF1()};
    // A bootstrap knows only the mistakes that were seen. With few of them it is too sure, and Wilson's reach holds.
    report.macroF1.low = std::max(
        std::min(report.macroF1.low, scores.macroF1() * report.accuracy.low / std::max(scores.accuracy(), 1e-9)), 0.0);
    report.macroF1.high = std::max(report.macroF1.high, scores.right == 0 ? report.accuracy.high : scores.macroF1());
    return report;
}

QStringList describeScores(const Scores& scores, const ScoreReport& report)
{
    const auto describe = [](const QString& name, double score, Interval interval, double baseline) {
        return Tr::tr("%1 %2 (95% interval %3 to %4); the commonest label alone gets %5.")
            .arg(name, shownFixed(score, 3), shownFixed(interval.low, 3), shownFixed(interval.high, 3),
                 shownFixed(baseline, 3));
    };
    return {describe(Tr::tr("Accuracy"), scores.accuracy(), report.accuracy, report.majorityAccuracy),
            describe(Tr::tr("Macro F1"), scores.macroF1(), report.macroF1, report.majorityMacroF1)};
}

QString Coverage::describe() const
{
    if (std::isnan(accuracy))
        return Tr::tr("labels nothing");
    return Tr::tr("labels %L1% at %L2% accuracy").arg(100 * share, 0, 'f', 0).arg(100 * accuracy, 0, 'f', 1);
}

Coverage coverageAt(double threshold, const Predictions& predictions, std::span<const int> truth)
{
    double kept = 0.0;
    double right = 0.0;
    for (std::size_t at = 0; at < truth.size(); ++at) {
        if (!predictions[at].needsReview(threshold)) {
            ++kept;
            right += predictions[at].label == truth[at] ? 1 : 0;
        }
    }
    return {kept / static_cast<double>(truth.size()), kept > 0.0 ? right / kept : unknown};
}

} // namespace rulewright
