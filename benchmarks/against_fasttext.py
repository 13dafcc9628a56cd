#!/usr/bin/env python3
"""Sets the default `train`, with no encoder, beside fastText's autotune and one linear SVM of scikit-learn.

Run it with a Python that has fasttext, scikit-learn and pyphen. Our time is the whole process's. scikit-learn's leaves
out starting Python and importing it.
"""

import math
import os
import re
import tempfile
import time
from pathlib import Path

import fasttext
from accuracy import Bench
from corpora import Rows, manifest, read
from harness import print_table
from peers import ngram_svm
from sklearn.metrics import accuracy_score, f1_score

# All are of families that were set aside.
CORPORA = ["acl-arc", "webkb", "mpqa", "dair-emotion", "huffpost-headlines"]


def shown(truth: list[str], predicted: list[str]) -> str:
    return f"{f1_score(truth, predicted, average='macro'):.3f} / {accuracy_score(truth, predicted):.3f}"


def with_scikit_learn(train: Path, test: Path) -> tuple[str, float]:
    start = time.perf_counter()
    model = ngram_svm()
    model.fit(*zip(*read(train), strict=True))
    texts, truth = zip(*read(test), strict=True)
    predicted = model.predict(texts)
    seconds = time.perf_counter() - start
    return shown(list(truth), predicted), seconds


def with_fasttext(train: Rows, test: Rows, seconds: int, folder: Path) -> str:
    def tokens(text: str) -> str:
        return " ".join(re.findall(r"\w+|\S", text.lower()))

    labels = sorted({label for _, label in train})
    lines = [f"__label__{labels.index(label)} {tokens(text)}\n" for text, label in train]
    (folder / "validation.txt").write_text("".join(lines[: len(lines) // 10]), encoding="utf-8")
    (folder / "fitting.txt").write_text("".join(lines[len(lines) // 10 :]), encoding="utf-8")
    try:
        model = fasttext.train_supervised(
            str(folder / "fitting.txt"),
            autotuneValidationFile=str(folder / "validation.txt"),
            autotuneDuration=seconds,
            thread=os.cpu_count(),
            verbose=0,
        )
    except RuntimeError as error:
        return str(error)
    answers, _ = model.predict([tokens(text) for text, _ in test])
    return shown([label for _, label in test], [labels[int(each[0].removeprefix("__label__"))] for each in answers])


def main() -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for corpus in sorted((c for c in manifest() if c["name"] in CORPORA), key=lambda c: int(c["documents"])):
            train, test = bench.files(corpus["name"], True, None, 0)
            ours, seconds = bench.train((train, test), "plain")
            tuned = with_fasttext(read(train), read(test), math.ceil(10 * seconds), Path(folder))
            svm, svm_seconds = with_scikit_learn(train, test)
            scores = [f"{ours['macro_f1']:.3f} / {ours['accuracy']:.3f}", tuned, svm]
            rows.append(
                [corpus["name"], f"{ours['fitting_documents']:,}", *scores, f"{seconds:.2f}", f"{svm_seconds:.2f}"]
            )
    print_table(["Corpus", "Documents", "Default", "fastText", "scikit-learn", "Our seconds", "scikit-learn's"], rows)


if __name__ == "__main__":
    main()
