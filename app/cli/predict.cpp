#include "app/cli/inputs.h"
#include "core/advise/labelling.h"
#include "core/base/output.h"
#include "core/dataset/label_sources.h"

#include <QJsonArray>

namespace rulewright::cli {
namespace {

void addAsJson(const LabelledSheet& labelled, QJsonArray& predictions)
{
    const QStringList classes = labelled.probableClasses();
    for (int row = 0; const Prediction& prediction : labelled.answers.predictions) {
        const auto ifLabelled = [&](const QJsonValue& value) { return prediction.hasLabel() ? value : QJsonValue(); };
        QJsonObject answer{{u"predicted"_s, ifLabelled(labelled.labelOf(row))},
                           {u"confidence"_s, roundedTo(prediction.confidence, 4)},
                           {u"review"_s, prediction.needsReview(labelled.threshold)}};
        if (!labelled.answers.rules.empty())
            answer.insert(labelSourceColumn, ifLabelled(idOf(labelled.answers.sourceOf(row))));
        for (int label = 0; label < classes.size(); ++label)
            answer.insert(u"p_"_s + classes[label], ifLabelled(labelled.probabilityOf(row, label)));
        predictions.append(answer);
        ++row;
    }
}

void predict(Invocation& call)
{
    const QString output = call.isSet(u"output"_s) ? call.outputPath() : QString();
    const ImportOptions options = importOptions(call);
    const double threshold = call.number(u"review-below"_s, 0.0, 1.0).value_or(0.0);
    const Model model = loadModel(call, call.work().step(0.0, 0.1));

    QJsonArray json;
    QStringList warnings;
    qint64 rows = 0;
    const auto label = [&](const ByteSink& write) {
        LabelledWriter writer(output, chosenCells(call), write);
        const auto take = [&](LabelledSheet part) {
            part.threshold = threshold;
            rows += part.sheet->rowCount() - part.unlabelled;
            if (write)
                writer.add(part);
            if (call.wantsJson())
                addAsJson(part, json);
        };
        warnings = labelFile(model, call.argument(1), options, call.work().step(0.1, 1.0), take,
                             call.isSet(u"probabilities"_s) ? Wanted::Probabilities : Wanted::Answers);
        writer.finish();
    };
    if (!output.isEmpty())
        writeFileInParts(output, label);
    else
        label(call.wantsJson() ? ByteSink() : printBytes);

    warn(warnings);
    if (call.wantsJson())
        printJson({{u"predictions"_s, json}, {u"warnings"_s, QJsonArray::fromStringList(warnings)}});
    else if (!output.isEmpty())
        print(Tr::tr("Rows labelled: %L1. Saved as %2.").arg(rows).arg(output));
}

} // namespace

Command predictCommand()
{
    return {u"predict"_s, Tr::tr("Label every row of a file with a saved model."), u"MODEL FILE"_s,
            textOptions() << outputOption(
                Tr::tr("The CSV or .xlsx file to write. The default is CSV on standard output."), u"OUT"_s)
                          << rawOption() << modelEncoderOption()
                          << QCommandLineOption(u"probabilities"_s,
                                                Tr::tr("Add a column with the probability of each class."))
                          << QCommandLineOption(u"review-below"_s,
                                                Tr::tr("Add a column that marks the rows with a lower confidence."),
                                                u"X"_s),
            predict};
}

} // namespace rulewright::cli
