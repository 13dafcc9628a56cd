#include "core/base/spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace rulewright {
namespace {

int editDistance(const QString& from, const QString& to)
{
    std::vector<int> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const QChar letter : from) {
        int diagonal = costs[0]++;
        for (int at = 1; at <= to.size(); ++at) {
            const int replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = std::exchange(costs[at], std::min({replaced, costs[at] + 1, costs[at - 1] + 1}));
        }
    }
    return costs.back();
}

} // namespace

QString nearestName(const QString& typed, const QStringList& names)
{
    constexpr int comparedLength = 100;
    const auto comparable = [](const QString& name) { return name.left(comparedLength).toCaseFolded(); };
    const auto nearest = std::ranges::min_element(
        names, {}, [&](const QString& name) { return editDistance(comparable(typed), comparable(name)); });
    return nearest == names.end() ? QString() : *nearest;
}

QString excerpt(const QString& text, int maxLength)
{
    QString line = text.left(maxLength);
    if (!line.isEmpty() && line.back().isHighSurrogate())
        line.chop(1);
    // Control characters could drive a terminal.
    std::ranges::replace_if(
        line, [](QChar letter) { return letter.category() == QChar::Other_Control; }, u' ');
    return text.size() > maxLength ? line.simplified() + u'…' : line.simplified();
}

QString freeName(const QString& wanted, const std::function<bool(const QString&)>& isTaken)
{
    QString candidate = wanted;
    for (int copy = 2; isTaken(candidate); ++copy)
        candidate = QStringLiteral("%1 (%2)").arg(wanted, QString::number(copy));
    return candidate;
}

} // namespace rulewright
