#pragma once

#include "app/gui/label/document_card.h"
#include "core/label/queues.h"

class QComboBox;

namespace rulewright::gui {

class ReasonLabel;

/// One document after another, in the order of a queue, each with the suggestion and the words behind it.
class QueueView final : public LabelTarget {
    Q_OBJECT
public:
    explicit QueueView(LabelSession& session);

    void give(const QString& label) override { m_card->give(label); }

private:
    void restart();
    void advance();
    void present(std::optional<int> document);
    void showSuggestion();

    LabelSession& m_session;
    Queue m_queue;
    JobQueue m_explaining; ///< Of its own, so that it waits for no other work.
    QComboBox* m_kind;
    QComboBox* m_rareClass;
    DocumentCard* m_card;
    ReasonLabel* m_reason;
};

} // namespace rulewright::gui
