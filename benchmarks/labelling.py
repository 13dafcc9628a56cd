#!/usr/bin/env python3
"""Simulates labelling by each queue, beside random labels with another build, and scores on a separate test.

Run it with the suggested encoders installed. With --against it also counts the labels that reach that build's score.
"""

import argparse
import math
import os
import statistics
import tempfile
from pathlib import Path

import corpora
from harness import ROOT, measure, print_table, run

SIMULATOR = Path(os.environ.get("RULEWRIGHT_QUEUES", ROOT / "build" / "tests" / "label_queues"))
SIZES = [10, 20, 40, 70, 100, 150, 200]
QUEUES = ["random", "least-sure"]
POOL = 1000
TESTED = 500


def score_of_other(other: Path, pool: corpora.Rows, test: Path) -> float:
    """The mean of three draws of the most labels."""
    scores = []
    for start in range(0, 3 * SIZES[-1], SIZES[-1]):
        train = corpora.write(test.with_name("drawn.csv"), pool[start : start + SIZES[-1]])
        model = train.with_suffix(".rwmodel")
        measure(other, "train", train, "-o", model)
        scores.append(run(other, "check", model, test, "--json")[0]["macro_f1"])
    return float(statistics.mean(scores))


def labels_to_reach(score: float, curve: list[float]) -> float:
    """From where the curve stays above it, between the sizes that were scored. It is infinite if it ends below."""
    below = [place for place, own in enumerate(curve) if own < score]
    if not below:
        return SIZES[0]
    last = below[-1]
    if last + 1 == len(curve):
        return math.inf
    return SIZES[last] + (SIZES[last + 1] - SIZES[last]) * (score - curve[last]) / (curve[last + 1] - curve[last])


def row_of(name: str, queues: list[str], other: Path | None) -> list[float]:
    rest, tested = corpora.split(name, TESTED)
    row = []
    with tempfile.TemporaryDirectory() as scratch:
        pool, test = corpora.write(Path(scratch, "pool.csv"), rest[:POOL]), Path(scratch, "test.csv")
        corpora.write(test, tested)
        goal = score_of_other(other, rest[:POOL], test) if other else math.nan
        for queue in queues:
            curve = [float(line) for line in measure(SIMULATOR, pool, test, queue, *map(str, SIZES)).output.split()]
            row += [statistics.mean(curve), curve[-1], labels_to_reach(goal, curve) if other else math.nan]
    return [goal, *row]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--queues", nargs="+", default=QUEUES, choices=QUEUES)
    parser.add_argument("--against", type=Path, help="another build, which trains on random labels")
    arguments = parser.parse_args()
    rows = {name: row_of(name, arguments.queues, arguments.against) for name in arguments.corpora}
    columns = list(zip(*rows.values(), strict=True))
    rows["Mean"] = [statistics.mean(column) for column in columns]
    rows["Median"] = [statistics.median(column) for column in columns]
    headings = [f"{queue}: {what}" for queue in arguments.queues for what in ("mean", "last", "labels")]
    print_table(
        ["Corpus", f"The other's at {SIZES[-1]}", *headings],
        [[name, *(f"{value:.3f}" if value <= 1 else f"{value:.0f}" for value in row)] for name, row in rows.items()],
    )


if __name__ == "__main__":
    main()
