#include "core/dataset/votes.h"

#include "core/formats/annotations.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace rulewright {

std::vector<int> decidingRows(const Sheet& sheet, int labelColumn, QStringList& warnings)
{
    std::vector<int> rows;
    const auto taskColumn = static_cast<int>(sheet.header.indexOf("id"_L1));
    if (taskColumn < 0 || !sheet.header.contains("annotation_id"_L1) || !sheet.header.contains("annotator"_L1)) {
        rows.resize(sheet.rowCount());
        std::iota(rows.begin(), rows.end(), 0);
        return rows;
    }
    std::map<std::string_view, std::vector<int>> rowsOfTask;
    for (int row = 0; row < sheet.rowCount(); ++row)
        rowsOfTask[sheet.cell(row, taskColumn)].push_back(row);
    const auto answerOf = [&](int row) { return sheet.cell(row, labelColumn); };
    std::vector<int> tiedLines;
    for (const auto& [task, answers] : rowsOfTask) {
        std::map<std::string, int> votes;
        for (const int row : answers) {
            if (!isBlank(answerOf(row)))
                ++votes[std::string(answerOf(row))];
        }
        if (votes.empty() || task.empty())
            rows.insert(rows.end(), answers.begin(), answers.end());
        else if (const std::optional<std::string> winner = commonestAnswer(votes))
            rows.push_back(*std::ranges::find(answers, *winner, answerOf));
        else
            tiedLines.push_back(sheet.line(answers.front()));
    }
    std::ranges::sort(rows);
    std::ranges::sort(tiedLines);
    if (!tiedLines.empty())
        warnings.append(tiedAnswersWarning(tiedLines));
    return rows;
}

} // namespace rulewright
