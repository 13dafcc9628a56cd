#pragma once

#include "core/dataset/labels.h"

#include <span>

/// With several labels on a document, its class is the set of them, spelled "a;b".
namespace rulewright {

constexpr QChar labelJoiner = u';';
/// The class of a document that was read, and that no label fits. An empty cell means that nobody has looked.
constexpr auto noLabels = "[]"_L1;

/// Sorted, and each once.
[[nodiscard]] QString spellSet(QStringList labels);
[[nodiscard]] QStringList labelsIn(const QString& className, bool isMultiLabel);

/// The labels that some classes stand for.
struct LabelSets {
    QStringList labels;
    std::vector<std::vector<int>> ofClass; ///< Places in `labels`, rising.

    /// The `known` labels come first.
    [[nodiscard]] static LabelSets of(const QStringList& classes, bool isMultiLabel, const QStringList& known = {});

    [[nodiscard]] bool has(int classIndex, int label) const;
    /// How many documents have each label, from how many have each class.
    [[nodiscard]] std::vector<int> labelSizes(std::span<const int> classSizes) const;
    /// Of each class. It is the number of labels for the class with none.
    [[nodiscard]] std::vector<int> rarestLabels(std::span<const int> classSizes) const;
};

/// Numbers classes as they come, whatever their spelling. A model may answer a set that no document has.
class ClassIndex {
public:
    ClassIndex(QStringList classes, bool isMultiLabel);

    [[nodiscard]] const QStringList& classes() const { return m_classes; }
    /// Its place, which is a new one at the end unless it is known.
    int add(const QString& name, Qt::CaseSensitivity letterCase = Qt::CaseSensitive);

private:
    QStringList m_classes;
    bool m_isMultiLabel;
    QStringList m_labels;
    ClassFinder m_labelFinder;
    QHash<QString, int> m_places;
};

} // namespace rulewright
