#include "core/dataset/label_sets.h"

#include <algorithm>

namespace rulewright {

QString spellSet(QStringList labels)
{
    labels.sort();
    labels.removeDuplicates();
    return labels.isEmpty() ? noLabels : labels.join(labelJoiner);
}

QStringList labelsIn(const QString& className, bool isMultiLabel)
{
    if (className.isEmpty() || (isMultiLabel && className == noLabels))
        return {};
    return isMultiLabel ? className.split(labelJoiner) : QStringList{className};
}

LabelSets LabelSets::of(const QStringList& classes, bool isMultiLabel, const QStringList& known)
{
    LabelSets sets{known};
    QHash<QString, int> places;
    for (int place = 0; place < known.size(); ++place)
        places.insert(known[place], place);
    for (const QString& name : classes) {
        std::vector<int>& own = sets.ofClass.emplace_back();
        for (const QString& label : labelsIn(name, isMultiLabel)) {
            if (!places.contains(label)) {
                places.insert(label, static_cast<int>(sets.labels.size()));
                sets.labels.append(label);
            }
            own.push_back(places[label]);
        }
        std::ranges::sort(own);
    }
    return sets;
}

bool LabelSets::has(int classIndex, int label) const
{
    return std::ranges::binary_search(ofClass[classIndex], label);
}

std::vector<int> LabelSets::labelSizes(std::span<const int> classSizes) const
{
    std::vector<int> sizes(labels.size());
    for (std::size_t place = 0; place < classSizes.size(); ++place) {
        for (const int label : ofClass[place])
            sizes[label] += classSizes[place];
    }
    return sizes;
}

std::vector<int> LabelSets::rarestLabels(std::span<const int> classSizes) const
{
    const std::vector<int> sizes = labelSizes(classSizes);
    std::vector<int> rarest(ofClass.size());
    std::ranges::transform(ofClass, rarest.begin(), [&](const std::vector<int>& own) {
        return own.empty() ? static_cast<int>(sizes.size())
                           : std::ranges::min(own, {}, [&](int label) { return sizes[label]; });
    });
    return rarest;
}

ClassIndex::ClassIndex(QStringList classes, bool isMultiLabel)
    : m_classes(std::move(classes))
    , m_isMultiLabel(isMultiLabel)
    , m_labels(LabelSets::of(m_classes, isMultiLabel).labels)
    , m_labelFinder(m_labels)
{
    for (int place = 0; place < m_classes.size(); ++place)
        m_places.insert(m_classes[place], place);
}

int ClassIndex::add(const QString& name, Qt::CaseSensitivity letterCase)
{
    if (const auto known = m_places.constFind(name); known != m_places.cend())
        return *known;
    QStringList labels = labelsIn(name, m_isMultiLabel);
    for (QString& label : labels) {
        if (const std::optional<int> place = m_labelFinder.find(label, letterCase)) {
            label = m_labels[*place];
        } else {
            m_labelFinder.add(label, static_cast<int>(m_labels.size()));
            m_labels.append(label);
        }
    }
    const QString spelled = m_isMultiLabel ? spellSet(labels) : labels.value(0);
    if (!m_places.contains(spelled)) {
        m_places.insert(spelled, static_cast<int>(m_classes.size()));
        m_classes.append(spelled);
    }
    return m_places[spelled];
}

} // namespace rulewright
