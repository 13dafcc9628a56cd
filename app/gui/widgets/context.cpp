#include "app/gui/widgets/context.h"

#include "core/base/output.h"
#include "core/formats/csv_writer.h"
#include "core/solve/race.h"
#include "core/table/table_file.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace rulewright::gui {
namespace {

constexpr auto lastFolderKey = "lastFolder";

QFileDialog* fileDialog(Context* context, QWidget* parent, const QString& title, const QString& filter,
                        const std::function<void(const QStringList&)>& handler)
{
    auto* dialog =
        new QFileDialog(parent, title, QSettings().value(lastFolderKey, QDir::homePath()).toString(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        const QStringList paths = dialog->selectedFiles();
        QSettings().setValue(lastFolderKey, QFileInfo(paths.value(0)).absolutePath());
        context->attempt([&] { handler(paths); });
    });
    return dialog;
}

auto takingOne(const Context::PathHandler& handler)
{
    return [handler](const QStringList& paths) { handler(paths.value(0)); };
}

QString orAnyFile(const QString& filter)
{
    return filter + u";;"_s + Context::tr("All files (*)");
}

} // namespace

void Context::chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathHandler& handler)
{
    QFileDialog* dialog = fileDialog(this, parent, title, orAnyFile(filter), takingOne(handler));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void Context::chooseFilesToOpen(QWidget* parent, const QString& title, const QString& filter,
                                const std::function<void(const QStringList&)>& handler)
{
    QFileDialog* dialog = fileDialog(this, parent, title, orAnyFile(filter), handler);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->open();
}

void Context::chooseFolder(QWidget* parent, const QString& title, const PathHandler& handler)
{
    QFileDialog* dialog = fileDialog(this, parent, title, {}, takingOne(handler));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void Context::chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestedName,
                               const QString& filter, const PathHandler& handler, const QStringList& inputs)
{
    static const QRegularExpression unsafe(uR"([/\\:*?"<>|])"_s);
    QFileDialog* dialog = fileDialog(this, parent, title, filter, takingOne([=, this](const QString& path) {
                                         checkOutputPath(path, workspace.inputPaths() + inputs);
                                         handler(path);
                                     }));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suggestedName.section(u'.', -1));
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& chosen) { dialog->setDefaultSuffix(chosen.section(u'.', -1).chopped(1)); });
    dialog->selectFile(QString(suggestedName).replace(unsafe, u"-"_s));
    dialog->open();
}

void Context::chooseTableToSave(QWidget* parent, const QString& name, bool prefersWorkbook, const PathHandler& handler,
                                const QStringList& inputs)
{
    QStringList filters{tr("CSV files (*.csv)"), tr("Excel workbooks (*.xlsx)")};
    if (prefersWorkbook)
        filters.swapItemsAt(0, 1);
    chooseFileToSave(parent, tr("Save the labelled rows"), name + (prefersWorkbook ? u".xlsx"_s : u".csv"_s),
                     filters.join(u";;"_s), handler, inputs);
}

void Context::save(const QString& path, const std::function<QByteArray(const Work&)>& content,
                   const std::function<void()>& then)
{
    const auto write = [=](const Work& work) {
        writeFile(path, content(work));
        return path;
    };
    jobs.run(tr("Saving %1").arg(QFileInfo(path).fileName()), this, write, [this, then](const QString& saved) {
        emit informed(tr("Saved %1.").arg(QDir::toNativeSeparators(saved)));
        if (then)
            then();
    });
}

void Context::saveCsvAs(QWidget* parent, const QString& name, const std::function<QByteArray(const Work&)>& content,
                        const QStringList& inputs)
{
    chooseFileToSave(
        parent, tr("Save as CSV"), name + u".csv"_s, tr("CSV files (*.csv)"),
        [=, this](const QString& path) { save(path, [=](const Work& work) { return forExcel(content(work)); }); },
        inputs);
}

void Context::adoptTable(const QString& title, const std::function<TablePointer(const Work&)>& make,
                         const std::function<void()>& then)
{
    const auto run = [make, store = workspace.store()](const Work& work) { return storeTable(*store, make(work)); };
    jobs.run(title, this, run, [this, then](const TablePointer& table) {
        workspace.setTable(table);
        if (then)
            then();
    });
}

void Context::openTable(const QString& path, const std::function<void()>& then)
{
    const auto read = [path](const Work& work) {
        return std::make_shared<const NamedTable>(NamedTable{QFileInfo(path).fileName(), readTable(path, work), path});
    };
    adoptTable(tr("Opening the table"), read, then);
}

void Context::openInstances(const InstanceSource& source, const std::function<void()>& then)
{
    const auto isThere = [=, this] {
        return workspace.instances() && workspace.instances()->family && source == workspace.instanceSource();
    };
    const auto adopt = [=, this](const InstancesPointer& instances) {
        if (!isThere())
            workspace.setInstances(instances, source);
        if (then)
            then();
    };
    if (isThere() && jobs.size() == 0) // A waiting job may be about to open others.
        return adopt(workspace.instances());
    jobs.run(
        tr("Opening the instances"), this, [source](const Work& work) { return source.load(work); }, adopt);
}

void Context::needInstances(const Domain* domain, const std::function<void()>& then)
{
    const InstanceSource last = workspace.instanceSource();
    if (domain != nullptr && domain->term.id != last.problem)
        return openInstances(InstanceSource::usualFor(*domain), then);
    if (workspace.instances())
        return then();
    const auto adopt = [=, this](const InstancesPointer& instances) {
        if (!workspace.instances())
            workspace.setInstances(instances, last);
        then();
    };
    const auto fallBack = [=, this](const QString& failure) {
        if (failure.isEmpty())
            return;
        emit failed(failure);
        openInstances(InstanceSource::usualFor(domain != nullptr ? *domain : domains().front()), then);
    };
    jobs.run(
        tr("Opening the instances"), this, [last](const Work& work) { return last.load(work); }, adopt, fallBack);
}

void Context::edit(const NamedRules& rules)
{
    if (!solveWith(toText(rules.rules)))
        emit editRequested(rules);
}

bool Context::solveWith(const QString& text)
{
    try {
        const RuleSet rules = parseRules(text);
        const Domain* domain = domainOfRules(rules);
        if (domain == nullptr || workspace.table()->table.methods.contains(rules.rules.back().method))
            return false;
        emit solvingRequested(domain, text);
        return true;
    } catch (const RuleSyntaxError&) {
        return false;
    }
}

bool Context::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const std::exception& exception) {
        emit failed(messageOf(exception));
        return false;
    }
}

QString tableFileFilter()
{
    return Context::tr("Data files (*.csv *.tsv *.txt *.xlsx *.xls *.ods *.html *.json *.jsonl *.arff *.gz *.zip)");
}

QString rulesFileFilter()
{
    return Context::tr("Rule files (*.rules)");
}

} // namespace rulewright::gui
