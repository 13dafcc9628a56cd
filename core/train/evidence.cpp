#include "core/train/evidence.h"

#include "core/pool/pool.h"
#include "core/rules/table_scoring.h"

#include <QSet>

namespace rulewright {
namespace {

/// `rule` is the place of one that holds.
std::vector<int> similarRows(const Recommendation& advice, int rule, const ResultsTable& table, int method)
{
    const auto encodes = [&](int index) {
        const Recipe* recipe = findRecipe(advice.rules.rules[index].method);
        return recipe != nullptr && recipe->needsEncoder();
    };
    // Where the dataset's own rule is not about an encoder, it does not matter whether a corpus would have had one.
    RuleSet reachable;
    for (int index = 0; index < advice.rules.size(); ++index) {
        if ((index >= rule || !advice.checks[index].obstacle) && (encodes(rule) || !encodes(index)))
            reachable.rules.push_back(advice.rules.rules[index]);
    }
    const std::vector<Choice> choices = TableScorer(table).choose(reachable);
    std::vector<int> rows = table.rowsOf();
    std::erase_if(rows, [&](int row) {
        return choices[row].method != method || std::isnan(table.rows[row].cells[method].score);
    });
    const auto distanceOf = [&](int row) {
        return std::abs(std::log(1.0 * table.rows[row].size.value_or(advice.documents) / advice.documents));
    };
    const double nearest = rows.empty() ? 0.0 : distanceOf(std::ranges::min(rows, {}, distanceOf));
    std::erase_if(rows, [&](int row) { return distanceOf(row) > nearest + std::numbers::ln2; });
    return rows;
}

/// Unknown unless every row has it.
double meanOfCells(const ResultsTable& table, const std::vector<int>& rows, int method, double Cell::*field)
{
    double sum = 0.0;
    for (const int row : rows)
        sum += table.rows[row].cells[method].*field;
    return sum / static_cast<double>(rows.size());
}

constexpr int fewestCorpora = 3;

QSet<QString> corporaIn(const ResultsTable& table, const std::vector<int>& rows)
{
    QSet<QString> corpora;
    for (const int row : rows)
        corpora.insert(table.rows[row].dataset);
    return corpora;
}

QString gainOfRule(const Recommendation& advice, int rule, const ResultsTable& table)
{
    const auto own = static_cast<int>(table.methods.indexOf(advice.recipe.id));
    const auto missed = static_cast<int>(table.methods.indexOf(advice.checks[rule].method));
    if (std::min(own, missed) < 0 || table.lowerIsBetter)
        return {};
    const std::vector<int> rows = similarRows(advice, rule, table, missed);
    const double gain = meanOfCells(table, rows, missed, &Cell::score) - meanOfCells(table, rows, own, &Cell::score);
    const qsizetype corpora = corporaIn(table, rows).size();
    if (corpora < fewestCorpora || std::isnan(gain))
        return {};
    return (gain >= 0 ? Tr::tr("On the %1 similar corpora, it scored %2 above %3.")
                      : Tr::tr("On the %1 similar corpora, it scored %2 below %3."))
        .arg(QString::number(corpora), shownFixed(std::abs(gain), 3), advice.recipe.id);
}

QString evidenceFor(const Recommendation& advice, const ResultsTable& table, const Settings& settings)
{
    const auto own = static_cast<int>(table.methods.indexOf(advice.recipe.id));
    if (own < 0 || table.lowerIsBetter || advice.standsIn())
        return {};
    const std::vector<int> rows = similarRows(advice, advice.rule() - 1, table, own);
    const QSet<QString> corpora = corporaIn(table, rows);
    const auto scoreOf = [&](int method) { return meanOfCells(table, rows, method, &Cell::score); };
    std::vector<int> rivals;
    for (int method = 0; method < table.methods.size() && corpora.size() >= fewestCorpora; ++method) {
        const Recipe* recipe = findRecipe(table.methods[method]);
        if (method != own && !std::isnan(scoreOf(method)) && (recipe == nullptr || recipe->isAvailable(settings)))
            rivals.push_back(method);
    }
    if (rivals.empty())
        return {};

    const int rival = std::ranges::max(rivals, {}, scoreOf);
    const double lead = scoreOf(own) - scoreOf(rival);
    const double slowness =
        meanOfCells(table, rows, rival, &Cell::seconds) / meanOfCells(table, rows, own, &Cell::seconds);
    const QString sentence =
        (lead >= 0 ? Tr::tr("On the %1 similar corpora, this recipe scored %2 above the next, %3.")
                   : Tr::tr("On the %1 similar corpora, this recipe scored %2 below the best, %3."))
            .arg(QString::number(corpora.size()), shownFixed(std::abs(lead), 3), table.methods[rival]);
    QStringList sentences{sentence};
    if (constexpr double clearlySlower = 1.2; lead < 0 && slowness > clearlySlower)
        sentences.append(Tr::tr("That one took %1 times as long to fit.").arg(shownNumber(slowness, 2)));
    const auto sizeOf = [&](int row) { return table.rows[row].size.value_or(advice.documents); };
    if (const int largest = sizeOf(std::ranges::max(rows, {}, sizeOf)); 2 * largest < advice.documents)
        sentences.append(Tr::tr("They were smaller, with up to %L1 documents.").arg(largest));
    return sentences.join(u' ');
}

} // namespace

void addEvidence(Recommendation& advice, const ResultsTable& table, const Settings& settings)
{
    advice.evidence = evidenceFor(advice, table, settings);
    for (const int rule : advice.obstructed()) {
        if (const QString gain = gainOfRule(advice, rule, table); !gain.isEmpty())
            advice.checks[rule].obstacle->reason += u' ' + gain;
    }
}

} // namespace rulewright
