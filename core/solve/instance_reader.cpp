#include "core/solve/instance_reader.h"

#include "core/base/numbers.h"
#include "core/base/spelling.h"

#include <QFileInfo>

#include <cmath>

namespace rulewright {
namespace {

bool endsLine(char byte)
{
    return byte == '\n' || byte == '\r';
}

bool separatesWords(char byte)
{
    return byte == '\x1a' /* DOS ended files with it. */ || byte == ' ' || byte == '\t' || endsLine(byte);
}

} // namespace

InstanceReader::InstanceReader(QByteArray text, QString path)
    : m_text(std::move(text))
    , m_path(std::move(path))
{
    skipSpace();
}

int InstanceReader::wordsLeftInLine() const
{
    const auto* const end = std::find_if(m_text.begin() + m_at, m_text.end(), endsLine);
    return atEnd() ? 0 : static_cast<int>(m_text.sliced(m_at, end - m_text.begin() - m_at).simplified().count(' ')) + 1;
}

bool InstanceReader::hasOneWordInEachLine() const
{
    InstanceReader ahead = *this;
    while (ahead.wordsLeftInLine() == 1)
        ahead.take({}, false);
    return ahead.atEnd() && !atEnd();
}

QString InstanceReader::nameFor(int index, int count) const
{
    const QString stem = QFileInfo(m_path).completeBaseName();
    return count == 1 ? stem : stem + u'-' + QString::number(index + 1);
}

QString InstanceReader::restOfLine(const QString& what)
{
    return QString::fromUtf8(take(what, true)).trimmed();
}

double InstanceReader::number(const QString& what)
{
    const QByteArrayView word = take(what, false);
    bool isNumber = false;
    const double value = word.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value) || value < 0)
        fail(Tr::tr("%1 should be here, as a number from 0, not “%2”.").arg(what, excerpt(QString::fromUtf8(word))));
    return value;
}

double InstanceReader::positive(const QString& what)
{
    const double value = number(what);
    if (value == 0)
        fail(Tr::tr("%1 must be more than 0.").arg(what));
    return value;
}

int InstanceReader::count(const QString& what, int most)
{
    const double value = number(what);
    if (value < 1 || value > most || value != std::round(value))
        fail(Tr::tr("%1 must be a whole number from 1 to %L2.").arg(what).arg(most));
    return static_cast<int>(value);
}

InstanceReader::Scaled InstanceReader::scaled(std::span<const double> numbers, int most) const
{
    constexpr int largestScale = 1'000'000;
    for (int scale = 1; scale <= largestScale && std::ranges::max(numbers) * scale <= most; scale *= 10) {
        const auto isWhole = [=](double value) { return std::round(value * scale) / scale == value; };
        if (std::ranges::all_of(numbers, isWhole)) {
            Scaled result{std::vector<int>(numbers.size()), scale};
            std::ranges::transform(numbers, result.numbers.begin(),
                                   [=](double value) { return static_cast<int>(std::lround(value * scale)); });
            return result;
        }
    }
    fail(Tr::tr("the instance that ends here has numbers with too many digits. Without their decimal points, they may "
                "reach %L1.")
             .arg(most));
}

void InstanceReader::expectEnd()
{
    m_last = m_at;
    if (!atEnd())
        fail(Tr::tr("the file goes on after its last instance, so a count in it is too low."));
}

void InstanceReader::fail(const QString& cause) const
{
    const QByteArrayView before = QByteArrayView(m_text).first(m_last);
    throw Error(m_path, std::max(before.count('\n'), before.count('\r')) + 1, cause);
}

QByteArrayView InstanceReader::take(const QString& what, bool wholeLine)
{
    if (atEnd())
        fail(Tr::tr("the file ends where %1 should follow.").arg(what));
    const auto* const begin = m_text.begin() + m_at;
    const QByteArrayView taken(begin, std::find_if(begin, m_text.end(), wholeLine ? endsLine : separatesWords));
    m_last = std::exchange(m_at, m_at + taken.size());
    skipSpace();
    return taken;
}

void InstanceReader::skipSpace()
{
    m_at = std::find_if_not(m_text.begin() + m_at, m_text.end(), separatesWords) - m_text.begin();
}

QByteArray unscaled(int number, int scale)
{
    return QByteArray::number(static_cast<double>(number) / scale, 'f', QLocale::FloatingPointShortest);
}

} // namespace rulewright
