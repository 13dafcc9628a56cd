#pragma once

#include "core/base/work.h"
#include "core/encode/encoder_folder.h"
#include "core/encode/projection.h"

namespace rulewright {

class TensorFile;

/// BERT's network (Devlin and others, 2019). A batch is its texts' tokens end to end, with no padding.
class Transformer {
public:
    using Tokens = std::vector<int>;

    /// A thread's room for a batch.
    struct Buffer {
        std::vector<float> states;
        std::vector<float> update;
        std::vector<float> mixed;
        std::vector<float> wide;
        std::vector<float> attention;
        Projection::Buffer bytes;
    };

    /// The mean leaves out the first `unpooled` tokens of each text.
    Transformer(EncoderFolder folder, int unpooled, const Work& work);

    /// Rounds all weights to bytes, guided by what they meet in these texts.
    void quantise(std::span<const Tokens> sample, const Work& work);

    /// Writes a pooled vector for each text.
    void encode(std::span<const Tokens> batch, MatrixView<float> vectors, Buffer& buffer, const Work& work) const;

private:
    struct Norm {
        std::vector<float> gains;
        std::vector<float> biases;
    };
    /// Places in m_projections, from a layer's first.
    enum Stage { QueryKeyValue, Merge, Widen, Narrow, StageCount };
    using Observer = std::function<void(int projection, ConstView inputs)>;

    void readLayer(TensorFile& file, int layer);
    void readNorm(TensorFile& file, const QString& name);
    /// Returns the last layer's states: of every token, or of each first token if pooling needs no other.
    ConstView run(std::span<const Tokens> batch, Buffer& buffer, const Work& work, const Observer& observe) const;
    void embed(std::span<const Tokens> batch, MatrixView<float> states) const;
    void attend(ConstView queryKeyValue, MatrixView<float> mixed, std::vector<float>& room) const;
    void addAndNormalise(int norm, MatrixView<float> states, ConstView addend) const;

    const EncoderFolder m_folder;
    const int m_unpooled;
    std::vector<float> m_pieces;
    std::vector<float> m_positions; ///< With the first segment's vector added.
    std::vector<Projection> m_projections;
    std::vector<Norm> m_norms; ///< That of the embeddings, then two for each layer.
};

} // namespace rulewright
