#include "app/gui/train/explanation_view.h"

#include "app/gui/widgets/theme.h"

#include <QEvent>

namespace rulewright::gui {
namespace {

QString section(const QString& title, const QString& detail, const Theme& theme)
{
    return u"<p style='margin-top:10px; margin-bottom:2px'><b>%1</b> <span style='color:%2'>%3</span></p>"_s.arg(
        title.toHtmlEscaped(), theme.muted().name(), detail.toHtmlEscaped());
}

QString markedLine(QChar mark, const QColor& colour, const QString& text)
{
    return u"<table cellpadding='1'><tr><td width='18' style='color:%1'><b>%2</b></td><td>%3</td></tr></table>"_s.arg(
        colour.name(), QString(mark), text.toHtmlEscaped());
}

QString conditionLines(const RuleCheck& rule, bool holding, const Theme& theme)
{
    QString html;
    for (const ConditionCheck& check : rule.conditions) {
        if (check.holds() == holding)
            html += markedLine(holding ? u'✓' : u'✗', holding ? theme.good() : theme.bad(), check.describe());
    }
    return html;
}

} // namespace

ExplanationView::ExplanationView()
{
    setObjectName("explanation");
    setAccessibleName(tr("Why this method"));
    setFrameShape(NoFrame);
    document()->setDocumentMargin(0);
}

void ExplanationView::setRecommendation(std::optional<Recommendation> advice)
{
    m_advice = std::move(advice);
    write();
}

void ExplanationView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        write();
}

void ExplanationView::write()
{
    if (!m_advice)
        return clear();
    const Theme theme(palette());
    const RuleCheck& fired = m_advice->checks.back();
    QString html;
    if (m_advice->standsIn()) {
        html = section(m_advice->grounds().front(), {}, theme);
    } else {
        html = section(tr("Rule %1 holds").arg(m_advice->rule()), {}, theme) + conditionLines(fired, true, theme);
        if (fired.conditions.empty())
            html +=
                markedLine(u'✓', theme.good(), tr("It is the final “else”, which applies when no other rule does."));
    }
    if (!m_advice->evidence.isEmpty())
        html += markedLine(u'✓', theme.good(), m_advice->evidence);
    if (!m_advice->warnings.isEmpty())
        html += section(tr("The rules may not suit this dataset"), {}, theme);
    for (const QString& warning : m_advice->warnings)
        html += markedLine(u'!', theme.bad(), warning);
    const auto picks = [](const RuleCheck& rule) { return tr("(it picks %1)").arg(rule.method); };
    for (const int index : m_advice->obstructed()) {
        const RuleCheck& rule = m_advice->checks[index];
        html += section(tr("Rule %1 is passed over").arg(index + 1), picks(rule), theme)
            + markedLine(u'!', theme.bad(), rule.obstacle->reason + u' ' + rule.obstacle->remedy);
    }
    for (int index = 0; index + 1 < m_advice->rule(); ++index) {
        if (const RuleCheck& rule = m_advice->checks[index]; !rule.obstacle)
            html += section(tr("Rule %1 does not hold").arg(index + 1), picks(rule), theme)
                + conditionLines(rule, false, theme);
    }
    setHtml(html);
}

} // namespace rulewright::gui
