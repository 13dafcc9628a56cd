#include "app/gui/widgets/context.h"

#include "core/base/output.h"
#include "core/formats/csv_writer.h"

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

void Context::adoptTable(const QString& title, const std::function<TablePointer(const Work&)>& make)
{
    jobs.run(
        title, this, [make, store = workspace.store()](const Work& work) { return storeTable(*store, make(work)); },
        std::bind_front(&Workspace::setTable, &workspace));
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
