#include "core/teach/marking.h"

#include "core/base/files.h"
#include "core/formats/csv_writer.h"

#include <QDirIterator>

#include <cmath>

namespace rulewright {
namespace {

/// Paths by the names that the list shows. A file of another kind is listed too, since it may be someone's answer.
QMap<QString, QString> answersIn(const QStringList& paths)
{
    QMap<QString, QString> answers;
    for (const QString& path : paths) {
        if (!isFolder(path)) {
            answers.insert(path, path);
            continue;
        }
        for (QDirIterator files(path, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            if (!file.endsWith(homeworkEnding) && !file.endsWith(keyEnding))
                answers.insert(
                    paths.size() == 1 ? QDir(path).relativeFilePath(files.fileInfo().absoluteFilePath()) : file, file);
        }
    }
    return answers;
}

} // namespace

QString Marks::summary() const
{
    const auto broken =
        std::ranges::count_if(answers, [](const MarkedAnswer& answer) { return !answer.fault.isEmpty(); });
    return (isByHiddenPart ? Tr::tr("Ranked on the hidden part.")
                           : Tr::tr("Ranked on the students' own part, since this is not the key."))
        + u' ' + (lowerIsBetter ? Tr::tr("Lower is better.") : Tr::tr("Higher is better.")) + u' '
        + Tr::tr("Single best: %1. Oracle: %2. Files: %3, of which broken: %4.")
              .arg(shownNumber(baselines.singleBest), shownNumber(baselines.oracle), QString::number(answers.size()),
                   QString::number(broken));
}

QByteArray Marks::toCsv() const
{
    CsvWriter csv;
    csv.addRow({u"rank"_s, u"file"_s, u"hidden"_s, u"train"_s, u"rules"_s, u"error"_s});
    for (const MarkedAnswer& answer : answers) {
        const auto ifMarked = [&](int number) { return answer.fault.isEmpty() ? number : unknown; };
        csv.add(ifMarked(answer.rank));
        csv.add(answer.file);
        for (const double number : {answer.test, answer.train, ifMarked(answer.rules)})
            csv.add(number);
        csv.add(answer.fault);
        csv.endRow();
    }
    return csv.bytes();
}

Marks markAnswers(const Homework& homework, const QStringList& paths, const Work& work)
{
    const InstancesPointer& instances = homework.task.instances;
    const ResultsTable& table = instances ? instances->results : *homework.task.table;
    const TableScorer scorer(table);
    const RuleNames names = instances ? ruleNamesOf(*instances->domain) : scorer.names();
    const QMap<QString, QString> files = answersIn(paths);
    if (files.isEmpty())
        throw Error(paths.front(), Tr::tr("the folder has no answers."));

    Marks marks{.isByHiddenPart = homework.isKey(), .lowerIsBetter = table.lowerIsBetter};
    marks.baselines = scorer.standing(std::vector<Choice>(table.rows.size()),
                                      table.rowsOf(marks.isByHiddenPart ? Group::Test : Group::Train));
    for (auto file = files.begin(); file != files.end(); ++file) {
        work.report(static_cast<double>(marks.answers.size()) / static_cast<double>(files.size()));
        MarkedAnswer& answer = marks.answers.emplace_back(MarkedAnswer{file.key()});
        try {
            const RuleSet rules = readRules(file.value(), names);
            const std::vector<Choice> choices =
                instances ? instances->gapsOf(rules, work.quiet()) : scorer.choose(rules);
            answer.rules = rules.size();
            answer.train = scorer.standing(choices, table.rowsOf(Group::Train)).rules;
            answer.test = scorer.standing(choices, table.rowsOf(Group::Test)).rules;
        } catch (const Error& error) {
            answer.fault = error.message().replace(file.value(), QFileInfo(file.value()).fileName());
        }
    }

    const auto costOf = [&](const MarkedAnswer& answer) {
        const double score = marks.isByHiddenPart ? answer.test : answer.train;
        constexpr int digits = 10; // The same scores in another order must tie.
        return std::isnan(score) ? std::numeric_limits<double>::infinity()
                                 : -scorer.scores().merit(roundedTo(score, digits));
    };
    std::ranges::stable_sort(marks.answers, {}, costOf);
    for (MarkedAnswer& answer : marks.answers) {
        if (answer.fault.isEmpty())
            answer.rank = static_cast<int>(std::ranges::lower_bound(marks.answers, costOf(answer), {}, costOf)
                                           - marks.answers.begin())
                + 1;
    }
    return marks;
}

} // namespace rulewright
