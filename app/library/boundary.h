#pragma once

#include "core/base/settings.h"
#include "core/dataset/dataset.h"

#include <rulewright.h>

#include <QJsonObject>

/// What passes between the library's callers and the core.
namespace rulewright::api {

struct Dataset::Contents {
    rulewright::Dataset dataset;
};

void runGuarded(const Control& control, const std::function<void(const Work&)>& job);

/// Runs a job as `control` asks, and turns the core's exceptions into the library's.
template <typename Job>
auto guarded(const Control& control, const Job& job)
{
    std::optional<std::invoke_result_t<Job, const Work&>> result;
    runGuarded(control, [&](const Work& work) { result = job(work); });
    return std::move(*result);
}

/// The place of a parameter's value among its choices. Throws if it is none of them.
[[nodiscard]] int choiceOf(const char* parameter, const std::string& value, const QStringList& choices);

[[nodiscard]] Settings settingsOf(const FitOptions& options);
[[nodiscard]] ImportOptions importOptionsOf(const LabelOptions& options);
/// With a row for each cell of a column, even a blank one.
[[nodiscard]] Sheet sheetOf(const std::vector<const Column*>& columns, const Work& work);
[[nodiscard]] std::string reportOf(const QJsonObject& json);

} // namespace rulewright::api
