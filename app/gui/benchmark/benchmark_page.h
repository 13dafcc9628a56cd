#pragma once

#include "app/gui/widgets/page.h"
#include "core/jobs/latest.h"

#include <QTimer>

class QStackedWidget;

namespace rulewright::gui {

class ScoreViews;
class StudyForm;

/// Scores methods on datasets. Finished cells are kept in the workspace, so a stopped benchmark resumes even after a
/// restart.
class BenchmarkPage final : public Page {
    Q_OBJECT
public:
    explicit BenchmarkPage(Context& context);

protected:
    void refresh() override;

private:
    void run();
    void showLatest();
    void setRunning(bool running);
    void exportSplits();

    StudyForm* m_form;
    ScoreViews* m_views;
    QStackedWidget* m_stack;
    QPushButton* m_run;
    QPushButton* m_save;
    QPushButton* m_use;
    QTimer m_poll;
    const std::shared_ptr<Latest<ResultsTable>> m_latest = std::make_shared<Latest<ResultsTable>>();
    ResultsTable m_table;
};

} // namespace rulewright::gui
