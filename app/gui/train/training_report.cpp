#include "app/gui/train/training_report.h"

#include "app/gui/train/assessment_grids.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/reports.h"

namespace rulewright::gui {
namespace {

constexpr std::size_t mostBarsInReport = 20;

void addChoice(HtmlReport& report, const Recipe& recipe, const QStringList& reasons, const QString& rules)
{
    report.addHeading(methodLabel(recipe.id));
    report.addParagraph(::rulewright::Tr::tr("That is: %1").arg(recipe.definition()));
    if (!rules.isEmpty()) {
        report.addList(reasons);
        report.addCode(rules);
    }
}

void addScores(HtmlReport& report, Context& context, const Model& model, const Assessment& assessment)
{
    report.addHeading(describeRight(assessment.scores, assessment.scoredOn));
    report.addList(describe(model, assessment));
    if (assessment.textRules.size() > 1)
        report.addList(assessment.textRules.sliced(1));
    Plot plot{.xTitle = Tr::tr("F1"), .yTitle = Tr::tr("Class")};
    for (int label = 0; label < assessment.labels.size(); ++label)
        plot.bars.push_back({assessment.labels[label], assessment.scores.classes[label].f1()});
    if (plot.bars.size() <= mostBarsInReport)
        addPlot(report, context, Tr::tr("F1 of each class"), plot);
    addGrid(report, classGrid(assessment));
    if (assessment.attempts.size() > 1) {
        report.addParagraph(verdictOn(assessment.attempts, assessment.objective));
        addGrid(report, attemptGrid(assessment));
    }
}

} // namespace

HtmlReport trainingReport(Context& context, const DatasetPointer& dataset, const TrainingPlan& plan,
                          const ShownModel& shown)
{
    const Dataset& data = dataset->data;
    HtmlReport report(Tr::tr("Recommendation for %1").arg(context.workspace.nameOf(dataset)));
    if (shown.assessment) {
        addChoice(report, shown.model->recipe, shown.assessment->reasons, shown.assessment->rules);
        addScores(report, context, *shown.model, *shown.assessment);
    } else if (plan.advice) {
        addChoice(report, plan.pick(), plan.advice->reasons() + plan.advice->warnings, toText(plan.advice->rules));
    } else {
        addChoice(report, plan.pick(), {}, {});
    }

    report.addHeading(Tr::tr("The dataset"));
    report.addList(
        QStringList{Tr::tr("%L1 documents, %L2 classes").arg(data.size()).arg(data.labelNames().size()),
                    Tr::tr("Text columns: %1").arg(data.origin->columns.text.join(u", "_s)),
                    Tr::tr("Label column: %1").arg(data.origin->columns.labelNames().join(u", "_s)),
                    Tr::tr("Seed: %1")
                        .arg(shown.assessment ? shown.assessment->seed : QString::number(plan.options.settings.seed))}
        + dataset->overview.value_or(Overview()).sentences());
    std::vector<Bar> bars = classesBySize(data);
    bars.resize(std::min(bars.size(), mostBarsInReport));
    addPlot(report, context, Tr::tr("The largest classes"),
            {.xTitle = Tr::tr("Documents"), .yTitle = Tr::tr("Class"), .bars = bars});
    return report;
}

} // namespace rulewright::gui
