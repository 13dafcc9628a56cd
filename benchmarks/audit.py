#!/usr/bin/env python3
"""Audits files whose shares differ from the training's, many times, and counts how often the intervals hold."""

import argparse
import math
import random
import statistics
import tempfile
from collections import Counter
from pathlib import Path

import corpora
from harness import CLI, measure, print_table, run

ROWS = 2000


def shifted(rows: corpora.Rows, draw: random.Random) -> corpora.Rows:
    """Each class is kept with a chance of its own, from a fifth to all."""
    chances = {label: draw.uniform(0.2, 1) for label in sorted({label for _, label in rows})}
    return [row for row in rows if draw.random() < chances[row[1]]][:ROWS]


def width_alone(found: int, checks: int) -> float:
    """Of Wilson's interval."""
    z = 1.959964
    return 2 * z / (checks + z * z) * math.sqrt(found * (checks - found) / checks + z * z / 4)


def row_of(name: str, checks: int, repeats: int) -> list[float]:
    rest, test = corpora.split(name, 2 * ROWS)
    held, accuracy_held, widths, alone, accuracies, miscounts = [], [], 0.0, 0.0, [], []
    with tempfile.TemporaryDirectory() as scratch:
        model, file, sample = (Path(scratch, each) for each in ("model.rwmodel", "file.csv", "sample.csv"))
        measure(CLI, "train", corpora.write(file, rest[:2000]), "-o", model, "--encoder", "none")
        answers = run(CLI, "predict", model, corpora.write(file, test), "--json")[0]["predictions"]
        is_right = {text: answer["predicted"] == label for (text, label), answer in zip(test, answers, strict=True)}
        for repeat in range(repeats):
            draw = random.Random(repeat)
            rows = shifted(test, draw)
            checked = draw.sample(rows, checks)
            corpora.write(file, [(text, "") for text, _ in rows])
            audit = run(CLI, "audit", model, file, "--checked", corpora.write(sample, checked), "--json")[0]
            accuracies.append(statistics.mean(is_right[text] for text, _ in rows))
            accuracy_held.append(audit["accuracy_interval"][0] <= accuracies[-1] <= audit["accuracy_interval"][1])
            truth, found = Counter(label for _, label in rows), Counter(label for _, label in checked)
            for label, share in audit["shares"].items():
                low, high = share["interval"]
                held.append(low - 1e-9 <= truth[label] / len(rows) <= high + 1e-9)
                miscounts.append(abs(share["counted"] - truth[label] / len(rows)))
                widths += high - low
                alone += width_alone(found[label], checks)
    return [*map(statistics.mean, (accuracies, accuracy_held, held)), widths / alone, max(miscounts)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--checks", type=int, default=200)
    parser.add_argument("--repeats", type=int, default=100)
    arguments = parser.parse_args()
    print_table(
        ["Corpus", "Accuracy", "Its interval held", "Shares' held", "Width beside the sample's", "Worst miscount"],
        [
            [name, *(f"{value:.2f}" for value in row_of(name, arguments.checks, arguments.repeats))]
            for name in arguments.corpora
        ],
    )


if __name__ == "__main__":
    main()
