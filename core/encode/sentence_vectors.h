#pragma once

#include "core/encode/catalogue.h"
#include "core/text/vectoriser.h"

namespace rulewright {

/// Which of an encoder's vectors make a row, and what is done to them.
struct VectorLayout {
    enum class Scaling {
        Centred,
        CentredToUnit,
        /// Each layer's columns are standardised, and the layer is scaled to an equal share of a unit length. White
        /// space is collapsed first, since RoBERTa sees a double space, which can give a label away.
        Standardised,
    };

    Scaling scaling = Scaling::CentredToUnit;
    Pass pass;
    int layers = 1; ///< At most this many, counted back from the last of the pass.
    int every = 2;

    [[nodiscard]] int layerCountIn(const EncoderFolder& encoder) const
    {
        return std::min(layers, (encoder.limited(pass).depth + every - 1) / every);
    }
};

/// An encoder's vectors less their mean over the training texts, as dense rows. The vectors all point much the same
/// way, which would slow every solver and tell nothing.
class SentenceVectors final : public Vectoriser {
public:
    SentenceVectors(EncoderReference encoder, VectorLayout layout, std::vector<float> mean, std::vector<float> factors);

    /// `others` count for the mean and the spread, and get no rows.
    [[nodiscard]] static Vectorised fit(const Encoder& encoder, VectorLayout layout, const Texts& texts,
                                        const Texts& others, const Work& work);
    /// Format 1 does not say its scaling. The encoder is looked for only when it is needed.
    [[nodiscard]] static std::shared_ptr<const SentenceVectors> load(const Record& saved,
                                                                     VectorLayout::Scaling scaling);

    [[nodiscard]] const EncoderReference& encoder() const { return m_encoder; }
    /// The same, with its encoder under another name.
    [[nodiscard]] std::shared_ptr<const SentenceVectors> withEncoder(const QString& name) const;

    [[nodiscard]] int width() const override { return static_cast<int>(m_mean.size()); }
    [[nodiscard]] SparseMatrix transform(const Texts& texts, const Work& work) const override;
    void markKnown(const Texts& texts, const SparseMatrix& rows, std::vector<bool>& known) const override;
    [[nodiscard]] Record save() const override;

private:
    [[nodiscard]] SparseMatrix scaled(std::vector<float> vectors) const;

    EncoderReference m_encoder;
    VectorLayout m_layout;
    std::vector<float> m_mean;
    std::vector<float> m_factors; ///< Empty unless it standardises.
};

} // namespace rulewright
