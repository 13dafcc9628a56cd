#pragma once

#include "app/gui/features/map_view.h"
#include "app/gui/widgets/grid_model.h"

namespace rulewright::gui {

/// Each row's name and best method, and some of its features, shaded by their rank in the column.
[[nodiscard]] Grid featureGrid(const std::shared_ptr<const Survey>& survey, const QStringList& shown);

void chooseFeatures(QWidget* parent, const QStringList& all, const QStringList& shown,
                    const std::function<void(const QStringList&)>& onAccepted);

} // namespace rulewright::gui
