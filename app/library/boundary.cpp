#include "app/library/boundary.h"

#include "core/base/audience.h"
#include "core/base/installation.h"
#include "core/base/parallel.h"
#include "core/base/spelling.h"
#include "core/train/requests.h"

#include <QJsonDocument>

namespace rulewright::api {

void runGuarded(const Control& control, const std::function<void(const Work&)>& job)
{
    constexpr int mostThreads = 1024;
    if (control.threads < 0 || control.threads > mostThreads)
        throw Error("The number of threads must be from 1 to " + std::to_string(mostThreads) + ".");
    addressProgrammers();
    useCarriedPlugins();
    const ThreadLimit threads(control.threads > 0 ? control.threads : threadCount());
    const auto listener = [&](double done, const QString&) { control.progress(done); };
    try {
        job(Work(control.stop, control.progress ? Work::Listener(listener) : nullptr));
    } catch (const rulewright::Error& error) {
        throw Error(error.what());
    } catch (const Cancelled&) {
        throw Stopped();
    }
}

int choiceOf(const char* parameter, const std::string& value, const QStringList& choices)
{
    const qsizetype place = choices.indexOf(toQString(value).toLower());
    if (place < 0)
        throw rulewright::Error(u"%1 must be one of %2, not “%3”."_s.arg(toQString(parameter), choices.join(u", "_s),
                                                                         excerpt(toQString(value))));
    return static_cast<int>(place);
}

Settings settingsOf(const FitOptions& options)
{
    if (options.memoryBudget.value_or(1) <= 0)
        throw Error("The memory budget must be a number of bytes above 0.");
    return {.seed = options.seed,
            .memoryBudget = options.memoryBudget.value_or(defaultMemoryBudget()),
            .encoder = encoderNamed(toQString(options.encoder))};
}

ImportOptions importOptionsOf(const LabelOptions& options)
{
    return {.labelCase = options.keepCase ? Qt::CaseSensitive : Qt::CaseInsensitive,
            .labelFormat = labelFormatNamed(toQString(options.multiLabel))};
}

Sheet sheetOf(const std::vector<const Column*>& columns, const Work& work)
{
    if (columns.empty())
        throw Error("The table has no columns.");
    const std::size_t rows = columns.front()->cells.size();
    QStringList header;
    std::size_t bytes = 0;
    for (const Column* column : columns) {
        header.append(toQString(column->name));
        if (column->cells.size() != rows)
            throw rulewright::Error(u"“%1” has %2 rows, and “%3” has %4."_s.arg(
                header.front(), QString::number(rows), header.back(), QString::number(column->cells.size())));
        for (const std::string_view cell : column->cells)
            bytes += cell.size();
    }
    checkCellCount(static_cast<qint64>(rows) * std::ssize(columns));
    Records records;
    records.reserve(bytes);
    for (std::size_t row = 0; row < rows; ++row) {
        work.checkpoint();
        for (const Column* column : columns) {
            if (!QByteArrayView(column->cells[row]).isValidUtf8())
                throw Error("Row " + std::to_string(row + 1) + " of “" + column->name + "” is not UTF-8.");
            records.addCell(column->cells[row]);
        }
        records.keepRecord(static_cast<int>(row) + 1);
    }
    Sheet sheet = Sheet::named({}, Format::Delimited, header, std::move(records));
    sheet.hasHeader = !header.front().isEmpty();
    return sheet;
}

std::string reportOf(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace rulewright::api
