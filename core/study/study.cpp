#include "core/study/study.h"

#include "core/base/spelling.h"
#include "core/base/stopwatch.h"
#include "core/base/tr.h"
#include "core/model/fitting.h"
#include "core/train/evaluation.h"

namespace rulewright {
namespace {

class LocalStudy {
public:
    LocalStudy(const StudyPlan& plan, StudyTable& table, const StudyListener& listener)
        : m_plan(plan)
        , m_table(table)
        , m_listener(listener)
    {
    }

    void run(const Work& work)
    {
        std::optional<StudySplits> splits;
        double done = 0.0;
        for (int loaded = -1; const StudyPiece& piece : m_table.pieces()) {
            const StudyCorpus& corpus = m_plan.corpora[piece.corpus];
            const Work part =
                work.step(done / m_table.seconds(), (done + piece.seconds) / m_table.seconds(), excerpt(corpus.name));
            if (std::exchange(loaded, piece.corpus) != piece.corpus)
                splits = m_table.takeSplits(piece.corpus, part.quiet());
            complete(piece, *splits, part);
            done += piece.seconds;
        }
    }

    void save()
    {
        const Stopwatch stopwatch;
        m_table.save();
        m_secondsPerSave = stopwatch.seconds();
        m_unsavedSeconds = 0.0;
        if (const ResultsTable planned = m_table.planned(); planned.rowCount() > 0)
            m_listener.onSaved(planned);
    }

private:
    void complete(const StudyPiece& piece, const StudySplits& splits, const Work& work)
    {
        Recipes open = m_table.missing(piece.row);
        QHash<QString, Cell> totals;
        for (int repeat = 0; repeat < m_plan.repeats && (repeat == 0 || !open.empty()); ++repeat) {
            const Work part = work.step(repeat / double(m_plan.repeats), (repeat + 1.0) / m_plan.repeats);
            const Holdout holdout = splits.holdout(piece.group, repeat, part.quiet());
            const Corpus fitting(holdout.fitting, part.quiet());
            requireWordsFor(m_plan.methods, fitting);
            if (repeat == 0)
                m_table.describe(piece.row, measureFeatures(fitting, part.quiet(), m_plan.features));

            const auto add = [&](const RecipeResult& result) {
                const Cell before = totals.value(result.recipe.id, Cell::measured(0.0, 0.0));
                const Cell& total = totals[result.recipe.id] =
                    Cell::measured(before.score + result.macroF1, before.seconds + result.seconds);
                if (!result.failure.isEmpty()) {
                    std::erase_if(open, [&](const Recipe& recipe) { return recipe.id == result.recipe.id; });
                    m_listener.onWarning(
                        Tr::tr("%1: %2").arg(excerpt(m_plan.corpora[piece.corpus].name), result.failure));
                    record(piece, result,
                           result.timedOut ? Cell{Cell::State::Timeout, unknown, *m_plan.settings.timeLimit}
                                           : Cell{Cell::State::Failed});
                } else if (repeat + 1 == m_plan.repeats) {
                    record(piece, result,
                           Cell::measured(roundedTo(total.score / m_plan.repeats, 5),
                                          roundedTo(total.seconds / m_plan.repeats, 3)));
                }
            };
            const Work unnamed = part.reportingTo([&](double done, const QString&) { part.report(done); });
            evaluateRecipes(holdout, fitting, Recipes(open), m_plan.settings, unnamed, add);
        }
        save();
    }

    /// Each save writes the whole table, so it waits until the work at stake is worth several times its own cost.
    void record(const StudyPiece& piece, const RecipeResult& result, Cell cell)
    {
        constexpr double worth = 10.0;
        m_table.record(piece.row, result.recipe, cell, result.setting);
        m_unsavedSeconds += std::fmax(cell.seconds, 0.0) * m_plan.repeats;
        if (m_unsavedSeconds > worth * m_secondsPerSave)
            save();
    }

    const StudyPlan& m_plan;
    StudyTable& m_table;
    const StudyListener& m_listener;
    double m_secondsPerSave = 0.0;
    double m_unsavedSeconds = 0.0;
};

} // namespace

ResultsTable runStudy(const StudyPlan& plan, const StudyLedger& ledger, const Work& work, const StudyListener& listener)
{
    constexpr double surveyShare = 0.02;
    StudyTable table(plan, ledger, work.step(0.0, surveyShare));
    listener.onEstimate(table.seconds());
    LocalStudy study(plan, table, listener);
    try {
        study.run(work.step(surveyShare, 1.0));
    } catch (...) {
        study.save();
        throw;
    }
    study.save();
    return table.planned();
}

ResultsTable withRowFor(const StudyCorpus& corpus, ResultsTable table, const Settings& settings, const Work& work)
{
    constexpr int mostDocuments = 4000;
    Recipes known;
    for (const QString& id : table.methods) {
        if (const Recipe* recipe = findRecipe(id))
            known.push_back(*recipe);
    }
    if (known.empty() || table.lowerIsBetter)
        throw Error(Tr::tr("The table is not about Rulewright's methods, so a dataset cannot be added to it."));
    QStringList features = table.features;
    features.removeIf([](const QString& id) { return !measurableFeatureIds().contains(id); });
    const StudyPlan plan{.corpora = {corpus},
                         .methods = availableAmong(known, settings),
                         .features = features,
                         .halves = false,
                         .limit = mostDocuments,
                         .settings = settings};
    const ResultsTable added = runStudy(plan, {}, work);
    std::erase_if(table.rows, [&](const TableRow& row) { return row.key() == added.rows.front().key(); });
    table.append(added);
    return table;
}

} // namespace rulewright
