#pragma once

#include "core/base/record.h"
#include "core/encode/encoder.h"

/// Which encoders this machine has. Nothing here uses the network.
namespace rulewright {

constexpr auto fastEncoder = "sentence-transformers/all-MiniLM-L6-v2"_L1;
constexpr auto accurateEncoder = "sentence-transformers/all-mpnet-base-v2"_L1;
constexpr auto styleEncoder = "FacebookAI/roberta-base"_L1;
constexpr auto multilingualEncoder = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"_L1;
constexpr auto xlmEncoder = "FacebookAI/xlm-roberta-base"_L1;
constexpr auto paperEncoder = "google-bert/bert-base-uncased"_L1;
/// In place of a name: use no encoder, even if one is installed.
constexpr auto noEncoder = "none"_L1;

struct EncoderEntry {
    QString name;
    QString description;
    bool installed = false;
    qint64 bytes = 0;
};

/// Those that some method has as its own, with the sizes of their downloads.
[[nodiscard]] std::vector<EncoderEntry> knownEncoders();
/// Such as "all-mpnet-base-v2 (439 MB)".
[[nodiscard]] QString describeDownload(const QString& hubName);
/// The known ones, then any others that are installed.
[[nodiscard]] std::vector<EncoderEntry> listEncoders();

/// OWNER/MODEL. The known ones need no owner. Throws an Error if it cannot be a name on the hub.
[[nodiscard]] QString hubName(const QString& name);
[[nodiscard]] QString installedPath(const QString& hubName);
[[nodiscard]] bool isInstalled(const QString& hubName);
/// With what is left of an unfinished download.
void removeEncoder(const QString& name);

/// The folder of an installed encoder, or the folder that `name` is. Throws an Error that says how to get it.
[[nodiscard]] EncoderFolder findEncoder(const QString& name,
                                        Conventions conventions = Conventions::SentenceTransformers);
/// The last few stay in memory, for the next job.
[[nodiscard]] std::shared_ptr<const Encoder> openEncoder(const QString& name, Conventions conventions);

/// What a model knows of its encoder.
struct EncoderReference {
    QString name;
    QString fingerprint;
    Conventions conventions = Conventions::Format1;
    int width = 0;

    [[nodiscard]] static EncoderReference to(const Encoder& encoder);
    [[nodiscard]] static EncoderReference load(const Record& saved, int width);
    [[nodiscard]] Record save() const;
    /// Whether that name or folder has this very encoder.
    [[nodiscard]] bool isAt(const QString& place) const;
    /// The one of its name, or else any installed one with its fingerprint. Throws an Error that says what to do.
    [[nodiscard]] std::shared_ptr<const Encoder> open() const;
};

} // namespace rulewright
