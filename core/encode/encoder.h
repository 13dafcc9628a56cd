#pragma once

#include "core/base/texts.h"
#include "core/base/work.h"
#include "core/encode/encoder_folder.h"

#include <memory>
#include <mutex>

namespace rulewright {

class Transformer;

enum class Precision { Bytes, Floats };

/// Turns each text into a vector, on this machine. Its weights are read when they are first needed.
class Encoder {
public:
    /// `name` is what finds it again: a name on the hub, or the folder.
    Encoder(QString name, EncoderFolder folder, Precision precision = Precision::Bytes);
    ~Encoder();
    Q_DISABLE_COPY_MOVE(Encoder)

    [[nodiscard]] const QString& name() const { return m_name; }
    [[nodiscard]] const EncoderFolder& folder() const { return m_folder; }
    [[nodiscard]] const WordPiece& tokeniser() const { return m_tokeniser; }
    [[nodiscard]] const QString& fingerprint() const { return m_fingerprint; }
    [[nodiscard]] int width() const { return m_folder.width; }

    /// With the prompt, if the encoder has one.
    [[nodiscard]] std::vector<int> tokenise(std::string_view text) const;
    void load(const Work& work) const;
    /// Vector after vector. In bytes, a text's vector does not depend on the other texts.
    [[nodiscard]] std::vector<float> encode(const Texts& texts, const Work& work) const;

private:
    const QString m_name;
    const EncoderFolder m_folder;
    const Precision m_precision;
    const WordPiece m_tokeniser;
    const QString m_fingerprint;
    mutable std::mutex m_loading;
    mutable std::unique_ptr<const Transformer> m_transformer;
};

} // namespace rulewright
