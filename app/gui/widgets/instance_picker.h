#pragma once

#include "app/gui/widgets/context.h"

#include <QPushButton>

namespace rulewright::gui {

/// Names the workspace's instances. Its menu generates, opens and saves them.
class InstancePicker final : public QPushButton {
    Q_OBJECT
public:
    explicit InstancePicker(Context& context);

private:
    void showName();

    Context& m_context;
};

} // namespace rulewright::gui
