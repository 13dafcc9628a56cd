#pragma once

#include "app/gui/widgets/context.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace rulewright::gui {

/// How to train. The workspace keeps every choice but the method.
class TrainingForm final : public QWidget {
    Q_OBJECT
public:
    explicit TrainingForm(Context& context);

    [[nodiscard]] TrainingOptions options() const;
    void chooseMethod(const QString& id);
    void setReady(bool ready);

signals:
    void methodChanged();
    void trainRequested();

private:
    void editOptions();

    Workspace& m_workspace;
    QComboBox* m_method;
    QPushButton* m_train;
};

} // namespace rulewright::gui
