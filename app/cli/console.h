#pragma once

#include "core/base/work.h"

#include <QJsonObject>

namespace rulewright {
struct Scores;
} // namespace rulewright

namespace rulewright::cli {

class ReaderLeft : public std::exception { };

/// Standard output is to hold a command's file, so what it prints goes to standard error.
void printToStandardError();
/// A failure to print must not cost the work that follows, so it is thrown only here. A reader that left is no failure.
void checkPrinted();

void print(const QString& line = {});
/// Throws ReaderLeft once nobody reads them, as after `| head`.
void printBytes(QByteArrayView bytes);
void printJson(const QJsonObject& object);
/// Aligned columns. Those whose heading starts with ">" are aligned right.
void printTable(const QStringList& headings, const QList<QStringList>& rows);
void printClassScores(const Scores& scores);
/// With the overall scores above.
void printScores(const Scores& scores);

/// These go to standard error.
void note(const QString& line);
void warn(const QStringList& warnings);
/// Says how long the coming work may take, unless that is short.
void announce(double seconds, const QString& remark = {});

/// Draws one line of progress on standard error, if that is a terminal.
[[nodiscard]] Work::Listener progressLine();

/// Four decimals, or a dash if it is unknown.
[[nodiscard]] QString shownScore(double score);

} // namespace rulewright::cli
