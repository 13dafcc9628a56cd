#pragma once

#include "core/dataset/dataset.h"
#include "core/model/answers.h"

namespace rulewright {

/// A document's label, and who gave it.
struct Mark {
    QString label; ///< Empty if it has none.
    LabelSource source = LabelSource::Person;
    bool isCheck = false; ///< It was given in an audit, with no answer in view.

    [[nodiscard]] bool isPersons() const { return !label.isEmpty() && source == LabelSource::Person; }
    bool operator==(const Mark&) const = default;
};

/// What one model and the text rules made of all the documents that people had not labelled.
struct Delivery {
    QString method;
    std::vector<int> documents; ///< In random order, so that any number of the first are a sample.
    Answers answers;
    QString textRules; ///< As they were then.
};

/// What is absent stays as it is.
struct LabelChange {
    std::vector<int> documents;
    QList<Mark> marks;
    std::optional<Scheme> scheme;
    std::optional<bool> isMultiLabel;
    std::optional<std::shared_ptr<const Delivery>> audited; ///< Null ends an audit.

    /// A person gives them one class. An empty one takes their label away.
    [[nodiscard]] static LabelChange giving(const QString& label, std::vector<int> documents);
};

/// All of a dataset's documents in the order of their ids, with labels that can change. A copy is cheap, so a job can
/// keep one while the user goes on.
class LabelBook {
public:
    explicit LabelBook(std::shared_ptr<const Dataset> dataset);

    [[nodiscard]] int size() const { return static_cast<int>(m_marks.size()); }
    [[nodiscard]] std::string_view textOf(int document) const;
    [[nodiscard]] int idOf(int document) const;
    [[nodiscard]] std::optional<int> find(int id) const;
    [[nodiscard]] const Mark& markOf(int document) const { return m_marks[document]; }
    [[nodiscard]] const Origin& origin() const { return *m_base->origin; }
    [[nodiscard]] Documents documents(std::span<const int> chosen, const QStringList& columns) const;
    /// In one random order, which is the same whatever is labelled.
    [[nodiscard]] const std::vector<int>& shuffled() const { return *m_shuffled; }

    /// It lists every label that a document has.
    [[nodiscard]] const Scheme& scheme() const { return m_scheme; }
    [[nodiscard]] const QStringList& labels() const { return m_scheme.classes.names; }
    [[nodiscard]] bool isMultiLabel() const { return m_isMultiLabel; }
    [[nodiscard]] RuleNames ruleNames() const;
    /// The answers that are being audited, or null.
    [[nodiscard]] const std::shared_ptr<const Delivery>& audited() const { return m_audited; }

    /// These count only what people gave.
    [[nodiscard]] int labelledCount() const;
    [[nodiscard]] QHash<QString, int> labelCounts() const;

    /// So that correcting a check does not take it out of the audit.
    [[nodiscard]] LabelChange keepingChecks(LabelChange change) const;
    /// Returns the change that undoes it.
    LabelChange apply(const LabelChange& change);
    [[nodiscard]] Dataset dataset() const;
    /// Of some documents alone.
    [[nodiscard]] Dataset dataset(std::span<const int> chosen) const;

private:
    std::shared_ptr<const Dataset> m_base;
    /// Of each document: its place among the base's labelled ones, or after those among its unlabelled ones.
    std::shared_ptr<const std::vector<int>> m_places;
    std::shared_ptr<const std::vector<int>> m_shuffled;
    QList<Mark> m_marks;
    Scheme m_scheme;
    bool m_isMultiLabel;
    std::shared_ptr<const Delivery> m_audited;
};

} // namespace rulewright
