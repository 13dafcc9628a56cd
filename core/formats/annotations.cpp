#include "core/formats/annotations.h"

#include "core/formats/sheet.h"

#include <algorithm>

namespace rulewright {
namespace {

/// For each question, the votes for each answer.
using Votes = std::map<std::string, std::map<std::string, int>>;

std::string fieldOf(const JsonValue& object, const char* key)
{
    return cellOf(memberOf(object, key));
}

void vote(Votes& votes, std::string_view question, const JsonValue& answer, int weight = 1)
{
    if (const std::string cell = cellOf(answer); !cell.empty())
        votes[std::string(question)][cell] += weight;
}

/// Label Studio's have a `result`, and doccano's a `label`.
void addAnnotation(const JsonValue& annotation, Votes& votes)
{
    constexpr int weightOfGroundTruth = 1000;
    if (memberOf(annotation, "was_cancelled").IsTrue())
        return;
    const int weight = memberOf(annotation, "ground_truth").IsTrue() ? weightOfGroundTruth : 1;
    const auto isAboutSpan = [](const JsonValue& value) {
        return !memberOf(value, "start").IsNull() || !memberOf(value, "start_offset").IsNull();
    };
    for (const JsonValue& result : itemsOf(memberOf(annotation, "result"))) {
        const JsonValue& value = memberOf(result, "value");
        for (const char* kind : {"choices", "taxonomy", "rating"}) {
            if (!isAboutSpan(value))
                vote(votes, fieldOf(result, "from_name"), memberOf(value, kind), weight);
        }
    }
    if (!isAboutSpan(annotation))
        vote(votes, "label", memberOf(annotation, "label"));
}

/// Argilla lists them by question, or in its first version by person.
void addResponses(const JsonValue& responses, Votes& votes)
{
    const auto isSubmitted = [](const JsonValue& response) {
        return fieldOf(response, "status").empty() || fieldOf(response, "status") == "submitted";
    };
    for (const JsonValue& response : itemsOf(responses)) {
        if (const JsonValue& values = memberOf(response, "values"); values.IsObject() && isSubmitted(response)) {
            for (const auto& question : values.GetObject())
                vote(votes, keyOf(question), memberOf(question.value, "value"));
        }
    }
    if (!responses.IsObject())
        return;
    for (const auto& question : responses.GetObject()) {
        for (const JsonValue& response : itemsOf(question.value)) {
            if (isSubmitted(response))
                vote(votes, keyOf(question), memberOf(response, "value"));
        }
    }
}

} // namespace

std::map<std::string, std::optional<std::string>> answersIn(const JsonValue& record)
{
    constexpr std::string_view flatEnding = ".responses";
    Votes votes;
    for (const auto& member : record.GetObject()) {
        const std::string_view key = keyOf(member);
        if (key == "responses")
            addResponses(member.value, votes);
        if (key == "accept" && fieldOf(record, "answer") == "accept")
            vote(votes, key, member.value);
        for (const JsonValue& item : itemsOf(member.value)) {
            if (key == "annotations" || key == "completions")
                addAnnotation(item, votes);
            else if (key.ends_with(flatEnding))
                vote(votes, key.substr(0, key.size() - flatEnding.size()), item);
        }
    }
    std::map<std::string, std::optional<std::string>> answers;
    for (const auto& [question, counts] : votes)
        answers[question] = commonestAnswer(counts);
    return answers;
}

std::optional<std::string> commonestAnswer(const std::map<std::string, int>& votes)
{
    const auto countOf = [](const auto& entry) { return entry.second; };
    const auto commonest = std::ranges::max_element(votes, {}, countOf);
    return std::ranges::count(votes, commonest->second, countOf) > 1 ? std::nullopt : std::optional(commonest->first);
}

QString tiedAnswersWarning(const std::vector<int>& lines)
{
    return Tr::tr("Records whose annotators are evenly split, and so give no answer: %L1 (%2).")
        .arg(lines.size())
        .arg(someLines(lines));
}

bool isRejected(const JsonValue& record)
{
    const std::string answer = fieldOf(record, "answer");
    return (answer == "reject" || answer == "ignore") && !memberOf(record, "_input_hash").IsNull();
}

} // namespace rulewright
