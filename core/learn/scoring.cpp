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

double Scores::microF1() const
{
    ClassScore all;
    for (const ClassScore& score : classes)
        all = {all.actual + score.actual, all.predicted + score.predicted, all.right + score.right};
    return all.f1();
}

void Scores::add(int truth, int predicted, int count)
{
    documents += count;
    right += truth == predicted ? count : 0;
    confusions[{truth, predicted}] += count;
    for (const int label : sets.ofClass[truth]) {
        classes[label].actual += count;
        classes[label].right += sets.has(predicted, label) ? count : 0;
    }
    for (const int label : sets.ofClass[predicted])
        classes[label].predicted += count;
}

Scores Scores::ifAlways(int predicted) const
{
    Scores constant{.classes = std::vector<ClassScore>(classes.size()), .sets = sets, .isMultiLabel = isMultiLabel};
    for (auto cell = confusions.cbegin(); cell != confusions.cend(); ++cell)
        constant.add(cell.key().first, predicted, *cell);
    return constant;
}

int Scores::documentsOf(int truth) const
{
    return std::accumulate(confusions.lowerBound({truth, 0}), confusions.lowerBound({truth + 1, 0}), 0);
}

Scores scorePredictions(std::span<const int> truth, const Predictions& predictions, int classCount)
{
    Scores scores{.classes = std::vector<ClassScore>(classCount)};
    for (int label = 0; label < classCount; ++label)
        scores.sets.ofClass.push_back({label});
    for (std::size_t document = 0; document < truth.size(); ++document)
        scores.add(truth[document], predictions[document].label);
    return scores;
}

Scores scorePredictions(std::span<const int> truth, const Predictions& predictions, const QStringList& classes,
                        bool isMultiLabel, const QStringList& known)
{
    Scores scores{.sets = LabelSets::of(classes, isMultiLabel, known), .isMultiLabel = isMultiLabel};
    scores.classes.resize(scores.sets.labels.size());
    for (std::size_t document = 0; document < truth.size(); ++document)
        scores.add(truth[document], predictions[document].label);
    return scores;
}

} // namespace rulewright
