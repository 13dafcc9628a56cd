#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace rulewright::gui {

/// The pages of docs/, which are built into the program.
class ManualWindow final : public QWidget {
    Q_OBJECT
public:
    explicit ManualWindow(QWidget* parent);

    /// As a link in the manual names it, such as "rules.md#the-editor".
    void open(const QString& link);

private:
    void restyle();
    void search();

    QListWidget* m_pages;
    QLineEdit* m_query;
    QTextBrowser* m_text;
};

} // namespace rulewright::gui
