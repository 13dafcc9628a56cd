#include "core/dataset/label_sources.h"

#include "core/base/spelling.h"

#include <algorithm>

namespace rulewright {
namespace {

/// −1 if there is none.
int placeOfColumn(const Sheet& sheet, QLatin1StringView name)
{
    const auto found = std::ranges::find(sheet.header, QString(name), nameKey);
    return found == sheet.header.end() ? -1 : static_cast<int>(found - sheet.header.begin());
}

bool spells(std::string_view cell, const char* word)
{
    return QByteArrayView(cell).trimmed().compare(word, Qt::CaseInsensitive) == 0;
}

} // namespace

QString idOf(LabelSource source)
{
    return std::array{u"person"_s, u"model"_s, u"rule"_s}[static_cast<int>(source)];
}

QString nameOf(LabelSource source)
{
    return std::array{Tr::tr("a person"), Tr::tr("a model"), Tr::tr("a rule")}[static_cast<int>(source)];
}

bool hasCorrections(const Sheet& sheet)
{
    return placeOfColumn(sheet, predictedColumn) >= 0 && placeOfColumn(sheet, correctedColumn) >= 0;
}

LabelSources::LabelSources(const Sheet& sheet, std::optional<int> labelColumn)
    : m_sheet(sheet)
    , m_predicted(placeOfColumn(sheet, predictedColumn))
    , m_corrected(m_predicted < 0 ? -1 : placeOfColumn(sheet, correctedColumn))
    , m_source(placeOfColumn(sheet, labelSourceColumn))
    , m_labelsAreGuesses(labelColumn && nameKey(sheet.header[*labelColumn]).remove("previous_"_L1) == predictedColumn)
    , m_labelsAreCorrections(labelColumn == m_corrected)
{
    QSet<QByteArrayView> spellings;
    for (int row = 0; row < sheet.rowCount() && m_corrected >= 0; ++row)
        spellings.insert(unguarded(sheet.cell(row, m_predicted)));
    for (const QByteArrayView spelling : spellings)
        m_predictedClasses.insert(nameKey(QString::fromUtf8(spelling)));
}

std::string_view LabelSources::correctionOf(int row) const
{
    static const QStringList approvals = u"ok ok. okay correct ✓ ✔"_s.split(u' ');
    static const QStringList doubts = u"? - n/a skip wrong"_s.split(u' ');
    const std::string_view typed = m_corrected < 0 ? std::string_view() : unguarded(m_sheet.cell(row, m_corrected));
    if (isBlank(typed))
        return {};
    const QString key = nameKey(toQString(typed));
    if (m_predictedClasses.contains(key))
        return typed;
    return approvals.contains(key) ? unguarded(m_sheet.cell(row, m_predicted))
        : doubts.contains(key)     ? std::string_view()
                                   : typed;
}

QStringList LabelSources::warnings() const
{
    constexpr int mostShown = 8;
    QStringList others;
    for (int row = 0; row < m_sheet.rowCount() && m_corrected >= 0 && others.size() < mostShown; ++row) {
        const QString label = toQString(correctionOf(row));
        if (!label.isEmpty() && !m_predictedClasses.contains(nameKey(label)) && !others.contains(excerpt(label)))
            others.append(excerpt(label));
    }
    if (others.isEmpty())
        return {};
    return {
        Tr::tr("Corrections name classes that no row was predicted as, such as: %1. Check them for typing mistakes.")
            .arg(others.join(u", "_s))};
}

std::pair<std::string_view, LabelSource> LabelSources::labelOf(int row, std::string_view given) const
{
    if (const std::string_view correction = correctionOf(row); !correction.empty())
        return {correction, LabelSource::Person};
    const std::string_view stated = m_source < 0 ? std::string_view() : m_sheet.cell(row, m_source);
    const LabelSource guesser = spells(stated, "rule") ? LabelSource::Rule : LabelSource::Model;
    if (m_labelsAreCorrections)
        return {unguarded(m_sheet.cell(row, m_predicted)), guesser};
    const bool isGuess = m_labelsAreGuesses || spells(stated, "model") || guesser == LabelSource::Rule;
    return {given, isGuess ? guesser : LabelSource::Person};
}

QStringList warningsOnScoring(const Dataset& dataset)
{
    const int guesses = dataset.modelLabelCount();
    return dataset.warnings() + (guesses > 0 ? QStringList{modelLabelsNote(guesses)} : QStringList());
}

QString modelLabelsNote(int count)
{
    return Tr::tr(
               "Labels that a model gave: %L1. They are neither trained on nor scored. To make one yours, correct it "
               "in the window, or type the right label, or “ok”, in the column “corrected” that predict writes.")
        .arg(count);
}

} // namespace rulewright
