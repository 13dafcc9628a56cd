#include "core/table/score_matrix.h"

#include "core/stats/summary.h"

#include <algorithm>
#include <cmath>

namespace rulewright {

ScoreMatrix::ScoreMatrix(const ResultsTable& table)
    : m_methodCount(static_cast<int>(table.methods.size()))
    , m_sign(table.lowerIsBetter ? -1.0 : 1.0)
{
    for (const TableRow& row : table.rows) {
        double worst = unknown;
        double best = unknown;
        for (const Cell& cell : row.cells) {
            worst = std::fmin(worst, merit(cell.score));
            best = std::fmax(best, merit(cell.score));
        }
        for (const Cell& cell : row.cells)
            m_scores.push_back(std::isnan(cell.score) ? merit(worst) : cell.score);
        m_best.push_back(merit(best));
    }
}

double ScoreMatrix::mean(int method, std::span<const int> rows) const
{
    std::vector<double> scores(rows.size());
    std::ranges::transform(rows, scores.begin(), [&](int row) { return at(row, method); });
    return meanOf(scores);
}

double ScoreMatrix::oracle(std::span<const int> rows) const
{
    std::vector<double> scores(rows.size());
    std::ranges::transform(rows, scores.begin(), [&](int row) { return bestOf(row); });
    return meanOf(scores);
}

std::optional<int> ScoreMatrix::singleBest(std::span<const int> rows) const
{
    std::optional<int> best;
    double bestMerit = std::numeric_limits<double>::lowest();
    for (int method = 0; method < m_methodCount; ++method) {
        if (const double value = merit(mean(method, rows)); value > bestMerit) {
            best = method;
            bestMerit = value;
        }
    }
    return best;
}

} // namespace rulewright
