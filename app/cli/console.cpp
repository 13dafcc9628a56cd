#include "app/cli/console.h"

#include "core/base/numbers.h"
#include "core/base/platform.h"
#include "core/base/spelling.h"
#include "core/base/stopwatch.h"
#include "core/learn/scoring.h"

#include <QJsonDocument>
#include <QLocale>

#include <cerrno>
#include <cmath>
#include <cstdio>
#include <mutex>
#include <system_error>

namespace rulewright::cli {
namespace {

struct ProgressState {
    std::mutex mutex;
    Stopwatch sinceDrawn;
    bool visible = false;
};

ProgressState& progressState()
{
    static ProgressState state;
    return state;
}

struct Printing {
    std::FILE* stream = stdout;
    int failure = 0;
};

Printing printing;

void write(std::FILE* stream, QByteArrayView bytes)
{
    if (std::exchange(progressState().visible, false))
        std::fputs("\r\x1b[K", stderr);
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == std::size_t(bytes.size());
    if ((!written || std::fflush(stream) != 0) && stream == stdout)
        printing.failure = errno;
}

} // namespace

void printToStandardError()
{
    printing.stream = stderr;
}

void checkPrinted()
{
    if (printing.failure != 0 && printing.failure != EPIPE)
        throw cannotWrite(Tr::tr("standard output"),
                          QString::fromStdString(std::generic_category().message(printing.failure)));
}

void print(const QString& line)
{
    write(printing.stream, line.toUtf8() + '\n');
}

void printBytes(QByteArrayView bytes)
{
    write(stdout, bytes);
    checkPrinted();
    if (printing.failure == EPIPE)
        throw ReaderLeft();
}

void printJson(const QJsonObject& object)
{
    write(printing.stream, QJsonDocument(object).toJson());
}

void printTable(const QStringList& headings, const QList<QStringList>& rows)
{
    constexpr int widestCell = 70;
    constexpr int longestRemark = 400;
    QList<QStringList> lines = QList<QStringList>{headings} + rows;
    for (int column = 0; column < headings.size(); ++column) {
        const bool right = headings[column].startsWith(u'>');
        lines.front()[column].remove(0, right ? 1 : 0);
        qsizetype width = 0;
        for (QStringList& line : lines) {
            // A last column without a heading holds a remark, and pushes nothing aside.
            line[column] = excerpt(
                line[column], column + 1 == headings.size() && headings[column].isEmpty() ? longestRemark : widestCell);
            width = std::max(width, line[column].size());
        }
        for (QStringList& line : lines) {
            if (right || column + 1 < headings.size())
                line[column] = right ? line[column].rightJustified(width) : line[column].leftJustified(width);
        }
    }
    for (const QStringList& line : lines)
        print(line.join(u"  "_s));
}

void printScores(const Scores& scores)
{
    print(Tr::tr("Right on %L1 of %L2 documents: accuracy %3, macro F1 %4.\n")
              .arg(scores.right)
              .arg(scores.documents)
              .arg(shownScore(scores.accuracy()), shownScore(scores.macroF1())));
    if (scores.isMultiLabel)
        print(Tr::tr("Micro F1 %1. A document counts as right only if all its labels are.")
                  .arg(shownScore(scores.microF1()))
              + u'\n');
    printClassScores(scores);
}

void printClassScores(const Scores& scores)
{
    const QStringList& classes = scores.sets.labels;
    QList<QStringList> rows;
    for (int label = 0; label < classes.size(); ++label) {
        const ClassScore& score = scores.classes[label];
        if (score.actual + score.predicted > 0) {
            rows.append({classes[label], QLocale().toString(score.actual), shownScore(score.precision()),
                         shownScore(score.recall()), shownScore(score.f1())});
        }
    }
    printTable({Tr::tr("Class"), u'>' + Tr::tr("Documents"), u'>' + Tr::tr("Precision"), u'>' + Tr::tr("Recall"),
                u'>' + Tr::tr("F1")},
               rows);
}

void note(const QString& line)
{
    write(stderr, line.toUtf8() + '\n');
}

void warn(const QStringList& warnings)
{
    for (const QString& warning : warnings)
        note(Tr::tr("Warning: %1").arg(warning));
}

void announce(double seconds, const QString& remark)
{
    constexpr double longWait = 5.0;
    if (seconds >= longWait)
        note(Tr::tr("This may take about %1. %2").arg(shownDuration(seconds), remark).trimmed());
}

Work::Listener progressLine()
{
    if (!platform::isTerminal(platform::StandardError))
        return {};
    return [](double done, const QString& step) {
        constexpr double secondsBetweenUpdates = 0.2;
        ProgressState& state = progressState();
        const std::scoped_lock lock(state.mutex);
        if (state.sinceDrawn.seconds() < secondsBetweenUpdates)
            return;
        write(stderr, u"%1% %2"_s.arg(std::lround(100 * done), 3).arg(step).toUtf8());
        state.sinceDrawn = {};
        state.visible = true;
    };
}

QString shownScore(double score)
{
    return shownFixed(score, 4);
}

} // namespace rulewright::cli
