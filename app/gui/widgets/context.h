#pragma once

#include "core/jobs/job_queue.h"
#include "core/workspace/workspace.h"

#include <QWidget>

namespace rulewright::gui {

enum class PageId { Datasets, Label, Train, Models, Features, Benchmark, Evolution, Rules, Solve, Ehhr };

/// What every page shares: the workspace, the jobs, files, and the way to the user's attention.
class Context final : public QObject {
    Q_OBJECT
public:
    using PathHandler = std::function<void(const QString& path)>;

    Workspace workspace;
    JobQueue jobs;
    RuleSet rulesInEditor; ///< The Rules page's, as they last were without an error.

    /// The dialogs don't block. A handler runs only if a file was chosen, and may throw an Error.
    void chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathHandler& handler);
    void chooseFilesToOpen(QWidget* parent, const QString& title, const QString& filter,
                           const std::function<void(const QStringList&)>& handler);
    void chooseFolder(QWidget* parent, const QString& title, const PathHandler& handler);
    /// Refuses the files of open datasets, and `inputs`. The suggested name gives the default ending.
    void chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filter,
                          const PathHandler& handler, const QStringList& inputs = {});
    /// For labelled rows, as CSV or as a workbook.
    void chooseTableToSave(QWidget* parent, const QString& name, bool prefersWorkbook, const PathHandler& handler,
                           const QStringList& inputs = {});

    /// Makes the bytes and writes them in a job, then says so.
    void save(const QString& path, const std::function<QByteArray(const Work&)>& content,
              const std::function<void()>& then = {});
    void saveCsvAs(QWidget* parent, const QString& name, const std::function<QByteArray(const Work&)>& content,
                   const QStringList& inputs = {});

    /// Makes a results table and stores it in a job, then makes it the workspace's.
    void adoptTable(const QString& title, const std::function<TablePointer(const Work&)>& make,
                    const std::function<void()>& then = {});
    void openTable(const QString& path, const std::function<void()>& then = {});

    /// Makes them the workspace's, in a job unless they are already.
    void openInstances(const InstanceSource& source, const std::function<void()>& then = {});
    /// Opens the last ones used, or else usual ones. With a domain, they are of that domain.
    void needInstances(const Domain* domain, const std::function<void()>& then);

    /// Opens them on the page that can score them.
    void edit(const NamedRules& rules);
    /// Opens a text on the Solve page, if it is rules for a domain. Returns whether it is.
    bool solveWith(const QString& text);

    /// Shows an exception's message instead of letting it reach the event loop. Returns whether all went well.
    bool attempt(const std::function<void()>& action);

signals:
    void failed(const QString& message);
    void informed(const QString& message);
    void encodersRequested();
    void pageRequested(rulewright::gui::PageId page);
    /// Rules on their way to the editor, and from there to be the start of an evolution.
    void editRequested(const rulewright::NamedRules& rules);
    void ruleDrawn(const rulewright::Rule& rule);
    void modelRequested(const QString& name, const std::shared_ptr<const rulewright::StoredModel>& model);
    void trainingRequested(const QString& method);
    void rulesFileRequested(const QString& path);
    void modelFileRequested(const QString& path);
    void solvingRequested(const rulewright::Domain* domain, const QString& rules);
    void evolutionRequested(const rulewright::RuleSet& start, bool onInstances);
};

[[nodiscard]] QString tableFileFilter();
[[nodiscard]] QString rulesFileFilter();

} // namespace rulewright::gui
