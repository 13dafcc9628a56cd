#pragma once

class QTableView;

namespace rulewright::gui {

/// Keeps a wide table's first column in view while the others scroll.
void pinFirstColumn(QTableView* table);

} // namespace rulewright::gui
