#include "core/evolve/league_export.h"

#include "core/base/tr.h"
#include "core/formats/csv_writer.h"

#include <QHash>

#include <cmath>

namespace rulewright {
namespace {

QString asLatexText(const QString& text)
{
    static const QHash<QChar, QString> commands{{u'\\', uR"(\textbackslash{})"_s},  {u'~', uR"(\textasciitilde{})"_s},
                                                {u'^', uR"(\textasciicircum{})"_s}, {u'<', uR"(\textless{})"_s},
                                                {u'>', uR"(\textgreater{})"_s},     {u'|', uR"(\textbar{})"_s},
                                                {u'↓', uR"($\downarrow$)"_s},       {u'↑', uR"($\uparrow$)"_s}};
    QString escaped;
    for (const QChar letter : text.simplified())
        escaped += QStringView(u"#$%&_{}").contains(letter) ? u"\\"_s + letter : commands.value(letter, letter);
    return escaped;
}

QString asLatexNumber(double number, int decimals)
{
    return std::isnan(number) ? u"--"_s : u'$' + QString::number(number, 'f', decimals) + u'$';
}

} // namespace

QByteArray toCsv(const League& league)
{
    CsvWriter csv;
    csv.addRow({u"name"_s, u"mean"_s, u"deviation"_s, u"mean_rank"_s, u"p_value"_s});
    for (const auto& [name, mean, deviation, meanRank, p] : league.entries) {
        csv.add(name);
        for (const double number : {mean, deviation, meanRank, p})
            csv.add(number);
        csv.endRow();
    }
    return csv.bytes();
}

QByteArray toLatex(const League& league, const QString& measure)
{
    const auto rowOf = [](const QStringList& cells) { return cells.join(u" & "_s) + uR"( \\)"_s; };
    QStringList lines{u"% "_s + league.verdict().simplified(), uR"(\begin{tabular}{lrrrr})"_s, uR"(\hline)"_s,
                      rowOf({{}, asLatexText(measure), Tr::tr("Deviation"), Tr::tr("Mean rank"), u"$p$"_s}),
                      uR"(\hline)"_s};
    const int decimals = std::abs(league.entries.front().mean) < 10 ? 4 : 1;
    for (const auto& [name, mean, deviation, meanRank, p] : league.entries) {
        // The braces also keep a name that starts with a bracket from the line before.
        lines.append(rowOf({(p < 0.05 ? u"{%1}"_s : uR"(\textbf{%1})"_s).arg(asLatexText(name)),
                            asLatexNumber(mean, decimals), asLatexNumber(deviation, decimals),
                            asLatexNumber(meanRank, 2), p < 0.001 ? u"$<0.001$"_s : asLatexNumber(p, 3)}));
    }
    return (lines << uR"(\hline)"_s << uR"(\end{tabular})"_s << QString()).join(u'\n').toUtf8();
}

} // namespace rulewright
