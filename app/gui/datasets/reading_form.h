#pragma once

#include "app/gui/widgets/context.h"
#include "app/gui/widgets/forms.h"

namespace rulewright::gui {

/// How a file is read. It shows only the choices that the file's format has.
class ReadingForm final : public QWidget {
    Q_OBJECT
public:
    explicit ReadingForm(Context& context);

    [[nodiscard]] SheetOptions options() const;
    void follow(const Sheet& sheet);

signals:
    void changed();

private:
    QFormLayout* m_form = new QFormLayout(this);
    QComboBox* m_format;
    QComboBox* m_worksheet;
    QComboBox* m_delimiter;
    QComboBox* m_quote;
    QComboBox* m_header;
    QComboBox* m_encoding;
    QPushButton* m_labels;
    QString m_labelsPath;
};

} // namespace rulewright::gui
