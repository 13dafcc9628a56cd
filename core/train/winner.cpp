#include "core/train/winner.h"

#include <QLocale>

#include <algorithm>

namespace rulewright {
namespace {

/// Of those that were validated on as many documents as the winner.
const Attempt& bestScoring(std::span<const Attempt> attempts, Objective objective)
{
    return *std::ranges::max_element(attempts, {}, [&](const Attempt& attempt) {
        return attempt.documents == attempts.front().documents ? attempt.score(objective) : -1.0;
    });
}

} // namespace

double noiseOf(int documents)
{
    return 0.5 / std::sqrt(std::max(documents, 1));
}

int winnerOf(std::span<const Attempt> attempts, Objective objective)
{
    const auto merit = [&](const Attempt& attempt) {
        const double headStart = attempt.role == Role::Pick ? noiseOf(attempt.documents) : 0.0;
        return std::pair(attempt.role != Role::Reserve, std::fmax(attempt.score(objective), 0.0) + headStart);
    };
    return static_cast<int>(std::ranges::max_element(attempts, {}, merit) - attempts.begin());
}

std::optional<double> gapOfPick(std::span<const Attempt> attempts, Objective objective)
{
    const auto pick = std::ranges::find(attempts, Role::Pick, &Attempt::role);
    const bool raced = std::ranges::any_of(
        attempts, [](const Attempt& other) { return other.role == Role::Rival && other.documents > 0; });
    if (!raced || pick == attempts.end() || pick->documents != attempts.front().documents)
        return std::nullopt;
    return bestScoring(attempts, objective).score(objective) - pick->score(objective);
}

QString verdictOn(std::span<const Attempt> attempts, Objective objective)
{
    const Attempt& pick = *std::ranges::find(attempts, Role::Pick, &Attempt::role);
    const std::optional<double> gap = gapOfPick(attempts, objective);
    if (!gap)
        return &pick == attempts.data() ? Tr::tr("Nothing was tried against it.")
                                        : Tr::tr("There was no time for %1.").arg(pick.id);
    const QString documents = QLocale().toString(pick.documents);
    if (*gap <= 0.0)
        return Tr::tr("The rules' pick won the race: it had the best %1 on %2 validation documents.")
            .arg(objectiveName(objective), documents);
    const QString behind = Tr::tr("The rules' pick, %1, was %2 behind %3 in %4, on %5 validation documents.")
                               .arg(pick.id, shownFixed(*gap, 3), bestScoring(attempts, objective).id,
                                    objectiveName(objective), documents);
    return &pick == attempts.data() ? behind + u' ' + Tr::tr("That is within chance, so the pick stays.") : behind;
}

} // namespace rulewright
