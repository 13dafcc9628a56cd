#include "app/gui/rules/editor_table.h"

#include "app/gui/widgets/parts.h"
#include "core/select/portfolio.h"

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

EditorTable::EditorTable(const InstanceSet& instances)
    : EditorTable(std::make_shared<const NamedTable>(NamedTable{instances.name, instances.states}))
{
    m_domain = instances.domain;
}

QString EditorTable::labelOfMethod(const QString& id) const
{
    return m_domain == nullptr
        ? methodLabel(id)
        : Tr::tr("%1 (%2)").arg(m_domain->heuristics[placeOfTerm(id, m_domain->heuristics)].name, id);
}

QString EditorTable::labelOfFeature(const QString& id) const
{
    return m_domain == nullptr
        ? featureLabel(id)
        : Tr::tr("%1: %2").arg(id, m_domain->features[placeOfTerm(id, m_domain->features)].meaning);
}

std::shared_ptr<const FeatureScale> EditorTable::scaleOf(const QString& feature, const QString& divisor) const
{
    const auto placeOf = [this](const QString& id) { return static_cast<int>(table().features.indexOf(id)); };
    const Subject subject{placeOf(feature), divisor.isEmpty() ? std::nullopt : std::optional(placeOf(divisor))};
    std::shared_ptr<const FeatureScale>& scale = m_scales[feature + u'\n' + divisor];
    if (!scale)
        scale = std::make_shared<FeatureScale>(subject.columnOf(table(), table().rowsOf()));
    return scale;
}

} // namespace rulewright::gui
