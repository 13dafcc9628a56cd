#include "app/gui/label/label_session.h"

#include <QScopedValueRollback>
#include <QShortcut>

namespace rulewright::gui {
namespace {

constexpr int classKeys = 10;

} // namespace

class LabelSession::Change final : public QUndoCommand {
public:
    Change(LabelSession& session, const QString& title, LabelChange change)
        : QUndoCommand(title)
        , m_session(session)
        , m_other(std::move(change))
    {
    }

    void redo() override
    {
        const QScopedValueRollback guard(m_session.m_isChanging, true);
        m_other = m_session.m_context.workspace.changeLabels(m_session.m_dataset, m_other);
    }
    void undo() override
    {
        redo(); // A swap is its own inverse.
        if (m_other.documents.size() == 1)
            emit m_session.revisited(m_other.documents.front());
    }

private:
    LabelSession& m_session;
    LabelChange m_other;
};

LabelSession::LabelSession(Context& context)
    : m_context(context)
{
    connect(&context.workspace, &Workspace::labelsChanged, this, &LabelSession::follow);
    connect(&context.workspace, &Workspace::opened, this, &LabelSession::close);
}

void LabelSession::open(const DatasetPointer& dataset)
{
    if (m_dataset && m_dataset->id == dataset->id)
        return;
    m_dataset = dataset;
    m_history.clear();
    m_assistant.open(m_context.workspace.labelsOf(dataset));
    emit opened();
    emit changed();
}

void LabelSession::close()
{
    m_assistant.setRunning(false);
    m_dataset.reset();
    m_history.clear();
}

void LabelSession::change(const QString& title, LabelChange change)
{
    m_history.push(new Change(*this, title, book().keepingChecks(std::move(change))));
}

void LabelSession::follow()
{
    if (!m_dataset)
        return;
    if (!m_isChanging) // The history does not know of what another page did.
        m_history.clear();
    m_assistant.follow(m_context.workspace.labelsOf(m_dataset));
    emit changed();
}

void LabelTarget::addClassKeys(QWidget* widget, const LabelSession& session)
{
    for (int place = 0; place < classKeys; ++place) {
        const auto choose = [=, this, &session] {
            if (place < session.book().labels().size())
                give(QString(session.book().labels()[place]));
        };
        new QShortcut(QKeySequence(keyOfClass(place)), widget, this, choose);
    }
}

QString keyOfClass(int place)
{
    return place < classKeys ? QString::number((place + 1) % classKeys) : QString();
}

} // namespace rulewright::gui
