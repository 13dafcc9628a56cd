#!/usr/bin/env python3
"""Checks HAGA against the exact least-absolute-error fit, and the memories on families that they have not seen.

Run it with a Python that has SciPy.
"""

import argparse
import csv
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np
from corpora import SET_ASIDE
from harness import CLI, ROOT, print_table, run
from scipy.optimize import linprog


def exact_error(table: Path) -> float:
    """By linear programming, with an intercept."""
    with table.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["score_ehhr-tfidf-svm"]]
    targets = [mean(float(row[key]) for key in row if key.startswith("score_ehhr-tfidf")) for row in rows]
    features = np.array([[float(row[key]) for key in row if key.startswith("feature_")] for row in rows])
    columns = np.c_[(features - features.min(axis=0)) / np.ptp(features, axis=0), np.ones(len(rows))]
    free = columns.shape[1]
    result = linprog(
        np.r_[np.zeros(free), np.ones(2 * len(rows)) / len(rows)],
        A_eq=np.c_[columns, np.eye(len(rows)), -np.eye(len(rows))],
        b_eq=targets,
        bounds=[(None, None)] * free + [(0, None)] * (2 * len(rows)),
    )
    return float(result.fun)


def fit(table: Path, *options: str) -> Any:
    return run(CLI, "ehhr", "fit", "--table", table, "--json", *options)[0]


def unseen_row(name: str, result: Any) -> list[str]:
    unseen = result["unseen"]
    rows = unseen["datasets"]
    apart = [row for row in rows if row["family"] in SET_ASIDE]

    def constant_for(family: str) -> float:
        return float(np.median([row["measured"] for row in rows if row["family"] != family]))

    errors = (
        unseen["error"],
        unseen["constant_error"],
        mean(abs(row["predicted"] - row["measured"]) for row in apart),
        mean(abs(constant_for(row["family"]) - row["measured"]) for row in apart),
    )
    return [name, str(len(unseen["datasets"])), *(f"{e:.4f}" for e in errors), f"{unseen['cluster_accuracy']:.0%}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", type=Path, default=ROOT / "resources" / "ehhr-results.csv")
    table = parser.parse_args().table

    unpenalised = fit(table, "--penalty=0")
    runs = unpenalised["runs"]
    print(f"Exact fit: {exact_error(table):.5f}")
    for algorithm in ("haga", "plain"):
        print(
            f"{algorithm}: {min(each[algorithm] for each in runs):.5f} to {max(each[algorithm] for each in runs):.5f}"
        )
    print(f"HAGA is ahead in {sum(each['haga'] < each['plain'] for each in runs)} of {len(runs)} runs.\n")
    rows = [
        unseen_row("Tf-idf", fit(table)),
        unseen_row("Tf-idf, no penalty", unpenalised),
        unseen_row("Tf-idf, no `hardExamples`", fit(table, "--without=hardExamples")),
        unseen_row("BERT", fit(table, "--input=bert")),
    ]
    print_table(["Memory", "Corpora", "Error", "A constant's", "Set aside", "A constant's", "Right cluster"], rows)


if __name__ == "__main__":
    main()
