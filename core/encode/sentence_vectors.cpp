#include "core/encode/sentence_vectors.h"

#include "core/encode/catalogue.h"
#include "core/encode/vector_cache.h"
#include "core/numeric/layers.h"

#include <cmath>

namespace rulewright {

SentenceVectors::SentenceVectors(QString encoder, QString fingerprint, std::vector<float> mean, Length length)
    : m_encoder(std::move(encoder))
    , m_fingerprint(std::move(fingerprint))
    , m_mean(std::move(mean))
    , m_length(length)
{
}

SentenceVectors::SentenceVectors(const Record& saved, Length length)
    : SentenceVectors(saved.text("encoder"), saved.text("fingerprint"), saved.numbers("mean", Record::anyCount), length)
{
    Record::require(!m_mean.empty());
}

Vectorised SentenceVectors::fit(const QString& encoder, Length length, const Texts& texts, const Work& work)
{
    const std::shared_ptr<const Encoder> opened = openEncoder(encoder);
    std::vector<float> vectors = cachedVectors(*opened, texts, work);
    std::vector<double> mean(opened->width());
    for (std::size_t start = 0; start < vectors.size(); start += mean.size()) {
        for (std::size_t column = 0; column < mean.size(); ++column)
            mean[column] += double{vectors[start + column]} / texts.size();
    }
    const auto fitted = std::make_shared<const SentenceVectors>(opened->name(), opened->folder().fingerprint,
                                                                std::vector<float>(mean.begin(), mean.end()), length);
    return {fitted, fitted->centred(std::move(vectors))};
}

SparseMatrix SentenceVectors::transform(const Texts& texts, const Work& work) const
{
    const std::shared_ptr<const Encoder> encoder = openEncoder(m_encoder);
    if (encoder->folder().fingerprint != m_fingerprint || encoder->width() != width())
        throw Error(
            Tr::tr("The encoder %1 is not the one that this model was trained with. Train it anew.").arg(m_encoder));
    return centred(cachedVectors(*encoder, texts, work));
}

Record SentenceVectors::save() const
{
    Record record;
    record.put("encoder", QCborValue(m_encoder));
    record.put("fingerprint", QCborValue(m_fingerprint));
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
