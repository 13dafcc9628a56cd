#include "core/dataset/labels.h"

#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/base/vocabulary.h"
#include "core/formats/sheet.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace rulewright {

QString labelKey(const QString& label)
{
    static const QRegularExpression needlessEnd(uR"((?|^(-?\d+)[.,]0{1,2}|(\p{L})\.)$)"_s);
    QString key = nameKey(label);
    return key.endsWith(u'0') || key.endsWith(u'.') ? key.replace(needlessEnd, u"\\1"_s) : key;
}

Classes groupLabels(const Texts& labels)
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
        spellingsOfKey[labelKey(toQString(spellings[spelling]))].push_back(spelling);
    std::map<QString, std::vector<int>> spellingsOfName;
    for (auto& [key, group] : spellingsOfKey) {
        const int commonest = *std::ranges::max_element(group, {}, [&](int spelling) { return uses[spelling]; });
        spellingsOfName[toQString(spellings[commonest]).trimmed()] = std::move(group);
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
            classes.warnings.append(
                Tr::tr("Labels that differ only in case, spaces or a final “.” or “.0” are one class: %1.")
                    .arg(shown.mid(0, mostShown).join(u", "_s)));
        }
        classes.names.append(name);
    }
    for (int& label : classes.ofDocument)
        label = classOfSpelling[label];
    return classes;
}

} // namespace rulewright
