#include "app/gui/widgets/forms.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMessageBox>
#include <QTableWidget>

namespace rulewright::gui {

QSpinBox* spinBox(const char* name, int lowest, int highest, int value)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(lowest, highest);
    box->setValue(value);
    return box;
}

QCheckBox* checkBox(const QString& text, const char* name, bool checked)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(checked);
    return box;
}

QLineEdit* searchBox(const QString& hint, const char* name)
{
    auto* box = new QLineEdit;
    box->setObjectName(name);
    box->setPlaceholderText(hint);
    box->setAccessibleName(hint);
    box->setClearButtonEnabled(true);
    return box;
}

FormDialog::FormDialog(QWidget* parent, const QString& title)
    : QDialog(parent)
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(vbox({Growing{m_form}, buttons}));
    setMinimumWidth(26 * fontMetrics().height());
}

void FormDialog::openThen(const std::function<void()>& onAccepted)
{
    connect(this, &QDialog::accepted, parentWidget(), onAccepted);
    open();
}

void askToSave(QWidget* parent, const char* name, const QString& question, const std::function<void()>& save,
               const std::function<void()>& discard)
{
    auto* box = new QMessageBox(QMessageBox::Warning, FormDialog::tr("Unsaved work"), question,
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box->setObjectName(name);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box, &QDialog::finished, parent, [=] {
        const auto answer = box->standardButton(box->clickedButton());
        if (answer == QMessageBox::Save)
            save();
        else if (answer == QMessageBox::Discard)
            discard();
    });
    box->open();
}

void editTexts(QWidget* parent, const QString& title, const QString& advice, const QStringList& headings,
               const QStringList& names, const QStringList& texts,
               const std::function<void(const QStringList&)>& onAccepted)
{
    auto* dialog = new FormDialog(parent, title);
    dialog->addRow(paragraph(advice));
    auto* table = dialog->addRow(new QTableWidget(static_cast<int>(names.size()), 2));
    table->setAccessibleName(title);
    table->setHorizontalHeaderLabels(headings);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    for (int row = 0; row < table->rowCount(); ++row) {
        table->setItem(row, 0, new QTableWidgetItem(names[row]));
        table->item(row, 0)->setFlags(Qt::ItemIsEnabled);
        table->setItem(row, 1, new QTableWidgetItem(texts[row]));
    }
    dialog->resize(560, 460);
    dialog->openThen([=] {
        table->setCurrentItem(nullptr); // Commits a cell that is still being edited.
        QStringList edited;
        for (int row = 0; row < table->rowCount(); ++row)
            edited.append(table->item(row, 1)->text().trimmed());
        onAccepted(edited);
    });
}

} // namespace rulewright::gui
