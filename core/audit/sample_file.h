#pragma once

#include "core/audit/audit.h"
#include "core/model/model.h"

/// An audit by way of files: a sample is written, someone fills in its labels, and it is read again.
namespace rulewright {

struct FileToAudit {
    std::shared_ptr<const Sheet> sheet; ///< Without the rows that have no text.
    std::vector<int> textColumns;

    [[nodiscard]] static FileToAudit read(const Model& model, const QString& path, const ImportOptions& options,
                                          const Work& work = {});
};

/// Rows in random order, with a column for the label and none of a model's answers. With the same seed a larger sample
/// starts with a smaller one.
[[nodiscard]] QList<QStringList> drawSample(const Model& model, const FileToAudit& file, int count, std::uint64_t seed);

struct CheckedFile {
    AuditedFile file;
    QStringList warnings;
};

/// Labels the file, and finds the sample's rows in it by their texts. Throws an Error if the sample is clearly not a
/// random one of this file.
[[nodiscard]] CheckedFile checkAgainst(const Model& model, const FileToAudit& file, const QString& samplePath,
                                       const ImportOptions& options, const Work& work = {});

} // namespace rulewright
