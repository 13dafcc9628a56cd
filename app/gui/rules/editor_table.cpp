#include "app/gui/rules/editor_table.h"

namespace rulewright::gui {

EditorTable::EditorTable(std::shared_ptr<const NamedTable> named)
    : source(std::move(named))
    , scorer(table())
    , names(scorer.names())
    , trainRows(table().rowsOf(Group::Train))
    , testRows(table().rowsOf(Group::Test))
{
    const auto isOurs = [](const QString& method) { return findRecipe(method) != nullptr; };
    if (std::ranges::none_of(table().methods, isOurs))
        return;
    (*names.methods += idsOf(allRecipes())).removeDuplicates();
}

std::shared_ptr<const FeatureScale> EditorTable::scaleOf(const QString& feature) const
{
    std::shared_ptr<const FeatureScale>& scale = m_scales[feature];
    if (!scale)
        scale = std::make_shared<FeatureScale>(
            table().featureColumn(static_cast<int>(table().features.indexOf(feature)), table().rowsOf()));
    return scale;
}

} // namespace rulewright::gui
