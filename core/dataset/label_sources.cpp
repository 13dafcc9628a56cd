#include "core/dataset/label_sources.h"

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

bool hasCorrections(const Sheet& sheet)
{
    return placeOfColumn(sheet, predictedColumn) >= 0 && placeOfColumn(sheet, correctedColumn) >= 0;
}

LabelSources::LabelSources(const Sheet& sheet, int labelColumn)
    : m_sheet(sheet)
    , m_predicted(placeOfColumn(sheet, predictedColumn))
    , m_corrected(m_predicted < 0 ? -1 : placeOfColumn(sheet, correctedColumn))
    , m_source(placeOfColumn(sheet, labelSourceColumn))
    , m_labelsAreGuesses(nameKey(sheet.header[labelColumn]).remove("previous_"_L1) == predictedColumn)
    , m_labelsAreCorrections(labelColumn == m_corrected)
{
    for (int row = 0; row < sheet.rowCount() && m_corrected >= 0 && !m_okIsAClass; ++row)
        m_okIsAClass = spells(sheet.cell(row, m_predicted), "ok");
}

std::pair<std::string_view, LabelSource> LabelSources::labelOf(int row, std::string_view given) const
{
    if (m_corrected >= 0) {
        const std::string_view guess = unguarded(m_sheet.cell(row, m_predicted));
        if (const std::string_view typed = unguarded(m_sheet.cell(row, m_corrected)); !isBlank(typed))
            return {spells(typed, "ok") && !m_okIsAClass ? guess : typed, LabelSource::Person};
        if (m_labelsAreCorrections)
            return {guess, LabelSource::Model};
    }
    const bool isGuess = m_labelsAreGuesses || (m_source >= 0 && spells(m_sheet.cell(row, m_source), "model"));
    return {given, isGuess ? LabelSource::Model : LabelSource::Person};
}

QString modelLabelsNote(int count)
{
    return Tr::tr("Labels that a model gave: %L1. They are neither trained on nor scored. To make one yours, type the "
                  "right label, or “ok”, in the labelled file's column “corrected”.")
        .arg(count);
}

} // namespace rulewright
