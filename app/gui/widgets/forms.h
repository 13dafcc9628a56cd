#pragma once

#include "app/gui/widgets/parts.h"

#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace rulewright::gui {

[[nodiscard]] QSpinBox* spinBox(const char* name, int lowest, int highest, int value);
[[nodiscard]] QCheckBox* checkBox(const QString& text, const char* name, bool checked = false);
[[nodiscard]] QLineEdit* searchBox(const QString& hint, const char* name);

/// Labelled fields above OK and Cancel. It deletes itself, and never starts an event loop of its own.
class FormDialog final : public QDialog {
    Q_OBJECT
public:
    FormDialog(QWidget* parent, const QString& title);

    template <typename Field>
    Field* addRow(const QString& caption, Field* field)
    {
        m_form->addRow(caption, field);
        return field;
    }
    template <typename Field>
    Field* addRow(Field* field)
    {
        m_form->addRow(field);
        return field;
    }

    void openThen(const std::function<void()>& onAccepted);

private:
    QFormLayout* m_form = new QFormLayout;
};

/// Offers Save, Discard and Cancel.
void askToSave(QWidget* parent, const char* name, const QString& question, const std::function<void()>& save,
               const std::function<void()>& discard);

/// Lets the user give each of some names a text, such as a new name or a family.
void editTexts(QWidget* parent, const QString& title, const QString& advice, const QStringList& headings,
               const QStringList& names, const QStringList& texts,
               const std::function<void(const QStringList&)>& onAccepted);

} // namespace rulewright::gui
