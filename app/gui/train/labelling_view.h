#pragma once

#include "app/gui/widgets/grid_view.h"
#include "core/advise/labelling.h"
#include "core/train/training.h"

class QDoubleSpinBox;
class QLabel;
class QPushButton;

namespace rulewright::gui {

class ReasonLabel;

/// A file that a model has labelled, with the unsure rows marked for review.
class LabellingView final : public QWidget {
    Q_OBJECT
public:
    explicit LabellingView(Context& context);

    /// `modelPath` is empty unless the model came from a file. `coverage` tells what a threshold did on held-out
    /// documents, if that is known. Unsaved rows stay in view.
    void setModel(std::shared_ptr<const Model> model, const QString& modelPath,
                  std::function<Coverage(double)> coverage);
    void chooseFile();
    void labelSample(const std::shared_ptr<const Dataset>& sample);

    [[nodiscard]] bool hasUnsavedRows() const { return m_isUnsaved; }
    /// Asks about unsaved rows if there are any, and calls `proceed` unless the user backs out.
    void confirmDiscard(const std::function<void()>& proceed);

signals:
    void labelled();

private:
    /// Reads the sheet in a job, and labels it.
    void labelFrom(const std::function<Sheet(const Work&)>& read);
    void askForColumn(const std::shared_ptr<const Sheet>& sheet);
    void labelRows(const std::shared_ptr<const Sheet>& sheet, const std::vector<int>& columns);
    void showRows();
    void explainRow(int row);
    void correctRows();
    void save(const std::function<void()>& then = {});

    Context& m_context;
    std::shared_ptr<const Model> m_model;
    QString m_modelPath;
    std::function<Coverage(double)> m_coverageAt;
    std::shared_ptr<const LabelledSheet> m_labelled;
    std::shared_ptr<const Model> m_labelledBy;
    std::vector<int> m_textColumns;
    bool m_isUnsaved = false;
    bool m_isSample = false;

    QDoubleSpinBox* m_threshold;
    QLabel* m_coverage;
    GridView* m_rows;
    ReasonLabel* m_reason;
    QLabel* m_notes;
    QPushButton* m_save;
};

} // namespace rulewright::gui
