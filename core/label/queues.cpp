#include "core/label/queues.h"

namespace rulewright {
namespace {

double chanceOf(const QString& label, const Suggestion& suggestion, bool isMultiLabel)
{
    if (isMultiLabel ? labelsIn(suggestion.label, true).contains(label) : suggestion.label == label)
        return 1.0 + suggestion.confidence;
    return suggestion.runnerUp == label ? suggestion.runnerUpChance : 0.0;
}

/// Negative for a document that the queue does not ask about.
double urgencyIn(const Queue& queue, const LabelBook& book, const Mark& mark, const Suggestion& suggestion)
{
    if (queue.kind == Queue::Kind::Doubtful) {
        const bool staysBlind = mark.isCheck && book.audited();
        const bool isDoubted =
            mark.isPersons() && !staysBlind && suggestion.confidence > 0.5F && suggestion.label != mark.label;
        return isDoubted ? suggestion.confidence : -1.0;
    }
    if (mark.isPersons())
        return -1.0;
    if (queue.kind == Queue::Kind::Random || suggestion.label.isEmpty())
        return 0.0;
    if (queue.kind == Queue::Kind::RareClass)
        return chanceOf(queue.rareClass, suggestion, book.isMultiLabel());
    // The lead over the runner-up, since a text that is far from every class teaches little.
    return 1.0 - suggestion.confidence + suggestion.runnerUpChance;
}

} // namespace

std::optional<int> Queue::next(const LabelBook& book, const QList<Suggestion>& suggestions) const
{
    // Only the pool's suggestions follow each label at once.
    const std::vector<int> pool = kind == Kind::LeastSure ? poolOf(book) : std::vector<int>();
    std::optional<int> best;
    for (const std::vector<int>* documents : {&pool, &book.shuffled()}) {
        double most = -0.5;
        for (const int document : best ? std::span<const int>() : std::span(*documents)) {
            const double urgency = urgencyIn(*this, book, book.markOf(document), suggestions[document]);
            if (urgency > most && !passed.contains(document)) {
                best = document;
                most = urgency;
            }
        }
    }
    return best;
}

} // namespace rulewright
