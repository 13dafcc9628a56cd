#include "core/advise/giveaways.h"

#include "core/base/spelling.h"
#include "core/base/vocabulary.h"
#include "core/text/tokens.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <map>

namespace rulewright {
namespace {

/// A tag stands near the start or the end.
void forEachWordAtTheEnds(std::string_view text, const std::function<void(const std::string&)>& take)
{
    constexpr std::size_t endBytes = 120;
    const auto cut = [&](std::string_view part) {
        forEachToken(part, [&](std::string_view token, TokenKind kind) {
            if (kind != TokenKind::Symbol)
                take(lowerCase(token));
        });
    };
    const std::size_t headEnd = text.find(' ', endBytes);
    cut(text.substr(0, headEnd));
    if (headEnd != std::string_view::npos)
        cut(text.substr(std::min(text.find(' ', std::max(headEnd, text.size() - endBytes)), text.size())));
}

/// Whether the other documents with the same cell all but always tell a document's class.
bool foretellsClass(const Texts& cells, const Dataset& dataset)
{
    constexpr double mostMistakesLeft = 0.1; // Of those that the commonest class makes.
    Vocabulary values;
    std::vector<std::map<int, int>> classesOfValue;
    for (int document = 0; document < dataset.size(); ++document) {
        const int value = values.add(lowerCase(cells[document]));
        classesOfValue.resize(values.size());
        ++classesOfValue[value][dataset.labels[document]];
    }
    int wrong = dataset.size();
    for (const std::map<int, int>& classes : classesOfValue) {
        const int commonest = std::ranges::max_element(classes, {}, &std::pair<const int, int>::second)->second;
        wrong -= commonest > 1 ? commonest : 0;
    }
    return wrong < mostMistakesLeft * (dataset.size() - std::ranges::max(dataset.classSizes()));
}

} // namespace

QStringList giveawayColumnNotes(const Dataset& dataset)
{
    QStringList notes;
    for (const QString& column : dataset.size() > 0 ? dataset.scheme.inputColumns : QStringList()) {
        Dataset ofCells = dataset;
        ofCells.texts = dataset.documents({column}).cells[column];
        if (foretellsClass(ofCells.texts, dataset) || !giveawayNote(ofCells).isEmpty()) {
            notes.append(Tr::tr("The column “%1” gives the label away. If it is filled in with the label or after it, "
                                "new documents lack it, and the score will not hold.")
                             .arg(excerpt(column)));
        }
    }
    return notes;
}

QString giveawayNote(const Dataset& dataset)
{
    constexpr int sampled = 300;
    constexpr int fewestOfClass = 8;
    constexpr int mostShown = 3;
    Vocabulary words;
    std::vector<std::map<int, int>> usesByClass;
    std::vector<int> lastDocument;
    std::vector<int> sizes(dataset.classes.size());
    int documents = 0;
    for (; documents < std::min(sampled, dataset.size()); ++documents) {
        const auto document = static_cast<int>(qint64{documents} * dataset.size() / std::min(sampled, dataset.size()));
        ++sizes[dataset.labels[document]];
        forEachWordAtTheEnds(dataset.texts[document], [&](const std::string& word) {
            const int id = words.add(word);
            usesByClass.resize(words.size());
            lastDocument.resize(words.size(), -1);
            if (std::exchange(lastDocument[id], document) != document)
                ++usesByClass[id][dataset.labels[document]];
        });
    }

    std::map<int, QString> giveaways;
    for (int word = 0; word < words.size(); ++word) {
        const auto [label, uses] = *std::ranges::max_element(usesByClass[word], {}, &std::pair<const int, int>::second);
        int elsewhere = -uses;
        for (const auto& [other, count] : usesByClass[word])
            elsewhere += count;
        if (uses < fewestOfClass || 20 * elsewhere > documents - sizes[label])
            continue;
        // A class's own name is suspect sooner than another word.
        const bool isName = dataset.classes[label].compare(toQString(words[word]), Qt::CaseInsensitive) == 0;
        if (uses >= (isName ? 0.8 : 0.97) * sizes[label] && (isName || !giveaways.contains(label)))
            giveaways[label] = toQString(words[word]);
    }
    QStringList shown;
    int givenAway = 0;
    for (const auto& [label, word] : giveaways) {
        givenAway += sizes[label];
        shown.append(Tr::tr("“%1” for the class “%2”").arg(excerpt(word), excerpt(dataset.classes[label])));
    }
    if (shown.isEmpty() || 3 * givenAway < documents)
        return {};
    return Tr::tr("A word in the text gives the label away: %1. If new documents lack it, the score will not hold.")
        .arg(shown.mid(0, mostShown).join(u", "_s) + (shown.size() > mostShown ? u", …"_s : QString()));
}

} // namespace rulewright
