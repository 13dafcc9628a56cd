#!/usr/bin/env python3
"""Times the Python package beside the command line, reading the same file, and compares their labels.

Run it with a Python that has rulewright and pandas. Its time leaves out starting Python and importing.
"""

import argparse
import tempfile
import time
import warnings
from collections.abc import Callable
from pathlib import Path

import pandas
from corpora import path_of
from harness import CLI, measure, print_table
from large_inputs import short_documents

import rulewright


def read(path: Path) -> pandas.DataFrame:
    return pandas.read_csv(path, dtype=str, keep_default_na=False)


def seconds_of(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def compare(data: Path, folder: Path, tries: int) -> list[str]:
    model, own_model, labelled = folder / "cli.rwmodel", folder / "python.rwmodel", folder / "labelled.csv"
    labels: list[str] = []

    def fit() -> None:
        frame = read(data)
        rulewright.Classifier(encoder="none").fit(frame.text, frame.label).save(own_model)

    def label() -> None:
        labels[:] = rulewright.load(own_model).label(read(data).text)["predicted"]

    rounds = [
        (
            measure(CLI, "train", data, "--encoder", "none", "-o", model).seconds,
            seconds_of(fit),
            measure(CLI, "predict", model, data, "--raw", "-o", labelled).seconds,
            seconds_of(label),
        )
        for _ in range(tries)
    ]
    train, fitting, predict, labelling = map(min, zip(*rounds, strict=True))
    differing = sum((own or "") != theirs for own, theirs in zip(labels, read(labelled).predicted, strict=True))
    times = [f"{fitting:.2f}", f"{fitting / train:.2f}", f"{labelling:.2f}", f"{labelling / predict:.2f}"]
    return [data.name.split(".")[0], f"{len(labels):,}", *times, str(differing)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=3)
    parser.add_argument("--most", type=int, default=300_000, help="documents in the largest input")
    options = parser.parse_args()
    warnings.simplefilter("ignore", rulewright.DataWarning)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        inputs = [*map(path_of, ("sms-spam", "webkb", "clickbait")), short_documents(folder, options.most)]
        rows = [compare(data, folder, options.tries) for data in inputs]
    print_table(
        ["Input", "Documents", "`fit`", "Over `train`", "`label`", "Over `predict`", "Labels that differ"], rows
    )


if __name__ == "__main__":
    main()
