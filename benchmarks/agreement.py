#!/usr/bin/env python3
"""Prints how far the thesis's pool and meta-features are from scikit-learn's.

The exit code is 1 if one is out of tolerance. Run it with a Python that has scikit-learn and pyphen.
"""

import argparse
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

from harness import CLI, SHARED, print_table, run

CORPORA = ["sentence-polarity", "r8", "movies", "trec-fine", "airline-sentiment"]
TOLERANCES = {"nb": 0.001, "knn": 0.03, "lr": 0.01, "lsvm": 0.01, "svm": 0.01}
FEATURE_TOLERANCE = 0.005

Scores = dict[str, float]


@dataclass
class Comparison:
    corpus: str
    feature_gap: float
    gaps: dict[str, float]
    trees_outside: list[str]  # With seed 0. One more draw falls outside N others 2 times in N + 1.
    trees_agree: bool  # On average over seeds.


def scores_of(result: Any) -> Scores:
    return {method["id"]: method["macro_f1"] for method in result["methods"]}


def family_of(method: str) -> str:
    prefix = method.split("-")[0]
    return "nb" if prefix.endswith("nb") else prefix


def tree_ranges(peer: Path, train: Path, test: Path, seeds: int) -> dict[str, list[float]]:
    """The lowest and highest score of each of the peer's trees over seeds."""
    ranges, _ = run(sys.executable, Path(__file__).with_name("tree_spread.py"), peer, train, test, str(seeds))
    return dict(ranges)


def compare(corpus: str, shared: Path, cli: Path, tree_seeds: int) -> Comparison:
    peer = shared / "peer/sklearn_pool.py"
    with tempfile.TemporaryDirectory() as folder:
        train, test = Path(folder, "train.csv"), Path(folder, "test.csv")
        run(sys.executable, peer, "split", shared / f"data/{corpus}.csv.gz", folder)
        ours, _ = run(cli, "evaluate", train, "--test", test, "--pool", "thesis", "--json")
        theirs, _ = run(sys.executable, peer, "run", train, test)
        our_features, _ = run(cli, "features", train, "--json")
        their_features, _ = run(sys.executable, peer, "features", train)
        ranges = tree_ranges(peer, train, test, tree_seeds)
        trees = [
            scores_of(run(cli, "evaluate", train, "--test", test, "--methods", "dt-.*", "--json", f"--seed={seed}")[0])
            for seed in range(tree_seeds)
        ]

    our_scores, their_scores = scores_of(ours), scores_of(theirs)
    gaps = {
        family: max(abs(our_scores[id_] - score) for id_, score in their_scores.items() if family_of(id_) == family)
        for family in TOLERANCES
    }
    tree_means = {id_: mean(scores[id_] for scores in trees) for id_ in ranges}
    trees_agree = all(lowest <= tree_means[id_] <= highest for id_, (lowest, highest) in ranges.items())
    outside = [
        f"{id_} {our_scores[id_]:.4f}, against {lowest:.4f} to {highest:.4f}; mean {tree_means[id_]:.4f}"
        for id_, (lowest, highest) in ranges.items()
        if not lowest <= our_scores[id_] <= highest
    ]
    feature_gap = max(abs(our_features[name] - value) / (abs(value) or 1) for name, value in their_features.items())
    return Comparison(corpus, feature_gap, gaps, outside, trees_agree)


def report(results: list[Comparison]) -> bool:
    """Prints the table, and returns whether all is within tolerance."""
    print_table(
        ["Corpus", "Meta-features", *TOLERANCES, "Trees outside the peer's spread"],
        [
            [r.corpus, f"{r.feature_gap:.0e}", *(f"{gap:.4f}" for gap in r.gaps.values())]
            + ["<br>".join(r.trees_outside) or "none"]
            for r in results
        ],
    )
    return all(
        r.feature_gap <= FEATURE_TOLERANCE
        and r.trees_agree
        and all(gap <= TOLERANCES[family] for family, gap in r.gaps.items())
        for r in results
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", default=CORPORA)
    parser.add_argument("--shared", type=Path, default=SHARED, help="holds data/ and peer/")
    parser.add_argument("--cli", type=Path, default=CLI)
    parser.add_argument("--tree-seeds", type=int, default=30)
    options = parser.parse_args()
    results = [compare(corpus, options.shared, options.cli, options.tree_seeds) for corpus in options.corpora]
    return 0 if report(results) else 1


if __name__ == "__main__":
    sys.exit(main())
