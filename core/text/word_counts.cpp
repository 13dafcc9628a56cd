#include "core/text/word_counts.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <bit>
#include <mutex>
#include <numeric>

namespace rulewright {
namespace {

/// Consecutive texts, which one thread reads with a vocabulary of its own.
struct Batch {
    int begin = 0;
    int end = 0;
    std::size_t bytes = 0;
    Vocabulary vocabulary;
    SparseMatrix counts; ///< By the batch's own numbers of pieces, in no order.
    std::vector<int> columns; ///< The terms of each piece, one piece after another.
    std::vector<int> firstColumn{0};
};

std::vector<Batch> cutIntoBatches(const Texts& texts)
{
    constexpr std::size_t fewestBytes = 64 << 10;
    constexpr std::size_t mostBytes = 4 << 20;
    const std::size_t batchBytes = std::clamp(texts.byteCount() / threadCount() + 1, fewestBytes, mostBytes);
    std::vector<Batch> batches;
    for (int index = 0; index < texts.size(); ++index) {
        if (batches.empty() || batches.back().bytes >= batchBytes)
            batches.emplace_back().begin = index;
        batches.back().bytes += texts[index].size();
        batches.back().end = index + 1;
    }
    return batches;
}

void countBatch(const Texts& texts, const Terms& terms, Batch& batch, const Work& work)
{
    constexpr std::size_t bytesPerCell = 4; // Generous: growing means copying, and spare room is mostly untouched.
    batch.counts.reserve(batch.bytes / bytesPerCell);
    std::vector<int> tally;
    std::vector<int> seen(1); // Every use is written, so it has one place more than there are pieces.
    std::size_t seenCount = 0;
    const TermSink count = [&](std::string_view word) {
        const int id = batch.vocabulary.add(word);
        if (id == std::ssize(tally)) {
            tally.push_back(0);
            seen.push_back(0);
        }
        // The processor could not foresee a branch on whether this is the first use.
        seen[seenCount] = id;
        seenCount += tally[id]++ == 0 ? 1 : 0;
    };
    for (int index = batch.begin; index < batch.end; ++index) {
        work.checkpoint();
        terms.cut(texts[index], count);
        for (const int id : std::span(seen).first(std::exchange(seenCount, 0)))
            batch.counts.addCell(id, static_cast<float>(std::exchange(tally[id], 0)));
        batch.counts.endRow();
    }
}

/// Sorts distinct numbers by setting their bits, which for long rows is several times quicker than comparing them.
class BitSorter {
public:
    explicit BitSorter(int bound)
        : m_bits(bound / 64 + 1)
        , m_usedWords(m_bits.size() / 64 + 1)
    {
    }

    void sort(std::vector<int>& numbers)
    {
        if (8 * numbers.size() < m_usedWords.size()) {
            std::ranges::sort(numbers);
            return;
        }
        for (const unsigned number : numbers) {
            m_bits[number / 64] |= 1ULL << (number % 64);
            m_usedWords[number / 64 / 64] |= 1ULL << (number / 64 % 64);
        }
        auto next = numbers.begin();
        for (int group = 0; group < std::ssize(m_usedWords); ++group) {
            for (std::uint64_t& words = m_usedWords[group]; words != 0; words &= words - 1) {
                const int word = 64 * group + std::countr_zero(words);
                for (std::uint64_t& bits = m_bits[word]; bits != 0; bits &= bits - 1)
                    *next++ = 64 * word + std::countr_zero(bits);
            }
        }
    }

private:
    std::vector<std::uint64_t> m_bits;
    std::vector<std::uint64_t> m_usedWords;
};

/// Turns counts of pieces into counts of terms.
void expandBatch(Batch& batch, std::vector<float>& tally, const Work& work)
{
    SparseMatrix expanded;
    expanded.reserve(batch.counts.cellCount());
    BitSorter sorter(static_cast<int>(tally.size()));
    std::vector<int> seen;
    for (int index = 0; index < batch.counts.rowCount(); ++index) {
        work.checkpoint();
        const SparseRow row = batch.counts.row(index);
        seen.clear();
        for (int cell = 0; cell < row.size; ++cell) {
            const int piece = row.columns[cell];
            for (int place = batch.firstColumn[piece]; place < batch.firstColumn[piece + 1]; ++place) {
                const int column = batch.columns[place];
                if (tally[column] == 0.0F)
                    seen.push_back(column);
                tally[column] += row.values[cell];
            }
        }
        sorter.sort(seen);
        for (const int column : seen)
            expanded.addCell(column, std::exchange(tally[column], 0.0F));
        expanded.endRow();
    }
    batch.counts = std::move(expanded);
}

void listColumns(Batch& batch, const Terms& terms, const std::function<int(std::string_view)>& columnOf)
{
    const TermSink list = [&](std::string_view term) {
        if (const int column = columnOf(term); column != Vocabulary::absent)
            batch.columns.push_back(column);
    };
    for (int piece = 0; piece < batch.vocabulary.size(); ++piece) {
        terms.expand(batch.vocabulary[piece], list);
        batch.firstColumn.push_back(static_cast<int>(batch.columns.size()));
    }
    batch.vocabulary = {};
}

SparseMatrix joinBatches(std::vector<Batch>& batches, int columnCount, const Work& work)
{
    withWorkers(static_cast<int>(batches.size()), work, [&](WorkItems& items) {
        std::vector<float> tally(columnCount);
        while (const auto batch = items.next())
            expandBatch(batches[*batch], tally, work);
    });

    SparseMatrix counts(columnCount);
    counts.reserve(std::transform_reduce(batches.begin(), batches.end(), std::size_t{0}, std::plus(),
                                         [](const Batch& batch) { return batch.counts.cellCount(); }));
    for (Batch& batch : batches) {
        work.checkpoint();
        for (int index = 0; index < batch.counts.rowCount(); ++index)
            counts.addRow(batch.counts.row(index));
        batch = Batch();
    }
    return counts;
}

WordCounts withoutRareTerms(const WordCounts& all, int fewestDocuments)
{
    Vocabulary kept;
    std::vector<int> columns = all.counts.columnSizes();
    for (int term = 0; term < all.vocabulary.size(); ++term)
        columns[term] = columns[term] >= fewestDocuments ? kept.add(all.vocabulary[term]) : Vocabulary::absent;
    SparseMatrix counts(kept.size());
    counts.reserve(all.counts.cellCount());
    for (int index = 0; index < all.counts.rowCount(); ++index) {
        const SparseRow row = all.counts.row(index);
        for (int cell = 0; cell < row.size; ++cell) {
            if (columns[row.columns[cell]] != Vocabulary::absent)
                counts.addCell(columns[row.columns[cell]], row.values[cell]);
        }
        counts.endRow();
    }
    return {std::move(kept), std::move(counts)};
}

} // namespace

void WordCounts::ensureColumn()
{
    if (vocabulary.size() > 0)
        return;
    vocabulary.add("");
    SparseMatrix blank(1);
    for (int row = 0; row < counts.rowCount(); ++row)
        blank.endRow();
    counts = std::move(blank);
}

WordCounts countWords(const Texts& texts, const Work& work, const Terms& terms)
{
    // Terms are numbered in the order of their first appearance, however the texts were cut into batches. So whoever
    // finishes the batch that is due numbers all that are ready, while the other threads read on.
    WordCounts words;
    std::vector<Batch> batches = cutIntoBatches(texts);
    std::vector<std::atomic<bool>> ready(batches.size());
    std::mutex numbering;
    std::size_t numbered = 0;
    const auto numberWhatIsReady = [&] {
        for (; numbered < batches.size() && ready[numbered]; ++numbered)
            listColumns(batches[numbered], terms, std::bind_front(&Vocabulary::add, &words.vocabulary));
    };
    parallelFor(static_cast<int>(batches.size()), work.step(0.0, 0.7), [&](int batch) {
        countBatch(texts, terms, batches[batch], work);
        ready[batch] = true;
        if (const std::unique_lock lock(numbering, std::try_to_lock); lock)
            numberWhatIsReady();
    });
    numberWhatIsReady();
    words.counts = joinBatches(batches, words.vocabulary.size(), work.step(0.7, 1.0));
    if (terms.fewestDocuments > 1)
        return withoutRareTerms(words, terms.fewestDocuments);
    return words;
}

SparseMatrix countKnownWords(const Texts& texts, const Vocabulary& vocabulary, const Work& work, const Terms& terms)
{
    std::vector<Batch> batches = cutIntoBatches(texts);
    parallelFor(static_cast<int>(batches.size()), work.step(0.0, 0.7), [&](int batch) {
        countBatch(texts, terms, batches[batch], work);
        listColumns(batches[batch], terms, std::bind_front(&Vocabulary::find, &vocabulary));
    });
    return joinBatches(batches, vocabulary.size(), work.step(0.7, 1.0));
}

} // namespace rulewright
