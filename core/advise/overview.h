#pragma once

#include "core/dataset/dataset.h"
#include "core/stats/summary.h"

namespace rulewright {

struct Note {
    enum class Topic { Labels, Copies, Texts, Reading };

    Topic topic = Topic::Reading;
    QString text;
};

[[nodiscard]] QString topicName(Note::Topic topic);

/// What a user should know of a dataset before training on it.
struct Overview {
    Histogram lengths; ///< In words, without the outliers that would squeeze the rest into one bin.
    int longDocuments = 0; ///< Those outliers.
    int duplicates = 0; ///< Documents that repeat an earlier one, but for case, digits or punctuation.
    std::vector<Note> notes; ///< By topic.

    [[nodiscard]] QStringList sentences() const;
};

[[nodiscard]] Overview overviewOf(const Dataset& dataset, const Work& work = {});

/// Quicker, since it leaves the lengths out.
[[nodiscard]] Overview notesOn(const Dataset& dataset, const Work& work = {});

} // namespace rulewright
