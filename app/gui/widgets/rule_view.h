#pragma once

#include <QPlainTextEdit>

namespace rulewright::gui {

/// Rule text in a fixed-width font, with its keywords, numbers and comments in colour.
class RuleView : public QPlainTextEdit {
    Q_OBJECT
public:
    /// It starts read-only.
    RuleView(const char* name, const QString& title);

    /// Leaves the cursor and the scroll position where they are, as far as it can.
    void showText(const QString& text);

protected:
    bool event(QEvent* event) override;

private:
    class Highlighter;
    void restyle();

    Highlighter* m_highlighter;
};

} // namespace rulewright::gui
