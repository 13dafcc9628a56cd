#pragma once

#include "core/base/record.h"
#include "core/encode/catalogue.h"
#include "core/text/vectoriser.h"

namespace rulewright {

/// An encoder's vectors less their mean over the training texts, with every cell stored. The vectors all point
/// much the same way, which would slow every solver and tell nothing.
class SentenceVectors final : public Vectoriser {
public:
    enum class Length { Kept, Unit };

    SentenceVectors(EncoderReference encoder, std::vector<float> mean, Length length);
    /// The encoder is looked for only when it is needed.
    SentenceVectors(const Record& saved, Length length);
    [[nodiscard]] static Vectorised fit(const Encoder& encoder, Length length, const Texts& texts, const Work& work);

    /// The same, with its encoder under another name. Throws an Error if that is a different one.
    [[nodiscard]] std::shared_ptr<const SentenceVectors> withEncoder(const QString& name) const;

    [[nodiscard]] int width() const override { return static_cast<int>(m_mean.size()); }
    [[nodiscard]] SparseMatrix transform(const Texts& texts, const Work& work) const override;
    void markKnown(const Texts& texts, const SparseMatrix& rows, std::vector<bool>& known) const override;
    [[nodiscard]] Record save() const override;

private:
    [[nodiscard]] SparseMatrix centred(std::vector<float> vectors) const;

    EncoderReference m_encoder;
    std::vector<float> m_mean;
    Length m_length;
};

} // namespace rulewright
