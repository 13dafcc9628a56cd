#pragma once

#include "core/dataset/dataset.h"
#include "core/formats/import.h"
#include "core/numeric/sparse_matrix.h"
#include "core/table/results_table.h"

#include <QFileInfo>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace rulewright::testing {

/// A folder that lasts as long as this object.
class Scratch {
public:
    [[nodiscard]] QString path(const char* name) const { return m_folder.filePath(QString::fromUtf8(name)); }
    /// Returns the file's path.
    [[nodiscard]] QString write(const char* name, QByteArrayView bytes) const;

private:
    QTemporaryDir m_folder;
};

[[nodiscard]] QString sourcePath(const QString& relative);
/// Public corpora and published figures, which lie beside the checkout if they are anywhere.
[[nodiscard]] QString sharedPath(const QString& relative = {});

/// Texts of made-up words. Each class prefers some, with enough overlap that no method is perfect.
/// It includes duplicates, conflicting labels and texts with no usable word.
[[nodiscard]] Dataset syntheticDataset(int documents, int classes, std::uint64_t seed = 1);

/// Four documents on fruit and drink, in a pattern with $T for the text, $L for the label, $N for a number and ` for ".
[[nodiscard]] QByteArray usualLines(const QByteArray& pattern, const char* separator = "\n");
void verifyIsTheUsualDataset(const Dataset& dataset);

/// Its cells, with bars between them.
[[nodiscard]] QString rowOf(const Sheet& sheet, int row);

/// Dense rows around a centre for each label, with negative values and lengths other than 1.
[[nodiscard]] SparseMatrix noisyPoints(const std::vector<int>& labels, int width, std::uint64_t seed = 1);

using Dense = std::vector<double>;
[[nodiscard]] std::vector<Dense> denseRows(const SparseMatrix& matrix);

/// Three solvers with a cutoff of 100 s. `a` suits x < 0.5, and of the rest `b` suits y < 0.5 and `c` the others.
/// Unless the features tell, they are drawn anew afterwards.
[[nodiscard]] ResultsTable runningTimes(int rows, bool featuresTell);

/// The folder of a BERT with random weights.
[[nodiscard]] QString tinyEncoder();

/// The message of the Error that `action` throws, or "no error".
[[nodiscard]] QString errorOf(const std::function<void()>& action);

/// The same, while no file can grow past a size, as on a disk that fills. Windows has no such limit.
[[nodiscard]] QString withRoomFor(qint64 bytes, const std::function<void()>& action);

struct CliResult {
    int exitCode = 0; ///< −1 after a crash.
    QByteArray output;
    QString errors;

    [[nodiscard]] QJsonObject json() const;
};

[[nodiscard]] CliResult runProgram(const QString& program, const QStringList& arguments, const QString& folder);
/// Runs rulewright-cli as a process of its own.
[[nodiscard]] CliResult runCli(const QStringList& arguments, const QString& folder = {});

} // namespace rulewright::testing

#define SKIP_WITHOUT_SHARED()                                                                                          \
    if (!QFileInfo::exists(rulewright::testing::sharedPath()))                                                         \
    QSKIP("The reference material in ../shared is absent.")

#define SKIP_ON_WINDOWS(lacking)                                                                                       \
    if (QSysInfo::kernelType() == u"winnt")                                                                            \
    QSKIP("Windows has no " lacking ".")

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& searched = (text);                                                                              \
        QVERIFY2(searched.contains(QString::fromUtf8(part)), qUtf8Printable(searched));                                \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qUtf8Printable(QStringLiteral("%1 is not near %2").arg(actual).arg(expected)))
