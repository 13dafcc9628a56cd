#!/usr/bin/env python3
"""Scores and times EHHR's quick pool beside scikit-learn's, and checks its meta-features against two libraries.

Run it with a Python that has scikit-learn, textstat and lexicalrichness. The peer is handed the lemmas for free.
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np
import textstat
from agreement import scores_of
from corpora import read, sample, write
from harness import CLI, print_table, run
from lexicalrichness import LexicalRichness
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import f1_score
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

CORPORA = ["ag-news-test", "subjectivity", "snips"]
SIZES = {"tfidf": (4000, 2000), "bert": (800, 800)}
SEEDS = range(3)


def classifiers(dense: bool, seed: int) -> dict[str, Any]:
    tree: dict[str, Any] = {"criterion": "entropy", "random_state": seed}
    return {
        "knn": KNeighborsClassifier(3, n_jobs=-1),
        "dt": DecisionTreeClassifier(max_depth=32 if dense else 64, **tree),
        "rf": RandomForestClassifier(200, max_depth=16 if dense else 32, n_jobs=-1, **tree),
        "nn": MLPClassifier((128, 64), alpha=0.001, early_stopping=True, random_state=seed),
        "svm": LinearSVC(random_state=seed),
        "gnb": GaussianNB(),
    }


def lemmas_of(path: Path) -> list[str]:
    run(CLI, "words", path, "--pool", "ehhr", "--raw", "--json", "-o", path.with_suffix(".lemmas"))
    return [text for text, _ in read(path.with_suffix(".lemmas"), with_blanks=True)]


def vectors_of(path: Path) -> Any:
    run(CLI, "encoder", "embed", path, "--encoder", "bert-base-uncased", "--json", "-o", path.with_suffix(".jsonl"))
    with path.with_suffix(".jsonl").open(encoding="utf-8", newline="\n") as file:
        # Methods get vectors in 16 bits, as they are cached, and a tree can turn on the last of those.
        return np.array([json.loads(line)["vector"] for line in file], dtype=np.float16).astype(np.float32)


def peer_scores(inputs: list[Any], labels: list[list[str]], dense: bool, seed: int) -> tuple[dict[str, float], float]:
    start = time.perf_counter()
    if dense:
        train, test = (part - inputs[0].mean(axis=0) for part in inputs)
    else:
        vectoriser = TfidfVectorizer(analyzer=str.split)
        train, test = vectoriser.fit_transform(inputs[0]), vectoriser.transform(inputs[1])
    numbers = {label: number for number, label in enumerate(sorted({*labels[0], *labels[1]}))}
    known, truth = ([numbers[label] for label in part] for part in labels)
    scores = {}
    for name, classifier in classifiers(dense, seed).items():
        fitting, scoring = (train.toarray(), test.toarray()) if name == "gnb" and not dense else (train, test)
        scores[name] = f1_score(truth, classifier.fit(fitting, known).predict(scoring), average="macro")
    return scores, time.perf_counter() - start


def compare_pool(corpus: str, kind: str, folder: Path) -> list[str]:
    fitting, scoring = SIZES[kind]
    rows = sample(corpus, fitting + scoring)
    parts = [rows[:fitting], rows[fitting:]]
    files = [write(folder / "train.csv", parts[0]), write(folder / "test.csv", parts[1])]
    labels = [[label for _, label in part] for part in parts]
    inputs = [vectors_of(file) if kind == "bert" else lemmas_of(file) for file in files]
    theirs = [peer_scores(inputs, labels, kind == "bert", seed) for seed in SEEDS]
    command = (CLI, "evaluate", files[0], "--test", files[1], "--methods", f"ehhr-{kind}-.*", "--json")
    ours = [run(*command, f"--seed={seed}") for seed in SEEDS]

    cells = [
        f"{mean(scores_of(each)[f'ehhr-{kind}-{name}'] for each, _ in ours):.3f} / "
        f"{mean(each[name] for each, _ in theirs):.3f}"
        for name in theirs[0][0]
    ]
    majority = f1_score(labels[1], [Counter(labels[0]).most_common(1)[0][0]] * scoring, average="macro")
    ratio = sum(seconds for _, seconds in theirs) / sum(seconds for _, seconds in ours)
    return [corpus, kind, *cells, f"{majority:.3f}", f"{ratio:.1f}×" if kind == "tfidf" else ""]


def compare_features(folder: Path) -> list[list[str]]:
    """On one text of under 5,000 words, so that every sample is all of it. The libraries cut words differently."""
    sentences = [text for text, _ in sample("yelp-labelled", 1000) if text[:-1].replace(" ", "").isalpha()]
    prose = " ".join(text for text in sentences if len(text.split()) > 2 and text.endswith("."))
    file = write(folder / "prose.csv", [(prose, "a"), ("-", "b")])
    ours, _ = run(CLI, "features", file, "--set", "ehhr", "--json")
    richness = LexicalRichness(lemmas_of(file)[0].split(), preprocessor=None, tokenizer=None)
    theirs = {
        "ttr": richness.ttr,
        "uber": richness.Dugast / np.log(10),
        "mtld": richness.mtld(0.72),
        "mlws": textstat.avg_character_per_word(lemmas_of(file)[0]),
        "mls": textstat.words_per_sentence(prose),
    }
    return [[name, f"{ours[name]:.5f}", f"{value:.5f}"] for name, value in theirs.items()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", nargs="+", choices=SIZES, default=list(SIZES))
    kinds = parser.parse_args().inputs
    with tempfile.TemporaryDirectory() as folder:
        print_table(["Meta-feature", "Ours", "Library's"], compare_features(Path(folder)))
        rows = [compare_pool(corpus, kind, Path(folder)) for kind in kinds for corpus in CORPORA]
    print_table(["Corpus", "Input", *classifiers(False, 0), "Majority", "Speed"], rows)


if __name__ == "__main__":
    main()
