#include "core/evolve/analysis.h"

#include "core/formats/csv_writer.h"
#include "core/rules/comparison.h"
#include "core/stats/summary.h"
#include "core/table/ranking.h"

#include <map>

namespace rulewright {
namespace {

using Chart = AnalysisTable::Chart;

/// The fittest member of one run.
struct Winner {
    RuleSet rules;
    std::vector<Choice> choices;
    std::vector<int> claims;
};

QStringList summaryColumns(const QString& first)
{
    return {first,
            Tr::tr("Minimum"),
            Tr::tr("Lower quartile"),
            Tr::tr("Median"),
            Tr::tr("Upper quartile"),
            Tr::tr("Maximum"),
            Tr::tr("Mean"),
            Tr::tr("Deviation")};
}

QVariantList summaryRow(const QVariant& name, std::vector<double> values)
{
    const Summary s = summarise(std::move(values));
    return {name, s.minimum, s.lowerQuartile, s.median, s.upperQuartile, s.maximum, s.mean, s.deviation};
}

class Analyst {
public:
    Analyst(const Evolution& evolution, const Work& work)
        : m_evolution(evolution)
        , m_table(evolution.problem().table())
        , m_scorer(m_table)
    {
        for (int run = 0; run < evolution.settings().runs; ++run) {
            work.checkpoint();
            Winner& winner =
                m_winners.emplace_back(Winner{evolution.problem().decode(evolution.run(run).member(0).genome)});
            winner.choices = m_scorer.choose(winner.rules);
            winner.claims = claimsOf(winner.rules, winner.choices, m_table.rowsOf());
        }
    }

    [[nodiscard]] AnalysisTable generations() const
    {
        AnalysisTable table{
            u"generations"_s,
            Tr::tr("Fitness by generation, averaged over the runs"),
            {Tr::tr("Generation"), Tr::tr("Best"), Tr::tr("Mean"), Tr::tr("Worst"), Tr::tr("Test score")},
            {},
            Chart::Lines,
            {1, 2, 3}};
        for (const GenerationStats& stats : m_evolution.history())
            table.rows.push_back(
                {static_cast<int>(table.rows.size()), stats.best, stats.mean, stats.worst, stats.testScore});
        return table;
    }

    [[nodiscard]] AnalysisTable populations() const
    {
        AnalysisTable table{u"last-populations"_s,
                            Tr::tr("Fitness in each run's last population"),
                            summaryColumns(Tr::tr("Run")),
                            {},
                            Chart::Lines,
                            {5, 3, 1}};
        for (int run = 0; run < std::ssize(m_winners); ++run) {
            std::vector<double> fitnesses(m_evolution.settings().population);
            for (int rank = 0; rank < std::ssize(fitnesses); ++rank)
                fitnesses[rank] = m_scorer.scores().merit(m_evolution.run(run).member(rank).fitness.merit);
            table.rows.push_back(summaryRow(run + 1, fitnesses));
        }
        return table;
    }

    [[nodiscard]] AnalysisTable winners() const
    {
        AnalysisTable table{u"winners"_s,
                            Tr::tr("Each run's winner"),
                            {Tr::tr("Run"), Tr::tr("Fitness"), Tr::tr("Train score"), Tr::tr("Test score"),
                             Tr::tr("Rules"), Tr::tr("Used rules")},
                            {},
                            Chart::Histogram};
        for (int run = 0; run < std::ssize(m_winners); ++run) {
            const GenerationStats& last = m_evolution.run(run).history().back();
            const std::vector<int>& claims = m_winners[run].claims;
            table.rows.push_back({run + 1, last.best, last.trainScore, last.testScore, static_cast<int>(claims.size()),
                                  static_cast<int>(std::ssize(claims) - std::ranges::count(claims, 0))});
        }
        return table;
    }

    [[nodiscard]] AnalysisTable winnersSummary() const
    {
        const AnalysisTable all = winners();
        AnalysisTable table{u"winners-summary"_s,
                            Tr::tr("The winners, summarised"),
                            summaryColumns(Tr::tr("Measure")),
                            {},
                            Chart::None};
        for (int column = 1; column < all.columns.size(); ++column)
            table.rows.push_back(summaryRow(all.columns[column], all.numbers(column)));
        return table;
    }

    [[nodiscard]] AnalysisTable ruleUse() const
    {
        const Winner& best = m_winners[m_evolution.bestRun()];
        AnalysisTable table{u"rule-use"_s,
                            Tr::tr("Use of the best set's rules"),
                            {Tr::tr("Rule"), rowsTitle(), Tr::tr("Train"), Tr::tr("Test"), Tr::tr("Text")}};
        const std::vector<int> train = claimsOf(best.rules, best.choices, m_table.rowsOf(Group::Train));
        for (int rule = 0; rule < best.rules.size(); ++rule) {
            table.rows.push_back({Tr::tr("Rule %1").arg(rule + 1), best.claims[rule], train[rule],
                                  best.claims[rule] - train[rule], toText(best.rules.rules[rule])});
        }
        return table;
    }

    /// How often each name that `namesIn` finds stands in the winners' used and unused rules.
    [[nodiscard]] AnalysisTable use(AnalysisTable table, const std::function<QStringList(const Rule&)>& namesIn) const
    {
        std::map<QString, std::array<int, 3>> counts;
        forEachRule([&](const Rule& rule, int claims) {
            for (const QString& name : namesIn(rule)) {
                ++counts[name][claims > 0 ? 0 : 1];
                counts[name][2] += claims;
            }
        });
        table.columns << Tr::tr("In used rules") << Tr::tr("In unused rules") << Tr::tr("%1 decided").arg(rowsTitle());
        for (const auto& [name, count] : counts)
            table.rows.push_back({name, count[0], count[1], count[2]});
        std::ranges::stable_sort(table.rows, std::greater(), [](const QVariantList& row) { return row[1].toInt(); });
        return table;
    }

    [[nodiscard]] AnalysisTable thresholds(bool used) const
    {
        std::map<QString, std::vector<double>> values;
        forEachRule([&](const Rule& rule, int claims) {
            for (const Condition& condition : rule.conditions) {
                if (used == (claims > 0))
                    values[subjectAsText(condition) + u' ' + symbolOf(condition.comparison)].push_back(
                        condition.threshold);
            }
        });
        AnalysisTable table{
            used ? u"thresholds-used"_s : u"thresholds-unused"_s,
            used ? Tr::tr("Thresholds in used rules") : Tr::tr("Thresholds in unused rules"),
            {Tr::tr("Condition"), Tr::tr("Count"), Tr::tr("Mean"), Tr::tr("Median"), Tr::tr("Deviation")}};
        for (const auto& [name, thresholds] : values) {
            const Summary summary = summarise(thresholds);
            table.rows.push_back({name, summary.count, summary.mean, summary.median, summary.deviation});
        }
        return table;
    }

    [[nodiscard]] AnalysisTable againstSingleBest() const
    {
        const QString rival = m_table.methods[m_scorer.singleBest().value_or(0)];
        const std::vector<Choice>& choices = m_winners[m_evolution.bestRun()].choices;
        const std::vector<Choice> plain = m_scorer.choose({{Rule{.method = rival}}});
        AnalysisTable table{u"wilcoxon"_s,
                            Tr::tr("The best set against the single best method, %1").arg(rival),
                            {Tr::tr("Group"), Tr::tr("Rules"), Tr::tr("Single best"), Tr::tr("Oracle"),
                             Tr::tr("Better"), Tr::tr("Worse"), Tr::tr("Equal"),
                             nameOf(m_table.suitedTest()) + u" p"_s},
                            {},
                            Chart::None};
        for (const Group group : {Group::Train, Group::Test}) {
            const std::vector<int> rows = m_table.rowsOf(group);
            const Standing standing = m_scorer.standing(choices, rows);
            const PairedTest test = testLead(m_scorer, choices, plain, rows);
            if (!rows.empty())
                table.rows.push_back({groupName(group), standing.rules, standing.singleBest, standing.oracle,
                                      test.above, test.below, test.ties, test.p});
        }
        return table;
    }

    [[nodiscard]] AnalysisTable correlations(const Work& work) const
    {
        AnalysisTable table{u"correlations"_s,
                            Tr::tr("Pearson correlation of meta-features with scores"),
                            QStringList{Tr::tr("Meta-feature")} + m_table.methods,
                            {},
                            Chart::Heatmap};
        const std::vector<int>& rows = m_evolution.problem().rows();
        std::vector<std::vector<double>> scores(m_table.methods.size());
        for (const int row : rows) {
            for (std::size_t method = 0; method < scores.size(); ++method)
                scores[method].push_back(m_table.rows[row].cells[method].score);
        }
        for (int feature = 0; feature < m_table.features.size(); ++feature) {
            work.checkpoint();
            const std::vector<double> values = m_table.featureColumn(feature, rows);
            table.rows.push_back({m_table.features[feature]});
            for (const std::vector<double>& ofMethod : scores)
                table.rows.back().append(correlation(values, ofMethod));
        }
        return table;
    }

    [[nodiscard]] AnalysisTable times() const
    {
        AnalysisTable table{
            u"times"_s, Tr::tr("Time per method"), {Tr::tr("Method"), Tr::tr("Mean seconds"), Tr::tr("Mean score")}};
        const std::vector<int> rows = m_table.rowsOf();
        for (int method = 0; method < m_table.methods.size(); ++method)
            table.rows.push_back(
                {m_table.methods[method], meanSeconds(m_table, method, rows), m_scorer.scores().mean(method, rows)});
        return table;
    }

private:
    [[nodiscard]] QString rowsTitle() const
    {
        return m_evolution.problem().task().instances ? Tr::tr("Sampled steps")
            : m_table.isOfInstances()                 ? Tr::tr("Instances")
                                                      : Tr::tr("Datasets");
    }

    void forEachRule(const std::function<void(const Rule&, int claims)>& visit) const
    {
        for (const Winner& winner : m_winners) {
            for (int rule = 0; rule < winner.rules.size(); ++rule)
                visit(winner.rules.rules[rule], winner.claims[rule]);
        }
    }

    const Evolution& m_evolution;
    const ResultsTable& m_table;
    const TableScorer m_scorer;
    std::vector<Winner> m_winners;
};

template <typename Name>
auto ofEachCondition(Name name)
{
    return [name](const Rule& rule) {
        QStringList names;
        for (const Condition& condition : rule.conditions)
            names.append(std::invoke(name, condition));
        return names;
    };
}

} // namespace

std::vector<double> AnalysisTable::numbers(int column) const
{
    std::vector<double> values(rows.size());
    std::ranges::transform(rows, values.begin(), [=](const QVariantList& row) { return row[column].toDouble(); });
    return values;
}

QByteArray AnalysisTable::toCsv() const
{
    CsvWriter csv;
    csv.addRow(columns);
    for (const QVariantList& row : rows) {
        for (const QVariant& cell : row) {
            if (cell.typeId() == QMetaType::QString)
                csv.add(cell.toString());
            else
                csv.add(cell.toDouble());
        }
        csv.endRow();
    }
    return csv.bytes();
}

std::vector<AnalysisTable> analyse(const Evolution& evolution, const Work& work)
{
    const Analyst analyst(evolution, work);
    std::vector tables{
        analyst.winners(),
        analyst.winnersSummary(),
        analyst.populations(),
        analyst.generations(),
        analyst.ruleUse(),
        analyst.use({u"method-use"_s, Tr::tr("Use of methods in the winners"), {Tr::tr("Method")}},
                    [](const Rule& rule) {
                        QStringList methods{rule.method};
                        std::ranges::transform(rule.lead, std::back_inserter(methods), &TimeSlice::method);
                        return methods;
                    }),
        analyst.use({u"feature-use"_s, Tr::tr("Use of meta-features in the winners"), {Tr::tr("Meta-feature")}},
                    ofEachCondition(&Condition::feature)),
        analyst.use({u"operator-use"_s, Tr::tr("Use of operators in the winners"), {Tr::tr("Operator")}},
                    ofEachCondition([](const Condition& condition) { return symbolOf(condition.comparison); })),
        analyst.thresholds(true),
        analyst.thresholds(false),
    };
    // A domain's table holds states, which have no scores.
    if (!evolution.problem().task().instances) {
        tables.insert(tables.begin() + 4, analyst.againstSingleBest());
        tables.push_back(analyst.correlations(work));
        tables.push_back(analyst.times());
    }
    return tables;
}

} // namespace rulewright
