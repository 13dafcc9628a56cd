#pragma once

#include "app/gui/rules/editor_table.h"
#include "app/gui/rules/rule_document.h"
#include "core/rules/review.h"

#include <QFrame>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace rulewright::gui {

/// The rule at one place of the document, as pickers and sliders. It edits the document, and is told the result.
class RuleCard final : public QFrame {
    Q_OBJECT
public:
    RuleCard(RuleDocument& document, std::shared_ptr<const EditorTable> table, int index);

    void setRule(const Rule& rule);
    void setCoverage(const QString& coverage, const Flaw& flaw = {});
    /// Marks the features' values, if there are any, on the sliders.
    void setFiring(bool fires, std::span<const double> features);
    /// In the order in which they are read.
    [[nodiscard]] QWidgetList controls() const;

signals:
    void grew();
    void conditionAdded();
    void moveRequested(int places);
    /// The handle is being dragged, or has been dropped, at this point of the screen.
    void dragged(QPoint position, bool dropped);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct ConditionRow {
        QWidget* widget;
        QLabel* keyword;
        QComboBox* feature;
        QComboBox* comparison;
        QLineEdit* threshold;
        ThresholdSlider* slider;
        QToolButton* remover;
        QLabel* divisor;
    };

    struct SliceRow {
        QWidget* widget;
        QLabel* keyword;
        QComboBox* method;
        QDoubleSpinBox* seconds;
        QToolButton* remover;
    };

    void addConditionRow();
    void addSliceRow();
    void showSlices(const Rule& rule);
    void edit(const QString& title, const std::function<void(Rule&)>& change, const QString& field = {});

    RuleDocument& m_document;
    const std::shared_ptr<const EditorTable> m_table;
    const int m_index;
    QLabel* m_handle;
    QLabel* m_coverage;
    QLabel* m_keyword;
    QComboBox* m_method;
    QCheckBox* m_lock;
    QLabel* m_flaw;
    QBoxLayout* m_conditions;
    QBoxLayout* m_slices;
    std::vector<SliceRow> m_sliceRows;
    std::vector<ConditionRow> m_rows;
    QWidgetList m_notForElse; ///< The buttons of the top row, and then the one that adds a condition.
};

/// A condition on a feature that splits the table in the middle.
[[nodiscard]] Condition middleCondition(const EditorTable& table, const QString& feature);

/// Moves a rule among those above `else`.
void moveRule(RuleDocument& document, int from, int to);

} // namespace rulewright::gui
