#include "core/label/label_book.h"

#include "core/base/random.h"

namespace rulewright {
namespace {

int idAtPlace(const Dataset& dataset, int place)
{
    return place < dataset.size() ? dataset.idOf(place) : dataset.unlabelled->ids[place - dataset.size()];
}

} // namespace

LabelChange LabelChange::giving(const QString& label, std::vector<int> documents)
{
    const QList<Mark> marks(std::ssize(documents), Mark{label});
    return {std::move(documents), marks};
}

LabelBook::LabelBook(std::shared_ptr<const Dataset> dataset)
    : m_base(std::move(dataset))
    , m_scheme(m_base->scheme)
    , m_isMultiLabel(m_base->isMultiLabel)
{
    const Dataset& base = *m_base;
    std::vector<int> places(base.size() + base.unlabelled->ids.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, {}, [&](int place) { return idAtPlace(base, place); });
    m_marks.reserve(std::ssize(places));
    for (const int place : places)
        m_marks.append(place < base.size() ? Mark{base.classes[base.labels[place]], base.sourceOf(place)} : Mark());
    m_places = std::make_shared<const std::vector<int>>(std::move(places));
    m_shuffled = std::make_shared<const std::vector<int>>(Random(0, 6).permutation(size()));
    for (const QString& label : base.labelNames())
        m_scheme.classes.add(label);
}

std::string_view LabelBook::textOf(int document) const
{
    const int place = (*m_places)[document];
    return place < m_base->size() ? m_base->texts[place] : m_base->unlabelled->texts[place - m_base->size()];
}

int LabelBook::idOf(int document) const
{
    return idAtPlace(*m_base, (*m_places)[document]);
}

std::optional<int> LabelBook::find(int id) const
{
    const auto found =
        std::ranges::lower_bound(*m_places, id, {}, [this](int place) { return idAtPlace(*m_base, place); });
    const auto document = static_cast<int>(found - m_places->begin());
    return document < size() && idOf(document) == id ? std::optional(document) : std::nullopt;
}

Documents LabelBook::documents(std::span<const int> chosen, const QStringList& columns) const
{
    Documents read;
    std::vector<int> ids;
    ids.reserve(chosen.size());
    for (const int document : chosen) {
        read.texts.append(textOf(document));
        ids.push_back(idOf(document));
    }
    read.addCells(columns, origin().table, ids);
    return read;
}

RuleNames LabelBook::ruleNames() const
{
    return textRuleNames(origin().table.columns(), labels());
}

int LabelBook::labelledCount() const
{
    return static_cast<int>(std::ranges::count_if(m_marks, &Mark::isPersons));
}

QHash<QString, int> LabelBook::labelCounts() const
{
    QHash<QString, int> ofClasses;
    for (const Mark& mark : m_marks) {
        if (mark.isPersons())
            ++ofClasses[mark.label];
    }
    QHash<QString, int> counts;
    for (const auto [name, count] : ofClasses.asKeyValueRange()) {
        for (const QString& label : labelsIn(name, m_isMultiLabel))
            counts[label] += count;
    }
    return counts;
}

LabelChange LabelBook::keepingChecks(LabelChange change) const
{
    for (int place = 0; const int document : change.documents) {
        Mark& mark = change.marks[place++];
        mark.isCheck = mark.isPersons() && (mark.isCheck || m_marks[document].isCheck);
    }
    return change;
}

LabelChange LabelBook::apply(const LabelChange& change)
{
    LabelChange undoing = change;
    for (int place = 0; const int document : change.documents)
        std::swap(m_marks[document], undoing.marks[place++]);
    if (undoing.scheme)
        std::swap(m_scheme, *undoing.scheme);
    if (undoing.isMultiLabel)
        std::swap(m_isMultiLabel, *undoing.isMultiLabel);
    if (undoing.audited)
        std::swap(m_audited, *undoing.audited);
    return undoing;
}

Dataset LabelBook::dataset() const
{
    std::vector<int> all(size());
    std::iota(all.begin(), all.end(), 0);
    return dataset(all);
}

Dataset LabelBook::dataset(std::span<const int> chosen) const
{
    const auto unlabelled = std::make_shared<UnlabelledDocuments>();
    Dataset made{.name = m_base->name,
                 .origin = m_base->origin,
                 .isMultiLabel = m_isMultiLabel,
                 .unlabelled = unlabelled,
                 .scheme = m_scheme};
    Texts classes;
    for (const int document : chosen) {
        const Mark& mark = m_marks[document];
        (mark.label.isEmpty() ? unlabelled->texts : made.texts).append(textOf(document));
        (mark.label.isEmpty() ? unlabelled->ids : made.ids).push_back(idOf(document));
        if (!mark.label.isEmpty()) {
            made.sources.push_back(mark.source);
            classes.append(mark.label.toStdString());
        }
    }
    made.assignClasses(classes, Qt::CaseSensitive);
    return made;
}

} // namespace rulewright
