#pragma once

#include "core/advise/assessment.h"

namespace rulewright::gui {

/// A model on the Train page, with as much as is known of it.
struct ShownModel {
    QString name;
    std::shared_ptr<const Model> model;
    std::shared_ptr<const Assessment> assessment; ///< Null for a model from a file, or of format 1.
    std::shared_ptr<const Training> training; ///< Null unless it was trained since the window opened.
    std::shared_ptr<const Dataset> sample; ///< Its dataset, if that is one of the samples.
    QString path; ///< Of its file, if it came from one.
    qint64 datasetId = 0; ///< If it is known which dataset it was trained on.
};

} // namespace rulewright::gui
