#pragma once

#include "app/gui/solve/stage.h"
#include "core/solve/race.h"

#include <QTimer>

class QButtonGroup;
class QComboBox;
class QGridLayout;
class QPushButton;
class QSlider;

namespace rulewright::gui {

/// Plays the rules' solution of one instance, alone or beside a single heuristic's or the user's own.
class RaceView final : public QWidget {
    Q_OBJECT
public:
    explicit RaceView(Context& context);

    /// With the same instance as before, it stays at its step.
    void setRace(std::shared_ptr<const Race> race);
    void clear();
    /// A heuristic's id, or empty for none. It applies to the next race too.
    void setRival(const QString& heuristic, bool byHand);
    void playFromStart();

signals:
    /// The step of the rules' trace that was shown last, or −1.
    void stepShown(int step);

protected:
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    enum Rival { Nobody, Hand, FirstHeuristic };

    [[nodiscard]] bool isByHand() const;
    /// Null without a rival.
    [[nodiscard]] std::shared_ptr<const Trace> rivalTrace() const;
    void listHeuristics();
    void chooseRival();
    void pick(int heuristic);
    void setPlaying(bool playing);
    void setLength();
    void showStep();

    std::shared_ptr<const Race> m_race;
    std::vector<int> m_picks;
    std::shared_ptr<const Trace> m_byHand;
    Stage* m_rules;
    Stage* m_rival;
    QLabel* m_story;
    QGridLayout* m_legend;
    QButtonGroup* m_heuristics;
    QComboBox* m_rivals;
    QPushButton* m_play;
    QSlider* m_step;
    QTimer m_clock;
};

} // namespace rulewright::gui
