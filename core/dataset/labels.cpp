#include "core/dataset/labels.h"

#include "core/base/audience.h"
#include "core/base/plain_form.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/base/vocabulary.h"
#include "core/formats/sheet.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace rulewright {

namespace {

/// Joiners and variation selectors stay, since they change how a name is drawn.
QString shownName(const QString& spelling)
{
    static const QRegularExpression unseen(
        uR"([\x00-\x08\x{ad}\x{200b}\x{200e}\x{200f}\x{202a}-\x{202e}\x{2060}-\x{2069}\x{feff}])"_s);
    const QString name = spelling.normalized(QString::NormalizationForm_C);
    return (withoutInvisible(name) == name ? name : QString(name).remove(unseen)).trimmed();
}

} // namespace

QString labelKey(const QString& label, Qt::CaseSensitivity letterCase)
{
    static const QRegularExpression needlessEnd(uR"((?|^(-?\d+)[.,]0{1,2}|(\p{L})\.)$)"_s);
    QString key = letterCase == Qt::CaseSensitive ? spellingKey(label) : nameKey(label);
    return key.endsWith(u'0') || key.endsWith(u'.') ? key.replace(needlessEnd, u"\\1"_s) : key;
}

Qt::CaseSensitivity letterCaseOf(const QStringList& classes)
{
    QMultiHash<QString, QString> spellings;
    for (const QString& name : classes) {
        const QString key = labelKey(name, Qt::CaseInsensitive);
        const QString exact = labelKey(name, Qt::CaseSensitive);
        if (spellings.contains(key) && !spellings.contains(key, exact))
            return Qt::CaseSensitive;
        spellings.insert(key, exact);
    }
    return Qt::CaseInsensitive;
}

ClassFinder::ClassFinder(const QStringList& classes)
{
    for (int place = 0; place < classes.size(); ++place)
        add(classes[place], place);
}

void ClassFinder::add(const QString& name, int place)
{
    m_exact.insert(labelKey(name, Qt::CaseSensitive), place);
    m_anyCase.insert(labelKey(name, Qt::CaseInsensitive), place);
}

std::optional<int> ClassFinder::find(const QString& name, Qt::CaseSensitivity letterCase) const
{
    const int other = letterCase == Qt::CaseSensitive ? -1 : m_anyCase.value(labelKey(name, Qt::CaseInsensitive), -1);
    const int place = m_exact.value(labelKey(name, Qt::CaseSensitive), other);
    return place < 0 ? std::nullopt : std::optional(place);
}

Classes groupLabels(const Texts& labels, Qt::CaseSensitivity letterCase)
{
    Vocabulary spellings;
    std::vector<int> uses;
    Classes classes;
    for (int document = 0; document < labels.size(); ++document) {
        classes.ofDocument.push_back(spellings.add(labels[document]));
        uses.resize(spellings.size());
        ++uses[classes.ofDocument.back()];
    }

    std::map<QString, std::vector<int>> spellingsOfKey;
    for (int spelling = 0; spelling < spellings.size(); ++spelling)
        spellingsOfKey[labelKey(toQString(spellings[spelling]), letterCase)].push_back(spelling);
    std::map<QString, std::vector<int>> spellingsOfName;
    for (auto& [key, group] : spellingsOfKey) {
        const int commonest = *std::ranges::max_element(group, {}, [&](int spelling) { return uses[spelling]; });
        spellingsOfName[shownName(toQString(spellings[commonest]))] = std::move(group);
    }

    constexpr int mostShown = 5;
    std::vector<int> classOfSpelling(spellings.size());
    for (const auto& [name, group] : spellingsOfName) {
        QStringList shown;
        for (const int spelling : group) {
            classOfSpelling[spelling] = static_cast<int>(classes.names.size());
            shown.append(Tr::tr("“%1”").arg(excerpt(toQString(spellings[spelling]))));
        }
        shown.removeDuplicates();
        if (group.size() > 1 && classes.warnings.size() < mostShown) {
            const QString merged = shown.mid(0, mostShown).join(u", "_s);
            classes.warnings.append(
                letterCaseOf(shown) == Qt::CaseSensitive
                    ? byAudience(
                          Tr::tr(
                              "Labels that differ only in letter case are one class, unless --keep-case is given: %1."),
                          u"Labels that differ only in letter case are one class, unless keep_case is set: %1."_s)
                          .arg(merged)
                    : Tr::tr("Labels that differ only in spaces, invisible characters, Unicode form or a final “.” or "
                             "“.0” are one class: %1.")
                          .arg(merged));
        }
        classes.names.append(name);
    }
    for (int& label : classes.ofDocument)
        label = classOfSpelling[label];
    return classes;
}

} // namespace rulewright
