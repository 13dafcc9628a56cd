#include "core/text/word_counts.h"

#include "core/base/parallel.h"
#include "core/text/words.h"

#include <algorithm>

namespace rulewright {
namespace {

/// Consecutive texts, which one thread reads with a vocabulary of its own.
struct Batch {
    int begin = 0;
    int end = 0;
    Vocabulary vocabulary;
    SparseMatrix counts; ///< By the batch's own word numbers, in no order.
    std::vector<int> columnOfWord;
};

std::vector<Batch> cutIntoBatches(const Texts& texts)
{
    constexpr std::size_t fewestBytes = 64 << 10;
    constexpr std::size_t mostBytes = 4 << 20;
    const std::size_t batchBytes = std::clamp(texts.byteCount() / threadCount() + 1, fewestBytes, mostBytes);
    std::vector<Batch> batches;
    std::size_t bytes = batchBytes;
    for (int index = 0; index < texts.size(); ++index) {
        if (bytes >= batchBytes) {
            batches.emplace_back().begin = index;
            bytes = 0;
        }
        bytes += texts[index].size();
        batches.back().end = index + 1;
    }
    return batches;
}

void countBatch(const Texts& texts, Batch& batch, const Work& work)
{
    std::vector<int> tally;
    std::vector<int> seen;
    const std::function<void(std::string_view)> count = [&](std::string_view word) {
        const int id = batch.vocabulary.add(word);
        if (id == std::ssize(tally))
            tally.push_back(0);
        if (tally[id]++ == 0)
            seen.push_back(id);
    };
    for (int index = batch.begin; index < batch.end; ++index) {
        work.checkpoint();
        forEachWord(texts[index], count);
        for (const int id : seen)
            batch.counts.addCell(id, static_cast<float>(std::exchange(tally[id], 0)));
        batch.counts.endRow();
        seen.clear();
    }
}

void renumberBatch(Batch& batch)
{
    SparseMatrix renumbered;
    renumbered.reserve(batch.counts.cellCount());
    std::vector<std::uint64_t> cells; // The column above the position, so that plain numbers are sorted.
    for (int index = 0; index < batch.counts.rowCount(); ++index) {
        const SparseRow row = batch.counts.row(index);
        cells.clear();
        for (int cell = 0; cell < row.size; ++cell) {
            if (const int column = batch.columnOfWord[row.columns[cell]]; column != Vocabulary::absent)
                cells.push_back((static_cast<std::uint64_t>(column) << 32U) + cell);
        }
        std::ranges::sort(cells);
        for (const std::uint64_t cell : cells)
            renumbered.addCell(static_cast<int>(cell >> 32U), row.values[static_cast<std::uint32_t>(cell)]);
        renumbered.endRow();
    }
    batch.counts = std::move(renumbered);
}

/// `columnOf` meets the words in the order of their first appearance, however the texts were cut into batches.
SparseMatrix countInto(const Texts& texts, const Vocabulary& vocabulary,
                       const std::function<int(std::string_view)>& columnOf, const Work& work)
{
    std::vector<Batch> batches = cutIntoBatches(texts);
    const auto batchCount = static_cast<int>(batches.size());
    parallelFor(batchCount, work.step(0.0, 0.7), [&](int batch) { countBatch(texts, batches[batch], work); });
    std::size_t cells = 0;
    for (Batch& batch : batches) {
        work.checkpoint();
        for (int id = 0; id < batch.vocabulary.size(); ++id)
            batch.columnOfWord.push_back(columnOf(batch.vocabulary[id]));
        cells += batch.counts.cellCount();
    }
    parallelFor(batchCount, work.step(0.7, 1.0), [&](int batch) { renumberBatch(batches[batch]); });

    SparseMatrix counts(vocabulary.size());
    counts.reserve(cells);
    for (Batch& batch : batches) {
        for (int index = 0; index < batch.counts.rowCount(); ++index)
            counts.addRow(batch.counts.row(index));
        batch = Batch();
    }
    return counts;
}

} // namespace

WordCounts countWords(const Texts& texts, const Work& work)
{
    Vocabulary vocabulary;
    const auto learn = [&](std::string_view word) {
        return isStopWord(word) ? Vocabulary::absent : vocabulary.add(word);
    };
    SparseMatrix counts = countInto(texts, vocabulary, learn, work);
    return {std::move(vocabulary), std::move(counts)};
}

SparseMatrix countKnownWords(const Texts& texts, const Vocabulary& vocabulary, const Work& work)
{
    const auto lookUp = [&](std::string_view word) { return vocabulary.find(word); };
    return countInto(texts, vocabulary, lookUp, work);
}

} // namespace rulewright
