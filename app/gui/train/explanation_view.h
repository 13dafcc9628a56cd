#pragma once

#include "core/train/recommendation.h"

#include <QTextBrowser>

namespace rulewright::gui {

/// The rule that fired with this dataset's values, why each earlier one didn't, and any warnings.
class ExplanationView final : public QTextBrowser {
    Q_OBJECT
public:
    ExplanationView();

    void setRecommendation(std::optional<Recommendation> advice);

protected:
    void changeEvent(QEvent* event) override;

private:
    void write();

    std::optional<Recommendation> m_advice;
};

} // namespace rulewright::gui
