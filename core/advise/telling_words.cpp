#include "core/advise/telling_words.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace rulewright {

std::vector<QStringList> tellingWords(const Corpus& corpus, int count, const Work& work)
{
    constexpr double prior = 2.0; // Without it, a word that no other class has would look the least certain.
    const SparseMatrix postings = corpus.counts.transposed();
    const auto documents = static_cast<double>(corpus.dataset.labels.size());
    const LabelSets sets = corpus.dataset.labelSets();
    const std::vector<int> sizes = sets.labelSizes(corpus.classSizes);
    std::vector<std::vector<std::pair<double, int>>> candidates(sizes.size());
    std::vector<int> inClass(sizes.size());
    std::vector<int> met;
    for (int word = 0; word < postings.rowCount(); ++word) {
        work.checkpoint();
        const std::span<const int> holders(postings.row(word).columns, postings.row(word).size);
        met.clear();
        for (const int document : holders) {
            for (const int label : sets.ofClass[corpus.dataset.labels[document]]) {
                if (inClass[label]++ == 0)
                    met.push_back(label);
            }
        }
        for (const int label : met) {
            const int inside = std::exchange(inClass[label], 0);
            if (inside < 2)
                continue;
            const double outside = static_cast<double>(holders.size()) - inside;
            const std::array cells{inside + 0.5, sizes[label] - inside + 0.5, outside + 0.5,
                                   documents - sizes[label] - outside + 0.5};
            const double logOdds = std::log(cells[0] * cells[3] / (cells[1] * cells[2]));
            if (logOdds > 0)
                candidates[label].emplace_back(logOdds / std::sqrt(1 / cells[0] + 1 / (cells[2] + prior)), -word);
        }
    }

    std::vector<QStringList> words;
    for (auto& ofClass : candidates) {
        const auto last = ofClass.begin() + std::min<std::ptrdiff_t>(count, std::ssize(ofClass));
        std::partial_sort(ofClass.begin(), last, ofClass.end(), std::greater());
        words.emplace_back();
        for (auto candidate = ofClass.begin(); candidate != last; ++candidate)
            words.back().append(toQString(corpus.tfidf->vocabulary()[-candidate->second]));
    }
    return words;
}

} // namespace rulewright
