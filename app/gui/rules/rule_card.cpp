#include "app/gui/rules/rule_card.h"

#include "app/gui/widgets/forms.h"

#include <QDoubleSpinBox>
#include <QMouseEvent>
#include <QToolButton>

#include <QStyle>
#include <cmath>

namespace rulewright::gui {
namespace {

QComboBox* picker(const char* name, const QString& title, const QStringList& ids,
                  const std::function<QString(const QString&)>& explain, bool showsIds)
{
    QComboBox* box = comboBox(name, {}, 9);
    box->setAccessibleName(title);
    box->setFocusPolicy(Qt::StrongFocus);
    for (const QString& id : ids) {
        box->addItem(showsIds ? id : explain(id), id);
        box->setItemData(box->count() - 1, plainToolTip(explain(id)), Qt::ToolTipRole);
    }
    return box;
}

} // namespace

RuleCard::RuleCard(RuleDocument& document, std::shared_ptr<const EditorTable> table, int index)
    : m_document(document)
    , m_table(std::move(table))
    , m_index(index)
    , m_handle(heading({}, 1.0, "ruleHandle"))
    , m_coverage(withRole("muted", label({}, "ruleCoverage")))
    , m_keyword(label())
    , m_method(picker("ruleMethod", tr("Method"), m_table->names.methods.value_or(QStringList()),
                      std::bind_front(&EditorTable::labelOfMethod, m_table), false))
    , m_lock(checkBox(tr("Lock"), "ruleLock"))
    , m_flaw(withRole("warning", paragraph({}, "ruleFlaw")))
    , m_conditions(vbox({}))
    , m_slices(vbox({}))
{
    setObjectName(u"rule%1"_s.arg(index + 1));
    withRole("card", this);
    m_handle->installEventFilter(this);
    m_method->installEventFilter(this);
    m_coverage->setMinimumWidth(1);
    m_flaw->hide();
    m_lock->setToolTip(tr("Evolution and Simplify leave a locked rule as it is."));
    QToolButton* up = smallButton(u"↑"_s, tr("Move the rule up"), "ruleUp");
    QToolButton* down = smallButton(u"↓"_s, tr("Move the rule down"), "ruleDown");
    QToolButton* remover = smallButton(u"✕"_s, tr("Delete the rule"), "ruleDelete");
    QToolButton* adder = smallButton(tr("+ and"), tr("Add a condition"), "ruleAnd");
    m_notForElse = {up, down, remover, adder};
    QToolButton* slicer = smallButton(tr("+ for"), tr("Run this solver for some seconds, and then another"), "ruleFor");
    m_conditions->setSpacing(2);
    m_slices->setSpacing(2);
    setLayout(vbox({hbox({m_handle, Growing{m_coverage}, m_lock, up, down, remover}), m_conditions, m_slices,
                    hbox({m_keyword, Growing{m_method}, slicer, adder}), m_flaw}));
    layout()->setContentsMargins(8, 3, 6, 6);
    layout()->setSpacing(2);

    connect(up, &QToolButton::clicked, this, [this] { emit moveRequested(-1); });
    connect(down, &QToolButton::clicked, this, [this] { emit moveRequested(1); });
    connect(remover, &QToolButton::clicked, this, [this] {
        m_document.editRules(tr("Delete a rule"),
                             [this](RuleSet& set) { set.rules.erase(set.rules.begin() + m_index); });
    });
    connect(adder, &QToolButton::clicked, this, [this] {
        edit(tr("Add a condition"), [this](Rule& rule) {
            const QStringList& features = m_table->table().features;
            const qsizetype next = (features.indexOf(rule.conditions.back().feature) + 1) % features.size();
            rule.conditions.push_back(middleCondition(*m_table, features[next]));
        });
        m_rows[m_document.rules().rules[m_index].conditions.size() - 1].feature->setFocus();
        emit conditionAdded();
    });
    slicer->setVisible(m_table->table().scenario.cutoff.has_value());
    connect(slicer, &QToolButton::clicked, this, [this] {
        edit(tr("Change a schedule"), [this](Rule& rule) {
            rule.lead.push_back({rule.method, roundedTo(m_table->table().scenario.cutoff.value_or(1.0) / 10, 2)});
        });
    });
    connect(m_lock, &QCheckBox::clicked, this,
            [this](bool locked) { edit(tr("Lock or unlock a rule"), [=](Rule& rule) { rule.setLocked(locked); }); });
    connect(m_method, &QComboBox::activated, this, [this] {
        edit(tr("Change a method"), [this](Rule& rule) { rule.method = m_method->currentData().toString(); });
    });
}

void RuleCard::setRule(const Rule& rule)
{
    const bool isElse = rule.conditions.empty();
    const int keywordWidth = fontMetrics().horizontalAdvance(u"then "_s);
    m_handle->setText(isElse ? tr("Rule %1").arg(m_index + 1) : tr("⠿ Rule %1").arg(m_index + 1));
    m_handle->setCursor(isElse ? Qt::ArrowCursor : Qt::OpenHandCursor);
    showSlices(rule);
    m_keyword->setText(isElse && rule.lead.empty() ? u"else"_s : u"then"_s);
    m_keyword->setFixedWidth(keywordWidth);
    if (m_method->findData(rule.method) < 0) // A table without scores lists no methods.
        m_method->addItem(methodLabel(rule.method), rule.method);
    m_method->setCurrentIndex(m_method->findData(rule.method));
    m_lock->setChecked(rule.isLocked());
    for (QWidget* widget : m_notForElse)
        widget->setVisible(!isElse);

    while (m_rows.size() < rule.conditions.size())
        addConditionRow();
    for (std::size_t place = 0; place < m_rows.size(); ++place) {
        const ConditionRow& row = m_rows[place];
        row.widget->setVisible(place < rule.conditions.size());
        if (place >= rule.conditions.size())
            continue;
        const Condition& condition = rule.conditions[place];
        row.keyword->setFixedWidth(keywordWidth);
        row.feature->setCurrentIndex(row.feature->findData(condition.feature));
        row.feature->setToolTip(plainToolTip(m_table->labelOfFeature(condition.feature)));
        row.comparison->setCurrentIndex(static_cast<int>(condition.comparison));
        row.threshold->setFixedWidth(4 * fontMetrics().height());
        row.threshold->setText(exactNumber(condition.threshold).replace(u'.', locale().decimalPoint()));
        row.threshold->setCursorPosition(0);
        row.slider->setCondition(condition, m_table->scaleOf(condition.feature, condition.divisor));
        row.divisor->setText(u"/ "_s + condition.divisor);
        row.divisor->setVisible(!condition.divisor.isEmpty());
        row.remover->setEnabled(rule.conditions.size() > 1);
    }
}

void RuleCard::setCoverage(const QString& coverage, const Flaw& flaw)
{
    m_coverage->setText(coverage);
    m_coverage->setToolTip(coverage);
    m_flaw->setText(flaw.explanation);
    m_flaw->setProperty("role", flaw.kind == Flaw::Kind::InReserve ? u"muted"_s : u"warning"_s);
    m_flaw->style()->polish(m_flaw);
    m_flaw->setVisible(flaw.kind != Flaw::Kind::None);
}

void RuleCard::setFiring(bool fires, std::span<const double> features)
{
    if (property("lit").toBool() != fires) {
        setProperty("lit", fires);
        style()->polish(this);
        update();
    }
    for (const ConditionRow& row : m_rows) {
        const int feature = row.feature->currentIndex();
        row.slider->setMarker(features.empty() || feature < 0 ? unknown : features[feature]);
    }
}

QWidgetList RuleCard::controls() const
{
    QWidgetList all = QWidgetList{m_lock} + m_notForElse.first(m_notForElse.size() - 1);
    for (const ConditionRow& row : m_rows)
        all << row.feature << row.comparison << row.threshold << row.slider << row.remover;
    for (const SliceRow& row : m_sliceRows)
        all << row.method << row.seconds << row.remover;
    return all << m_method << m_notForElse.back();
}

bool RuleCard::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_handle && (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonRelease))
        emit dragged(m_handle->mapToGlobal(static_cast<QMouseEvent*>(event)->position().toPoint()),
                     event->type() != QEvent::MouseMove);
    // Scrolling past a picker must not change the rule.
    if (event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    return (watched == m_handle && event->type() == QEvent::MouseButtonPress) || QFrame::eventFilter(watched, event);
}

void RuleCard::addConditionRow()
{
    const auto place = static_cast<int>(m_rows.size());
    ConditionRow row{nullptr,
                     label(place == 0 ? u"if"_s : u"and"_s),
                     picker("conditionFeature", tr("Meta-feature"), m_table->table().features,
                            std::bind_front(&EditorTable::labelOfFeature, m_table), true),
                     comboBox("conditionComparison", {u"<"_s, u">"_s}, 1),
                     new QLineEdit,
                     new ThresholdSlider,
                     smallButton(u"✕"_s, tr("Delete the condition"), "conditionDelete"),
                     label({}, "conditionDivisor")};
    row.divisor->setMinimumWidth(1);
    row.comparison->setAccessibleName(tr("Comparison"));
    row.threshold->setObjectName("conditionThreshold");
    row.threshold->setAccessibleName(tr("Threshold"));
    row.feature->installEventFilter(this);
    row.comparison->installEventFilter(this);
    row.widget = panel(
        hbox({row.keyword, row.feature, row.divisor, row.comparison, row.threshold, Growing{row.slider}, row.remover}));
    m_conditions->addWidget(row.widget);
    m_rows.push_back(row);
    emit grew();

    const auto setThreshold = [=, this](double threshold) {
        edit(
            tr("Move a threshold"), [=](Rule& rule) { rule.conditions[place].threshold = threshold; },
            u"threshold %1 %2"_s.arg(m_index).arg(place));
    };
    connect(row.slider, &ThresholdSlider::moved, this, setThreshold);
    connect(row.threshold, &QLineEdit::editingFinished, this, [=, this] {
        if (!row.threshold->isModified())
            return;
        bool isNumber = false;
        const double typed = row.threshold->text().replace(locale().decimalPoint(), u"."_s).toDouble(&isNumber);
        if (isNumber && std::isfinite(typed))
            return setThreshold(typed);
        while (row.threshold->isUndoAvailable())
            row.threshold->undo();
    });
    connect(row.comparison, &QComboBox::activated, this, [=, this](int comparison) {
        edit(tr("Change a comparison"),
             [=](Rule& rule) { rule.conditions[place].comparison = static_cast<Comparison>(comparison); });
    });
    connect(row.feature, &QComboBox::activated, this, [=, this] {
        edit(tr("Change a meta-feature"), [=, this](Rule& rule) {
            Condition& condition = rule.conditions[place];
            if (const QString feature = row.feature->currentData().toString(); feature != condition.feature)
                condition = {feature, condition.comparison, middleCondition(*m_table, feature).threshold};
        });
    });
    connect(row.remover, &QToolButton::clicked, this, [=, this] {
        edit(tr("Delete a condition"), [=](Rule& rule) { rule.conditions.erase(rule.conditions.begin() + place); });
    });
}

void RuleCard::addSliceRow()
{
    const auto place = static_cast<int>(m_sliceRows.size());
    SliceRow row{nullptr, label(), picker("sliceMethod", tr("Method"), m_table->table().methods, methodLabel, false),
                 new QDoubleSpinBox, smallButton(u"✕"_s, tr("Delete the solver"), "sliceDelete")};
    row.seconds->setObjectName("sliceSeconds");
    row.seconds->setAccessibleName(tr("Seconds"));
    row.seconds->setSuffix(u" s"_s);
    row.seconds->setRange(0.01, 10 * m_table->table().scenario.cutoff.value_or(1.0));
    row.seconds->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    row.seconds->setKeyboardTracking(false);
    row.method->installEventFilter(this);
    row.seconds->installEventFilter(this);
    row.widget = panel(hbox({row.keyword, Growing{row.method}, label(u"for"_s), row.seconds, row.remover}));
    m_slices->addWidget(row.widget);
    m_sliceRows.push_back(row);
    emit grew();

    const auto change = [=, this] {
        edit(tr("Change a schedule"), [=](Rule& rule) {
            rule.lead[place] = {row.method->currentData().toString(), row.seconds->value()};
        });
    };
    connect(row.method, &QComboBox::activated, this, change);
    connect(row.seconds, &QDoubleSpinBox::valueChanged, this, change);
    connect(row.remover, &QToolButton::clicked, this, [=, this] {
        edit(tr("Change a schedule"), [=](Rule& rule) { rule.lead.erase(rule.lead.begin() + place); });
    });
}

void RuleCard::showSlices(const Rule& rule)
{
    while (m_sliceRows.size() < rule.lead.size())
        addSliceRow();
    for (std::size_t place = 0; place < m_sliceRows.size(); ++place) {
        const SliceRow& row = m_sliceRows[place];
        row.widget->setVisible(place < rule.lead.size());
        if (place >= rule.lead.size())
            continue;
        const QSignalBlocker blocker(row.seconds);
        row.keyword->setText(rule.conditions.empty() && place == 0 ? u"else"_s : u"then"_s);
        row.keyword->setFixedWidth(fontMetrics().horizontalAdvance(u"then "_s));
        row.method->setCurrentIndex(row.method->findData(rule.lead[place].method));
        row.seconds->setValue(rule.lead[place].seconds);
    }
}

void RuleCard::edit(const QString& title, const std::function<void(Rule&)>& change, const QString& field)
{
    m_document.editRules(
        title, [&](RuleSet& set) { change(set.rules[m_index]); }, field);
}

Condition middleCondition(const EditorTable& table, const QString& feature)
{
    const std::vector<double>& stops = table.scaleOf(feature)->stops;
    return {feature, Comparison::Below, stops.empty() ? 0.0 : stops[stops.size() / 2]};
}

void moveRule(RuleDocument& document, int from, int to)
{
    document.editRules(RuleCard::tr("Move a rule"), [=](RuleSet& set) {
        if (from + 1 >= set.size())
            return;
        const Rule moved = set.rules[from];
        set.rules.erase(set.rules.begin() + from);
        set.rules.insert(set.rules.begin() + std::clamp(to, 0, set.size() - 1), moved);
    });
}

} // namespace rulewright::gui
