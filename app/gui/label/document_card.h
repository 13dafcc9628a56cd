#pragma once

#include "app/gui/label/label_session.h"

#include <QCompleter>
#include <QStringListModel>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace rulewright::gui {

/// One large text, and the ways to answer it: a class's key, its typed name, or Enter for the one that is offered.
class DocumentCard final : public LabelTarget {
    Q_OBJECT
public:
    /// A blind one shows no other column, since that may hold an earlier answer, and cannot be skipped.
    enum class Mode { Assisted, Blind };
    DocumentCard(LabelSession& session, Mode mode);

    [[nodiscard]] std::optional<int> document() const { return m_document; }
    /// Without a document it shows `whyNone`.
    void setDocument(std::optional<int> document, const QString& whyNone = {});
    /// The class that Enter gives. With several labels on a document, the keys add to it and take from it.
    void offer(const QString& className, const QString& caption);
    [[nodiscard]] bool hasOffer() const { return !m_offered.isEmpty(); }
    /// Goes under the offer.
    void addNote(QWidget* note);

    void give(const QString& label) override;

signals:
    void answered(const rulewright::LabelChange& change);
    void skipped();

private:
    void answer(const QString& typed);
    void pressEnter();
    void takeTyped();

    LabelSession& m_session;
    const Mode m_mode;
    std::optional<int> m_document;
    QString m_offered;
    QStringListModel m_names;
    QCompleter m_completer;
    QPlainTextEdit* m_text;
    QLabel* m_cells;
    QLabel* m_offer;
    QLineEdit* m_typed;
    QPushButton* m_accept;
    QPushButton* m_skip;
};

} // namespace rulewright::gui
