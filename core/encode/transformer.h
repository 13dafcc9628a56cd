#pragma once

#include "core/base/work.h"
#include "core/encode/encoder_folder.h"
#include "core/encode/projection.h"

namespace rulewright {

class TensorFile;

/// BERT's network (Devlin and others, 2019), or that of a relative. A batch is its texts' tokens end to end, with no
/// padding.
class Transformer {
public:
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

    /// Writes a row for each text, with a vector for each of as many layers as it has room for, and runs no others.
    /// The last layer is pooled as the folder says, and the others by the mean.
    void encode(std::span<const Tokens> batch, MatrixView<float> vectors, Buffer& buffer, const Work& work) const;

private:
    struct Norm {
        std::vector<float> gains;
        std::vector<float> biases;
    };
    /// Places in m_projections, from a layer's first.
    enum Stage { QueryKeyValue, Merge, Widen, Narrow, StageCount };
    struct Observer {
        std::function<void(int projection, ConstView inputs)> ofInputs;
        /// Of every token, or of each first token if pooling needs no other.
        std::function<void(int layer, ConstView states)> ofStates;
    };

    void readLayer(TensorFile& file, int layer);
    void readNorm(TensorFile& file, const QString& name);
    void readDistanceBiases(TensorFile& file);
    void run(std::span<const Tokens> batch, int depth, Buffer& buffer, const Work& work, const Observer& observe) const;
    void pool(std::span<const Tokens> batch, int layer, ConstView states, MatrixView<float> vectors) const;
    void embed(std::span<const Tokens> batch, MatrixView<float> states) const;
    void attend(ConstView queryKeyValue, MatrixView<float> mixed, std::vector<float>& room) const;
    void addAndNormalise(int norm, MatrixView<float> states, ConstView addend) const;

    const EncoderFolder m_folder;
    const int m_unpooled;
    std::vector<float> m_pieces;
    std::vector<float> m_positions; ///< With the first segment's vector added.
    std::vector<float> m_distanceBiases; ///< A row for each head, from the key furthest before to that furthest after.
    std::vector<Projection> m_projections;
    std::vector<Norm> m_norms; ///< That of the embeddings, then two for each layer.
};

} // namespace rulewright
