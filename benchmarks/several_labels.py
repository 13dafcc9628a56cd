#!/usr/bin/env python3
"""Trains the default on the corpora with several labels, with and without encoders, and scores it by scikit-learn."""

import csv
import gzip
import tempfile
from pathlib import Path

from harness import CLI, SHARED, print_table, run
from sklearn.metrics import f1_score
from sklearn.preprocessing import MultiLabelBinarizer


def row_of(name: str, options: list[str]) -> list[str]:
    train, test = (SHARED / "multi-label" / f"{name}-{part}.csv.gz" for part in ("train", "test"))
    with tempfile.TemporaryDirectory() as scratch:
        model = Path(scratch, "model.rwmodel")
        cli = ["env", f"XDG_CACHE_HOME={scratch}", str(CLI)]
        report, seconds = run(*cli, "train", train, "-o", model, "--json", *options)
        answers = run(*cli, "predict", model, test, "--json")[0]["predictions"]
    with gzip.open(test, "rt", encoding="utf-8", newline="") as file:
        truth = [row["label"].split(";") for row in csv.DictReader(file)]
    given = [answer["predicted"].split(";") if answer["predicted"] else [] for answer in answers]
    binarizer = MultiLabelBinarizer().fit(truth + given)
    scores = [f1_score(*map(binarizer.transform, (truth, given)), average=kind) for kind in ("macro", "micro")]
    low, high = report["macro_f1_interval"]
    return [name, report["method"], *(f"{each:.3f}" for each in scores), f"{low:.3f} to {high:.3f}", f"{seconds:.0f}"]


def main() -> None:
    print_table(
        ["Corpus", "Recipe", "Macro F1", "Micro F1", "The interval that train gave", "Seconds"],
        [row_of(name, options) for name in ("go-emotions", "nlupp-banking") for options in (["--encoder", "none"], [])],
    )


if __name__ == "__main__":
    main()
