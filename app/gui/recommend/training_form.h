#pragma once

#include "app/gui/widgets/context.h"
#include "core/advise/plan.h"
#include "core/dataset/split.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace rulewright::gui {

/// How to train. The workspace keeps every choice but the method.
class TrainingForm final : public QWidget {
    Q_OBJECT
public:
    explicit TrainingForm(Context& context);

    /// Null if the rules are to choose.
    [[nodiscard]] const Method* method() const;
    [[nodiscard]] TrainingWishes wishes() const;
    [[nodiscard]] HeldOutRows heldOutRows() const;
    void setReady(bool ready);

signals:
    void wishesChanged();
    void trainRequested();

private:
    void editOptions();

    Workspace& m_workspace;
    QComboBox* m_method;
    QComboBox* m_effort;
    QPushButton* m_train;
};

} // namespace rulewright::gui
