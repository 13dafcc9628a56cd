#include "core/train/trust.h"

#include "core/base/numbers.h"
#include "core/base/random.h"

#include <QLocale>

#include <algorithm>
#include <numeric>

namespace rulewright {
namespace {

/// Rubin's bootstrap, which weighs documents instead of drawing them, so that no small class drops out of a sample.
/// A cell's weight has a gamma distribution, by Wilson and Hilferty's approximation.
Interval macroF1Interval(const Scores& scores)
{
    constexpr int samples = 600;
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
            for (const int label : scores.sets.ofClass[cell.first]) {
                right[label] += scores.sets.has(cell.second, label) ? weight : 0.0;
                involved[label] += weight;
            }
            for (const int label : scores.sets.ofClass[cell.second])
                involved[label] += weight;
        }
        double sum = 0.0;
        for (std::size_t label = 0; label < right.size(); ++label)
            sum += involved[label] > 0.0 ? 2 * right[label] / involved[label] : 0.0;
        means.push_back(sum
                        / std::max(static_cast<double>(std::ssize(right) - std::ranges::count(involved, 0.0)), 1.0));
    }
    std::ranges::sort(means);
    return {means[samples / 40], means[samples - 1 - samples / 40]};
}

Interval widened(Interval interval, double score, double factor)
{
    return {std::lerp(score, interval.low, factor), std::lerp(score, interval.high, factor)};
}

// The factors below were set by benchmarks/trust.py, on the families that are not set aside.

/// The saved model is not quite the scored one, and folds' errors are not independent. It has also learned from a
/// quarter more documents, which helps most where classes are many and small, and the score is middling.
Interval ofSavedModel(Interval interval, double score, std::span<const int> classSizes)
{
    constexpr double spread = 1.1;
    const auto classes = static_cast<double>(classSizes.size());
    const double documentsOfClass = std::reduce(classSizes.begin(), classSizes.end()) / classes;
    const double gain =
        0.25 * score * (1 - score) * std::pow(1 - 1 / classes, 2) / std::sqrt(1 + documentsOfClass / 200);
    interval = widened(interval, score, spread);
    return {interval.low, interval.high + gain};
}

/// A bootstrap takes the F1 of a class with a document or two as known, and misses the classes with none.
Interval withRareClasses(Interval interval, const Scores& scores, Holdout::Kind scoredOn)
{
    double classes = 0.0;
    double toGain = 0.0;
    double toLose = 0.0;
    for (const ClassScore& score : scores.classes) {
        if (score.actual + score.predicted > 0) {
            ++classes;
            toGain += (1 - score.f1()) / std::max(score.actual, 1);
            toLose += score.f1() * score.f1() / std::pow(score.actual + 1, 1.5);
        }
    }
    // Chao's estimate of the classes that were never seen is a lower bound, so half the lone ones are added.
    const auto lone = static_cast<double>(std::ranges::count(scores.classes, 1, &ClassScore::actual));
    const auto pairs = static_cast<double>(std::ranges::count(scores.classes, 2, &ClassScore::actual));
    const double unseen = scoredOn == Holdout::Kind::EveryFold ? lone * (lone - 1) / (2 * (pairs + 1)) + lone / 2 : 0.0;
    return {interval.low * classes / (classes + unseen) - 0.5 * std::sqrt(toLose) / classes,
            interval.high + 0.15 * std::sqrt(scores.accuracy()) * toGain / classes};
}

} // namespace

Interval wilsonInterval(double right, double documents)
{
    constexpr double z = 1.959964;
    if (documents <= 0.0)
        return {0.0, 1.0};
    const double centre = (right + z * z / 2) / (documents + z * z);
    const double reach = z / (documents + z * z) * std::sqrt(right * (documents - right) / documents + z * z / 4);
    return {std::max(centre - reach, 0.0), std::min(centre + reach, 1.0)};
}

double designEffectOf(const DuplicateGroups& copies, const Predictions& predictions, std::span<const int> truth)
{
    const auto isRight = [&](int document) { return predictions[document].label == truth[document]; };
    double right = 0.0;
    for (int document = 0; document < std::ssize(truth); ++document)
        right += isRight(document) ? 1 : 0;
    // Half a document each way keeps it defined if all are right, and it is then the groups' mean size.
    const double accuracy = (right + 0.5) / (static_cast<double>(truth.size()) + 1);
    double ofGroups = 0.0;
    for (int group = 0; group < copies.size(); ++group)
        ofGroups += std::pow(static_cast<double>(std::ranges::count_if(copies[group], isRight))
                                 - accuracy * static_cast<double>(copies[group].size()),
                             2);
    const double ofDocuments =
        right * std::pow(1 - accuracy, 2) + (static_cast<double>(truth.size()) - right) * accuracy * accuracy;
    return std::max(ofGroups / ofDocuments, 1.0);
}

ScoreReport reportOn(const Scores& scores, std::span<const int> trainingClassSizes, Holdout::Kind scoredOn,
                     double designEffect)
{
    const auto majority = std::ranges::max_element(trainingClassSizes) - trainingClassSizes.begin();
    const Scores constant = scores.ifAlways(static_cast<int>(majority));

    ScoreReport report{wilsonInterval(scores.right, scores.documents), macroF1Interval(scores), constant.accuracy(),
                       constant.macroF1(), designEffect};
    // A bootstrap knows only the mistakes that were seen. With few of them it is too sure, and Wilson's reach holds.
    report.macroF1.low = std::max(
        std::min(report.macroF1.low, scores.macroF1() * report.accuracy.low / std::max(scores.accuracy(), 1e-9)), 0.0);
    report.macroF1.high = std::max(report.macroF1.high, scores.right == 0 ? report.accuracy.high : scores.macroF1());
    report.accuracy = widened(report.accuracy, scores.accuracy(), std::sqrt(designEffect));
    report.macroF1 = widened(report.macroF1, scores.macroF1(), std::sqrt(designEffect));
    if (scoredOn != Holdout::Kind::SeparateTest) {
        const std::vector<int> sizes = scores.isMultiLabel
            ? scores.sets.labelSizes(trainingClassSizes)
            : std::vector(trainingClassSizes.begin(), trainingClassSizes.end());
        report.accuracy = ofSavedModel(report.accuracy, scores.accuracy(), sizes);
        report.macroF1 = ofSavedModel(report.macroF1, scores.macroF1(), sizes);
    }
    report.macroF1 = withRareClasses(report.macroF1, scores, scoredOn);
    for (Interval* interval : {&report.accuracy, &report.macroF1})
        *interval = {std::max(interval->low, 0.0), std::min(interval->high, 1.0)};
    return report;
}

QString describeRight(const Scores& scores, Holdout::Kind scoredOn)
{
    return (scoredOn == Holdout::Kind::EveryFold ? Tr::tr("Right on %L1 of %L2 documents, each held out in turn")
                                                 : Tr::tr("Right on %L1 of %L2 held-out documents"))
        .arg(scores.right)
        .arg(scores.documents);
}

QStringList describeScores(const Scores& scores, const ScoreReport& report)
{
    const auto describe = [](const QString& name, double score, Interval interval, double baseline) {
        return Tr::tr("%1 %2 (95% interval %3 to %4); the commonest label alone gets %5.")
            .arg(name, shownFixed(score, 3), shownFixed(interval.low, 3), shownFixed(interval.high, 3),
                 shownFixed(baseline, 3));
    };
    QStringList lines{describe(Tr::tr("Accuracy"), scores.accuracy(), report.accuracy, report.majorityAccuracy),
                      describe(Tr::tr("Macro F1"), scores.macroF1(), report.macroF1, report.majorityMacroF1)};
    if (scores.isMultiLabel) {
        lines.append(Tr::tr("Micro F1 %1. A document counts as right only if all its labels are.")
                         .arg(shownFixed(scores.microF1(), 3)));
    }
    return lines;
}

QString Coverage::describe() const
{
    if (std::isnan(accuracy))
        return Tr::tr("labels nothing");
    const auto percent = [](double part) { return shownFixed(100 * part, 0); };
    return Tr::tr("labels %1% (documents: %2) at %3% accuracy (95% interval %4% to %5%)")
        .arg(percent(share), QLocale().toString(documents), percent(accuracy), percent(interval.low),
             percent(interval.high));
}

Coverage coverageAt(double threshold, const Predictions& predictions, std::span<const int> truth)
{
    int kept = 0;
    int right = 0;
    for (std::size_t at = 0; at < truth.size(); ++at) {
        if (!predictions[at].needsReview(threshold)) {
            ++kept;
            right += predictions[at].label == truth[at] ? 1 : 0;
        }
    }
    if (kept == 0)
        return {0.0, unknown, 0, {unknown, unknown}};
    return {kept / static_cast<double>(truth.size()), 1.0 * right / kept, kept, wilsonInterval(right, kept)};
}

} // namespace rulewright
