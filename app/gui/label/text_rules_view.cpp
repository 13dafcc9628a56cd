#include "app/gui/label/text_rules_view.h"

#include "app/gui/rules/rule_text_edit.h"
#include "app/gui/widgets/forms.h"
#include "core/base/spelling.h"

#include <QScrollArea>
#include <QToolButton>

namespace rulewright::gui {
namespace {

void clearWidgets(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // One of its buttons may be what asked for this.
    }
}

} // namespace

TextRulesView::TextRulesView(LabelSession& session)
    : m_session(session)
    , m_error(withRole("warning", paragraph({}, "textRuleError")))
    , m_cards(vbox({}))
    , m_suggestions(vbox({}))
{
    constexpr std::chrono::milliseconds pause(300);
    m_pause.setSingleShot(true);
    m_pause.setInterval(pause);
    auto* editor = new RuleTextEdit(m_document);
    editor->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    editor->setPlaceholderText(u"if text contains \"lawyer\", \"attorney\" then Legal"_s);
    QPushButton* adder = button(tr("Add a &rule…"), "addTextRule");
    QPushButton* opener = button(tr("&Open…"), "openTextRules");
    QPushButton* saver = button(tr("&Save as…"), "saveTextRules");
    auto* cards = new QScrollArea;
    cards->setWidget(panel(vbox({m_cards, m_suggestions, Stretch()})));
    cards->setWidgetResizable(true);
    cards->setFrameShape(QFrame::NoFrame);
    cards->setAccessibleName(tr("The rules as cards"));
    setFocusProxy(editor);
    setLayout(vbox(
        {withRole(
             "muted",
             paragraph(
                 tr("Text rules label a document ahead of the model, and are saved in every model of this dataset."))),
         Growing{hbox(
             {Growing{vbox({Growing{editor}, m_error, hbox({adder, opener, saver, Stretch()})})}, Growing{cards}})}}));
    layout()->setContentsMargins(0, 6, 0, 0);
    m_error->hide();

    connect(&m_document, &RuleDocument::changed, this, &TextRulesView::showError);
    connect(&m_document.history(), &QUndoStack::indexChanged, this, [this] {
        if (m_document.isModified())
            m_pause.start();
    });
    connect(&m_pause, &QTimer::timeout, this, qOverload<>(&TextRulesView::commit));
    connect(&session, &LabelSession::opened, this,
            [this] { m_document.load(m_committed = m_session.book().scheme().textRules); });
    connect(&session, &LabelSession::changed, this, &TextRulesView::followBook);
    connect(&session.assistant(), &Assistant::rulesApplied, this, &TextRulesView::showCards);
    connect(adder, &QPushButton::clicked, this, &TextRulesView::askForRule);
    connect(opener, &QPushButton::clicked, this, [this] {
        m_session.context().chooseFileToOpen(this, tr("Open text rules"), rulesFileFilter(),
                                             std::bind_front(&TextRulesView::openFile, this));
    });
    connect(saver, &QPushButton::clicked, this, [this, &context = session.context()] {
        commit();
        context.chooseFileToSave(
            this, tr("Save the rules"), m_session.name() + u".rules"_s, rulesFileFilter(),
            [&context, text = m_document.error() ? m_document.text() : m_committed](const QString& path) {
                context.save(path, [text](const Work&) { return text.toUtf8(); });
            });
    });
}

void TextRulesView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    showCards();
}

void TextRulesView::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    if (m_pause.isActive())
        commit();
}

void TextRulesView::followBook()
{
    const LabelBook& book = m_session.book();
    if (const RuleNames names = book.ruleNames();
        names.methods != m_document.names().methods || names.features != m_document.names().features) {
        m_document.setNames(names);
        if (m_document.isModified()) // The class that it lacked may have come.
            m_pause.start();
    }
    if (std::exchange(m_committed, book.scheme().textRules) != book.scheme().textRules)
        m_document.load(m_committed);
}

void TextRulesView::showError()
{
    const std::optional<RuleSyntaxError>& error = m_document.error();
    m_error->setVisible(error.has_value());
    if (error)
        m_error->setText(tr("Line %1: %2 Until it is mended, the earlier rules hold.")
                             .arg(QString::number(error->place.line), error->cause));
}

/// Its cards show how a rule does on every label, so it can no longer be scored fairly on any of them.
void TextRulesView::commit()
{
    m_pause.stop();
    if (!m_session.isOpen() || m_document.error() || !m_document.isModified())
        return;
    const LabelBook& book = m_session.book();
    commit(book.labelledCount() == 0 ? m_document.rules()
                                     : withNewRulesSeen(m_document.rules(), parseRules(m_committed, book.ruleNames())));
}

void TextRulesView::commit(const RuleSet& rules)
{
    m_document.history().setClean();
    Scheme scheme = m_session.book().scheme();
    scheme.textRules = toText(rules);
    if (std::exchange(m_committed, scheme.textRules) != scheme.textRules)
        m_session.change(tr("Edit text rules"), {.scheme = scheme});
}

void TextRulesView::showCards()
{
    constexpr int mostCards = 40;
    if (!isVisible() || !m_session.isOpen())
        return;
    clearWidgets(m_cards);
    const int count = m_session.outlook().rules.size();
    for (int place = 0; place < std::min(count, mostCards); ++place)
        m_cards->addWidget(cardOf(place));
    if (count > mostCards)
        m_cards->addWidget(
            withRole("muted", paragraph(tr("Cards show the first %1 rules. The text has them all.").arg(mostCards))));
    findSuggestions();
}

QWidget* TextRulesView::cardOf(int place)
{
    const RuleSet& rules = m_session.outlook().rules.set();
    const auto tool = [&](const QString& symbol, const QString& meaning, const char* name,
                          const std::function<void(std::vector<Rule>&)>& edit) {
        QToolButton* result = smallButton(symbol, meaning, name);
        connect(result, &QToolButton::clicked, this, [=, this, count = rules.size()] {
            if (m_document.rules().size() == count)
                m_document.editRules(meaning, [&](RuleSet& set) { edit(set.rules); });
            commit();
        });
        return result;
    };
    QToolButton* up =
        tool(u"↑"_s, tr("Move the rule up"), "textRuleUp", [=](auto& all) { std::swap(all[place], all[place - 1]); });
    QToolButton* remover =
        tool(u"✕"_s, tr("Delete the rule"), "textRuleDelete", [=](auto& all) { all.erase(all.begin() + place); });
    up->setEnabled(place > 0);
    QLabel* title = heading(excerpt(toText(rules.rules[place]), 200), 1.01);
    QBoxLayout* lines = vbox({hbox({Growing{title}, up, remover}),
                              paragraph(m_session.assistant().ruleEffects()[place].describe(), "textRuleEffect")});
    lines->setSpacing(2);
    if (rules.rules[place].sawLabels())
        lines->addWidget(withRole(
            "muted",
            paragraph(tr("It was written in view of the labels, so only an audit scores it fairly."), "textRuleSeen")));
    return card(lines);
}

void TextRulesView::findSuggestions()
{
    const auto run = [outlook = m_session.outlook()](const Work& work) {
        std::vector<int> all(outlook.book.size());
        std::iota(all.begin(), all.end(), 0);
        return suggestRules(outlook.book.documents(all, {}).texts,
                            outlook.claims ? *outlook.claims : Claims(all.size()),
                            opinionsOn(outlook.book, outlook.suggestions), work);
    };
    m_suggesting.abandon(m_job);
    m_job = m_suggesting.run({}, this, run, std::bind_front(&TextRulesView::showSuggestions, this));
}

void TextRulesView::showSuggestions(const std::vector<SuggestedRule>& suggested)
{
    clearWidgets(m_suggestions);
    m_suggestions->addWidget(
        suggested.empty() ? withRole(
            "muted", paragraph(tr("Rules are suggested here when several of the model's mistakes share a word.")))
                          : heading(tr("Suggested by the model's mistakes")));
    for (const SuggestedRule& each : suggested) {
        QPushButton* adder = button(tr("Add"), "addSuggestedRule");
        connect(adder, &QPushButton::clicked, this, [this, rule = each.rule] { add(rule); });
        const QString effect = tr("It mends %L1 and breaks %L2.").arg(each.mended).arg(each.broken);
        m_suggestions->addWidget(card(hbox({Growing{paragraph(toText(each.rule) + u'\n' + effect)}, adder})));
    }
}

void TextRulesView::askForRule()
{
    const RuleNames names = m_session.book().ruleNames();
    if (names.methods->isEmpty())
        return emit m_session.context().failed(tr("A rule gives a class. Add one first."));
    auto* dialog = new FormDialog(this, tr("Add a text rule"));
    QComboBox* subject = dialog->addRow(tr("&If"), comboBox("ruleSubject", *names.features));
    QLineEdit* words =
        dialog->addRow(tr("&contains"), searchBox(tr("Words or phrases, with commas between them"), "ruleWords"));
    QComboBox* result = dialog->addRow(tr("&then"), comboBox("ruleClass", *names.methods));
    words->setFocus();
    dialog->openThen([=, this] {
        TextTest test;
        for (const QString& word : words->text().split(u','))
            test.values.append(word.simplified());
        test.values.removeAll(QString());
        if (!test.values.isEmpty())
            add({{{.feature = subject->currentText(), .text = test}}, result->currentText()});
    });
}

void TextRulesView::add(const Rule& rule)
{
    const QString earlier = m_document.text().trimmed();
    m_document.editText(tr("Add a rule"), (earlier.isEmpty() ? QString() : earlier + u'\n') + toText(rule) + u'\n');
    commit();
}

void TextRulesView::openFile(const QString& path)
{
    m_document.editText(tr("Open text rules"), readRuleText(path));
    m_pause.stop();
    if (!m_document.error()) // They were written elsewhere, and keep the marks that they have.
        commit(m_document.rules());
}

} // namespace rulewright::gui
