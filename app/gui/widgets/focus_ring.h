#pragma once

class QObject;

namespace rulewright::gui {

/// Outlines the control that the keyboard has reached, while `owner` lives. The style's own tint is too faint to find.
void outlineKeyboardFocus(QObject* owner);

} // namespace rulewright::gui
