#pragma once

#include "core/teach/homework.h"

namespace rulewright {

struct MarkedAnswer {
    QString file; ///< Within the folder that was given.
    QString fault; ///< Why it could not be marked. The rest is then unset.
    int rank = 0; ///< Equal scores share one.
    int rules = 0;
    double train = unknown;
    double test = unknown;
};

struct Marks {
    std::vector<MarkedAnswer> answers; ///< The best first, and the broken ones last.
    Standing baselines; ///< On the rows that rank the answers.
    bool isByHiddenPart = true;
    bool lowerIsBetter = false;

    [[nodiscard]] QString summary() const;
    [[nodiscard]] QByteArray toCsv() const;
};

/// Each path is an answer, or a folder with answers at any depth. Without the key, the train group ranks them.
[[nodiscard]] Marks markAnswers(const Homework& homework, const QStringList& paths, const Work& work = {});

} // namespace rulewright
