#!/usr/bin/env python3
"""Trains on samples of each corpus, and checks the score, the intervals and the confidences on a large separate test.

    trust.py [--set-aside] [--repeats N] [--against OTHER_CLI] [--records FILE]

With --against, another build trains on the same files, in turn with this one.
"""

import argparse
import csv
import io
import json
import random
import statistics
import tempfile
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import corpora
from harness import CLI, measure, print_table

SIZES = (100, 300, 1000, 4000)
FEWEST_TESTED = 1500
MOST_TESTED = 5000
SURE = 0.9


@dataclass
class Trial:
    corpus: str
    size: int
    seconds: float
    report: Any  # What `train --json` printed.
    truth: dict[str, float]  # Of the labelled test, in which a row without a label is wrong.
    checked: float  # Macro F1 by `check`, which gives such a row the model's best guess.
    sure: int
    sure_and_right: int


def macro_f1(pairs: list[tuple[str, str]]) -> float:
    involved = Counter(label for pair in pairs for label in pair if label)
    right = Counter(label for label, predicted in pairs if label == predicted)
    return statistics.mean(2 * right[label] / count for label, count in involved.items())


def run_trial(cli: Path, corpus: str, size: int, folder: Path) -> Trial:
    model = folder / "model.rwmodel"
    training = measure(cli, "train", folder / "train.csv", "--encoder", "none", "--json", "-o", model)
    rows = list(csv.DictReader(io.StringIO(measure(cli, "predict", model, folder / "test.csv", "--raw").output)))
    pairs = [(row["label"], row["predicted"]) for row in rows]
    sure = [row["label"] == row["predicted"] for row in rows if float(row["confidence"]) >= SURE]
    truth = {"accuracy": statistics.mean(label == predicted for label, predicted in pairs), "macro_f1": macro_f1(pairs)}
    checked = measure(cli, "check", model, folder / "test.csv", "--json").json["macro_f1"]
    return Trial(corpus, size, training.seconds, training.json, truth, checked, len(sure), sum(sure))


def run_trials(clis: list[Path], set_aside: bool, repeats: int) -> list[list[Trial]]:
    trials: list[list[Trial]] = [[] for _ in clis]
    names = [row["name"] for row in corpora.manifest() if (row["family"] in corpora.SET_ASIDE) == set_aside]
    with tempfile.TemporaryDirectory() as scratch:
        for name in names:
            # A text that the training file also has would not be a separate test.
            rows = list(dict(corpora.read(corpora.path_of(name))).items())
            for size in (size for size in SIZES if size + FEWEST_TESTED <= len(rows)):
                for repeat in range(repeats):
                    drawn = random.Random(f"{size} {repeat}").sample(rows, min(len(rows), size + MOST_TESTED))
                    corpora.write(Path(scratch, "train.csv"), drawn[:size])
                    corpora.write(Path(scratch, "test.csv"), drawn[size:])
                    for cli, own in zip(clis, trials, strict=True):
                        own.append(run_trial(cli, name, size, Path(scratch)))
    return trials


def summary_of(title: str, trials: list[Trial]) -> list[str]:
    cells = [title, str(len(trials)), f"{statistics.mean(trial.truth['macro_f1'] for trial in trials):.4f}"]
    cells.append(f"{statistics.mean(trial.checked for trial in trials):.4f}")
    cells.append(f"{sum(trial.seconds for trial in trials):.2f}")
    for score in ("accuracy", "macro_f1"):
        bounds = [(*trial.report[f"{score}_interval"], trial.truth[score]) for trial in trials]
        cells.append(f"{statistics.mean(low <= truth <= high for low, high, truth in bounds):.1%}")
        cells.append(f"{statistics.mean(high - low for low, high, _ in bounds):.3f}")
    return cells


def print_summary(trials: list[Trial]) -> None:
    rows = [summary_of(str(size), [trial for trial in trials if trial.size == size]) for size in SIZES]
    headings = ["Documents", "Trainings", "Macro F1", "By check", "Seconds"]
    headings += ["Accuracy held", "Width", "Macro F1 held", "Width"]
    print_table(headings, [*rows, summary_of("All", trials)])
    sure: Counter[str] = Counter()
    right: Counter[str] = Counter()
    for trial in trials:
        sure[trial.corpus] += trial.sure
        right[trial.corpus] += trial.sure_and_right
    worst = sorted((name for name in sure if sure[name]), key=lambda name: right[name] / sure[name])[:5]
    print_table(
        ["Least right when sure", "Rows", "Right"],
        [[name, str(sure[name]), f"{right[name] / sure[name]:.1%}"] for name in worst],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set-aside", action="store_true")
    parser.add_argument("--repeats", type=int, default=1)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--records", type=Path)
    arguments = parser.parse_args()
    clis = [CLI] + ([arguments.against] if arguments.against else [])
    trials = run_trials(clis, arguments.set_aside, arguments.repeats)
    for cli, own in zip(clis, trials, strict=True):
        print(cli)
        print_summary(own)
    if arguments.records:
        arguments.records.write_text(json.dumps([[asdict(trial) for trial in own] for own in trials]))


if __name__ == "__main__":
    main()
