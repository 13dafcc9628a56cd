#pragma once

#include "app/gui/widgets/grid_view.h"
#include "core/encode/catalogue.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace rulewright::gui {

/// Downloads and removes sentence encoders, and chooses which one training uses.
class EncodersDialog final : public QDialog {
    Q_OBJECT
public:
    EncodersDialog(Context& context, QWidget* parent);

private:
    void refresh();
    void updateButtons();
    void download();
    void use(const QString& encoder);
    /// Shows a failure here, where the user is looking.
    void attempt(const std::function<void()>& action);

    Context& m_context;
    std::vector<EncoderEntry> m_entries;
    GridView* m_list;
    QLineEdit* m_name;
    QPushButton* m_download;
    QPushButton* m_remove;
    QComboBox* m_use;
    QLabel* m_cache;
    QLabel* m_status;
};

} // namespace rulewright::gui
