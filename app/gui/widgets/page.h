#pragma once

#include "app/gui/widgets/context.h"
#include "app/gui/widgets/parts.h"

namespace rulewright::gui {

/// One entry of the sidebar. It does no work while hidden: it is only marked stale, and refreshes when shown.
class Page : public QWidget {
    Q_OBJECT
public:
    /// Asks about unsaved work if there is any, and calls `proceed` unless the user backs out.
    virtual void confirmDiscard(const std::function<void()>& proceed) { proceed(); }
    [[nodiscard]] virtual bool hasUnsavedWork() const { return false; }
    /// With large type, there is room only for what a class needs to see.
    virtual void setProjecting(bool projecting);

protected:
    Page(Context& context, const QString& title, const QString& purpose);

    /// Puts the title, the purpose and `actions` above the body.
    void setBody(QLayout* actions, QLayout* body);
    /// With the current one chosen.
    void listDatasets(QComboBox* box) const;
    void markStale();
    void refreshWhenNextShown() { m_stale = true; }
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

    [[nodiscard]] Context& context() const { return m_context; }
    [[nodiscard]] Workspace& workspace() const { return m_context.workspace; }

private:
    Context& m_context;
    QLabel* m_purpose;
    bool m_stale = true;
};

} // namespace rulewright::gui
