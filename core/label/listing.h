#pragma once

#include "core/label/suggestions.h"

namespace rulewright {

/// A book with all that the model and the text rules say of its documents. A copy is cheap, and never changes.
struct Outlook {
    LabelBook book;
    QList<Suggestion> suggestions;
    TextRules rules;
    std::shared_ptr<const Claims> claims; ///< Null until they are known.
    std::vector<float> ruleConfidences;

    struct Standing {
        QString label; ///< Empty if nobody has given one.
        LabelSource source = LabelSource::Model;
        double confidence = unknown; ///< Unless a person gave it.
    };
    /// Of the text rules and the model.
    [[nodiscard]] Standing proposalFor(int document) const;
    /// A person's label, or else the proposal.
    [[nodiscard]] Standing standingOf(int document) const;
};

/// Which documents to list, and in what order. What is empty lets all through.
struct Listing {
    /// What a list shows of a document. The columns of its row follow.
    enum Field { Id, Text, Label, Source, Confidence, FirstColumn };

    QString query; ///< In the text, or with `column` in that cell.
    std::optional<int> column;
    QString label;
    std::optional<LabelSource> source;
    double mostConfidence = 1.0;
    int sortField = Id; ///< Ids keep the order of the file.
    Qt::SortOrder order = Qt::AscendingOrder;
};

[[nodiscard]] QString cellOf(const Outlook& outlook, int document, int field);
[[nodiscard]] std::vector<int> listDocuments(const Outlook& outlook, const Listing& listing, const Work& work = {});

} // namespace rulewright
