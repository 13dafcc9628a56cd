#pragma once

#include "core/evolve/problem.h"

namespace rulewright {

constexpr auto homeworkEnding = ".rwhomework"_L1;
constexpr auto keyEnding = ".rwkey"_L1;

/// A table or instances, with the settings to start from. The teacher's key also has the test group.
struct Homework {
    QString title;
    EvolutionTask task;

    [[nodiscard]] bool isKey() const;
};

/// Makes the key. What has no test group gives a third of itself to one, and generated instances get a new one that
/// no student can generate.
[[nodiscard]] Homework setHomework(const QString& title, EvolutionTask task, const Work& work = {});

[[nodiscard]] QByteArray encodeHomework(const Homework& key, bool withTest);
/// `path` is only for messages.
[[nodiscard]] Homework decodeHomework(const QByteArray& json, const QString& path, const Work& work = {});

/// The key's name for a homework's.
[[nodiscard]] QString keyPathFor(const QString& path);
/// Writes the students' file at `path`, and the key beside it.
void writeHomework(const Homework& key, const QString& path);
/// Either kind.
[[nodiscard]] Homework readHomework(const QString& path, const Work& work = {});

} // namespace rulewright
