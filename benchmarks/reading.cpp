// reading TRAIN TEST reads both files, learns tf-idf from the first and weighs both, as the peer's step of that name
// does. It prints the seconds, which include every first use: of threads, memory and word lists.

#include "core/base/stopwatch.h"
#include "core/text/corpus.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv)
{
    using namespace rulewright;
    const QCoreApplication application(argc, argv);
    const QStringList paths = QCoreApplication::arguments().sliced(1);

    const Stopwatch stopwatch;
    const Corpus training(readDataset(paths.value(0)), {});
    const SparseMatrix test = training.tfidf->transform(readDataset(paths.value(1)).texts, {});
    std::cout << R"({"seconds": )" << stopwatch.seconds() << R"(, "cells": )"
              << training.weights.cellCount() + test.cellCount() << "}\n";
}
