#include "core/text/tfidf.h"

#include "core/base/parallel.h"
#include "core/base/record.h"

#include <algorithm>
#include <cmath>

namespace rulewright {

Tfidf::Tfidf(const Terms& terms, Vocabulary vocabulary, const SparseMatrix& counts)
    : m_terms(terms)
    , m_vocabulary(std::move(vocabulary))
{
    for (const int frequency : counts.columnSizes())
        m_idf.push_back(static_cast<float>(std::log((1.0 + counts.rowCount()) / (1.0 + frequency)) + 1.0));
}

Tfidf::Tfidf(const Terms& terms, const Record& saved)
    : m_terms(terms)
{
    for (const QString& word : saved.texts("words"))
        m_vocabulary.add(word.toStdString());
    m_idf = saved.numbers("idf", m_vocabulary.size());
    Record::require(std::ranges::all_of(m_idf, [](float idf) { return idf >= 1.0F; }));
}

Vectorised Tfidf::fit(const Terms& terms, const Texts& texts, const Work& work)
{
    WordCounts words = countWords(texts, work, terms);
    words.ensureColumn();
    const auto tfidf = std::make_shared<const Tfidf>(terms, std::move(words.vocabulary), words.counts);
    return {tfidf, tfidf->weigh(std::move(words.counts))};
}

SparseMatrix Tfidf::weigh(SparseMatrix counts) const
{
    parallelRanges(counts.rowCount(), {}, [&](int begin, int end) {
        for (int index = begin; index < end; ++index) {
            const SparseRow row = counts.row(index);
            const std::span<float> weights = counts.valuesOf(index);
            for (float& count : weights)
                count = m_terms.sublinear && count > 1.0F ? 1 + std::log(count) : count;
            const auto weight = [&](int cell) { return double{row.values[cell]} * m_idf[row.columns[cell]]; };
            double squares = 0.0;
            for (int cell = 0; cell < row.size; ++cell)
                squares += weight(cell) * weight(cell);
            const double length = std::sqrt(squares);
            for (int cell = 0; cell < row.size; ++cell)
                weights[cell] = static_cast<float>(weight(cell) / length);
        }
    });
    return counts;
}

SparseMatrix Tfidf::transform(const Texts& texts, const Work& work) const
{
    return weigh(countKnownWords(texts, m_vocabulary, work, m_terms));
}

void Tfidf::markKnown(const Texts& /*texts*/, const SparseMatrix& rows, std::vector<bool>& known) const
{
    for (int index = 0; index < rows.rowCount(); ++index) {
        const SparseRow row = rows.row(index);
        double evidence = 0.0;
        for (int cell = 0; cell < row.size && !known[index]; ++cell) {
            evidence += m_terms.evidence == nullptr ? 1.0 : m_terms.evidence(m_vocabulary[row.columns[cell]]);
            known[index] = evidence >= 1.0;
        }
    }
}

Record Tfidf::save() const
{
    QStringList words;
    for (int id = 0; id < m_vocabulary.size(); ++id)
        words.append(toQString(m_vocabulary[id]));
    Record record;
    record.put("terms", QCborValue(QLatin1StringView(m_terms.id)));
    record.put("words", words);
    record.put("idf", m_idf);
    return record;
}

} // namespace rulewright
