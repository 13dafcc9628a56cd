#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#if !defined(_WIN32)
#define RULEWRIGHT_API __attribute__((visibility("default")))
#elif defined(RULEWRIGHT_BUILDING)
#define RULEWRIGHT_API __declspec(dllexport)
#else
#define RULEWRIGHT_API __declspec(dllimport)
#endif

/// Rulewright for other programs. All text is UTF-8, and any thread may call anything.
/// A report is a JSON object, with the keys that the manual lists for the command of the same job.
namespace rulewright::api {

/// A failure that the caller can act on.
class RULEWRIGHT_API Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The work was asked to stop before there was anything to keep.
class RULEWRIGHT_API Stopped : public std::exception { };

struct Control {
    int threads = 0; ///< 0 is every core. It never changes a result.
    std::stop_token stop;
    /// Hears a share from 0 to 1, possibly from several threads at once.
    std::function<void(double done)> progress;
};

/// Its cells need only last as long as the call that takes it.
struct Column {
    std::string name; ///< Empty in a table without a header.
    std::vector<std::string_view> cells;
};

struct LabelOptions {
    /// What stands between several labels in a cell, "no", or "yes" if the cells are JSON lists. Empty is a guess.
    std::string multiLabel;
    bool keepCase = false; ///< Labels that differ only in letter case are different classes.
};

/// Documents and their labels.
class RULEWRIGHT_API Dataset {
public:
    /// From any file that Rulewright reads. A column is a name or a number from 1, and is guessed if it is empty.
    [[nodiscard]] static Dataset read(const std::string& path, const std::string& textColumn = {},
                                      const std::string& labelColumn = {}, const LabelOptions& options = {},
                                      const Control& control = {});
    /// A document with an empty label is unlabelled, and one without text is left out.
    [[nodiscard]] static Dataset of(const Column& texts, const Column& labels, const LabelOptions& options = {},
                                    const Control& control = {});

    struct Contents;
    std::shared_ptr<const Contents> contents;
};

struct FitOptions {
    std::uint64_t seed = 0;
    std::string encoder; ///< A name, a folder or "none". By default each method uses its own, if that is installed.
    std::optional<std::int64_t> memoryBudget; ///< Bytes. The default is half of the machine's.
};

struct TrainOptions {
    FitOptions fit;
    std::string effort; ///< "quick", "normal" or "thorough". The default is the second.
    std::string optimise; ///< "macro-f1", which is the default, or "accuracy".
    std::string rules; ///< A file or "thesis", in place of the shipped rules.
    std::string method; ///< In place of any rules.
    std::optional<double> timeBudget; ///< Seconds.
};

struct AnswerOptions {
    bool guesses = false; ///< Even a document that gives the model nothing to go on gets an answer.
    bool probabilities = false;
};

struct Answers {
    static constexpr int none = -1;

    std::vector<std::vector<std::string>> distinct; ///< The labels of each answer: one, unless the model gives several.
    std::vector<int> chosen; ///< For each document, a place in `distinct`, or `none`.
    std::vector<float> confidences;
    std::vector<float> probabilities; ///< Document after document, for each of the model's classes.
    std::vector<int> textRules; ///< The one that claims each document, or `none`. It is empty if the model has none.
};

class RULEWRIGHT_API Model {
public:
    /// `encoder` is the name or folder of the model's encoder, if that has moved.
    [[nodiscard]] static Model load(const std::string& path, const std::string& encoder = {},
                                    const Control& control = {});
    [[nodiscard]] static Model fromBytes(std::string_view bytes);
    /// It replaces the file whole or not at all.
    void save(const std::string& path) const;
    [[nodiscard]] std::string toBytes() const;

    [[nodiscard]] std::string method() const;
    [[nodiscard]] std::vector<std::string> classes() const;
    [[nodiscard]] bool isMultiLabel() const;

    /// A lone column is the text. Among several, the model finds those that it learned from.
    [[nodiscard]] Answers answer(const std::vector<Column>& table, AnswerOptions options = {},
                                 const Control& control = {}) const;
    /// The report of `check`.
    [[nodiscard]] std::string check(const std::vector<Column>& table, const Column& labels,
                                    const LabelOptions& options = {}, const Control& control = {}) const;

    struct Contents;
    std::shared_ptr<const Contents> contents;
};

struct Trained {
    Model model;
    std::string report;
};

/// The main job: the rules pick a recipe, which is scored and then fitted on all documents.
/// A stop keeps the best model so far, if there is one.
[[nodiscard]] RULEWRIGHT_API Trained train(const Dataset& dataset, const TrainOptions& options = {},
                                           const Control& control = {});

/// Reports `features`, by id, and `warnings`. A set is "thesis", "ehhr", "extended", "encoder" or "all".
[[nodiscard]] RULEWRIGHT_API std::string measureFeatures(const Dataset& dataset, const std::string& set = "thesis",
                                                         const Control& control = {});

struct PoolOptions {
    FitOptions fit;
    std::string pool; ///< "thesis", "ehhr", "extended" or "all". By default the first, or the last with `methods`.
    std::string methods; ///< A regular expression for whole ids.
};

/// The report of `evaluate`, with `warnings`.
[[nodiscard]] RULEWRIGHT_API std::string evaluate(const Dataset& dataset, const PoolOptions& options = {},
                                                  const Control& control = {});

struct EvolveOptions {
    std::string table; ///< A results table or an ASlib folder. The default is the shipped table.
    std::string tableCsv; ///< A results table's content, in place of a path.
    std::string settings; ///< A JSON object with any keys of a settings file.
    bool validate = false;
    bool baselines = false;
    bool sizes = false;
};

/// The report of `evolve`, in which `text` is the rule file.
[[nodiscard]] RULEWRIGHT_API std::string evolve(const EvolveOptions& options = {}, const Control& control = {});

/// Downloads a sentence encoder from huggingface.co unless it is installed, and returns its folder.
RULEWRIGHT_API std::string getEncoder(const std::string& name, const Control& control = {});

[[nodiscard]] RULEWRIGHT_API std::string version();

} // namespace rulewright::api
