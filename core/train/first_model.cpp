#include "core/train/first_model.h"
#include "core/features/language.h"
#include "core/rules/rule_text.h"
#include <numeric>

namespace rulewright {
namespace {

/// Its one document for each class is the class's name.
Dataset datasetOfNames(const Dataset& dataset, const ClassList& classes)
{
    Dataset named = dataset.select({});
    named.isMultiLabel = false;
    named.classes = classes.names;
    for (int label = 0; label < classes.names.size(); ++label) {
        named.texts.append(classes.names[label].toStdString());
        named.labels.push_back(label);
    }
    return named;
}

Recommendation adviceWithoutLabels(const Texts& texts, const TrainingOptions& options)
{
    Recommendation advice =
        recommend(readRules(u":/rulewright/no-labels.rules"_s), {{u"englishShare"_s, englishShare(texts)}},
                  texts.size(), [&](const Recipe& recipe) { return lackOfEncoder(recipe, options.settings); });
    if (advice.standsIn()) {
        const Obstacle first = *std::ranges::find_if(advice.checks, [](const RuleCheck& check) {
                                    return check.obstacle.has_value();
                                })->obstacle;
        throw Error(Tr::tr("No document has a label, so the model must rest on the names of the classes. %1 %2")
                        .arg(first.reason, first.remedy));
    }
    return advice;
}

} // namespace

FirstModel trainWithoutLabels(const Dataset& dataset, const TrainingOptions& options, const Work& work)
{
    const ClassList& classes = dataset.scheme.classes;
    if (options.rules)
        throw Error(Tr::tr("Your rules need labels to look at, and no document has one. Leave them out."));
    FirstModel first;
    if (!options.recipe)
        first.advice = adviceWithoutLabels(dataset.unlabelled->texts, options);
    const Recipe& recipe = options.recipe ? *options.recipe : first.advice->recipe;
    const Learner& learner = *recipe.parts().front()->learner;
    if (recipe.isBlend() || !learner.usesHints || learner.crossFit)
        throw Error(Tr::tr("%1 needs labels, and no document has one. Methods such as accurate-names need none.")
                        .arg(recipe.id));
    first.model = Model::fit(recipe, Corpus(datasetOfNames(dataset, classes), work.quiet()), options.settings, work);
    // Without a lead it is a guess among all classes, and names may mean nothing, so no lead gives much over a half.
    first.model.calibration = {
        .slope = 8.0, .shift = -std::log(static_cast<double>(classes.names.size()) - 1), .knee = 0.2};
    first.model.setTextRules(TextRules::of(dataset), dataset);
    return first;
}

QString noScoreWarning()
{
    return Tr::tr("No document has a label, so this model has no score. Correct some of its labels, and train again.");
}

} // namespace rulewright
