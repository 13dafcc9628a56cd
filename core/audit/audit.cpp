#include "core/audit/audit.h"

#include "core/base/numbers.h"

#include <QLocale>

#include <algorithm>

namespace rulewright {
namespace {

struct Stratum {
    double rows = 0.0;
    double checked = 0.0;
    double found = 0.0; ///< Checked rows that have the class.

    [[nodiscard]] double rate(double guess) const { return checked > 0.0 ? found / checked : guess; }
    /// How many of the unchecked rows may have the class beyond what the rate foresees, each way. The sample's error
    /// and their own chance add up to the root of the product.
    [[nodiscard]] Interval reach(double guess) const
    {
        const double unchecked = rows - checked;
        const double scale = std::sqrt(unchecked * rows);
        const double own = rate(guess);
        const Interval ofRate = wilsonInterval(found, checked);
        return {std::min(scale * (own - ofRate.low), unchecked * own),
                std::min(scale * (ofRate.high - own), unchecked * (1 - own))};
    }
};

/// Of one label in some rows.
struct Tally {
    double known = 0.0;
    std::array<Stratum, 2> strata; ///< The rows that were not given it, and those that were.
};

struct Tallies {
    int rows = 0;
    Stratum answers; ///< Here a check finds that the answer is right.
    std::vector<Tally> ofLabel;

    void add(const AuditedRow& row, const LabelSets& sets)
    {
        const auto labelsOf = [&](int own) { return own < 0 ? std::span<const int>() : std::span(sets.ofClass[own]); };
        ++rows;
        if (row.wasLabelled) {
            for (const int label : labelsOf(row.truth))
                ++ofLabel[label].known;
            return;
        }
        const int checks = row.truth == Prediction::noLabel ? 0 : 1;
        answers = {answers.rows + 1, answers.checked + checks, answers.found + (row.truth == row.answer ? checks : 0)};
        for (const int label : labelsOf(row.answer)) {
            ++ofLabel[label].strata[1].rows;
            ofLabel[label].strata[1].checked += checks;
        }
        for (const int label : labelsOf(row.truth))
            ++ofLabel[label].strata[row.answer >= 0 && sets.has(row.answer, label) ? 1 : 0].found;
    }
};

/// Those of each group, and last those of the whole file.
std::vector<Tallies> talliesOf(const AuditedFile& file, const LabelSets& sets)
{
    std::vector tallies(file.groups.size() + 1, Tallies{.ofLabel = std::vector<Tally>(sets.labels.size())});
    for (const AuditedRow& row : file.rows) {
        tallies.back().add(row, sets);
        if (!file.groups.isEmpty())
            tallies[row.group].add(row, sets);
    }
    for (Tallies& ofGroup : tallies) {
        for (auto& [known, strata] : ofGroup.ofLabel) {
            strata[0].rows = ofGroup.answers.rows - strata[1].rows;
            strata[0].checked = ofGroup.answers.checked - strata[1].checked;
        }
    }
    return tallies;
}

/// `guesses` are the rates of strata that have no check.
Estimate shareOf(const Tally& tally, int rows, std::array<double, 2> guesses)
{
    double total = tally.known;
    Interval squares;
    for (std::size_t side = 0; side < guesses.size(); ++side) {
        const Stratum& stratum = tally.strata[side];
        const Interval reach = stratum.reach(guesses[side]);
        total += stratum.rows * stratum.rate(guesses[side]);
        squares = {squares.low + reach.low * reach.low, squares.high + reach.high * reach.high};
    }
    return {total / rows, {(total - std::sqrt(squares.low)) / rows, (total + std::sqrt(squares.high)) / rows}};
}

/// A group's few checks would make its shares jump about, so its rates lean on those of the whole file. Its interval
/// does not, since the model may err otherwise there.
double steadiedShare(const Tally& tally, int rows, std::array<double, 2> usualRates)
{
    constexpr double checksWorth = 10.0;
    double total = tally.known;
    for (std::size_t side = 0; side < usualRates.size(); ++side) {
        const auto [all, checked, found] = tally.strata[side];
        total += found + (all - checked) * (found + checksWorth * usualRates[side]) / (checked + checksWorth);
    }
    return total / rows;
}

std::array<double, 2> ratesOf(const Tallies& whole, int label)
{
    const auto& [others, given] = whole.ofLabel[label].strata;
    return {others.rate(0.0), given.rate(whole.answers.rate(1.0))};
}

GroupShares sharesOf(const Tallies& own, const Tallies& whole, const LabelSets& sets, bool isMultiLabel)
{
    GroupShares group{.rows = own.rows, .checked = static_cast<int>(own.answers.checked)};
    double sum = 0.0;
    for (int label = 0; label < sets.labels.size() && own.rows > 0; ++label) {
        const Tally& tally = own.ofLabel[label];
        Estimate share = shareOf(tally, own.rows, ratesOf(whole, label));
        share.value = steadiedShare(tally, own.rows, ratesOf(whole, label));
        sum += share.value;
        group.shares.push_back({sets.labels[label], share, (tally.known + tally.strata[1].rows) / own.rows});
    }
    for (auto& [name, share, counted] : group.shares) {
        share.value /= isMultiLabel || sum == 0.0 ? 1.0 : sum;
        share.interval = {std::clamp(share.interval.low, 0.0, share.value),
                          std::clamp(share.interval.high, share.value, std::max(share.value, 1.0))};
    }
    return group;
}

} // namespace

QString Audit::describeAccuracy() const
{
    return Tr::tr("Right on %1 of %2 rows that were checked at random among %3: an accuracy of %4 (95% interval %5 to "
                  "%6).")
        .arg(QLocale().toString(right), QLocale().toString(whole.checked), QLocale().toString(answered),
             shownShare(accuracy.value), shownShare(accuracy.interval.low), shownShare(accuracy.interval.high));
}

Audit auditOf(const AuditedFile& file)
{
    const LabelSets sets = LabelSets::of(file.classes, file.isMultiLabel);
    const std::vector<Tallies> tallies = talliesOf(file, sets);
    const Tallies& whole = tallies.back();
    Audit audit{.answered = static_cast<int>(whole.answers.rows),
                .right = static_cast<int>(whole.answers.found),
                .whole = sharesOf(whole, whole, sets, file.isMultiLabel)};
    audit.accuracy = shareOf({.strata = {Stratum(), whole.answers}}, std::max(audit.answered, 1), {0.0, 0.5});
    for (int group = 0; group < file.groups.size(); ++group) {
        audit.groups.push_back(sharesOf(tallies[group], whole, sets, file.isMultiLabel));
        audit.groups.back().name = file.groups[group];
    }
    return audit;
}

int checksNeeded(const AuditedFile& file, double precision)
{
    const Tallies whole = talliesOf(file, LabelSets::of(file.classes, file.isMultiLabel)).back();
    const auto done = static_cast<int>(whole.answers.checked);
    const auto isTooWide = [&](int checks) {
        for (int label = 0; label < std::ssize(whole.ofLabel); ++label) {
            Tally foreseen = whole.ofLabel[label];
            const std::array<double, 2> rates = ratesOf(whole, label);
            for (std::size_t side = 0; side < rates.size(); ++side) {
                Stratum& stratum = foreseen.strata[side];
                stratum.checked += (stratum.rows - stratum.checked) * (checks - done) / (whole.answers.rows - done);
                stratum.found = stratum.checked * rates[side];
            }
            if (const auto [low, high] = shareOf(foreseen, whole.rows, rates).interval; high - low > 2 * precision)
                return true;
        }
        return false;
    };
    int fewest = done;
    for (int most = static_cast<int>(whole.answers.rows); fewest < most;) {
        const int middle = std::midpoint(fewest, most);
        std::tie(fewest, most) = isTooWide(middle) ? std::pair(middle + 1, most) : std::pair(fewest, middle);
    }
    return fewest - done;
}

QString describeChecksNeeded(int checks, double precision)
{
    const QString points = shownNumber(100 * precision, 2);
    return checks == 0
        ? Tr::tr("Every share is known to within ± %1 points.").arg(points)
        : Tr::tr("More checks for every share to be known to within ± %1 points: about %L2.").arg(points).arg(checks);
}

QString shownShare(double share)
{
    return Tr::tr("%L1%").arg(100 * share, 0, 'f', 1);
}

} // namespace rulewright
