#pragma once

#include "app/gui/widgets/context.h"

#include <QPushButton>

namespace rulewright::gui {

/// Names the workspace's results table. Its menu opens, extends and saves tables.
class TablePicker final : public QPushButton {
    Q_OBJECT
public:
    explicit TablePicker(Context& context);

private:
    void showName();
    void join(const QString& path);
    void editFamilies();

    Context& m_context;
};

} // namespace rulewright::gui
