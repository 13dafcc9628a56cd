#include "app/gui/workspace_menu.h"

#include "app/gui/widgets/parts.h"
#include "core/dataset/samples.h"

#include <QDir>
#include <QMenu>
#include <QSettings>
#include <QStandardPaths>

namespace rulewright::gui {
namespace {

constexpr auto recentKey = "recentWorkspaces";

QStringList recentPaths()
{
    return QSettings().value(recentKey).toStringList();
}

void rememberPath(const QString& path)
{
    constexpr int mostRecent = 8;
    QStringList paths = QStringList{path} + recentPaths();
    paths.removeDuplicates();
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
}

} // namespace

WorkspaceMenu::WorkspaceMenu(Context& context, QWidget* window, QMenu* menu)
    : QObject(window)
    , m_context(context)
    , m_recent(new QMenu(tr("&Recent workspaces"), menu))
{
    const QString filter = tr("Workspaces (*.rulewright)");
    const QString suggested = tr("workspace") + u".rulewright"_s;
    menu->addAction(tr("&New workspace…"), this,
                    [=, this] {
                        m_context.chooseFileToSave(window, tr("New workspace"), suggested, filter,
                                                   [this](const QString& path) { open(path, Store::Mode::Create); });
                    })
        ->setObjectName("newWorkspace");
    menu->addAction(tr("&Open a workspace…"), this,
                    [=, this] {
                        m_context.chooseFileToOpen(window, tr("Open a workspace"), filter,
                                                   [this](const QString& path) { open(path, Store::Mode::Open); });
                    })
        ->setObjectName("openWorkspace");
    menu->addMenu(m_recent);
    menu->addAction(tr("Save the workspace &as…"), this,
                    [=, this] {
                        m_context.chooseFileToSave(window, tr("Save the workspace"), suggested, filter,
                                                   [this](const QString& path) { saveAs(path); });
                    })
        ->setObjectName("saveWorkspaceAs");
    connect(m_recent, &QMenu::aboutToShow, this, &WorkspaceMenu::listRecent);
}

void WorkspaceMenu::reopenLast(const std::function<void()>& then)
{
    if (const QString last = recentPaths().value(0); !last.isEmpty())
        return open(last, Store::Mode::Open, then);
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    folder.mkpath(u"."_s);
    const QString path = folder.filePath(u"default.rulewright"_s);
    if (QFileInfo::exists(path))
        return open(path, Store::Mode::Open, then);
    open(path, Store::Mode::Create, [this, then] {
        addSamples();
        then();
    });
}

void WorkspaceMenu::open(const QString& path, Store::Mode mode, const std::function<void()>& then)
{
    if (QFileInfo(path) == QFileInfo(m_context.workspace.store()->path()))
        return;
    const auto read = [=](const Work& work) {
        return WorkspaceContents::of(std::make_shared<Store>(path, mode), work);
    };
    const auto enter = [=, this](WorkspaceContents contents) {
        m_context.jobs.cancelAll();
        rememberPath(contents.store->path());
        m_context.workspace.open(std::move(contents));
        if (then)
            then();
    };
    const auto stay = [=, this](const QString& failure) {
        const bool keepsNothing = m_context.workspace.store()->isTemporary();
        if (!failure.isEmpty() || keepsNothing) {
            const QString advice =
                tr("This window's work is not kept until you choose “Save the workspace as” in the File menu.");
            emit m_context.failed(keepsNothing ? (failure + u' ' + advice).trimmed() : failure);
        }
        if (then)
            then();
    };
    m_context.jobs.cancelAll();
    m_context.jobs.run(tr("Opening the workspace"), this, read, enter, stay);
}

void WorkspaceMenu::addSamples()
{
    const auto make = [store = m_context.workspace.store()](const Work& work) {
        std::vector<DatasetPointer> samples;
        for (Dataset& dataset : sampleDatasets(work.quiet()))
            samples.push_back(storeDataset(*store, std::move(dataset)));
        return samples;
    };
    m_context.jobs.run(tr("Making the samples"), this, make, [this](const std::vector<DatasetPointer>& samples) {
        for (const DatasetPointer& sample : samples)
            m_context.workspace.add(sample);
    });
}

void WorkspaceMenu::saveAs(const QString& path)
{
    const auto copy = [path, store = m_context.workspace.store()](const Work&) {
        store->copyTo(path);
        return path;
    };
    m_context.jobs.run(tr("Saving the workspace"), this, copy,
                       [this](const QString& saved) { open(saved, Store::Mode::Open); });
}

void WorkspaceMenu::listRecent()
{
    m_recent->clear();
    for (const QString& path : recentPaths()) {
        m_recent
            ->addAction(plainCaption(QDir::toNativeSeparators(path)), this,
                        [this, path] { open(path, Store::Mode::Open); })
            ->setEnabled(QFileInfo::exists(path));
    }
}

} // namespace rulewright::gui
