#include "core/learn/neighbours/neighbours.h"
#include "core/base/parallel.h"
#include "core/learn/training_set.h"
#include "core/numeric/simd.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rulewright {
namespace {

/// Votes among the nearest documents. The variants are values of k, which one search serves.
class NeighbourClassifier final : public Classifier {
public:
    /// Of two documents at one distance, the earlier is the nearer.
    NeighbourClassifier(Metric metric, SparseMatrix documents, std::vector<int> labels, std::vector<int> ks)
        : m_metric(metric)
        , m_documents(std::move(documents))
        , m_labels(std::move(labels))
        , m_ks(std::move(ks))
        , m_index(m_documents)
        , m_handicaps(simd::padded(m_labels.size()))
    {
        // Manhattan distance is |x|₁ + |y|₁ − 2 Σ min(xᵢ, yᵢ), and the square of Euclid's |x|² + |y|² − 2 x·y.
        for (int document = 0; document < m_documents.rowCount(); ++document) {
            const SparseRow row = m_documents.row(document);
            if (metric == Metric::Manhattan)
                m_handicaps[document] = std::accumulate(row.values, row.values + row.size, 0.0F) / 2;
            else if (metric == Metric::Euclidean)
                m_handicaps[document] = row.squaredLength() / 2;
        }
    }

    [[nodiscard]] std::vector<Predictions> predict(const SparseMatrix& documents, const Work& work) const override
    {
        std::vector<Predictions> predictions(m_ks.size(), Predictions(documents.rowCount()));
        withWorkers(documents.rowCount(), work, [&](WorkItems& items) {
            std::vector<float> likeness(m_handicaps.size());
            std::vector<Neighbour> nearest;
            while (const auto document = items.next()) {
                measureLikeness(documents.row(*document), likeness);
                findNearest(likeness, nearest);
                for (std::size_t variant = 0; variant < m_ks.size(); ++variant)
                    predictions[variant][*document] =
                        vote({nearest.data(), std::min<std::size_t>(m_ks[variant], nearest.size())});
            }
        });
        return predictions;
    }

    [[nodiscard]] Record save() const override
    {
        Record record;
        record.put("k", m_ks.front());
        record.put("documents", m_documents.save());
        record.put("labels", m_labels);
        return record;
    }

    static std::unique_ptr<Classifier> load(Metric metric, const Record& saved, Shape shape)
    {
        constexpr int mostNeighbours = 1000;
        SparseMatrix documents = SparseMatrix::load(saved.record("documents"), shape.words);
        std::vector<int> labels = saved.integers("labels", documents.rowCount(), 0, shape.classes - 1);
        Record::require(!labels.empty());
        return std::make_unique<NeighbourClassifier>(metric, std::move(documents), std::move(labels),
                                                     std::vector{saved.integer("k", 1, mostNeighbours)});
    }

private:
    struct Neighbour {
        float likeness;
        int label;
    };

    /// Falls as the distance grows.
    void measureLikeness(const SparseRow& query, std::vector<float>& likeness) const
    {
        if (m_metric == Metric::Manhattan)
            m_index.overlaps(query, likeness.data());
        else if (query.size == 0)
            std::ranges::fill(likeness, 0.0F); // As in scikit-learn, nothing has a cosine of 0 even with itself.
        else
            m_index.dotProducts(query, 0, m_index.documentCount(), likeness.data());
        simd::addScaled(m_handicaps.data(), -1.0F, m_index.documentCount(), likeness.data());
    }

    void findNearest(const std::vector<float>& likeness, std::vector<Neighbour>& nearest) const
    {
        const int count = m_index.documentCount();
        const std::size_t wanted = *std::ranges::max_element(m_ks);
        nearest.clear();
        for (int document = 0; document < count;) {
            const auto place =
                std::ranges::upper_bound(nearest, likeness[document], std::greater(), &Neighbour::likeness);
            nearest.insert(place, {likeness[document], m_labels[document]});
            ++document;
            if (nearest.size() >= wanted) {
                nearest.resize(wanted);
                document = simd::firstAbove(likeness.data(), document, count, nearest.back().likeness);
            }
        }
    }

    static Prediction vote(std::span<const Neighbour> voters)
    {
        std::pair<std::ptrdiff_t, int> best; // Most votes, then the first label.
        for (const Neighbour& voter : voters)
            best = std::max(best, {std::ranges::count(voters, voter.label, &Neighbour::label), -voter.label});
        return {-best.second, static_cast<float>(best.first) / static_cast<float>(voters.size())};
    }

    Metric m_metric;
    SparseMatrix m_documents;
    std::vector<int> m_labels;
    std::vector<int> m_ks;
    InvertedIndex m_index;
    std::vector<float> m_handicaps;
};

} // namespace

std::shared_ptr<const Learner> neighbourLearner(Metric metric)
{
    const auto fit = [metric](const TrainingSet& training, std::span<const double> ks, const Work&) {
        // In the training set's order, the first class would win every tie of distances.
        const std::vector<int>& order = training.givenOrder();
        std::vector<int> labels(order.size());
        std::ranges::transform(order, labels.begin(), [&](int document) { return training.labels()[document]; });
        return Fit{std::make_unique<NeighbourClassifier>(metric, training.documents().selectRows(order),
                                                         std::move(labels), std::vector<int>(ks.begin(), ks.end()))};
    };
    const auto footprint = [](const Workload& work) {
        return Footprint{work.cells * (8 + InvertedIndex::bytesPerCell), 24 * work.words, 4 * work.documents};
    };
    const auto seconds = [](const Workload& work) {
        return 2.4e-10 * work.pairsOfDocuments() * std::max(1.0, std::sqrt(work.wordsInDocument() / 10));
    };
    return std::make_shared<Learner>(
        Learner{fit, std::bind_front(NeighbourClassifier::load, metric), footprint, seconds, 4});
}

std::vector<Method> neighboursMethods()
{
    const std::array metrics{
        std::tuple{u"manhattan"_s, Tr::tr("Manhattan distance"), neighbourLearner(Metric::Manhattan)},
        std::tuple{u"euclidean"_s, Tr::tr("Euclidean distance"), neighbourLearner(Metric::Euclidean)},
        std::tuple{u"cosine"_s, Tr::tr("cosine distance"), neighbourLearner(Metric::Cosine)},
    };
    std::vector<Method> methods;
    for (const int k : {1, 5, 10, 20}) {
        for (const auto& [id, name, learner] : metrics) {
            methods.push_back({u"knn-%1-%2"_s.arg(k).arg(id), Tr::tr("Nearest neighbours, %1, k = %2").arg(name).arg(k),
                               u"KNN"_s, learner, static_cast<double>(k)});
        }
    }
    return methods;
}

} // namespace rulewright
