#include "app/gui/widgets/page.h"

namespace rulewright::gui {

Page::Page(Context& context, const QString& title, const QString& purpose)
    : m_context(context)
    , m_purpose(withRole("muted", paragraph(purpose)))
{
    setAccessibleName(title);
}

void Page::setProjecting(bool projecting)
{
    m_purpose->setVisible(!projecting);
}

void Page::setBody(QLayout* actions, QLayout* body)
{
    QBoxLayout* titles = vbox({heading(accessibleName(), 1.5), m_purpose});
    titles->setSpacing(0);
    QBoxLayout* box = vbox({hbox({Growing{titles}, actions}), Growing{body}});
    box->setContentsMargins(14, 10, 14, 8);
    setLayout(box);
}

void Page::listDatasets(QComboBox* box) const
{
    const std::vector<DatasetPointer>& datasets = workspace().datasets();
    QStringList names;
    for (const DatasetPointer& dataset : datasets)
        names.append(workspace().nameOf(dataset));
    refill(box, names, static_cast<int>(std::ranges::find(datasets, workspace().current()) - datasets.begin()));
}

void Page::markStale()
{
    m_stale = !isVisible();
    if (!m_stale)
        refresh();
}

void Page::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (std::exchange(m_stale, false))
        refresh();
}

} // namespace rulewright::gui
