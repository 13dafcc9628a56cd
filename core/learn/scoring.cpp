#include "core/learn/scoring.h"

#include "core/base/tr.h"

namespace rulewright {
namespace {

double ratio(double part, int whole)
{
    return whole == 0 ? 0.0 : part / whole;
}

} // namespace

QString objectiveName(Objective objective)
{
    return objective == Objective::MacroF1 ? Tr::tr("macro F1") : Tr::tr("accuracy");
}

double ClassScore::precision() const
{
    return ratio(right, predicted);
}

double ClassScore::recall() const
{
    return ratio(right, actual);
}

double ClassScore::f1() const
{
    return ratio(2.0 * right, actual + predicted);
}

std::vector<std::pair<int, int>> Scores::mistakes() const
{
    std::vector<std::pair<int, int>> cells;
    std::copy_if(confusions.keyBegin(), confusions.keyEnd(), std::back_inserter(cells),
                 [](std::pair<int, int> cell) { return cell.first != cell.second; });
    std::ranges::stable_sort(cells, std::greater(), [this](std::pair<int, int> cell) { return confusions[cell]; });
    return cells;
}

double Scores::accuracy() const
{
    return ratio(right, documents);
}

double Scores::meanRecall() const
{
    double sum = 0.0;
    int present = 0;
    for (const ClassScore& score : classes) {
        sum += score.recall();
        present += score.actual > 0 ? 1 : 0;
    }
    return sum / std::max(present, 1);
}

double Scores::macroF1() const
{
    double sum = 0.0;
    int present = 0;
    for (const ClassScore& score : classes) {
        sum += score.f1();
        present += score.actual + score.predicted > 0 ? 1 : 0;
    }
    return ratio(sum, present);
}

Scores scorePredictions(std::span<const int> truth, const Predictions& predictions, int classCount)
{
    Scores scores{.classes = std::vector<ClassScore>(classCount), .documents = static_cast<int>(truth.size())};
    for (int document = 0; document < scores.documents; ++document) {
        const int right = truth[document] == predictions[document].label ? 1 : 0;
        ++scores.classes[truth[document]].actual;
        ++scores.classes[predictions[document].label].predicted;
        scores.classes[truth[document]].right += right;
        scores.right += right;
        ++scores.confusions[{truth[document], predictions[document].label}];
    }
    return scores;
}

} // namespace rulewright
