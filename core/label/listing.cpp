#include "core/label/listing.h"

#include "core/dataset/label_sources.h"

#include <QStringMatcher>

namespace rulewright {
namespace {

bool isListed(const Outlook& outlook, const Listing& listing, const QStringMatcher& matcher, int document)
{
    const auto [label, source, confidence] = outlook.standingOf(document);
    const bool isPersons = source == LabelSource::Person;
    if (!listing.label.isEmpty() && !labelsIn(label, outlook.book.isMultiLabel()).contains(listing.label))
        return false;
    if (source != listing.source.value_or(source) || confidence > listing.mostConfidence
        || (isPersons && listing.mostConfidence < 1.0))
        return false;
    const int field = listing.column ? Listing::FirstColumn + *listing.column : Listing::Text;
    return listing.query.isEmpty() || matcher.indexIn(cellOf(outlook, document, field)) >= 0;
}

/// Numbers by their value, and before the other cells.
std::pair<double, QString> sortKeyOf(const QString& cell)
{
    constexpr int longestCompared = 60;
    bool isNumber = false;
    const double number = cell.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::pair(number, QString())
                                             : std::pair(HUGE_VAL, cell.left(longestCompared).toCaseFolded());
}

} // namespace

Outlook::Standing Outlook::proposalFor(int document) const
{
    const Suggestion& suggestion = suggestions[document];
    if (!claims || (*claims)[document].empty())
        return {suggestion.label, LabelSource::Model, suggestion.label.isEmpty() ? unknown : suggestion.confidence};
    const bool isSuggested = !suggestion.label.isEmpty();
    Answers answer{isSuggested ? QStringList{suggestion.label} : QStringList(),
                   book.isMultiLabel(),
                   {{isSuggested ? 0 : Prediction::noLabel, suggestion.confidence}}};
    answer.overrule(rules, {(*claims)[document]}, ruleConfidences);
    return {answer.labelOf(0), LabelSource::Rule, answer.predictions.front().confidence};
}

Outlook::Standing Outlook::standingOf(int document) const
{
    const Mark& mark = book.markOf(document);
    if (mark.isPersons())
        return {mark.label, mark.source};
    const Standing proposal = proposalFor(document);
    return proposal.label.isEmpty() && !mark.label.isEmpty() ? Standing{mark.label, mark.source} : proposal;
}

QString cellOf(const Outlook& outlook, int document, int field)
{
    const DocumentTable& table = outlook.book.origin().table;
    const int id = outlook.book.idOf(document);
    if (field == Listing::Id)
        return table.idColumn() < 0 ? QString::number(table.lineOf(id)) : toQString(table.cell(id, table.idColumn()));
    if (field == Listing::Text)
        return toQString(outlook.book.textOf(document));
    if (field >= Listing::FirstColumn)
        return toQString(table.cell(id, field - Listing::FirstColumn));
    const auto [label, source, confidence] = outlook.standingOf(document);
    if (field == Listing::Confidence)
        return std::isnan(confidence) ? QString() : QString::number(confidence);
    return field == Listing::Label || label.isEmpty() ? label : nameOf(source);
}

std::vector<int> listDocuments(const Outlook& outlook, const Listing& listing, const Work& work)
{
    const QStringMatcher matcher(listing.query, Qt::CaseInsensitive);
    std::vector<std::pair<std::pair<double, QString>, int>> keyed;
    for (int document = 0; document < outlook.book.size(); ++document) {
        work.checkpoint();
        if (isListed(outlook, listing, matcher, document))
            keyed.emplace_back(listing.sortField == Listing::Id
                                   ? std::pair(1.0 * document, QString())
                                   : sortKeyOf(cellOf(outlook, document, listing.sortField)),
                               document);
    }
    std::ranges::stable_sort(keyed, [&](const auto& first, const auto& second) {
        return listing.order == Qt::AscendingOrder ? first.first < second.first : second.first < first.first;
    });
    std::vector<int> documents(keyed.size());
    std::ranges::transform(keyed, documents.begin(), [](const auto& each) { return each.second; });
    return documents;
}

} // namespace rulewright
