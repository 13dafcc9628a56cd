#!/usr/bin/env python3
"""peers.py PEER METHOD TRAIN TEST times one piece of work in another library, and prints JSON.

The time leaves out starting Python, importing, and every step that the work only needs as its input.
"""

import argparse
import contextlib
import importlib
import io
import json
import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas
from harness import PEER
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import f1_score
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC

sys.path.insert(0, str(PEER.parent))
reference: Any = importlib.import_module("sklearn_pool")

Learner = Callable[[Any, Any, Any], Any]
CORES = os.cpu_count()


def scikit_learn(method: str) -> Learner:
    forest = RandomForestClassifier(200, criterion="entropy", max_depth=32, random_state=0)
    model = forest if method == "ehhr-tfidf-rf" else reference.pool()[method]
    if method.startswith("knn") or model is forest or method.endswith("liblinear"):
        model.set_params(n_jobs=CORES)
    return lambda x, y, x_test: model.fit(x, y).predict(x_test)


def intelex(method: str) -> Learner:
    model = importlib.import_module("sklearnex.svm").SVC(**reference.pool()[method].get_params())
    return lambda x, y, x_test: model.fit(x, y).predict(x_test)


def libsvm(method: str) -> Learner:
    library = importlib.import_module("libsvm.svmutil")

    def learn(x: Any, y: Any, x_test: Any) -> Any:
        gamma = 1 / (x.shape[1] * (x.multiply(x).mean() - x.mean() ** 2))
        model = library.svm_train(y, x, f"-q -t 2 -m 2000 -c {method.split('-')[1]} -g {gamma}")
        return library.svm_predict([], x_test, model, "-q")[0]

    return learn


def liblinear(method: str) -> Learner:
    """With its own default tolerance, which is looser than ours."""
    library = importlib.import_module("liblinear.liblinearutil")

    def learn(x: Any, y: Any, x_test: Any) -> Any:
        model = library.train(y, x, f"-q -B 1 -s {1 if method.startswith('lsvm') else 7} -c {method.split('-')[1]}")
        # Its own predict() goes through Python row by row.
        width = 1 if model.nr_class == 2 else model.nr_class
        weights = reference.np.ctypeslib.as_array(model.w, (x.shape[1] + 1, width))
        scores = x_test @ weights[:-1] + weights[-1]
        return reference.np.array(model.get_labels())[scores.argmax(1) if width > 1 else (scores[:, 0] <= 0) * 1]

    return learn


def ngram_svm() -> Any:
    """The nearest that one model of scikit-learn comes to our default training."""
    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True, min_df=2)
    return make_pipeline(make_union(words, characters), LinearSVC(C=0.5, class_weight="balanced"))


def time_learner(learn: Learner, train: Path, test: Path) -> dict[str, float]:
    (texts, labels), (test_texts, test_labels) = reference.read(train), reference.read(test)
    x, x_test = reference.vectorize(texts, test_texts)
    number = {label: index for index, label in enumerate(sorted({*labels, *test_labels}))}
    y = reference.np.array([number[label] for label in labels])
    start = time.perf_counter()
    predicted = learn(x, y, x_test)
    seconds = time.perf_counter() - start
    return {
        "seconds": seconds,
        "macro_f1": f1_score([number[each] for each in test_labels], predicted, average="macro"),
    }


def time_fasttext(train: Path, test: Path) -> dict[str, float]:
    """From a saved model and a file of texts to a file of labels with their probabilities."""
    fasttext = importlib.import_module("fasttext")
    with tempfile.TemporaryDirectory() as folder:
        examples, texts, saved = Path(folder, "examples"), Path(folder, "texts"), f"{folder}/model"
        examples.write_text("".join(f"__label__{y} {x}\n" for x, y in zip(*reference.read(train), strict=True)))
        texts.write_text("\n".join(reference.read(test)[0]))
        fasttext.train_supervised(str(examples), dim=10, verbose=0).save_model(saved)
        start = time.perf_counter()
        labels, chances = fasttext.load_model(saved).predict(texts.read_text().split("\n"))
        Path(folder, "labels").write_text("".join(f"{x[0]},{y[0]}\n" for x, y in zip(labels, chances, strict=True)))
        return {"seconds": time.perf_counter() - start}


def time_step(step: str, train: Path, test: Path) -> dict[str, float]:
    start = time.perf_counter()
    if step == "features":
        with contextlib.redirect_stdout(io.StringIO()):
            reference.features(argparse.Namespace(train=train))
    elif step == "tf-idf":
        reference.vectorize(reference.read(train)[0], reference.read(test)[0])
    elif step == "n-grams":
        ngram_svm().fit(*reference.read(train)).predict(reference.read(test)[0])
    else:
        pandas.read_csv(train)
    return {"seconds": time.perf_counter() - start}


def main() -> None:
    peer, method, train, test = sys.argv[1], sys.argv[2], Path(sys.argv[3]), Path(sys.argv[4])
    learners = {"scikit-learn": scikit_learn, "intelex": intelex, "LIBSVM": libsvm, "LIBLINEAR": liblinear}
    if peer == "fastText":
        result = time_fasttext(train, test)
    elif peer == "pandas" or method in ("features", "tf-idf", "n-grams"):
        result = time_step(method, train, test)
    else:
        result = time_learner(learners[peer](method), train, test)
    print(json.dumps(result))


if __name__ == "__main__":
    main()
