#include "core/base/parallel.h"
#include "core/learn/network/network.h"
#include "core/learn/scoring.h"
#include "core/learn/training_set.h"
#include "core/numeric/layers.h"
#include "core/numeric/lbfgs.h"

#include <algorithm>

namespace rulewright {
namespace {

constexpr std::size_t batchSize = 200;

void forEachBatch(std::span<const int> documents, const Work& work,
                  const std::function<void(std::span<const int>)>& take)
{
    for (std::size_t first = 0; first < documents.size(); first += batchSize) {
        work.checkpoint();
        take(documents.subspan(first, std::min(batchSize, documents.size() - first)));
    }
}

double squaredWeights(Network& network)
{
    return layers::dot({network.parameters().data(), network.weightCount()}, network.parameters().data());
}

void fitAtOnce(Network& network, const TrainingSet& training, const NetworkSettings& settings, const Work& work)
{
    const float perDocument = 1 / static_cast<float>(training.size());
    const float decay = settings.l2 * perDocument;
    Network::Buffer buffer;
    const auto objective = [&](std::vector<float>& gradient) {
        const std::span weights(network.parameters().data(), network.weightCount());
        const auto biases = std::ranges::transform(weights, gradient.begin(), [=](float w) { return decay * w; }).out;
        std::fill(biases, gradient.end(), 0.0F);
        double loss = decay / 2 * squaredWeights(network);
        forEachBatch(training.givenOrder(), work, [&](std::span<const int> batch) {
            loss += network.addGradient(training, batch, perDocument, gradient, buffer);
        });
        return loss;
    };
    minimiseByLbfgs(network.parameters(), objective, settings.iterations, work);
}

/// Descends batch by batch, with Adam or with Nesterov's momentum.
class BatchTrainer {
public:
    BatchTrainer(Network& network, const TrainingSet& training, const NetworkSettings& settings)
        : m_network(network)
        , m_training(training)
        , m_settings(settings)
        , m_gradient(network.parameters().size())
        , m_means(m_gradient.size())
        , m_squares(settings.solver == Solver::Adam ? m_gradient.size() : 0)
    {
    }

    void fit(Random& random, const Work& work)
    {
        constexpr int patience = 10;
        constexpr double tolerance = 1e-4;
        std::vector<int> documents = random.permutation(m_training.size());
        const std::vector<int> watched = m_settings.stopsEarly ? takeTenth(documents) : std::vector<int>();
        double bestMerit = std::numeric_limits<double>::lowest();
        std::vector<float> best;
        for (int epoch = 0, idle = 0; epoch < m_settings.iterations && idle <= patience; ++epoch) {
            work.report(1 - std::pow(0.93, epoch)); // Most runs stop long before the limit.
            random.shuffle(documents);
            const double loss = runEpoch(documents, work);
            const double merit = watched.empty() ? -loss : accuracyOn(watched, work);
            idle = merit < bestMerit + tolerance ? idle + 1 : 0;
            if (merit > bestMerit && !watched.empty())
                best = m_network.parameters();
            bestMerit = std::max(bestMerit, merit);
        }
        if (!best.empty())
            m_network.parameters() = std::move(best);
    }

private:
    /// Of each class. Fewer documents than this would stop the training by chance.
    std::vector<int> takeTenth(std::vector<int>& documents) const
    {
        constexpr int fewestToWatch = 10;
        std::vector<int> taken;
        if (std::ssize(documents) < 10L * fewestToWatch)
            return taken;
        std::vector<int> seen(m_training.shape().classes);
        std::erase_if(documents, [&](int document) {
            if (++seen[m_training.labels()[document]] % 10 != 5)
                return false;
            taken.push_back(document);
            return true;
        });
        return taken;
    }

    double runEpoch(const std::vector<int>& documents, const Work& work)
    {
        double loss = 0.0;
        int batches = 0;
        forEachBatch(documents, work, [&](std::span<const int> batch) {
            const auto size = static_cast<float>(batch.size());
            loss += size * m_network.addGradient(m_training, batch, 1 / size, m_gradient, m_buffer);
            step(m_settings.l2 / size, work);
            ++batches;
        });
        return (loss + batches * double{m_settings.l2} / 2 * squaredWeights(m_network)) / double(documents.size());
    }

    void step(float decay, const Work& work)
    {
        constexpr std::size_t share = 1 << 16;
        ++m_steps;
        const double correction = std::sqrt(1 - std::pow(0.999, m_steps)) / (1 - std::pow(0.9, m_steps));
        const auto descend = [&](std::size_t begin, std::size_t end, float decayOfPart) {
            const std::span part(&m_network.parameters()[begin], end - begin);
            if (m_settings.solver == Solver::Sgd)
                return layers::nesterovStep(part, &m_gradient[begin], &m_means[begin], {m_settings.rate, decayOfPart});
            layers::adamStep(part, &m_gradient[begin], &m_means[begin], &m_squares[begin],
                             {m_settings.rate * static_cast<float>(correction), decayOfPart});
        };
        const std::size_t weights = m_network.weightCount();
        parallelFor(static_cast<int>((weights + share - 1) / share), work.quiet(),
                    [&](int part) { descend(part * share, std::min(weights, (part + 1) * share), decay); });
        descend(weights, m_gradient.size(), 0.0F);
    }

    [[nodiscard]] double accuracyOn(const std::vector<int>& documents, const Work& work) const
    {
        const Predictions predictions =
            m_network.predict(m_training.documents().selectRows(documents), work.quiet())[0];
        std::vector<int> truth(documents.size());
        std::ranges::transform(documents, truth.begin(),
                               [this](int document) { return m_training.labels()[document]; });
        return scorePredictions(truth, predictions, m_training.shape().classes).accuracy();
    }

    Network& m_network;
    const TrainingSet& m_training;
    const NetworkSettings& m_settings;
    std::vector<float> m_gradient;
    std::vector<float> m_means;
    std::vector<float> m_squares;
    Network::Buffer m_buffer;
    int m_steps = 0;
};

} // namespace

std::shared_ptr<const Learner> networkLearner(const NetworkSettings& settings)
{
    const auto fit = [=](const TrainingSet& training, std::span<const double>, const Work& work) {
        Random random(training.seed());
        auto network = std::make_unique<Network>(training.shape(), settings, random);
        if (settings.solver == Solver::Lbfgs)
            fitAtOnce(*network, training, settings, work);
        else
            BatchTrainer(*network, training, settings).fit(random, work);
        return Fit{std::move(network)};
    };
    const auto load = [=](const Record& saved, Shape shape) {
        return std::make_unique<Network>(shape, settings, saved);
    };
    const auto footprint = [=](const Workload& work) {
        const double parameters =
            4 * (work.words * settings.hidden.front() + 1.0 * work.classes * settings.hidden.back());
        return Footprint{parameters, parameters * (settings.solver == Solver::Lbfgs ? 24 : 4)};
    };
    const int cost = settings.solver == Solver::Adam ? 80 : 400;
    return std::make_shared<Learner>(Learner{fit, load, footprint, secondsPerCell(1e-7 * cost), cost});
}

} // namespace rulewright
