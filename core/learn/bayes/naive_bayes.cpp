#include "core/learn/bayes/bayes_methods.h"
#include "core/learn/linear/linear_classifier.h"
#include "core/learn/training_set.h"

#include <cmath>
#include <numeric>

namespace rulewright {
namespace {

enum class Events { Multinomial, Complement, NormalisedComplement, Bernoulli };

/// The weight of each word, summed over the documents from `begin` up to `end`.
std::vector<double> wordTotals(const SparseMatrix& documents, int begin, int end, bool presenceOnly)
{
    std::vector<double> totals(documents.columnCount());
    for (int document = begin; document < end; ++document) {
        const SparseRow row = documents.row(document);
        for (int cell = 0; cell < row.size; ++cell)
            totals[row.columns[cell]] += presenceOnly ? 1.0 : row.values[cell];
    }
    return totals;
}

double sumOf(const std::vector<double>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0);
}

/// ln(1 + total). Most words never occur in a given class.
double logSmoothed(double total)
{
    return total == 0.0 ? 0.0 : std::log(1 + total);
}

struct ClassModel {
    std::vector<double> weights;
    double intercept = 0.0;
};

ClassModel multinomial(std::vector<double> totals, int classSize)
{
    const double logAll = std::log(sumOf(totals) + static_cast<double>(totals.size()));
    for (double& total : totals)
        total = logSmoothed(total) - logAll;
    return {std::move(totals), std::log(classSize)};
}

ClassModel complement(std::vector<double> totals, const std::vector<double>& allTotals, bool normalised)
{
    for (std::size_t word = 0; word < totals.size(); ++word)
        totals[word] = allTotals[word] - totals[word];
    std::vector<double> weights = multinomial(std::move(totals), 1).weights;
    const double sum = sumOf(weights);
    // Normalised weights sum to 1. Scaling every class to a mean of 1 instead keeps the decisions, and the scores
    // apart.
    const double scale = normalised && sum != 0.0 ? static_cast<double>(weights.size()) / sum : -1.0;
    for (double& weight : weights)
        weight *= scale;
    return {std::move(weights)};
}

ClassModel bernoulli(std::vector<double> totals, int classSize)
{
    const double logAll = std::log(classSize + 2.0);
    const double logAlwaysAbsent = logSmoothed(classSize);
    double intercept = std::log(classSize);
    for (double& present : totals) {
        const double logAbsent = present == 0.0 ? logAlwaysAbsent : logSmoothed(classSize - present);
        intercept += logAbsent - logAll;
        present = logSmoothed(present) - logAbsent;
    }
    return {std::move(totals), intercept};
}

Fit fitNaiveBayes(const TrainingSet& training, Events events, const Work& work)
{
    LinearWeights model(training.shape());
    model.presenceOnly = events == Events::Bernoulli;
    model.logProbabilities = true;
    const std::vector<double> allTotals = wordTotals(training.documents(), 0, training.size(), model.presenceOnly);
    const auto modelOf = [&](int label) {
        std::vector<double> totals = wordTotals(training.documents(), training.classStarts()[label],
                                                training.classStarts()[label + 1], model.presenceOnly);
        if (events == Events::Multinomial)
            return multinomial(std::move(totals), training.classSize(label));
        if (events == Events::Bernoulli)
            return bernoulli(std::move(totals), training.classSize(label));
        return complement(std::move(totals), allTotals, events == Events::NormalisedComplement);
    };

    // Only differences decide, and they fit in a float where the scores themselves would not.
    const ClassModel reference = modelOf(0);
    for (int column = 0; column < model.scoreCount(); ++column) {
        work.report(static_cast<double>(column) / model.scoreCount());
        const ClassModel ofClass = modelOf(model.classOf(column));
        model.intercepts[column] = static_cast<float>(ofClass.intercept - reference.intercept);
        for (int word = 0; word < model.shape.words; ++word)
            model.ofWord(word)[column] = static_cast<float>(ofClass.weights[word] - reference.weights[word]);
    }
    return {std::make_unique<LinearClassifier>(std::move(model))};
}

Method naiveBayes(const QString& id, const QString& name, Events events)
{
    const auto fit = [events](const TrainingSet& training, std::span<const double>, const Work& work) {
        return fitNaiveBayes(training, events, work);
    };
    const auto footprint = [](const Workload& work) {
        return Footprint{LinearWeights::bytesFor(work), 32 * work.words};
    };
    return {id, name, u"NB"_s,
            std::make_shared<Learner>(Learner{fit, LinearClassifier::load, footprint, secondsPerCell(1e-7)})};
}

} // namespace

std::vector<Method> naiveBayesMethods()
{
    return {
        naiveBayes(u"mnb"_s, Tr::tr("Multinomial naive Bayes"), Events::Multinomial),
        naiveBayes(u"cnb-norm"_s, Tr::tr("Complement naive Bayes, normalised"), Events::NormalisedComplement),
        naiveBayes(u"cnb"_s, Tr::tr("Complement naive Bayes"), Events::Complement),
        naiveBayes(u"bnb"_s, Tr::tr("Bernoulli naive Bayes"), Events::Bernoulli),
    };
}

} // namespace rulewright
