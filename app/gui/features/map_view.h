#pragma once

#include "app/gui/widgets/instance_map.h"

class QComboBox;
class QPushButton;

namespace rulewright::gui {

/// A results table with the user's own datasets on top, and where its rows lie.
struct Survey {
    ResultsTable table;
    int ownRows = 0;
    InstanceSpace space;
};

/// The instance space or any two features, by the best method, one method's footprint or the rules' regret.
class MapView final : public QWidget {
    Q_OBJECT
public:
    explicit MapView(Context& context);

    void setSurvey(std::shared_ptr<const Survey> survey);
    [[nodiscard]] InstanceMap* map() const { return m_map; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Colouring { ByWinner, ByRegret, FirstFootprint };

    void draw();
    void markWinners(InstanceMap::Content& content) const;
    void markRegrets(InstanceMap::Content& content) const;

    Context& m_context;
    std::shared_ptr<const Survey> m_survey;
    std::optional<Region> m_region;
    InstanceMap* m_map;
    std::array<QComboBox*, 2> m_axes;
    QComboBox* m_colouring;
    QPushButton* m_ruleMaker;
};

} // namespace rulewright::gui
