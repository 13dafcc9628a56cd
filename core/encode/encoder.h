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
    [[nodiscard]] const Tokeniser& tokeniser() const { return m_tokeniser; }
    [[nodiscard]] const QString& fingerprint() const { return m_fingerprint; }
    [[nodiscard]] int width() const { return m_folder.width; }

    /// Each has the first and the last token, and the prompt if the encoder has one.
    [[nodiscard]] std::vector<Tokens> windowsOf(std::string_view text, Pass pass = {}) const;
    void load(const Work& work) const;
    /// For each text, a vector from each layer. In bytes, a text's vectors do not depend on the other texts.
    [[nodiscard]] std::vector<float> encode(const Texts& texts, const Work& work, Pass pass = {}) const;

private:
    const QString m_name;
    const EncoderFolder m_folder;
    const Precision m_precision;
    const Tokeniser m_tokeniser;
    const QString m_fingerprint;
    mutable std::mutex m_loading;
    mutable std::unique_ptr<const Transformer> m_transformer;
};

} // namespace rulewright
