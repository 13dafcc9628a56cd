#pragma once

#include "app/gui/widgets/context.h"
#include "core/label/assistant.h"

#include <QUndoStack>

namespace rulewright::gui {

/// What the views of the Label page share: one dataset's book, its history, and the model that follows it.
class LabelSession final : public QObject {
    Q_OBJECT
public:
    explicit LabelSession(Context& context);

    void open(const DatasetPointer& dataset);
    void close();
    [[nodiscard]] bool isOpen() const { return m_dataset != nullptr; }

    /// These need an open dataset.
    [[nodiscard]] const DatasetPointer& dataset() const { return m_dataset; }
    [[nodiscard]] QString name() const { return m_context.workspace.nameOf(m_dataset); }
    [[nodiscard]] const Outlook& outlook() const { return m_assistant.outlook(); }
    [[nodiscard]] const LabelBook& book() const { return outlook().book; }

    [[nodiscard]] Context& context() const { return m_context; }
    [[nodiscard]] Assistant& assistant() { return m_assistant; }
    [[nodiscard]] QUndoStack& history() { return m_history; }

    /// It is saved at once, and can be undone.
    void change(const QString& title, LabelChange change);

signals:
    void opened();
    void changed();
    /// A change to this one document was undone.
    void revisited(int document);

private:
    class Change;
    void follow();

    Context& m_context;
    DatasetPointer m_dataset;
    Assistant m_assistant;
    QUndoStack m_history;
    bool m_isChanging = false;
};

/// A view in which the keys and the list of classes give labels.
class LabelTarget : public QWidget {
    Q_OBJECT
public:
    virtual void give(const QString& label) = 0;

protected:
    /// 1 to 9 and 0 give the first ten classes while `widget` is in view, unless a field is being typed in.
    void addClassKeys(QWidget* widget, const LabelSession& session);
};

/// Empty for a class that has none.
[[nodiscard]] QString keyOfClass(int place);

} // namespace rulewright::gui
