#include "app/gui/evolution/operator_view.h"

#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"

#include <QEvent>
#include <QTextBrowser>

namespace rulewright::gui {
namespace {

using Tone = ShownPart::Tone;

/// Each tone differs in more than its colour.
QString styleOf(Tone tone, const Theme& theme)
{
    const auto on = [&](int colour) { return u"background:%1;"_s.arg(theme.tint(theme.series(colour), 0.3).name()); };
    switch (tone) {
    case Tone::FirstParent:
        return on(0);
    case Tone::SecondParent:
        return on(1) + u"font-style:italic;"_s;
    case Tone::Added:
        return on(2) + u"font-weight:bold;"_s;
    case Tone::Removed:
        return on(4) + u"text-decoration:line-through;"_s;
    case Tone::Plain:
        break;
    }
    return {};
}

QString htmlOf(const ShownRules& rules, const Theme& theme)
{
    QString html = u"<table width='100%' cellpadding='1' cellspacing='0'>"_s;
    for (int index = 0; index < std::ssize(rules.lines); ++index) {
        if (index == rules.cutAfter) {
            html += u"<tr><td colspan='2' style='color:%1'><b>✂ – – – – %2 – – – –</b></td></tr>"_s.arg(
                theme.bad().name(), OperatorView::tr("the cut"));
        }
        QStringList parts;
        for (const ShownPart& part : rules.lines[index]) {
            parts.append(u"<span style='%1'>%2</span>"_s.arg(styleOf(part.tone, theme),
                                                             part.text.toHtmlEscaped().replace(u' ', QChar::Nbsp)));
        }
        html += u"<tr><td width='30' style='color:%1'><a name='line%2'>%2</a></td><td>%3</td></tr>"_s.arg(
            theme.muted().name(), QString::number(index + 1), parts.join(u' '));
    }
    return html + u"</table>"_s;
}

} // namespace

OperatorView::OperatorView()
    : m_sentence(heading({}, 1.1, "operatorSentence"))
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    for (int index = 0; index < std::ssize(m_panes); ++index) {
        Pane& pane = m_panes[index];
        pane = {heading(), new QTextBrowser};
        pane.title->setObjectName(u"operatorTitle%1"_s.arg(index));
        pane.rules->setObjectName(u"operatorPane%1"_s.arg(index));
        pane.rules->setAccessibleName(index < 2 ? tr("Before") : tr("After"));
        pane.title->setMinimumWidth(1);
        grid->addWidget(pane.title, index / 2 * 2, index % 2);
        grid->addWidget(pane.rules, index / 2 * 2 + 1, index % 2);
        grid->setColumnStretch(index % 2, 1);
    }
    setLayout(vbox({m_sentence, Growing{grid}}));
    layout()->setContentsMargins(0, 6, 0, 0);
    clear();
}

void OperatorView::setNarration(Narration narration)
{
    m_narration = std::move(narration);
    write();
}

void OperatorView::clear()
{
    setNarration({tr("Press “Step an operator” to see one crossover or mutation at a time.")});
}

void OperatorView::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        write();
}

void OperatorView::write()
{
    m_sentence->setText(m_narration.sentence);
    std::vector<ShownRules> shown = m_narration.before;
    shown.insert(shown.end(), m_narration.after.begin(), m_narration.after.end());
    shown.resize(std::max<std::size_t>(shown.size(), 2));
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        m_panes[index].title->setVisible(index < shown.size());
        m_panes[index].rules->setVisible(index < shown.size());
    }
    layout()->activate(); // Where a line lies depends on the size of its pane.
    for (std::size_t index = 0; index < shown.size(); ++index) {
        m_panes[index].title->setText(shown[index].title);
        m_panes[index].rules->setHtml(htmlOf(shown[index], Theme(palette())));
        m_panes[index].rules->scrollToAnchor(u"line%1"_s.arg(shown[index].firstToShow + 1));
    }
}

} // namespace rulewright::gui
