#include "core/workspace/ehhr_results.h"

#include "core/ehhr/memory_file.h"
#include "core/table/table_file.h"
#include "core/workspace/workspace.h"

namespace rulewright {
namespace {

constexpr auto ehhrLedgerKey = "ehhr"_L1;

} // namespace

ResultsTable measureForEhhr(const std::shared_ptr<Store>& store, std::vector<StudyCorpus> corpora, EhhrInput input,
                            Settings settings, const Work& work)
{
    // The shipped rows had the paper's encoder, and these many documents.
    settings.encoder.clear();
    settings.fullGrid = true;
    const StudyPlan plan{.corpora = std::move(corpora),
                         .methods = matchRecipes(ehhrMethodIds(input).join(u'|')),
                         .features = featureIds(FeatureSet::Ehhr),
                         .halves = false,
                         .limit = input == EhhrInput::Bert ? 800 : 2500,
                         .scoringShare = ehhrScoringShare,
                         .settings = std::move(settings)};
    return runStudy(plan, ledgerIn(store, ehhrLedgerKey), work);
}

ResultsTable ehhrResults(const std::shared_ptr<Store>& store)
{
    ResultsTable table = readTable(shippedEhhrTablePath());
    table.append(ledgerIn(store, ehhrLedgerKey).read());
    return table;
}

} // namespace rulewright
