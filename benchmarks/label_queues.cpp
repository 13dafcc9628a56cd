// Labels a pool by one queue, as a user who is always right would, and scores each model on a separate test.
// Usage: label_queues POOL TEST random|least-sure LABELS...

#include "core/label/queues.h"

#include <QCoreApplication>

#include <iostream>

using namespace rulewright;

int main(int argc, char** argv)
{
    // A quick user gives several labels before the model has caught up.
    constexpr int labelsPerTraining = 10;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const auto truth = std::make_shared<const Dataset>(readDataset(arguments[1]));
    const Dataset test = readDataset(arguments[2]);
    const Queue queue{arguments[3] == "random"_L1 ? Queue::Kind::Random : Queue::Kind::LeastSure};
    LabelBook book(truth);
    book.apply(LabelChange::giving({}, book.shuffled()));
    QList<Suggestion> suggestions(book.size());
    for (int labels = 0; labels <= arguments.back().toInt(); labels += labelsPerTraining) {
        const bool isScored = arguments.sliced(4).contains(QString::number(labels));
        if (isScored || (labels > 0 && queue.kind != Queue::Kind::Random)) {
            const std::shared_ptr<const Model> model = trainLive(book, {}).model;
            if (isScored)
                std::cout << model->answers({test.texts}, Wanted::Guesses).scoreAgainst(test).macroF1() << '\n';
            const Suggested found = suggest(*model, book, poolOf(book));
            for (int place = 0; const int document : found.documents)
                suggestions[document] = found.suggestions[place++];
        }
        for (int given = 0; given < labelsPerTraining; ++given) {
            if (const std::optional<int> next = queue.next(book, suggestions))
                book.apply(LabelChange::giving(truth->classes[truth->labels[*next]], {*next}));
        }
    }
}
