#include "core/encode/sentence_vectors.h"

#include "core/encode/vector_cache.h"
#include "core/numeric/layers.h"

#include <cmath>

namespace rulewright {

SentenceVectors::SentenceVectors(EncoderReference encoder, std::vector<float> mean, Length length)
    : m_encoder(std::move(encoder))
    , m_mean(std::move(mean))
    , m_length(length)
{
}

SentenceVectors::SentenceVectors(const Record& saved, Length length)
    : SentenceVectors({saved.text("encoder"), saved.text("fingerprint")}, saved.numbers("mean", Record::anyCount),
                      length)
{
    Record::require(!m_mean.empty());
    m_encoder.width = static_cast<int>(m_mean.size());
    if (saved.has("conventions"))
        m_encoder.conventions = Conventions{saved.integer("conventions", 0, static_cast<int>(Conventions::Ehhr))};
}

Vectorised SentenceVectors::fit(const Encoder& encoder, Length length, const Texts& texts, const Work& work)
{
    std::vector<float> vectors = cachedVectors(encoder, texts, work);
    std::vector<double> mean(encoder.width());
    for (std::size_t start = 0; start < vectors.size(); start += mean.size()) {
        for (std::size_t column = 0; column < mean.size(); ++column)
            mean[column] += double{vectors[start + column]} / texts.size();
    }
    const auto fitted = std::make_shared<const SentenceVectors>(EncoderReference::to(encoder),
                                                                std::vector<float>(mean.begin(), mean.end()), length);
    return {fitted, fitted->centred(std::move(vectors))};
}

std::shared_ptr<const SentenceVectors> SentenceVectors::withEncoder(const QString& name) const
{
    if (!m_encoder.isAt(name)) {
        std::ignore = findEncoder(name, m_encoder.conventions); // It says what is missing.
        throw Error(Tr::tr("The encoder %1 is not the one that this model was trained with, which was %2.")
                        .arg(name, m_encoder.name));
    }
    EncoderReference moved = m_encoder;
    moved.name = name;
    return std::make_shared<const SentenceVectors>(moved, m_mean, m_length);
}

SparseMatrix SentenceVectors::transform(const Texts& texts, const Work& work) const
{
    return centred(cachedVectors(*m_encoder.open(), texts, work));
}

void SentenceVectors::markKnown(const Texts& texts, const SparseMatrix& /*rows*/, std::vector<bool>& known) const
{
    std::shared_ptr<const Encoder> encoder;
    for (int text = 0; text < texts.size(); ++text) {
        if (known[text])
            continue;
        encoder = encoder ? encoder : m_encoder.open();
        known[text] = encoder->tokeniser().knowsAWordOf(texts[text]);
    }
}

Record SentenceVectors::save() const
{
    Record record;
    record.put("encoder", QCborValue(m_encoder.name));
    record.put("fingerprint", QCborValue(m_encoder.fingerprint));
    record.put("conventions", static_cast<int>(m_encoder.conventions));
    record.put("mean", m_mean);
    return record;
}

SparseMatrix SentenceVectors::centred(std::vector<float> vectors) const
{
    for (std::size_t start = 0; start < vectors.size(); start += m_mean.size()) {
        const std::span<float> vector(&vectors[start], m_mean.size());
        std::ranges::transform(vector, m_mean, vector.begin(), std::minus());
        const auto length = static_cast<float>(std::sqrt(layers::dot(vector, vector.data())));
        if (m_length == Length::Unit && length > 0.0F)
            std::ranges::transform(vector, vector.begin(), [=](float value) { return value / length; });
    }
    return SparseMatrix::dense(std::move(vectors), width());
}

} // namespace rulewright
