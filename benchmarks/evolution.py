#!/usr/bin/env python3
"""Measures both evolution presets: speed against the NumPy peer, unseen families, and planted rules.

Run it with a Python that has NumPy, which the peer needs.
"""

import argparse
import csv
import random
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

from corpora import SET_ASIDE
from harness import ROOT, print_table, run

SEEDS = range(5)
TRAIN_ROWS = 80
TEST_ROWS = 1000
ADVANTAGE = 0.05


@dataclass
class Planting:
    noise: float
    features: int
    methods: int
    conditions: int


class Evolver:
    def __init__(self, cli: Path, folder: Path) -> None:
        self.cli = cli
        self.folder = folder

    def __call__(self, table: Path, *options: str) -> tuple[Any, float]:
        return run(self.cli, "evolve", "-o", self.folder / "out.rules", "--table", table, "--json", *options)


def planted_choices(kind: Planting, rules: int, rows: list[list[float]], chance: random.Random) -> list[int]:
    """Each row's best method under random rules, which each claim an eighth of the rows or more. 0 is `else`."""
    while True:
        features = iter(chance.sample(range(kind.features), kind.features))
        choices = [0] * len(rows)
        for rule in range(1, rules + 1):
            count = kind.conditions if rule % 2 else 1
            widths = (0.25, 0.45) if count == 1 else (0.45, 0.65)
            tests = [(next(features), chance.randrange(2), chance.uniform(*widths)) for _ in range(count)]
            for index, row in enumerate(rows):
                if choices[index] == 0 and all(abs(end - row[feature]) < width for feature, end, width in tests):
                    choices[index] = rule
        if min(choices.count(rule) for rule in range(rules + 1)) >= len(rows) / 8:
            return choices


def closed_gap(evolve: Evolver, kind: Planting, seed: int) -> float:
    """The share of the gap from the single best method to the planted rules that is closed on unseen rows."""
    chance = random.Random(seed)
    rows = [[chance.random() for _ in range(kind.features)] for _ in range(TRAIN_ROWS + TEST_ROWS)]
    choices = planted_choices(kind, 2 + seed % 2, rows, chance)
    scores = []
    for choice in choices:
        ease = chance.uniform(0.5, 0.8)
        scores.append([chance.gauss(ease + ADVANTAGE * (m == choice), kind.noise) for m in range(kind.methods)])

    table = evolve.folder / "planted.csv"
    with table.open("w", newline="") as file:
        writer = csv.writer(file)
        names = [f"feature_f{i}" for i in range(kind.features)] + [f"score_m{i}" for i in range(kind.methods)]
        writer.writerow(["dataset", "group", *names])
        for index, row in enumerate(rows):
            writer.writerow([index, "train" if index < TRAIN_ROWS else "test", *row, *scores[index]])
    best = max(range(kind.methods), key=lambda method: sum(row[method] for row in scores[:TRAIN_ROWS]))
    single = mean(row[best] for row in scores[TRAIN_ROWS:])
    planted = mean(row[choice] for row, choice in zip(scores[TRAIN_ROWS:], choices[TRAIN_ROWS:], strict=False))
    return float(evolve(table)[0]["test"] - single) / (planted - single)


def unseen_rows(evolve: Evolver, name: str, table: Path) -> list[list[str]]:
    rows = []
    for preset in ("robust", "thesis"):
        results = [evolve(table, "--preset", preset, "--validate", "--seed", str(seed))[0] for seed in SEEDS]
        families = [family for result in results for family in result["unseen"]["families"]]
        aside = [family for family in families if family["family"] in SET_ASIDE]
        for scope, chosen in ((name, families), (f"{name}, families set aside", aside)):
            if chosen:
                means = [f"{mean(family[key] for family in chosen):.4f}" for key in ("rules", "single_best", "oracle")]
                rows.append([scope, preset, *means, str(max(result["rules"] for result in results))])
    return sorted(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="holds tables/ and peer/")
    parser.add_argument("--cli", type=Path, default=ROOT / "build/bin/rulewright-cli")
    options = parser.parse_args()
    pool = options.shared / "tables/sklearn-pool.csv"

    with tempfile.TemporaryDirectory() as folder:
        evolve = Evolver(options.cli, Path(folder))
        ours, seconds = evolve(pool, "--preset", "thesis", "--runs", "100")
        peer, _ = run(sys.executable, options.shared / "peer/numpy_ga.py", pool, "5")
        print_table(
            ["Best of 100 thesis runs", "All 100 runs", "One NumPy run"],
            [[f"{ours['train']:.4f}", f"{seconds:.2f} s", f"{peer['seconds_per_run']:.2f} s"]],
        )

        tables = {
            "scikit-learn's table": pool,
            "Shipped table": ROOT / "resources/results.csv",
            "OPENML-WEKA-2017": options.shared / "tables/OPENML-WEKA-2017",
        }
        print_table(
            ["Table", "Preset", "Rules", "Single best", "Oracle", "Most rules"],
            [row for name, table in tables.items() for row in unseen_rows(evolve, name, table)],
        )

        rows = []
        for kind in (
            Planting(0.01, 8, 8, 1),
            Planting(0.02, 16, 20, 1),
            Planting(0.03, 8, 8, 1),
            Planting(0.02, 16, 20, 2),
        ):
            shares = [closed_gap(evolve, kind, seed) for seed in range(1000, 1020)]
            rows.append([*map(str, vars(kind).values()), f"{mean(shares):.0%}", f"{min(shares):.0%}"])
        print_table(["Noise", "Features", "Methods", "Most conditions", "Mean gap closed", "Least"], rows)


if __name__ == "__main__":
    main()
