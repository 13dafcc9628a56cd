#pragma once

#include "app/gui/widgets/context.h"

class QMenu;

namespace rulewright::gui {

/// New, Open, Save As and Recent. There is no Save, since work is saved as it happens.
class WorkspaceMenu final : public QObject {
    Q_OBJECT
public:
    WorkspaceMenu(Context& context, QWidget* window, QMenu* menu);

    /// On the first start it makes a workspace with the samples. `then` follows whether it opens or not.
    void reopenLast(const std::function<void()>& then);
    void open(const QString& path, Store::Mode mode, const std::function<void()>& then = {});
    void addSamples();

private:
    void saveAs(const QString& path);
    void listRecent();

    Context& m_context;
    QMenu* m_recent;
};

} // namespace rulewright::gui
