#pragma once

#include "app/cli/invocation.h"
#include "core/dataset/split.h"
#include "core/model/model.h"
#include "core/pool/pool.h"
#include "core/rules/rule_set.h"
#include "core/table/results_table.h"

/// Options that several commands share, each with the function that reads it.
namespace rulewright::cli {

[[nodiscard]] QList<QCommandLineOption> textOptions();
[[nodiscard]] QCommandLineOption multiLabelOption();
[[nodiscard]] QList<QCommandLineOption> dataOptions();
[[nodiscard]] ImportOptions importOptions(const Invocation& call);
/// Reads an argument, and says which columns were guessed. `text` serves if --text is not given.
/// Labels keep their letter case if the `known` classes do. The first argument must have classes to tell apart.
[[nodiscard]] Dataset loadDataset(const Invocation& call, int argument, const Work& work, const QStringList& text = {},
                                  const QStringList& known = {}, std::optional<bool> isMultiLabel = {});

[[nodiscard]] QCommandLineOption modelEncoderOption();
/// The first argument.
[[nodiscard]] Model loadModel(const Invocation& call, const Work& work);

[[nodiscard]] QCommandLineOption rawOption();
[[nodiscard]] CsvWriter::Cells chosenCells(const Invocation& call);

[[nodiscard]] QList<QCommandLineOption> holdoutOptions();
/// Also prints the warnings of the dataset and of the holdout.
[[nodiscard]] std::optional<HeldOutRows> chosenRows(const Invocation& call);
[[nodiscard]] std::optional<Dataset> loadTest(const Invocation& call, const Dataset& dataset, const Work& work);
[[nodiscard]] Holdout loadHoldout(const Invocation& call, const Dataset& dataset, const Work& work);

/// 30% with EHHR's pool, and otherwise 20%.
[[nodiscard]] double scoringShare(const Invocation& call);

[[nodiscard]] QList<QCommandLineOption> fittingOptions();
[[nodiscard]] QList<QCommandLineOption> poolOptions();
/// Without those whose encoder is missing, of which it warns.
[[nodiscard]] Recipes chosenRecipes(const Invocation& call);
[[nodiscard]] QCommandLineOption recipesOption();
[[nodiscard]] Recipes ownRecipes(const Invocation& call);

[[nodiscard]] QCommandLineOption featureSetOption();
[[nodiscard]] QStringList chosenFeatures(const Invocation& call, const QString& fallback);

[[nodiscard]] QCommandLineOption tableOption();
[[nodiscard]] QCommandLineOption featureCostsOption();
[[nodiscard]] ResultsTable loadTable(const Invocation& call);

} // namespace rulewright::cli
