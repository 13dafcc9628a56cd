#pragma once

#include "app/gui/rules/rule_document.h"
#include "app/gui/widgets/page.h"
#include "core/solve/race.h"
#include "core/teach/lesson.h"

#include <QTimer>

class QSpinBox;
class QTabWidget;

namespace rulewright::gui {

class CardList;
class GridView;
class RaceView;
class SearchView;

/// Rules that choose at each step, edited beside the instance that they solve. The workspace keeps each problem's.
class SolvePage final : public Page {
    Q_OBJECT
public:
    explicit SolvePage(Context& context);
    ~SolvePage() override;
    Q_DISABLE_COPY_MOVE(SolvePage)

    /// For a lesson, once its instances are open.
    void demonstrate(const Scene& scene);

protected:
    void refresh() override;

private:
    [[nodiscard]] QWidget* makeEditor();
    void followInstances();
    /// One step of the history, so that nothing is lost.
    void replaceRules(const QString& text);
    void keepRules();
    void solveAgain();
    void showRace(std::shared_ptr<const Race> race);
    void showGaps();

    RuleDocument m_document;
    InstancesPointer m_set;
    std::shared_ptr<const Race> m_race;
    std::optional<Scene> m_awaited; ///< The lesson's, until its race is there.
    bool m_showsLesson = false; ///< Its rules are not kept in place of the user's, unless they are edited.
    QString m_lastGiven; ///< By a file, a lesson or an evolution, so not the user's own work.
    JobQueue m_solver; ///< Its own, so that an edit does not wait for an evolution.
    JobQueue::Ticket m_solving = 0;
    QTimer m_keepDelay;
    QSpinBox* m_instance;
    QAction* m_asText = nullptr;
    CardList* m_cards;
    QLabel* m_error;
    QLabel* m_standing;
    QTabWidget* m_tabs;
    RaceView* m_raceView;
    GridView* m_gaps;
    SearchView* m_search;
};

} // namespace rulewright::gui
