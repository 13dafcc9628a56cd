#include "tests/support/fixtures.h"

#include "core/base/output.h"
#include "core/base/random.h"

#include <QJsonDocument>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

#include <csignal>

namespace rulewright::testing {

QString Scratch::write(const char* name, QByteArrayView bytes) const
{
    writeFile(path(name), bytes);
    return path(name);
}

QString sourcePath(const QString& relative)
{
    return QDir::cleanPath(QStringLiteral(RULEWRIGHT_SOURCE_DIR "/") + relative);
}

QString sharedPath(const QString& relative)
{
    return sourcePath(u"../shared/"_s + relative);
}

Dataset syntheticDataset(int documents, int classes, std::uint64_t seed)
{
    constexpr int wordsPerClass = 30;
    Random random(seed);
    Dataset dataset{.name = u"synthetic"_s};
    dataset.origin = std::make_shared<Origin>(Origin{.columns = {{u"text"_s}, u"label"_s}});
    for (int label = 0; label < classes; ++label)
        dataset.classes.append(u"class%1"_s.arg(label, 2, 10, QChar(u'0')));

    std::string text;
    for (int document = 0; document < documents; ++document) {
        const int label = document < classes ? document : random.below(classes);
        if (random.below(30) > 0) {
            text = "the";
            for (int length = random.below(14); length > 0; --length) {
                const int topic = random.below(2) == 0 ? label : random.below(classes + 3);
                const int word = topic * wordsPerClass + random.below(1 + random.below(wordsPerClass));
                text += {' ', 'w', char('a' + word / 676 % 26), char('a' + word / 26 % 26), char('a' + word % 26)};
            }
        }
        dataset.texts.append(text.empty() ? "the" : text);
        dataset.labels.push_back(label);
    }
    return dataset;
}

QByteArray usualLines(const QByteArray& pattern, const char* separator)
{
    QByteArrayList lines;
    for (const auto& [text, label] :
         {std::pair{"red apple", "fruit"}, {"it's tea", "drink"}, {"ripe pear", "fruit"}, {"hot milk", "drink"}})
        lines.append(QByteArray(pattern)
                         .replace("$T", text)
                         .replace("$L", label)
                         .replace("$N", QByteArray::number(lines.size()))
                         .replace('`', '"'));
    return lines.join(separator);
}

void verifyIsTheUsualDataset(const Dataset& dataset)
{
    QCOMPARE(toCsv(dataset), "text,label\n" + usualLines("$T,$L") + '\n');
    QCOMPARE(dataset.classes, (QStringList{u"drink"_s, u"fruit"_s}));
}

QString rowOf(const Sheet& sheet, int row)
{
    QStringList cells;
    for (int column = 0; column < sheet.columnCount(); ++column)
        cells.append(toQString(sheet.cell(row, column)));
    return cells.join(u'|');
}

SparseMatrix noisyPoints(const std::vector<int>& labels, int width, std::uint64_t seed)
{
    Random random(seed);
    std::vector<float> values;
    for (const int label : labels) {
        for (int column = 0; column < width; ++column)
            values.push_back(
                static_cast<float>((column % 5 == label ? 0.7 : 0.0) + random.uniform() + random.uniform() - 1));
    }
    return SparseMatrix::dense(std::move(values), width);
}

std::vector<Dense> denseRows(const SparseMatrix& matrix)
{
    std::vector<Dense> rows(matrix.rowCount(), Dense(matrix.columnCount()));
    for (int index = 0; index < matrix.rowCount(); ++index) {
        for (int cell = 0; cell < matrix.row(index).size; ++cell)
            rows[index][matrix.row(index).columns[cell]] = matrix.row(index).values[cell];
    }
    return rows;
}

ResultsTable runningTimes(int rows, bool featuresTell)
{
    ResultsTable table{{u"x"_s, u"y"_s, u"noise0"_s, u"noise1"_s, u"noise2"_s},
                       {u"a"_s, u"b"_s, u"c"_s},
                       {},
                       true,
                       {},
                       {.cutoff = 100}};
    Random random(rows);
    for (int index = 0; index < rows; ++index) {
        TableRow& row = table.rows.emplace_back(table.blankRow(u"instance-%1"_s.arg(index)));
        const auto drawFeatures = [&] { std::ranges::generate(row.features, [&] { return random.uniform(); }); };
        drawFeatures();
        const int suited = row.features[0] < 0.5 ? 0 : row.features[1] < 0.5 ? 1 : 2;
        for (int solver = 0; solver < 3; ++solver) {
            const double seconds = (solver == suited ? 95 : 900) * std::sqrt(random.uniform());
            row.cells[solver] = Cell::measured(seconds < 100 ? seconds : 1000);
        }
        if (!featuresTell)
            drawFeatures();
    }
    return table;
}

QString tinyEncoder()
{
    return sourcePath(u"tests/data/tiny-bert"_s);
}

QString errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return u"no error"_s;
}

QString withRoomFor([[maybe_unused]] qint64 bytes, const std::function<void()>& action)
{
#ifdef Q_OS_UNIX
    rlimit normal{};
    getrlimit(RLIMIT_FSIZE, &normal);
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit tight{static_cast<rlim_t>(bytes), normal.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &normal); });
#endif
    return errorOf(action);
}

QJsonObject CliResult::json() const
{
    return QJsonDocument::fromJson(output).object();
}

CliResult runCli(const QStringList& arguments, const QString& folder)
{
    return runProgram(QStringLiteral(RULEWRIGHT_CLI), arguments, folder);
}

CliResult runProgram(const QString& program, const QStringList& arguments, const QString& folder)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace rulewright::testing
