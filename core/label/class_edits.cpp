#include "core/label/class_edits.h"

#include "core/base/spelling.h"

namespace rulewright {
namespace {

void requireUsable(const ClassList& classes, bool isMultiLabel)
{
    if (classes.names.size() > mostClasses)
        throw Error(Tr::tr("There can be at most %L1 classes.").arg(mostClasses));
    if (const QStringList unclear = classes.names.filter(labelJoiner); isMultiLabel && !unclear.isEmpty())
        throw Error(Tr::tr("The label “%1” holds a “;”, which stands between several labels. Rename it.")
                        .arg(excerpt(unclear.front())));
}

class Renaming {
public:
    Renaming(const LabelBook& book, const QStringList& names, bool isMultiLabel)
        : m_wasMultiLabel(book.isMultiLabel())
        , m_isMultiLabel(isMultiLabel)
    {
        for (int place = 0; const QString& label : book.labels())
            m_names.insert(label, names.value(place++));
    }

    /// Empty if nothing is left of it.
    [[nodiscard]] QString of(const QString& className) const
    {
        const QStringList before = labelsIn(className, m_wasMultiLabel);
        QStringList after;
        for (const QString& label : before)
            after.append(m_names.value(label, label));
        after.removeAll(QString());
        after.removeDuplicates();
        if (!m_isMultiLabel && after.size() > 1)
            throw Error(Tr::tr("Some documents have several labels, such as “%1”. Merge those classes or relabel the "
                               "documents first.")
                            .arg(excerpt(className)));
        const bool hadNone = before.isEmpty() && !className.isEmpty();
        return m_isMultiLabel && (hadNone || !after.isEmpty()) ? spellSet(after) : after.value(0);
    }

private:
    QHash<QString, QString> m_names;
    bool m_wasMultiLabel;
    bool m_isMultiLabel;
};

/// A rule whose class goes becomes a comment, so that it is not lost.
QString renamedRules(const LabelBook& book, const Renaming& renaming)
{
    const RuleSet before = parseRules(book.scheme().textRules, book.ruleNames());
    RuleSet after = before;
    after.rules.clear();
    QStringList comments;
    for (Rule rule : before.rules) {
        comments += rule.linesAbove;
        if (const QString name = renaming.of(rule.method); name.isEmpty()) {
            comments.append(u"# "_s + toText(rule));
        } else {
            rule.method = name;
            rule.linesAbove = std::exchange(comments, {});
            after.rules.push_back(rule);
        }
    }
    after.closing = comments + after.closing;
    return after == before ? book.scheme().textRules : toText(after);
}

/// Null if one answer to a document can no longer stand for what was given.
std::shared_ptr<const Delivery> renamedDelivery(Delivery delivery, const Renaming& renaming, bool isMultiLabel)
{
    if (delivery.answers.isMultiLabel && !isMultiLabel)
        return nullptr;
    Answers& answers = delivery.answers;
    for (QString& name : answers.classes)
        name = renaming.of(name);
    for (Prediction& prediction : answers.predictions)
        prediction = answers.classes.value(prediction.label).isEmpty() ? Prediction{Prediction::noLabel} : prediction;
    answers.isMultiLabel = isMultiLabel;
    return std::make_shared<const Delivery>(std::move(delivery));
}

} // namespace

LabelChange editingClasses(const LabelBook& book, ClassList edited, bool isMultiLabel)
{
    LabelChange change{.scheme = book.scheme(), .isMultiLabel = isMultiLabel};
    ClassList& classes = change.scheme->classes = {};
    ClassIndex spellings({}, false);
    const Qt::CaseSensitivity letterCase = letterCaseOf(book.labels());
    for (int place = 0; QString & name : edited.names) {
        if (name = name.simplified(); !name.isEmpty()) {
            const int first = spellings.add(name, letterCase);
            name = spellings.classes()[first];
        }
        classes.add(name, edited.descriptions.value(place++).simplified());
    }
    requireUsable(classes, isMultiLabel);

    const Renaming renaming(book, edited.names, isMultiLabel);
    QHash<QString, QString> renamed;
    for (int document = 0; document < book.size(); ++document) {
        Mark mark = book.markOf(document);
        if (!renamed.contains(mark.label))
            renamed.insert(mark.label, renaming.of(mark.label));
        if (const QString name = renamed[mark.label]; std::exchange(mark.label, name) != name) {
            change.documents.push_back(document);
            change.marks.append(mark);
        }
    }
    change.scheme->textRules = renamedRules(book, renaming);
    if (book.audited()
        && (isMultiLabel != book.isMultiLabel() || edited.names.mid(0, book.labels().size()) != book.labels()))
        change.audited = renamedDelivery(*book.audited(), renaming, isMultiLabel);
    return change;
}

LabelChange givingTyped(const LabelBook& book, const QString& typed, std::vector<int> documents)
{
    QStringList labels = labelsIn(typed.simplified(), book.isMultiLabel());
    Scheme scheme = book.scheme();
    ClassIndex known(book.labels(), false);
    for (QString& label : labels) {
        const int place = known.add(label.trimmed(), Qt::CaseInsensitive);
        label = known.classes()[place];
        scheme.classes.add(label);
    }
    labels.removeAll(QString());
    requireUsable(scheme.classes, book.isMultiLabel());
    const bool isSet = book.isMultiLabel() && !typed.trimmed().isEmpty();
    LabelChange change = LabelChange::giving(isSet ? spellSet(labels) : labels.value(0), std::move(documents));
    if (scheme != book.scheme())
        change.scheme = scheme;
    return change;
}

LabelChange toggling(const LabelBook& book, const QString& label, std::vector<int> documents)
{
    const auto labelsOf = [&](int document) {
        return book.markOf(document).isPersons() ? labelsIn(book.markOf(document).label, true) : QStringList();
    };
    const bool allHaveIt =
        std::ranges::all_of(documents, [&](int document) { return labelsOf(document).contains(label); });
    QList<Mark> marks;
    for (const int document : documents) {
        QStringList labels = labelsOf(document) << label;
        if (allHaveIt)
            labels.removeAll(label);
        marks.append({labels.isEmpty() ? QString() : spellSet(labels)});
    }
    return {std::move(documents), marks};
}

} // namespace rulewright
