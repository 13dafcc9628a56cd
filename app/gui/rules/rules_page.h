#pragma once

#include "app/gui/rules/editor_table.h"
#include "app/gui/rules/rule_document.h"
#include "app/gui/widgets/page.h"

#include <QTimer>

namespace rulewright::gui {

class CardList;
class EffectsView;
class RuleTextEdit;

/// Edits one rule set as cards and as text, and scores it after every edit.
class RulesPage final : public Page {
    Q_OBJECT
public:
    explicit RulesPage(Context& context);
    ~RulesPage() override;
    Q_DISABLE_COPY_MOVE(RulesPage)

    /// Does not ask about unsaved edits. `path` is empty for rules that no file holds.
    void load(const QString& name, const QString& text, const QString& path = {});

    void confirmDiscard(const std::function<void()>& proceed) override;
    [[nodiscard]] bool hasUnsavedWork() const override { return m_document.isModified(); }
    void setProjecting(bool projecting) override;

protected:
    void refresh() override;

private:
    [[nodiscard]] QLayout* makeToolBar();
    void showRulesInForce();
    void startAnew();
    void addDrawnRule(const Rule& rule);
    void exportCode();
    void followTable();
    void rescore();
    void showName();
    void keepDraft();
    void restoreDraft();
    void openFile(const QString& path);
    void save(bool askForPath, const std::function<void()>& then = {});
    void simplify();

    RuleDocument m_document;
    bool m_followsTraining = false; ///< It shows whatever rules the Train page uses, until they are edited.
    QString m_name;
    QString m_usedEdits; ///< The name under which the workspace has an edited state of this document.
    QString m_path;
    std::shared_ptr<const EditorTable> m_table;
    std::shared_ptr<const Outcome> m_outcome;
    std::shared_ptr<const Outcome> m_beforeEdit;
    int m_lastEdit = 0;
    QTimer m_draftDelay;
    QLabel* m_title;
    QWidget* m_titleRow = nullptr;
    QWidgetList m_extraTools; ///< A projector has no room for them.
    CardList* m_cards;
    RuleTextEdit* m_text;
    QLabel* m_error;
    EffectsView* m_effects;
    QList<QWidget*> m_needValidRules;
};

} // namespace rulewright::gui
