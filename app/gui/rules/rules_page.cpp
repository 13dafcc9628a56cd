#include "app/gui/rules/rules_page.h"

#include "app/gui/rules/card_list.h"
#include "app/gui/rules/editor_tools.h"
#include "app/gui/rules/effects_view.h"
#include "app/gui/rules/rule_text_edit.h"
#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/table_picker.h"
#include "core/base/output.h"
#include "core/base/spelling.h"
#include "core/rules/rule_code.h"

#include <QAction>
#include <QFileInfo>
#include <QSplitter>
#include <QToolButton>

namespace rulewright::gui {

namespace {

/// Unsaved edits are kept in the workspace, in case the program is killed.
constexpr auto draftKey = "draft"_L1;

} // namespace

RulesPage::RulesPage(Context& context)
    : Page(context, tr("Rules"),
           tr("Edit rules as cards or as text. The first that holds decides, and every edit is scored at once."))
    , m_title(heading({}, 1.0, "rulesTitle"))
    , m_cards(new CardList(m_document))
    , m_text(new RuleTextEdit(m_document))
    , m_error(withRole("warning", paragraph({}, "ruleError")))
    , m_effects(new EffectsView(context))
{
    auto* editors = new QSplitter(Qt::Vertical);
    editors->setObjectName("ruleSplitter");
    editors->addWidget(m_cards);
    m_title->setMinimumWidth(1);
    m_titleRow = panel(hbox({m_title, withRole("muted", labelFor(m_text, tr("as &text"))), Stretch()}));
    QWidget* texts = panel(vbox({m_titleRow, Growing{m_text}}));
    texts->layout()->setSpacing(2);
    editors->addWidget(texts);
    editors->setSizes({680, 320});
    QPushButton* evolver = button(tr("&Evolve from these"), "evolveFromRules");
    QPushButton* user = withRole("primary", button(tr("Use to t&rain"), "useRules"));
    QWidget* editing = panel(vbox({makeToolBar(), Growing{editors}, m_error}));
    for (QWidget* half : std::initializer_list<QWidget*>{editing, m_effects})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setBody(hbox({new TablePicker(context), evolver, user}), hbox({Growing{editing}, Growing{m_effects}}));
    m_needValidRules << m_cards->widget() << evolver << user;

    connect(&m_document, &RuleDocument::changed, this, &RulesPage::rescore);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &RulesPage::showName);
    connect(&workspace(), &Workspace::tableChanged, this, &RulesPage::markStale);
    connect(&workspace(), &Workspace::rulesChanged, this, &RulesPage::markStale);
    connect(&workspace(), &Workspace::opened, this, &RulesPage::restoreDraft);
    m_draftDelay.setSingleShot(true);
    m_draftDelay.setInterval(500);
    connect(&m_document.history(), &QUndoStack::indexChanged, &m_draftDelay, qOverload<>(&QTimer::start));
    connect(&m_draftDelay, &QTimer::timeout, this, &RulesPage::keepDraft);
    connect(&workspace(), &Workspace::tableChanged, user,
            [=, this] { user->setHidden(workspace().table()->table.isOfInstances()); });
    connect(evolver, &QPushButton::clicked, this,
            [this, &context] { emit context.evolutionRequested(m_document.rules(), false); });
    connect(user, &QPushButton::clicked, this, [this, &context] {
        const QString name = hasUnsavedWork() ? tr("%1, edited").arg(m_name) : m_name;
        // Only the earlier edits of this same document give way, so that trying a threshold leaves no trail of sets.
        const QString used =
            workspace().useRules({name, m_document.rules()}, hasUnsavedWork() ? m_usedEdits : QString());
        m_usedEdits = hasUnsavedWork() ? used : QString();
        emit context.pageRequested(PageId::Train);
    });
    connect(&context, &Context::rulesFileRequested, this, [this, &context](const QString& path) {
        emit context.pageRequested(PageId::Rules);
        confirmDiscard([=, this, &context] { context.attempt([&] { openFile(path); }); });
    });
    connect(&context, &Context::ruleDrawn, this, &RulesPage::addDrawnRule);
    connect(&context, &Context::editRequested, this, [this, &context](const NamedRules& rules) {
        emit context.pageRequested(PageId::Rules);
        confirmDiscard([this, rules] {
            return rules.rules == workspace().rulesInForce().rules ? showRulesInForce()
                                                                   : load(rules.name, toText(rules.rules));
        });
    });
}

RulesPage::~RulesPage()
{
    // The views refer to the document, and its history signals once more as it goes.
    m_document.history().disconnect();
    delete layout();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void RulesPage::load(const QString& name, const QString& text, const QString& path)
{
    followTable();
    m_name = name;
    m_path = path;
    m_usedEdits.clear();
    m_followsTraining = false;
    m_outcome = m_beforeEdit = nullptr;
    m_document.load(text);
    m_text->scrollToRules();
    showName();
}

void RulesPage::confirmDiscard(const std::function<void()>& proceed)
{
    if (!hasUnsavedWork())
        return proceed();
    askToSave(
        this, "unsavedEdits", tr("Save your edits to “%1”?").arg(excerpt(m_name)), [=, this] { save(false, proceed); },
        [=, this] {
            m_draftDelay.stop();
            workspace().setChoice(draftKey, QJsonValue::Undefined);
            proceed();
        });
}

void RulesPage::setProjecting(bool projecting)
{
    Page::setProjecting(projecting);
    m_titleRow->setVisible(!projecting);
    for (QWidget* tool : std::as_const(m_extraTools))
        tool->setVisible(!projecting);
    markStale();
}

void RulesPage::refresh()
{
    // The rules for training mean nothing on a table of other methods.
    followTable();
    const bool isUntouched = m_name.isEmpty() || (m_followsTraining && m_document.history().count() == 0);
    if (isUntouched && !m_table->table().methods.isEmpty()
        && std::ranges::none_of(m_table->table().methods, [](const QString& id) { return findRecipe(id) != nullptr; }))
        startAnew();
    else if (m_name.isEmpty()
             || (m_followsTraining && m_document.history().count() == 0
                 && m_document.rules() != workspace().rulesInForce().rules))
        showRulesInForce();
    followTable();
    rescore();
}

void RulesPage::showRulesInForce()
{
    const NamedRules& rules = workspace().rulesInForce();
    // Only the table that the shipped rules were evolved on has scores for all their recipes.
    if (workspace().activeRules() < Workspace::ThesisRules && workspace().table() == workspace().shippedTable())
        workspace().setTable(workspace().recipeTable());
    load(rules.name, toText(rules.rules));
    m_followsTraining = true;
}

QLayout* RulesPage::makeToolBar()
{
    QBoxLayout* bar = hbox({});
    bar->setSpacing(2);
    const auto add = [&](const QString& text, const char* name, const QKeySequence& keys,
                         const std::function<void()>& act) { return addTool(this, bar, text, name, keys, act); };
    add(tr("New"), "newRules", QKeySequence::New, [this] { confirmDiscard([this] { startAnew(); }); });
    add(tr("Open…"), "openRuleFile", {}, [this] {
        confirmDiscard([this] {
            context().chooseFileToOpen(this, tr("Open rules"), rulesFileFilter(),
                                       std::bind_front(&RulesPage::openFile, this));
        });
    });
    add(tr("Save"), "saveRules", QKeySequence::Save, [this] { save(false); });
    QToolButton* saveAs = add(tr("Save as…"), "saveRulesAs", QKeySequence::SaveAs, [this] { save(true); });
    QToolButton* exporter = add(tr("As code…"), "exportRules", {}, [this] { exportCode(); });
    m_extraTools = {saveAs, exporter};
    m_needValidRules << exporter;
    bar->addStretch(1);
    addHistoryTools(this, bar, &m_document.history());
    QToolButton* simplifier = add(tr("Simplify"), "simplify", {}, [this] { simplify(); });
    simplifier->setToolTip(tr("Remove the rules and conditions that change no dataset's method."));
    m_needValidRules << simplifier;
    return bar;
}

void RulesPage::startAnew()
{
    const QString method = m_table->table().methods.value(m_table->scorer.singleBest().value_or(0), u"mnb"_s);
    load(tr("New rules"), toText(RuleSet{{Rule{.method = method}}}));
}

void RulesPage::addDrawnRule(const Rule& rule)
{
    followTable();
    const auto add = [this, rule] {
        m_document.editRules(tr("Add a rule"), [&](RuleSet& set) { set.putFirst(rule); });
        emit context().pageRequested(PageId::Rules);
    };
    if (!m_name.isEmpty() && !m_document.error())
        return add();
    confirmDiscard([this, add] {
        startAnew();
        add();
    });
}

void RulesPage::exportCode()
{
    const auto write = [this, rules = m_document.rules()](const QString& path) {
        const auto language = QStringList{u"py"_s, u"h"_s, u"sql"_s}.indexOf(QFileInfo(path).suffix().toLower());
        if (language < 0)
            throw Error(path, tr("the name must end in .py, .h or .sql."));
        context().save(path, [=](const Work&) { return toCode(rules, static_cast<CodeLanguage>(language)).toUtf8(); });
    };
    context().chooseFileToSave(this, tr("Export the rules as code"), tr("rules") + u".py"_s,
                               u"Python (*.py);;C++ (*.h);;SQL (*.sql)"_s, write);
}

void RulesPage::followTable()
{
    if (m_table && m_table->source == workspace().table())
        return;
    m_table = std::make_shared<EditorTable>(workspace().table());
    m_outcome = m_beforeEdit = nullptr;
    m_cards->setTable(m_table);
    m_effects->setTable(m_table);
    m_document.setNames(m_table->names);
}

void RulesPage::rescore()
{
    const std::optional<RuleSyntaxError>& error = m_document.error();
    m_error->setText(m_document.errorText());
    m_error->setVisible(error.has_value());
    for (QWidget* widget : m_needValidRules)
        widget->setEnabled(!error);

    // A drag, or a run of typing, is one edit: its changes count from where it began.
    const RuleSet& rules = m_document.rules();
    if (std::exchange(m_lastEdit, m_document.editNumber()) != m_document.editNumber())
        m_beforeEdit = m_outcome && !m_outcome->choices.empty() ? m_outcome : nullptr;
    m_outcome = std::make_shared<Outcome>(
        Outcome{rules, rules.size() > 0 ? m_table->scorer.choose(rules) : std::vector<Choice>()});
    context().rulesInEditor = rules;
    m_cards->setOutcome(*m_outcome);
    m_effects->setOutcome(m_outcome, m_beforeEdit);
}

void RulesPage::showName()
{
    m_title->setText(hasUnsavedWork() ? tr("%1 (edited)").arg(excerpt(m_name)) : excerpt(m_name));
}

void RulesPage::keepDraft()
{
    const QJsonObject draft{{u"name"_s, m_name}, {u"path"_s, m_path}, {u"text"_s, m_document.text()}};
    workspace().setChoice(draftKey, hasUnsavedWork() ? QJsonValue(draft) : QJsonValue(QJsonValue::Undefined));
}

void RulesPage::restoreDraft()
{
    m_usedEdits.clear();
    const QJsonValue draft = workspace().choice(draftKey);
    if (!draft.isObject() || hasUnsavedWork())
        return;
    load(draft[u"name"].toString(), draft[u"text"].toString(), draft[u"path"].toString());
    m_document.history().resetClean();
    emit context().informed(tr("Edits that were never saved are back on the Rules page."));
}

/// A file with an error opens too, since this is the place to mend it.
void RulesPage::openFile(const QString& path)
{
    if (const QString text = readRuleText(path); !context().solveWith(text))
        load(QFileInfo(path).fileName(), text, path);
}

void RulesPage::save(bool askForPath, const std::function<void()>& then)
{
    const auto write = [=, this](const QString& path) {
        writeFile(path, m_document.text().toUtf8());
        m_path = path;
        m_name = QFileInfo(path).fileName();
        m_document.history().setClean();
        keepDraft();
        showName();
        if (then)
            then();
    };
    if (askForPath || m_path.isEmpty())
        context().chooseFileToSave(this, tr("Save the rules"), m_path.isEmpty() ? m_name + u".rules"_s : m_name,
                                   rulesFileFilter(), write);
    else
        context().attempt([&] { write(m_path); });
}

void RulesPage::simplify()
{
    const auto run = [table = m_table, rules = m_document.rules()](const Work& work) {
        return simplified(rules, table->scorer, work);
    };
    context().jobs.run(tr("Simplifying"), this, run, [this, text = m_document.text()](const RuleSet& shorter) {
        if (text != m_document.text())
            return;
        if (shorter == m_document.rules())
            emit context().informed(tr("Nothing can go: every rule and condition decides something on this table."));
        m_document.editRules(tr("Simplify"), [&](RuleSet& rules) { rules = shorter; });
    });
}

} // namespace rulewright::gui
