#pragma once

#include "core/evolve/narration.h"

#include <QWidget>

class QLabel;
class QTextBrowser;

namespace rulewright::gui {

/// One crossover, mutation or selection, as a sentence and a coloured difference.
class OperatorView final : public QWidget {
    Q_OBJECT
public:
    OperatorView();

    void setNarration(Narration narration);
    void clear();

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Pane {
        QLabel* title = nullptr;
        QTextBrowser* rules = nullptr;
    };

    void write();

    Narration m_narration;
    QLabel* m_sentence;
    std::array<Pane, 4> m_panes{};
};

} // namespace rulewright::gui
