#include "core/evolve/lessons.h"

#include "core/base/tr.h"
#include "core/features/meta_features.h"
#include "core/pool/pool.h"
#include "core/table/table_file.h"

#include <span>

namespace rulewright {
namespace {

Lesson howRulesPick()
{
    const QString first = u"if disorder < 7 then insertion-sort\n"_s;
    const QString second = u"if spread < 6 then counting-sort\n"_s;
    const QString last = u"else merge-sort\n"_s;
    return {
        Tr::tr("How rules pick a method"),
        false,
        {
            {Tr::tr("Each dot is a list to sort, and a score of 1 means that no algorithm needs fewer steps. A lone "
                    "“else” gives every list to merge sort. The oracle knows the best for each, and scores far more."),
             last},
            {Tr::tr("A rule looks at a meta-feature. “disorder” is how far items are from their places, and where it "
                    "is low, insertion sort has little to do. Drag the threshold and watch the scores."),
             first + last},
            {Tr::tr(
                 "“spread” is the range of the values per item, and counting sort is quick where it is small. Two "
                 "rules come close to the oracle. The first that holds decides: move one, and see which lists change."),
             first + second + last},
        }};
}

Lesson whatOperatorsAdd()
{
    const auto with = [](std::span<const Operator> first, std::span<const Operator> second = {}) {
        EvolutionSettings settings{.population = 20, .generations = 40, .runs = 50};
        settings.switchedOff.fill(true);
        for (const std::span<const Operator> group : {first, second}) {
            for (const Operator op : group)
                settings.setUses(op, true);
        }
        return settings;
    };
    return {Tr::tr("What each operator adds"),
            false,
            {
                {Tr::tr("With every operator off, children are copies. Selection fills the population with the best of "
                        "the first generation: diversity falls to zero, and the best never improves."),
                 with({})},
                {Tr::tr("Crossover joins good rules from different parents, so fitness climbs fast. But it can only "
                        "reshuffle what the first generation had, and it stalls when the population is all alike."),
                 with(crossovers)},
                {Tr::tr("Mutation invents new rules and thresholds, so it keeps climbing. Alone it is slower at first, "
                        "since each line of descent must find everything itself."),
                 with(mutations)},
                {Tr::tr("Together they do best: mutation invents, and crossover spreads it. To see single operators at "
                        "work, press “Step an operator”. To weigh one, leave projector mode, untick it and run again."),
                 with(crossovers, mutations)},
            }};
}

Lesson overfitting()
{
    return {
        Tr::tr("Overfitting"),
        true,
        {
            {Tr::tr("These are real text corpora, on which good methods differ by little more than noise. The "
                    "thesis's algorithm writes many rules, and its fitness rises well above the single best method."),
             EvolutionSettings{.runs = 20}},
            {Tr::tr("Now the whole evolution is repeated with families of corpora left out, and scored on those. The "
                    "lead is gone: the rules had learned the noise of the training rows."),
             EvolutionSettings{.runs = 20}, true},
            {Tr::tr("The robust preset charges for each condition, and for rules that few datasets support. It "
                    "promises less on the train group, and loses next to nothing on unseen families."),
             EvolutionSettings::of(Preset::Robust), true},
        }};
}

} // namespace

ResultsTable thesisPartOf(const ResultsTable& shipped)
{
    const QStringList kept = featureIds(FeatureSet::Thesis) + idsOf(recipesOf(Pool::Thesis));
    return atMainSize(shipped).without([&](const QString& id) { return !kept.contains(id); });
}

const std::vector<Lesson>& lessons()
{
    static const std::vector all{howRulesPick(), whatOperatorsAdd(), overfitting()};
    return all;
}

} // namespace rulewright
