#include "core/text/tfidf.h"

#include "core/base/record.h"

#include <algorithm>
#include <cmath>

namespace rulewright {

Tfidf::Tfidf(const WordCounts& training)
    : m_vocabulary(training.vocabulary)
{
    const SparseMatrix& counts = training.counts;
    std::vector<int> documentFrequency(counts.columnCount());
    for (int index = 0; index < counts.rowCount(); ++index) {
        const SparseRow row = counts.row(index);
        for (int cell = 0; cell < row.size; ++cell)
            ++documentFrequency[row.columns[cell]];
    }
    for (const int frequency : documentFrequency)
        m_idf.push_back(static_cast<float>(std::log((1.0 + counts.rowCount()) / (1.0 + frequency)) + 1.0));
}

SparseMatrix Tfidf::weigh(SparseMatrix counts) const
{
    for (int index = 0; index < counts.rowCount(); ++index) {
        const SparseRow row = counts.row(index);
        const auto weight = [&](int cell) { return double{row.values[cell]} * m_idf[row.columns[cell]]; };
        double squares = 0.0;
        for (int cell = 0; cell < row.size; ++cell)
            squares += weight(cell) * weight(cell);
        const double length = std::sqrt(squares);
        const std::span<float> weights = counts.valuesOf(index);
        for (int cell = 0; cell < row.size; ++cell)
            weights[cell] = static_cast<float>(weight(cell) / length);
    }
    return counts;
}

SparseMatrix Tfidf::transform(const Texts& texts, const Work& work) const
{
    return weigh(countKnownWords(texts, m_vocabulary, work));
}

Record Tfidf::save() const
{
    QStringList words;
    for (int id = 0; id < m_vocabulary.size(); ++id)
        words.append(toQString(m_vocabulary[id]));
    Record record;
    record.put("words", words);
    record.put("idf", m_idf);
    return record;
}

Tfidf Tfidf::load(const Record& record)
{
    Tfidf tfidf;
    for (const QString& word : record.texts("words"))
        tfidf.m_vocabulary.add(word.toStdString());
    tfidf.m_idf = record.numbers("idf", tfidf.m_vocabulary.size());
    Record::require(std::ranges::all_of(tfidf.m_idf, [](float idf) { return idf >= 1.0F; }));
    return tfidf;
}

} // namespace rulewright
