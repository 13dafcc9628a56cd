#include "core/dataset/label_cells.h"

#include "core/base/audience.h"
#include "core/base/spelling.h"
#include "core/base/vocabulary.h"
#include "core/dataset/label_sets.h"
#include "core/formats/sheet.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace rulewright {
namespace {

/// As JSON, Python and NumPy print one. A label such as "[spam]" is none.
std::optional<QStringList> listIn(const QString& cell)
{
    static const QRegularExpression item(uR"re(\G[\s,]*(?|'([^']*)'|"([^"]*)"|(-?\d+)))re"_s);
    if (!cell.startsWith(u'[') || !cell.endsWith(u']'))
        return std::nullopt;
    QStringList labels;
    if (const QJsonDocument json = QJsonDocument::fromJson(cell.toUtf8()); json.isArray()) {
        for (const QJsonValue label : json.array())
            labels.append(label.toVariant().toString());
        return labels.contains(QString()) ? std::nullopt : std::optional(labels);
    }
    qsizetype end = 1;
    for (const QRegularExpressionMatch& match : item.globalMatch(cell, 1)) {
        labels.append(match.captured(1));
        end = match.capturedEnd();
    }
    return cell.sliced(end).trimmed() == u']' ? std::optional(labels) : std::nullopt;
}

QStringList partsOfCell(const QString& cell, const QString& separator)
{
    QStringList labels = listIn(cell).value_or(separator.isEmpty() ? QStringList{cell} : cell.split(separator));
    for (QString& label : labels)
        label = label.trimmed();
    labels.removeAll(QString());
    return labels;
}

struct SeparatorEvidence {
    QString separator;
    int joinedCells = 0;
    /// Of the parts that follow it, the share that stand first or alone elsewhere. The rest of a name never does,
    /// and nor does a level of a hierarchy.
    double freeShare = 0.0;
    QString example;
};

SeparatorEvidence evidenceFor(const QString& separator, const QStringList& cells)
{
    SeparatorEvidence evidence{separator};
    QSet<QString> firsts;
    std::vector<std::pair<QString, QString>> followers;
    for (const QString& cell : cells) {
        const QStringList parts = listIn(cell) ? QStringList() : partsOfCell(cell, separator);
        firsts.insert(nameKey(parts.value(0)));
        evidence.joinedCells += parts.size() > 1 ? 1 : 0;
        for (const QString& part : parts.mid(1))
            followers.emplace_back(nameKey(part), cell);
    }
    for (const auto& [part, cell] : followers) {
        if (firsts.contains(part)) {
            evidence.freeShare += 1 / static_cast<double>(followers.size());
            evidence.example = cell;
        }
    }
    return evidence;
}

/// Ratings such as “4,5” and “1,0”, where the comma is the decimal mark.
bool areDecimals(const QStringList& cells)
{
    static const QRegularExpression rating(uR"(^(-?\d+(,(00?|50?))?)?$)"_s);
    return cells.filter(rating).size() == cells.size();
}

/// Empty if there is none.
QString guessSeparator(const QStringList& cells, bool isKnownToJoin, const QString& path)
{
    constexpr double clearShare = 0.5;
    constexpr double slightShare = 0.2;
    constexpr int fewestWithCommas = 4; // Names often hold commas, and “Health, Safety” may stand beside both.
    for (const QString& separator : {u";"_s, u"|"_s, u","_s}) {
        const SeparatorEvidence evidence = evidenceFor(separator, cells);
        const bool isComma = separator == u',';
        if (isComma && !isKnownToJoin && areDecimals(cells))
            break;
        if (isKnownToJoin && (isComma ? evidence.freeShare > slightShare : evidence.joinedCells > 0))
            return separator;
        if (evidence.freeShare >= clearShare && (!isComma || evidence.joinedCells >= fewestWithCommas))
            return separator;
        if (evidence.freeShare > slightShare)
            throw UnclearSeparator(path, separator, evidence.example);
    }
    return {};
}

QStringList spellSets(const std::vector<QStringList>& sets, const std::vector<int>& setOfCell,
                      Qt::CaseSensitivity letterCase, QStringList& warnings)
{
    // Each use counts, so that the commonest spelling names a label.
    Texts uses;
    std::vector<int> firstUse(sets.size());
    for (const int set : setOfCell) {
        firstUse[set] = uses.size();
        for (const QString& label : sets[set])
            uses.append(label.toStdString());
    }
    const Classes labels = groupLabels(uses, letterCase);
    warnings += labels.warnings;
    if (const QStringList unclear = labels.names.filter(labelJoiner); !unclear.isEmpty())
        throw Error(Tr::tr("The label “%1” holds a “;”, which stands between several labels. Rename it.")
                        .arg(excerpt(unclear.front())));
    QStringList spelled;
    for (std::size_t set = 0; set < sets.size(); ++set) {
        QStringList names;
        for (const int label : std::span(labels.ofDocument).subspan(firstUse[set], sets[set].size()))
            names.append(labels.names[label]);
        spelled.append(spellSet(names));
    }
    return spelled;
}

} // namespace

UnclearSeparator::UnclearSeparator(const QString& path, const QString& candidate, const QString& example)
    : Error(
        path,
        byAudience(
            Tr::tr("it is not clear whether “%1” is one label or several. For several, give --multi-label '%2', and "
                   "for one, --multi-label no."),
            u"it is not clear whether “%1” is one label or several. Set multi_label to \"%2\" for several, or to \"no\" for one."_s)
            .arg(excerpt(example, 60), candidate))
    , separator(candidate)
    , cell(example)
{
}

LabelCells readLabelCells(Texts cells, const LabelFormat& format, Qt::CaseSensitivity letterCase, const QString& path)
{
    const bool isKnownToJoin = format.isMultiLabel == true || !format.separator.isEmpty();
    if (!isKnownToJoin && cells.bytes().find_first_of("[;|,") == std::string_view::npos)
        return {std::move(cells)};
    Vocabulary spellings;
    QStringList distinct;
    std::vector<int> ofCell(cells.size());
    for (int cell = 0; cell < cells.size(); ++cell) {
        ofCell[cell] = spellings.add(cells[cell]);
        if (ofCell[cell] == distinct.size())
            distinct.append(isBlank(cells[cell]) ? QString() : toQString(cells[cell]).trimmed());
    }
    constexpr int mostWeighed = 5000;
    const bool guesses = format.separator.isEmpty() && format.isMultiLabel != false;
    const QString separator =
        guesses ? guessSeparator(distinct.mid(0, mostWeighed), isKnownToJoin, path) : format.separator;
    std::vector<QStringList> sets(distinct.size());
    std::ranges::transform(distinct, sets.begin(), [&](const QString& cell) { return partsOfCell(cell, separator); });
    const bool hasSeveral = std::ranges::any_of(sets, [](const QStringList& set) { return set.size() > 1; });

    LabelCells read{.isMultiLabel = isKnownToJoin || (hasSeveral && format.isMultiLabel != false)};
    const QStringList spelled = read.isMultiLabel ? spellSets(sets, ofCell, letterCase, read.warnings) : QStringList();
    if (guesses && !isKnownToJoin && !separator.isEmpty()) {
        read.warnings.append(
            byAudience(
                Tr::tr("“%1” was read as standing between several labels. If it is part of a name, give --multi-label "
                       "no."),
                u"“%1” was read as standing between several labels. If it is part of a name, set multi_label to \"no\"."_s)
                .arg(separator));
    }
    for (int cell = 0; cell < cells.size(); ++cell) {
        const int set = ofCell[cell];
        if (read.isMultiLabel && !distinct[set].isEmpty())
            read.classes.append(spelled[set].toStdString());
        else if (distinct[set].startsWith(u'['))
            read.classes.append(sets[set].join(labelJoiner).toStdString());
        else
            read.classes.append(cells[cell]);
    }
    return read;
}

} // namespace rulewright
